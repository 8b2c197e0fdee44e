import type { ExitCode } from '../../contract/common';
import type { Finding } from '../../diagnosis/causes';
import { allPrintable } from '../../output/escape';
import { findingLines } from '../../output/text/finding';
import { styleFor } from '../../output/text/style';
import { describeFinding } from '../../report/build';
import { cleanText } from '../../report/clean-text';
import { usageError } from '../../util/errors';
import { replace } from '../../workflows/replace';
import type { WriteOptions } from '../options';
import { dialogStream, printRepairs } from '../repairing';
import { connect } from '../source';
import { printLines } from '../terminal/print';

/** A name, or `machine/NAME` as `kubectl get -o name` prints it. */
function parseName(argument: string): string {
  const name = argument.replace(/^machines?(\.cluster\.x-k8s\.io)?\//i, '');
  if (!name) throw usageError('the name of the Machine is empty');
  if (name.includes('/')) throw usageError(`"${argument}" is not the name of a Machine`, 'Give the namespace with -n.');
  return name;
}

function printCause(findings: Finding[], stream: NodeJS.WriteStream): void {
  for (const cause of allPrintable(cleanText(findings.map(describeFinding)))) {
    printLines([...findingLines(cause, styleFor(stream), []), ''], stream);
  }
}

export function run(argument: string, options: WriteOptions): Promise<ExitCode> {
  return printRepairs('replace-machine', options, async (open) => {
    const name = parseName(argument);
    const { management, scope } = await connect(options);
    const session = open(management);
    const wanted = { namespace: scope.namespace ?? management.connection.namespace, name };
    session.dialog.result(await replace(wanted, session, (findings) => printCause(findings, dialogStream(options))));
    return {};
  });
}
