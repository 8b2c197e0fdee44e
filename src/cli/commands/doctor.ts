import type { ExitCode } from '../../common/errors';
import { buildReport } from '../../report/build';
import { diagnose } from '../../report/diagnose';
import { doctorExit } from '../../report/exit-code';
import type { ReadOptions } from '../options';
import { noteEmptyScope, printReport, settingsFor } from '../reporting';
import { readSubject } from '../subject';

export function run(cluster: string | undefined, options: ReadOptions): Promise<ExitCode> {
  return printReport('doctor', options, async () => {
    const { model } = await readSubject(cluster, options, 'overview');
    const settings = settingsFor(options);
    const diagnosis = diagnose(model, settings);
    noteEmptyScope(model, 'clusters');
    return buildReport('doctor', diagnosis, doctorExit(diagnosis, settings));
  });
}
