import type { ExitCode } from '../../contract/common';
import { doctorExit } from '../../diagnosis/exit-code';
import { buildReport } from '../../report/build';
import type { DoctorOptions } from '../definitions/doctor';
import { noteEmptyScope, printReport } from '../reporting';
import { diagnoseSource } from '../source';

export function run(cluster: string | undefined, options: DoctorOptions): Promise<ExitCode> {
  return printReport('doctor', options, async () => {
    const { diagnosis } = await diagnoseSource(cluster, options, 'overview');
    noteEmptyScope(diagnosis.model, 'clusters');
    return buildReport('doctor', diagnosis, doctorExit(diagnosis, options));
  });
}
