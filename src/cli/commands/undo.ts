import { allPrintable } from '../../output/escape';
import { renderData } from '../../output/render';
import { journalLines } from '../../output/text/repair';
import { styleFor } from '../../output/text/style';
import { Journal, journalFolder } from '../../repairs/journal';
import { undo } from '../../repairs/undo';
import { EXIT, type ExitCode } from '../../util/errors';
import type { WriteOptions } from '../options';
import { printRepairs } from '../repairing';
import { connect } from '../source';
import { notice, printLines } from '../terminal/print';

function listJournal({ output }: WriteOptions): ExitCode {
  const { entries, problems } = new Journal().list();
  for (const problem of problems) notice(`Warning: ${problem}`);
  if (output !== 'text') {
    // A deleted object stays in its file: its webhook URLs may hold tokens.
    const listed = entries.map(
      ({ id, time, server, context, state, plan: { code, cluster, title, target, changes } }) => ({
        id,
        time,
        server,
        context,
        state,
        code,
        cluster,
        title,
        target,
        changes,
      }),
    );
    process.stdout.write(renderData({ schemaVersion: 1, entries: listed }, output));
  } else if (entries.length) printLines(journalLines(allPrintable(entries), styleFor(process.stdout)));
  else notice(`The journal in ${journalFolder()} is empty.`);
  return EXIT.ok;
}

export function run(id: string | undefined, options: WriteOptions): ExitCode | Promise<ExitCode> {
  if (id === undefined) return listJournal(options);
  return printRepairs('undo', options, async (open) => {
    const entry = new Journal().read(id);
    const session = open(connect(undefined, options).management);
    session.dialog.result(await undo(entry, session));
    return {};
  });
}
