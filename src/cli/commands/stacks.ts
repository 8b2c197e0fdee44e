import { readPublished } from '../../collect/published';
import type { ExitCode } from '../../contract/common';
import { stacksReport } from '../../report/stacks';
import type { StacksOptions } from '../definitions/stacks';
import { noteEmptyScope, printReport } from '../reporting';
import { inspectionFor, settingsFor } from '../settings';
import { diagnoseSource } from '../source';

export function run(_: undefined, options: StacksOptions): Promise<ExitCode> {
  return printReport('stacks', options, async () => {
    // Here these flags ask only for the names of the releases, and not for a look at each cluster's addons.
    const { diagnosis, management } = await diagnoseSource(
      undefined,
      { ...options, charts: undefined, releases: undefined },
      'stacks',
    );
    noteEmptyScope(diagnosis.model, 'stacks');
    const published = management && (await readPublished(management.api, inspectionFor(options).access));
    return stacksReport(diagnosis.model, settingsFor(options), published);
  });
}
