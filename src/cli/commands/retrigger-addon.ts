import type { ExitCode } from '../../contract/common';
import { retrigger } from '../../workflows/retrigger';
import type { RetriggerAddonOptions } from '../definitions/retrigger-addon';
import { printRepairs } from '../repairing';
import { connectToCluster, diagnoseLive, theCluster } from '../source';

export function run(cluster: string, options: RetriggerAddonOptions): Promise<ExitCode> {
  return printRepairs('retrigger-addon', options, async (open) => {
    const { management, scope } = await connectToCluster(cluster, options);
    const session = open(management);
    const { key } = theCluster((await diagnoseLive(management, scope, 'stacks')).model);
    session.dialog.result(await retrigger(key, options.reapply ?? false, session));
    return {};
  });
}
