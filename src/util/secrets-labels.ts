// Masks the value that a credential's label introduces: `password: …`, `--token …`, `"secret":"…"`.
import { delimitedEnd, lineEnd, matchEnd, replaceValues, wordEnd } from './secrets-values';

/** Their values can hold spaces, so without quotes they run to the end of the line. */
const PHRASE_LABEL = 'passw(?:or)?d|passphrase|pwd|secret|credentials?|authorization|cookie|user[_-]?data';
const WORD_LABEL =
  'token|(?:api|access|account|private|secret|encryption|certificate|signing)[_ -]?key|client[_-]?key[_-]?data|adminpass|(?<![a-z])(?:pass|auth)';
const LABEL = `(?:(?<phrase>${PHRASE_LABEL})|${WORD_LABEL})(?:[_-]?(?:data|id|value|base|hash))?\\d{0,2}`;
const QUOTE = String.raw`\\{0,15}["']`;

const ASSIGNMENT = new RegExp(
  String.raw`(?<label>${LABEL})(?<quote>${QUOTE})?(?<separator>[ \t]{0,8}(?:=>?|:=?|%3D)[ \t]*(?:\r?\n[ \t]+)?)`,
  'gi',
);
const NAME_AND_VALUE = new RegExp(
  String.raw`${LABEL}(?:${QUOTE})?(?:[,\s]|\\{1,8}n){1,40}(?:${QUOTE})?value(?:${QUOTE})? ?: ?`,
  'gi',
);
const FLAG = new RegExp(String.raw`(?<![\w-])--[\w-]{0,40}?${LABEL} +(?!-|(?:or|and|is|to|with|flag)\b)`, 'gi');
const BEFORE_QUOTES = new RegExp(String.raw`(?:token|passw(?:or)?d|passphrase|client secret) (?=${QUOTE})`, 'gi');
/** In a sentence, a word with both letters and digits is no ordinary word. */
const IN_SENTENCE =
  /\b(?:token|password|passphrase)(?: is| for [\w.@-]{1,80}:)?[ \t](?=[^\s"']{0,80}\d)(?=\d{0,80}[a-z])(?=[\w+=.-]{8})/gi;
const IN_ARGUMENTS = new RegExp(String.raw`${QUOTE}--[\w-]{0,40}?${LABEL}${QUOTE}, ?`, 'gi');
const XML_ELEMENT = new RegExp(String.raw`<[\w-]{0,40}?${LABEL}>(?=[^\n]{0,400}</)`, 'gi');
const LIST = /(?:tokens|passwords)(?:\\{0,15}")?: ?(?=\[|\r?\n *- )/gi;
const LOGIN_FLAG = new RegExp(String.raw`(?<!\S)(?:-u ?|--(?:proxy-)?user[ =])(?=(?:${QUOTE})?[\w.@-]{1,80}:)`, 'g');

/** How the next error of a Go error chain begins, as in `failed to get secret: the server…`. */
const NEXT_ERROR =
  /(?:the|an?|it|its|this|you|failed|unable|error|not|no|invalid|cannot|could|couldn't|secrets?|get|post|put|context|timed|dial|open|exec|rpc|client|connection|expected|unexpected|internal|authentication|unauthorized|forbidden|expired|missing|getting|admission)(?=[ :]|$)/iy;

/** As in `cannot read secret: team-a/cloud is missing a key`, where a sentence follows and not a value. */
const FAILED_STEP = /\b(?:get|read|load|fetch|find|create|update|retrieve|reconcile)(?: [a-z]+){0,2} $/i;

function isProse(text: string, start: number, { index, groups = {} }: RegExpExecArray): boolean {
  const { label = '', quote, separator = '' } = groups;
  if (/[=%]/.test(separator)) return false;
  const before = text.slice(Math.max(index - 64, 0), index);
  // The end of a path or of an id, such as /etc/passwd or code:team-secret:Cluster.
  if (!quote && /(?:\/|\w:)[\w.-]*$/.test(before) && !/\\n[\w.-]*$/.test(before)) return true;
  if (!quote && /^(pass|auth)$/i.test(label) && /(?:^|\w )$/.test(before)) return true;
  if (!separator.endsWith(' ') || /^p/i.test(label)) return false;
  const isFailedStep = !quote && FAILED_STEP.test(before) && matchEnd(/\S+ [a-z]+ [a-z]/y, text, start) !== undefined;
  return isFailedStep || matchEnd(NEXT_ERROR, text, start) !== undefined;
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

const endOf = (value: RegExp) => (text: string, start: number) => matchEnd(value, text, start) ?? start;

/** What opens a value, and where that ends if it has no quotes or brackets. */
const OTHER_SHAPES: [opener: RegExp, bareEnd: typeof wordEnd][] = [
  [FLAG, wordEnd],
  [BEFORE_QUOTES, wordEnd],
  [IN_SENTENCE, wordEnd],
  [IN_ARGUMENTS, wordEnd],
  [LOGIN_FLAG, wordEnd],
  [XML_ELEMENT, endOf(/[^<]*/y)],
  [LIST, endOf(/(?:\r?\n *- .*)+/y)],
];

export function maskLabelledValues(text: string): string {
  const assigned = maskAssignments(maskAfter(text, NAME_AND_VALUE, lineEnd));
  return OTHER_SHAPES.reduce((masked, [opener, bareEnd]) => maskAfter(masked, opener, bareEnd), assigned);
}
