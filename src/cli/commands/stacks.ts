import type { ExitCode } from '../../contract/common';
import { stacksReport } from '../../report/stacks';
import type { ReadOptions } from '../options';
import { noteEmptyScope, printReport } from '../reporting';
import { settingsFor } from '../settings';
import { diagnoseSource } from '../source';

export function run(_: undefined, options: ReadOptions): Promise<ExitCode> {
  return printReport('stacks', options, async () => {
    const {
      diagnosis: { model },
    } = await diagnoseSource(undefined, options, 'stacks');
    noteEmptyScope(model, 'stacks');
    return stacksReport(model, settingsFor(options));
  });
}
