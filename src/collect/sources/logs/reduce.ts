import type { LogTail } from '../../../inventory/logs';
import { keyOf } from '../../../inventory/object';
import { entriesOf, quotableText, type LogEntry } from '../../../model/logs/entries';
import { mapStrings } from '../../../util/collections';
import { redactMessage } from '../../../util/redact';
import type { BundleContext } from '../source';

const KEPT_LINES = 500;

/** A line in the JSON log format, with only the keys that the diagnosis reads. */
function toLine(entry: LogEntry): Record<string, string | undefined> {
  return {
    time: entry.time === undefined ? undefined : new Date(entry.time).toISOString(),
    level: entry.isError ? 'error' : 'info',
    message: quotableText(entry),
    ...entry.objects,
    ...mapStrings(entry.details, redactMessage),
  };
}

/** The logs, cut to the lines about these objects and the lines that a finding quotes. */
export function reduceLogs(tails: LogTail[], { model: { now }, members, findings }: BundleContext): LogTail[] {
  const quoted = new Set(findings.flatMap(({ evidence }) => evidence.map(({ value }) => value)));
  const own = new Set(members.map((object) => `${object.kind} ${keyOf(object)}`));
  const isOwn = ({ objects }: LogEntry) => Object.entries(objects).some(([kind, key]) => own.has(`${kind} ${key}`));
  // Lines about a shared object, such as a ClusterClass, can be about a neighbour's Cluster too.
  const isNeighbours = ({ objects }: LogEntry) =>
    objects.Cluster !== undefined && !own.has(`Cluster ${objects.Cluster}`);

  return tails.map((tail) => {
    const entries = entriesOf(tail, now).filter((entry) => !isNeighbours(entry));
    const recent = new Set(entries.filter(isOwn).slice(-KEPT_LINES));
    const isQuoted = (entry: LogEntry) =>
      (isOwn(entry) || !Object.keys(entry.objects).length) && quoted.has(quotableText(entry));
    const kept = entries.filter((entry) => recent.has(entry) || isQuoted(entry));
    return {
      ...tail,
      lines: kept.map((entry) => JSON.stringify(toLine(entry))),
      error: tail.error && redactMessage(tail.error),
    };
  });
}
