import type { ExitCode } from '../../contract/common';
import { retrigger } from '../../workflows/retrigger';
import type { WriteOptions } from '../options';
import { printRepairs } from '../repairing';
import { connectToCluster, diagnoseLive, theCluster } from '../source';

export function run(cluster: string, options: WriteOptions & { reapply?: boolean }): Promise<ExitCode> {
  return printRepairs('retrigger-addon', options, async (open) => {
    const { management, scope } = await connectToCluster(cluster, options);
    const session = open(management);
    const { key } = theCluster((await diagnoseLive(management, scope, 'stacks')).model);
    session.dialog.result(await retrigger(key, options.reapply ?? false, session));
    return {};
  });
}
