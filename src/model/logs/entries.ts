import { text, type Fields } from '../../inventory/fields';
import type { LogTail } from '../../inventory/logs';
import { keyOf, type KubeObject } from '../../inventory/object';
import { present } from '../../util/collections';
import { redactMessage } from '../../util/redact';
import { oneLine } from '../../util/words';
import { parseRecord, type LogRecord } from './formats';

/** What the diagnosis reads of a log line, the same for every format. It is not redacted yet. */
export interface LogEntry {
  tail: LogTail;
  time?: number;
  isError: boolean;
  /** The message, followed by its error. */
  text: string;
  /** The objects that the line is about: `namespace/name` by kind. */
  objects: Record<string, string>;
  details: Partial<Record<Detail, string>>;
}

/** The other keys that signatures need. All the rest is dropped, because controllers log whole objects. */
const DETAILS = ['obj', 'name', 'namespace', 'namespacedName', 'target', 'id'] as const;
type Detail = (typeof DETAILS)[number];

/** What the kubelet puts before each line when it is asked for timestamps. */
const KUBELET_STAMP = /^(\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)) (.*)$/s;
const PLAIN_ERROR = /^(Error|panic|fatal error): /;
const OBJECT_KEY = /^[a-z0-9.-]+\/[a-z0-9.-]+$/;

interface Line {
  stamp?: number;
  content: string;
}

function splitStamp(line: string): Line {
  const [, stamp, content = line] = KUBELET_STAMP.exec(line) ?? [];
  return { stamp: stamp ? Date.parse(stamp) : undefined, content };
}

/** klog prints a value of several lines between `key=<` and ` >`. This makes one line of it, with the value quoted. */
function joinValues(lines: Line[]): Line[] {
  const joined: Line[] = [];
  let value: string[] = [];
  for (const line of lines) {
    const open = joined.at(-1);
    if (!open?.content.endsWith('=<') || !/^(\t| >)/.test(line.content)) {
      joined.push(line);
      value = [];
    } else if (line.content.startsWith('\t')) {
      value.push(line.content.slice(1));
    } else {
      open.content = open.content.slice(0, -1) + JSON.stringify(value.join('\n')) + line.content.slice(2);
      value = [];
    }
  }
  return joined;
}

/** Helm continues some errors on further lines, and ends them with an empty one. */
function joinHelmErrors(lines: Line[], now: number): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const open = joined.at(-1);
    const continues = open?.content.startsWith('Error: ') && line.content && !PLAIN_ERROR.test(line.content);
    if (open && continues && !parseRecord(line.content, now)) open.content += `\n${line.content}`;
    else joined.push(line);
  }
  return joined;
}

function objectsIn(fields: Fields): Record<string, string> {
  const keyIn = (value: unknown) => text(value, '') ?? [text(value, 'namespace'), text(value, 'name')].join('/');
  const named = Object.entries(fields).filter(([key]) => /^[A-Z][A-Za-z]+$/.test(key));
  const keys = named.map(([kind, value]) => [kind, keyIn(value)] as const);
  return Object.fromEntries(keys.filter(([, key]) => OBJECT_KEY.test(key)));
}

function toEntry(tail: LogTail, { time, isError, message, fields }: LogRecord): LogEntry {
  const error = text(fields, 'err') ?? text(fields, 'error') ?? text(fields, 'panic') ?? text(fields, 'reason');
  const details = DETAILS.map((key) => text(fields, key) && ([key, text(fields, key)] as const));
  return {
    tail,
    time,
    isError,
    text: error?.startsWith(message) ? error : present([message, error]).join(': '),
    objects: objectsIn(fields),
    details: Object.fromEntries(present(details)),
  };
}

function parseTail(tail: LogTail, now: number): LogEntry[] {
  const lines = joinHelmErrors(joinValues(tail.lines.map(splitStamp)), now).filter(({ content }) => content.trim());
  const entries = lines.map(({ stamp, content }) => {
    const record = parseRecord(content, now) ?? { isError: PLAIN_ERROR.test(content), message: content, fields: {} };
    return toEntry(tail, { ...record, time: stamp ?? record.time });
  });
  // Plain text has no time of its own. A controller reports a failed command at once, so the next line is the nearest.
  let next = entries.findLast(({ time }) => time !== undefined)?.time;
  for (const entry of entries.toReversed()) next = entry.time ??= next;
  return entries;
}

const parsed = new WeakMap<LogTail, LogEntry[]>();

/** The entries of a log, oldest first. A log is parsed once, however many checks search it. */
export function entriesOf(tail: LogTail, now: number): LogEntry[] {
  const entries = parsed.get(tail) ?? parseTail(tail, now);
  parsed.set(tail, entries);
  return entries;
}

export const isAbout = (entry: LogEntry, object: KubeObject): boolean => entry.objects[object.kind] === keyOf(object);

/** For a line that has no object keys: whether its text or the etcd client's target holds one of these names. */
export function mentions({ text: said, details }: LogEntry, names: string[]): boolean {
  const words = [said, details.target].join(' ').split(/[^\w.-]+/);
  return names.some((name) => words.includes(name) || words.includes(`etcd-${name}`));
}

const redacted = new WeakMap<LogEntry, string>();

/** The only form of a line's text that may be shown or saved. */
export function quotableText(entry: LogEntry): string {
  const quotable = redacted.get(entry) ?? oneLine(redactMessage(entry.text));
  redacted.set(entry, quotable);
  return quotable;
}
