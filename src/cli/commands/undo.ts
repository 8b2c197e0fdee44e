import type { ExitCode } from '../../contract/common';
import type { JournalEntryReport, JournalListReport } from '../../contract/repair';
import { allPrintable } from '../../output/escape';
import { renderData } from '../../output/render';
import { journalLines } from '../../output/text/repair';
import { styleFor } from '../../output/text/style';
import { mainStep } from '../../repairs/engine/plan';
import { Journal } from '../../repairs/journal';
import type { Entry } from '../../repairs/journal/entry';
import { EXIT } from '../../util/errors';
import { undo } from '../../workflows/undo';
import type { WriteOptions } from '../options';
import { printRepairs } from '../repairing';
import { connect } from '../source';
import { notice, printLines } from '../terminal/print';

/** Leaves out the writes themselves: a deleted object's webhook URLs may hold tokens. */
function summarize({ id, time, server, context, state, plan }: Entry): JournalEntryReport {
  const { code, cluster, title } = plan;
  const { target, changes } = mainStep(plan) ?? {};
  return { id, time, server, context, state, code, cluster, title, target, changes };
}

function listJournal({ output }: WriteOptions): ExitCode {
  const journal = new Journal();
  const { folder } = journal;
  const { entries, problems } = journal.list();
  for (const problem of problems) notice(`Warning: ${problem}`);
  if (output !== 'text') {
    const report: JournalListReport = { schemaVersion: 1, entries: entries.map(summarize) };
    process.stdout.write(renderData(report, output));
  } else if (entries.length) printLines(journalLines(allPrintable(entries), styleFor(process.stdout)));
  else notice(`The journal in ${folder} is empty.`);
  return EXIT.ok;
}

export function run(id: string | undefined, options: WriteOptions): ExitCode | Promise<ExitCode> {
  if (id === undefined) return listJournal(options);
  return printRepairs('undo', options, async (open) => {
    const entry = new Journal().read(id);
    const session = open((await connect(options)).management);
    session.dialog.result(await undo(entry, session));
    return {};
  });
}
