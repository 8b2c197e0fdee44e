import type { ExitCode } from '../../contract/common';
import { abort } from '../../workflows/abort';
import type { WriteOptions } from '../options';
import { printRepairs } from '../repairing';
import { connectToCluster, diagnoseLive, theCluster } from '../source';

export function run(cluster: string, options: WriteOptions & { to?: string }): Promise<ExitCode> {
  return printRepairs('abort-upgrade', options, async (open) => {
    const { management, scope } = await connectToCluster(cluster, options);
    const session = open(management);
    const { key } = theCluster((await diagnoseLive(management, scope, 'stacks')).model);
    session.dialog.result(await abort(key, options.to, session));
    return {};
  });
}
