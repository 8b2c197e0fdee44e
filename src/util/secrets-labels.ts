// Masks the value that a credential's label introduces: `password: …`, `--token …`, `"secret":"…"`.
import { delimitedEnd, lineEnd, matchEnd, replaceValues, wordEnd } from './secrets-values';

/** Their values can hold spaces, so without quotes they run to the end of the line. */
const PHRASE_LABEL = 'passw(?:or)?d|passphrase|pwd|secret|credentials?|authorization|cookie|user[_-]?data';
const WORD_LABEL =
  'token|(?:api|access|private|secret|encryption|certificate|signing)[_-]?key|client[_-]?key[_-]?data|(?<![a-z])(?:pass|auth)';
const LABEL = `(?:(?<phrase>${PHRASE_LABEL})|${WORD_LABEL})(?:[_-]?(?:data|id|value))?`;
const QUOTE = String.raw`\\{0,15}["']`;

const ASSIGNMENT = new RegExp(
  String.raw`(?<label>${LABEL})(?<quote>${QUOTE})?(?<separator>[ \t]{0,8}(?:=>?|:=?)[ \t]*(?:\r?\n[ \t]+)?)`,
  'gi',
);
const NAME_AND_VALUE = new RegExp(
  String.raw`${LABEL}(?:${QUOTE})?(?:[,\s]|\\{1,8}n){1,40}(?:${QUOTE})?value(?:${QUOTE})? ?: ?`,
  'gi',
);
const FLAG = new RegExp(String.raw`(?<![\w-])--[\w-]{0,40}?${LABEL} +(?!-|(?:or|and|is|to|with|flag)\b)`, 'gi');
const BEFORE_QUOTES = new RegExp(String.raw`(?:token|passw(?:or)?d|passphrase) (?=${QUOTE})`, 'gi');
const LOGIN_FLAG = new RegExp(String.raw`(?<!\S)(?:-u ?|--(?:proxy-)?user[ =])(?=(?:${QUOTE})?[\w.@-]{1,80}:)`, 'g');

/** How the next error of a Go error chain begins, as in `failed to get secret: the server…`. */
const NEXT_ERROR =
  /(?:the|an?|it|its|this|you|failed|unable|error|not|no|invalid|cannot|could|couldn't|secrets?|get|post|put|context|timed|dial|open|exec|rpc|client|connection|expected|unexpected|internal|authentication|unauthorized|forbidden|expired|missing|getting)(?=[ :]|$)/iy;

function isProse(text: string, start: number, { index, groups = {} }: RegExpExecArray): boolean {
  const { label = '', quote, separator = '' } = groups;
  if (separator.includes('=')) return false;
  const before = text.slice(Math.max(index - 64, 0), index);
  // The end of a path or of an id, such as /etc/passwd or code:team-secret:Cluster.
  if (!quote && /(?:\/|\w:)[\w.-]*$/.test(before) && !/\\n[\w.-]*$/.test(before)) return true;
  if (!quote && /^(pass|auth)$/i.test(label) && /(?:^|\w )$/.test(before)) return true;
  return separator.endsWith(' ') && !/^p/i.test(label) && matchEnd(NEXT_ERROR, text, start) !== undefined;
}

function assignedEnd(text: string, start: number, { groups = {} }: RegExpExecArray): number {
  const { phrase, quote, separator = '' } = groups;
  const isHeader = /^(authorization|cookie)$/i.test(phrase ?? '');
  const mayHoldSpaces = phrase !== undefined && !quote && (isHeader || /\s/.test(separator));
  if (mayHoldSpaces || /[|>]/.test(text.charAt(start))) return lineEnd(text, start);
  // In Go's map[a:x y b:z], a value runs up to the next key.
  const inGoMap = phrase && separator === ':' && matchEnd(/\S+(?: [^\s:\]]{1,80}(?=[ \]])){1,16}/y, text, start);
  return inGoMap || wordEnd(text, start);
}

function maskAfter(text: string, opener: RegExp, bareEnd: typeof wordEnd): string {
  return replaceValues(text, opener, (start) => ({ end: delimitedEnd(text, start) ?? bareEnd(text, start) }));
}

function maskAssignments(text: string): string {
  return replaceValues(text, ASSIGNMENT, (start, match) => {
    const delimited = delimitedEnd(text, start);
    if (delimited) return { end: delimited };
    return isProse(text, start, match) ? undefined : { end: assignedEnd(text, start, match) };
  });
}

export function maskLabelledValues(text: string): string {
  const assigned = maskAssignments(maskAfter(text, NAME_AND_VALUE, lineEnd));
  return [FLAG, BEFORE_QUOTES, LOGIN_FLAG].reduce((masked, opener) => maskAfter(masked, opener, wordEnd), assigned);
}
