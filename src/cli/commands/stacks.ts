import type { ExitCode } from '../../common/errors';
import { stacksReport } from '../../report/stacks';
import type { ReadOptions } from '../options';
import { noteEmptyScope, printReport, settingsFor } from '../reporting';
import { readSubject } from '../subject';

export function run(_: undefined, options: ReadOptions): Promise<ExitCode> {
  return printReport('stacks', options, async () => {
    const { model } = await readSubject(undefined, options, 'stacks');
    noteEmptyScope(model, 'stacks');
    return stacksReport(model, settingsFor(options));
  });
}
