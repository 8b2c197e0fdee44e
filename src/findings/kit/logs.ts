import type { Evidence } from '../../contract/common';
import { KINDS } from '../../inventory/kinds';
import { keyOf, splitKey, type KubeObject } from '../../inventory/object';
import { entriesOf, mentions, quotableText, type LogEntry } from '../../model/logs/entries';
import { PROVIDERS, type ProviderId } from '../../model/platform/providers';
import { present } from '../../util/collections';
import { formatTime, SECOND } from '../../util/time';
import type { Context } from '../check';

/** A controller logs an error a moment before it sets the condition that dates the trouble. */
const LOGGED_EARLIER = 10 * SECOND;

export interface LogSearch<Signature extends string> {
  provider: ProviderId;
  /** Lines that carry the key of one of these objects. Without `about` and `mentioning`, every line counts. */
  about?: (KubeObject | undefined)[];
  /** Also lines without any object key that hold one of these names, such as the etcd client's. */
  mentioning?: string[];
  /** Tried in order on each line's redacted message and error. */
  signatures: Record<Signature, RegExp>;
  /** When the present trouble began. An older line is no evidence. */
  since: number | undefined;
  /** Only the log of the container that crashed. */
  previous?: true;
}

export interface LogResult<Signature extends string> {
  /** The newest line that matches. Its text is redacted. */
  match?: { signature: Signature; text: string; entry: LogEntry };
  /** That line, or nothing. */
  evidence: Evidence[];
  /** For the finding: asks for the log to be read. */
  needsLog: ProviderId;
  /** For the finding: the `kubectl logs` command, if no log was read or nothing matched. */
  inspect?: string;
}

/** The command that shows a provider's log. If its Deployment could not be read, the usual name stands in. */
export function logsOf(id: ProviderId, { model, commands }: Context, ...flags: string[]): string {
  const { prefix } = PROVIDERS[id];
  const { name, namespace } = model.provider(id)?.deployment.metadata ?? {
    name: `${prefix}-controller-manager`,
    namespace: `${prefix}-system`,
  };
  return commands.kubectl(['logs', `deployment/${name}`, ...(flags.length ? flags : ['--since=1h'])], namespace);
}

/** The lines that a search looks at, the newest first. */
export function linesFor({ model }: Context, search: Omit<LogSearch<string>, 'signatures'>): LogEntry[] {
  const { provider, about, mentioning, since, previous } = search;
  const isRecent = ({ time }: LogEntry) => since === undefined || (time ?? 0) >= since - LOGGED_EARLIER;
  const keys = present(about ?? []).map((object) => ({ kind: object.kind, key: keyOf(object) }));
  const isWanted = (entry: LogEntry) => {
    if (!about && !mentioning) return true;
    if (keys.some(({ kind, key }) => entry.objects[kind] === key)) return true;
    return mentioning !== undefined && !Object.keys(entry.objects).length && mentions(entry, mentioning);
  };
  return (model.snapshot.contents.logs ?? [])
    .filter((tail) => tail.provider === provider && (!previous || tail.previous))
    .flatMap((tail) => entriesOf(tail, model.now).filter((entry) => isRecent(entry) && isWanted(entry)))
    .reverse()
    .sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
}

export function lineEvidence({ tail, time }: LogEntry, text: string): Evidence {
  return {
    object: { kind: KINDS.Pod.kind, ...splitKey(tail.pod) },
    field: tail.previous ? 'log[previous]' : 'log',
    value: text,
    time: time === undefined ? undefined : formatTime(time),
  };
}

/** The first of these lines that matches a signature. It is matched in its redacted form, which a bundle holds too. */
export function firstMatch<Signature extends string>(
  context: Context,
  lines: LogEntry[],
  { provider, signatures, previous }: Pick<LogSearch<Signature>, 'provider' | 'signatures' | 'previous'>,
): LogResult<Signature> {
  const patterns = Object.entries(signatures) as [Signature, RegExp][];
  for (const entry of lines) {
    const text = quotableText(entry);
    const signature = patterns.find(([, pattern]) => pattern.test(text))?.[0];
    if (signature) {
      return { match: { signature, text, entry }, evidence: [lineEvidence(entry, text)], needsLog: provider };
    }
  }
  const flags = previous ? ['--previous', '--tail=50'] : [];
  return { evidence: [], needsLog: provider, inspect: logsOf(provider, context, ...flags) };
}

/** Looks in a provider's log for what the objects do not say. */
export function searchLog<Signature extends string>(
  context: Context,
  search: LogSearch<Signature>,
): LogResult<Signature> {
  return firstMatch(context, linesFor(context, search), search);
}
