import type { ExitCode } from '../../contract/common';
import { doctorExit } from '../../diagnosis/exit-code';
import { buildReport } from '../../report/build';
import type { ReadOptions } from '../options';
import { noteEmptyScope, printReport } from '../reporting';
import { diagnoseSource } from '../source';

export function run(cluster: string | undefined, options: ReadOptions): Promise<ExitCode> {
  return printReport('doctor', options, async () => {
    const { diagnosis } = await diagnoseSource(cluster, options, 'overview');
    noteEmptyScope(diagnosis.model, 'clusters');
    return buildReport('doctor', diagnosis, doctorExit(diagnosis, options));
  });
}
