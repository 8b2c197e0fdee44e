import { createInterface } from 'node:readline';
import type { ExitCode } from '../contract/common';
import type { RepairOutcome, RepairReport, RepairResult, UnsettledCluster } from '../contract/repair';
import type { Finding } from '../diagnosis/causes';
import { allPrintable, printable } from '../output/escape';
import { renderData } from '../output/render';
import { findingLines, labelled } from '../output/text/finding';
import { previewLines, resultLines, unsettledLines } from '../output/text/repair';
import { blocks, styleFor } from '../output/text/style';
import type { Dialog, Session } from '../repairs/engine/session';
import { Journal } from '../repairs/journal';
import { describeFinding } from '../report/build';
import { cleanText } from '../report/clean-text';
import { EXIT, usageError, UserError, worstExit } from '../util/errors';
import { STOPWATCH } from '../util/signals';
import type { Management } from './management';
import type { ScopeOptions, WriteOptions } from './options';
import { notice, printLines } from './terminal/print';

/** Asks a yes/no question about a plan that has been shown. Without a terminal, that is wrong usage. */
export function ask(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) {
    throw usageError('there is no terminal to ask on, so nothing was changed', 'Add --yes to apply this plan.');
  }
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((resolve) => {
    prompt.on('SIGINT', () => process.exit(EXIT.interrupted));
    prompt.on('close', () => resolve(false));
    prompt.question(`${question} [y/N] `, (answer) => {
      resolve(/^y(es)?$/i.test(answer.trim()));
      prompt.close();
    });
  });
}

function dialogFor(management: Management, yes: boolean, stream: NodeJS.WriteStream): Dialog {
  return {
    asks: !yes,
    // With stdout redirected, the person who is asked must still see the plan.
    preview: (plans) => {
      const where = !yes && process.stdin.isTTY && !stream.isTTY ? process.stderr : stream;
      printLines(previewLines(allPrintable(plans), printable(management.description), styleFor(where)), where);
    },
    confirm: async () => yes || ask(`Apply this in ${printable(management.description)}?`),
    progress: (message) => notice(`… ${message}`),
    result: (step) => printLines(resultLines(allPrintable(cleanText(step)), styleFor(stream)), stream),
  };
}

/** With `-o json`, stdout holds nothing but the document. */
export const dialogStream = ({ output }: WriteOptions): NodeJS.WriteStream =>
  output === 'text' ? process.stdout : process.stderr;

/** A `timeout` of 0 means no limit. */
export function openSession(management: Management, options: WriteOptions): Session {
  return {
    api: management.api,
    connection: management.connection,
    commands: management.inspector.inspection.commands,
    journal: new Journal(),
    dialog: dialogFor(management, options.yes ?? false, dialogStream(options)),
    clock: STOPWATCH,
    dryRun: options.dryRun,
    timeout: options.timeout || Infinity,
    diagnose: (scope) => management.diagnose({ scope, purpose: 'diagnosis' }),
  };
}

export const EXIT_BY_OUTCOME: Record<RepairOutcome, ExitCode> = {
  verified: EXIT.ok,
  planned: EXIT.ok,
  'not-needed': EXIT.ok,
  refused: EXIT.problems,
  declined: EXIT.problems,
  failed: EXIT.problems,
  skipped: EXIT.problems,
  unknown: EXIT.unknown,
};

/** An unset shell variable must not turn a write to some clusters into a write to all. */
export function requireSelector({ selector }: ScopeOptions): void {
  if (selector?.trim() === '') {
    throw usageError('the selector of -l is empty', 'Leave out -l to include every cluster.');
  }
}

export interface Ending {
  /** What needs manual action. */
  left?: Finding[];
  unsettled?: UnsettledCluster[];
  exitCode?: ExitCode;
}

function printRemarks({ steps, left, unsettled }: Pick<RepairReport, 'steps' | 'left' | 'unsettled'>): void {
  const style = styleFor(process.stdout);
  const findings = allPrintable(left).map((finding) =>
    findingLines(finding, style, finding.cluster ? labelled(style, 'in', finding.cluster) : []),
  );
  const lines = blocks(
    allPrintable(unsettled).flatMap((cluster) => unsettledLines(cluster, style)),
    left.length ? ['Needs manual action:'] : [],
    ...findings,
  );
  if (lines.length) printLines(steps.length ? ['', ...lines] : lines);
}

/** Runs a writing command. With `-o json` it prints every result, also those before an error ended the command. */
export async function printRepairs(
  command: string,
  options: WriteOptions,
  work: (open: (management: Management) => Session) => Promise<Ending>,
): Promise<ExitCode> {
  const steps: RepairResult[] = [];
  let connection: Management['connection'] | undefined;
  const open = (management: Management): Session => {
    const session = openSession(management, options);
    const result = (step: RepairResult) => {
      steps.push(step);
      session.dialog.result(step);
    };
    connection = management.connection;
    for (const problem of session.journal.list().problems) notice(`Warning: ${problem}`);
    return { ...session, dialog: { ...session.dialog, result } };
  };
  const print = (end: Pick<RepairReport, 'left' | 'unsettled' | 'exitCode' | 'error'>) => {
    const report = cleanText<RepairReport>({
      schemaVersion: 1,
      command,
      context: connection?.context ?? null,
      server: connection?.serverName ?? null,
      dryRun: options.dryRun,
      steps,
      ...end,
    });
    if (options.output === 'text') printRemarks(report);
    else process.stdout.write(renderData(report, options.output));
  };
  try {
    const { left = [], unsettled = [], exitCode: ownExit = EXIT.ok } = await work(open);
    const exitCode = worstExit([...steps.map(({ outcome }) => EXIT_BY_OUTCOME[outcome]), ownExit]);
    print({ left: left.map(describeFinding), unsettled, exitCode });
    return exitCode;
  } catch (error) {
    if (error instanceof UserError) {
      const { exitCode, message, hint = null } = error;
      print({ left: [], unsettled: [], exitCode, error: { message, hint } });
    }
    throw error;
  }
}
