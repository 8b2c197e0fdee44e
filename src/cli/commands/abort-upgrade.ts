import type { ExitCode } from '../../contract/common';
import { abort } from '../../workflows/abort';
import type { AbortUpgradeOptions } from '../definitions/abort-upgrade';
import { printRepairs } from '../repairing';
import { connectToCluster, diagnoseLive, theCluster } from '../source';

export function run(cluster: string, options: AbortUpgradeOptions): Promise<ExitCode> {
  return printRepairs('abort-upgrade', options, async (open) => {
    const { management, scope } = await connectToCluster(cluster, options);
    const session = open(management);
    const { key } = theCluster((await diagnoseLive(management, scope, 'stacks')).model);
    session.dialog.result(await abort(key, options.to, session));
    return {};
  });
}
