import type { ExitCode } from '../contract/common';
import type { Report } from '../contract/report';
import { KINDS } from '../inventory/kinds';
import type { Model } from '../model/model';
import type { Format } from '../output/formats';
import { renderReport } from '../output/render';
import { styleFor } from '../output/text/style';
import { failureReport } from '../report/build';
import { UserError } from '../util/errors';
import { notice } from './terminal/print';

/** Prints a command's report. A program that reads stdout gets a document even if nothing could be read. */
export async function printReport(
  command: Report['command'],
  { output }: { output: Format },
  produce: () => Promise<Report>,
  stream: NodeJS.WriteStream = process.stdout,
): Promise<ExitCode> {
  const print = (report: Report) => stream.write(renderReport(report, output, styleFor(stream)));
  try {
    const report = await produce();
    print(report);
    return report.exitCode;
  } catch (error) {
    if (error instanceof UserError) print(failureReport(command, error));
    throw error;
  }
}

/** Says on stderr that the scope is empty, as kubectl does. */
export function noteEmptyScope({ clusters, stacks, scope, snapshot }: Model, what: 'clusters' | 'stacks'): void {
  const [found, kind] = what === 'clusters' ? [clusters, KINDS.Cluster] : [stacks, KINDS.ClusterStack];
  if (found.length || scope.name !== undefined) return;
  const gap = snapshot.gap(kind, scope.namespace);
  if (gap?.reason === 'not-in-files') notice(`The input holds no ${kind.kind}.`);
  if (gap) return;
  const matching = scope.selector && what === 'clusters' ? ` that match ${scope.selector}` : '';
  notice(
    `No ${what}${matching} found${scope.namespace ? ` in namespace ${scope.namespace}. -A looks in all namespaces` : ''}.`,
  );
}
