// The three formats in which the providers log: klog text, JSON, and zap's console format.
import { isRecord, numberAt, text, time, type Fields } from '../../inventory/fields';

/** One log call, before its keys are interpreted. */
export interface LogRecord {
  time?: number;
  isError: boolean;
  message: string;
  fields: Fields;
}

const ERROR_LEVEL = /^(error|dpanic|panic|fatal)$/i;
const KLOG_HEADER = /^([IWEF])(\d\d)(\d\d) (\d\d:\d\d:\d\d\.\d{3})\d* +\d+ \S+\] (.*)$/s;
const QUOTED = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
const KLOG_MESSAGE = new RegExp(`^${QUOTED}`);
const KLOG_PAIR = new RegExp(String.raw` ([\w./-]+)=(${QUOTED}|(?:${QUOTED}|[^\s"])*)`, 'g');
const CONSOLE_HEADER = /^(\d{4}-\d\d-\d\dT\S+|\d\.\d+e\+09)\t([A-Z]+|LEVEL\(-?\d+\))\t(.*)$/s;

function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}

/** Go's quoting is JSON's, except for a few rare escapes. A value that has one keeps its backslashes. */
function klogValue(source: string): unknown {
  return parseJson(source) ?? source.replace(/^"(.*)"$/s, '$1');
}

/** klog prints no year, so it is the one that puts the line nearest to now. */
function klogTime(monthAndTime: string, now: number): number | undefined {
  const year = new Date(now).getUTCFullYear();
  const candidates = [year - 1, year, year + 1].map((each) => Date.parse(`${each}-${monthAndTime}Z`));
  return candidates.filter(Number.isFinite).sort((a, b) => Math.abs(a - now) - Math.abs(b - now))[0];
}

function parseKlog(line: string, now: number): LogRecord | undefined {
  const [, level, month, day, clock, rest] = KLOG_HEADER.exec(line) ?? [];
  if (!month || !day || !clock || rest === undefined) return undefined;
  const quoted = KLOG_MESSAGE.exec(rest)?.[0];
  const pairs = quoted ? [...rest.slice(quoted.length).matchAll(KLOG_PAIR)] : [];
  return {
    time: klogTime(`${month}-${day}T${clock}`, now),
    isError: level === 'E' || level === 'F',
    message: quoted ? String(klogValue(quoted)) : rest,
    fields: Object.fromEntries(pairs.map(([, key = '', value = '']) => [key, klogValue(value)])),
  };
}

/** Kubernetes' JSON format counts in milliseconds, and zap's own in seconds. */
const fromEpoch = (count: number) => Math.round(count < 1e11 ? count * 1000 : count);

function parseJsonLine(line: string): LogRecord | undefined {
  const fields = line.startsWith('{') ? parseJson(line) : undefined;
  const message = text(fields, 'msg') ?? text(fields, 'message');
  if (!isRecord(fields) || message === undefined) return undefined;
  const epoch = numberAt(fields, 'ts');
  const level = text(fields, 'level');
  return {
    time: epoch === undefined ? (time(fields, 'time') ?? time(fields, 'ts')) : fromEpoch(epoch),
    // Kubernetes' JSON format has no level, and gives a verbosity to everything but errors.
    isError: level ? ERROR_LEVEL.test(level) : !('v' in fields),
    message,
    fields,
  };
}

function parseConsole(line: string): LogRecord | undefined {
  const [, stamp, level, rest] = CONSOLE_HEADER.exec(line) ?? [];
  if (!stamp || !level || rest === undefined) return undefined;
  const columns = rest.split('\t');
  const fields = columns.at(-1)?.startsWith('{') ? parseJson(columns.pop() ?? '') : undefined;
  return {
    time: time(stamp, '') ?? fromEpoch(Number(stamp)),
    isError: ERROR_LEVEL.test(level),
    message: columns.at(-1) ?? '',
    fields: isRecord(fields) ? fields : {},
  };
}

/** Undefined for plain text, such as Helm's output or a stack trace. */
export function parseRecord(line: string, now: number): LogRecord | undefined {
  return parseJsonLine(line) ?? parseKlog(line, now) ?? parseConsole(line);
}
