import type { ExitCode } from '../../common/errors';
import { retriggerAddon } from '../../repairs/retrigger-addon';
import type { WriteOptions } from '../options';
import { printRepairs } from '../repairing';
import { connect, readLive, theCluster } from '../subject';

export function run(cluster: string, options: WriteOptions & { reapply?: boolean }): Promise<ExitCode> {
  return printRepairs('retrigger-addon', options, async (open) => {
    const { live, scope } = connect(cluster, options);
    const session = open(live);
    const { key } = theCluster(await readLive(live, scope, 'stacks'));
    session.dialog.result(await retriggerAddon(key, options.reapply ?? false, session));
    return {};
  });
}
