import { createInterface } from 'node:readline';
import type { Finding } from '../diagnosis/causes';
import { allPrintable, printable } from '../output/escape';
import { renderData } from '../output/render';
import { findingLines, labelled } from '../output/text/finding';
import { previewLines, resultLines } from '../output/text/repair';
import { styleFor } from '../output/text/style';
import type { Dialog, Outcome, Session, StepResult } from '../repairs/apply/session';
import { Journal } from '../repairs/journal';
import { cleanText, describeFinding } from '../report/build';
import { EXIT, usageError, UserError, worstExit, type ExitCode } from '../util/errors';
import type { Management } from './management';
import type { WriteOptions } from './options';
import { notice, printLines } from './terminal/print';

function ask(question: string): Promise<boolean> {
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((resolve) => {
    prompt.on('SIGINT', () => process.exit(EXIT.interrupted));
    prompt.on('close', () => resolve(false));
    prompt.question(question, (answer) => {
      resolve(/^y(es)?$/i.test(answer.trim()));
      prompt.close();
    });
  });
}

function dialogFor(management: Management, yes: boolean, stream: NodeJS.WriteStream): Dialog {
  return {
    asks: !yes,
    // With stdout in a file, whoever is asked must still see what about.
    preview: (plans) => {
      const where = !yes && process.stdin.isTTY && !stream.isTTY ? process.stderr : stream;
      printLines(previewLines(allPrintable(plans), printable(management.description), styleFor(where)), where);
    },
    confirm: () => {
      if (yes) return Promise.resolve(true);
      if (!process.stdin.isTTY) {
        throw usageError('there is no terminal to ask on, so nothing was changed', 'Add --yes to apply this plan.');
      }
      return ask(`Apply this in ${printable(management.description)}? [y/N] `);
    },
    progress: (message) => notice(`… ${message}`),
    result: (step) => printLines(resultLines(allPrintable(cleanText(step)), styleFor(stream)), stream),
  };
}

export function openSession(management: Management, options: WriteOptions): Session {
  return {
    api: management.api,
    connection: management.connection,
    commands: management.inspector.inspection.commands,
    journal: new Journal(),
    dialog: dialogFor(management, options.yes ?? false, options.output === 'text' ? process.stdout : process.stderr),
    dryRun: options.dryRun,
    timeout: options.timeout,
    diagnose: (scope) => management.diagnose({ scope, purpose: 'diagnosis' }),
  };
}

const EXIT_BY_OUTCOME: Record<Outcome, ExitCode> = {
  verified: EXIT.ok,
  planned: EXIT.ok,
  'not-needed': EXIT.ok,
  refused: EXIT.problems,
  declined: EXIT.problems,
  failed: EXIT.problems,
  skipped: EXIT.problems,
  unknown: EXIT.unknown,
};

export interface Ending {
  /** What a person has to see to. */
  left?: Finding[];
  exitCode?: ExitCode;
}

/** Runs a writing command, and prints its steps as data if asked: also those before an error ended it. */
export async function printRepairs(
  command: string,
  options: WriteOptions,
  work: (open: (management: Management) => Session) => Promise<Ending>,
): Promise<ExitCode> {
  const steps: StepResult[] = [];
  let connection: Management['connection'] | undefined;
  const open = (management: Management): Session => {
    const session = openSession(management, options);
    const result = (step: StepResult) => {
      steps.push(step);
      session.dialog.result(step);
    };
    connection = management.connection;
    return { ...session, dialog: { ...session.dialog, result } };
  };
  const printData = (more: object) => {
    const document = {
      schemaVersion: 1,
      command,
      context: connection?.context ?? null,
      server: connection?.serverName ?? null,
      dryRun: options.dryRun,
      steps,
      ...more,
    };
    if (options.output !== 'text') process.stdout.write(renderData(cleanText(document), options.output));
  };
  try {
    const ending = await work(open);
    const left = cleanText((ending.left ?? []).map(describeFinding));
    const exitCode = worstExit([...steps.map(({ outcome }) => EXIT_BY_OUTCOME[outcome]), ending.exitCode ?? EXIT.ok]);
    if (options.output === 'text' && left.length) {
      const style = styleFor(process.stdout);
      const lines = allPrintable(left).flatMap((finding) => [
        '',
        ...findingLines(finding, style, finding.cluster ? labelled(style, 'in', finding.cluster) : []),
      ]);
      printLines([...(steps.length ? [''] : []), 'Left to a person:', ...lines]);
    }
    printData({ left, exitCode });
    return exitCode;
  } catch (error) {
    if (error instanceof UserError) {
      printData({ left: [], exitCode: error.exitCode, error: { message: error.message, hint: error.hint ?? null } });
    }
    throw error;
  }
}
