// Where a value ends in free text. A value that is never closed runs to the end, so that no part of it is left.

export const MASK = '[masked]';

const OPENING_QUOTE = /(\\*)(["'`])/y;
/** `{`, `[`, or a Go value such as `map[…]`, `&v1.File{…}` or `[]string{…}`. */
const OPENING_BRACKET = /(?:&?(?:map\[\w+\]|\[\]|\*){0,4}(?:interface \{\}|[\w.]{1,80})(?=\{)|map(?=\[))?[{[]/y;

/** The end of what a sticky pattern matches at `start`; undefined if it does not match there. */
export function matchEnd(pattern: RegExp, text: string, start: number): number | undefined {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** The quote may itself be escaped, as in a message that was quoted by another. */
export function quotedEnd(text: string, start: number): number | undefined {
  OPENING_QUOTE.lastIndex = start;
  const [opening, escapes = '', quote] = OPENING_QUOTE.exec(text) ?? [];
  if (!opening) return undefined;
  // At this depth, one backslash of the value is written as so many.
  const literalBackslash = 2 * (escapes.length + 1);
  let backslashes = 0;
  for (let index = start + opening.length; index < text.length; index++) {
    const character = text[index];
    if (character === quote && backslashes % literalBackslash === escapes.length) {
      // YAML and the shell write a single quote within a value as '' and '\''.
      const resumed = quote === "'" ? matchEnd(/'|\\+''/y, text, index + 1) : undefined;
      if (resumed === undefined) return index + 1;
      index = resumed - 1;
    }
    backslashes = character === '\\' ? backslashes + 1 : 0;
  }
  return text.length;
}

export function bracketedEnd(text: string, start: number): number | undefined {
  let index = matchEnd(OPENING_BRACKET, text, start);
  if (index === undefined) return undefined;
  for (let depth = 1; depth > 0 && index < text.length;) {
    const character = text.charAt(index);
    if ('{['.includes(character)) depth++;
    if ('}]'.includes(character)) depth--;
    const stringEnd: number | undefined = matchEnd(/\\*"/y, text, index) && quotedEnd(text, index);
    index = stringEnd ?? matchEnd(/\\+/y, text, index) ?? index + 1;
  }
  return index;
}

/** The end of a value in quotes or brackets, with whatever is glued to it. */
export function delimitedEnd(text: string, start: number): number | undefined {
  const end = bracketedEnd(text, start) ?? quotedEnd(text, start);
  return end && matchEnd(/[^\s,;:.&)}\]"'\\]*/y, text, end);
}

/** The end of a word, less the punctuation that closes what stands around it. */
export function wordEnd(text: string, start: number): number {
  let end = matchEnd(/\S*/y, text, start) ?? start;
  if (text.startsWith(MASK, start) && /^[,;:)}\]"'\\]*$/.test(text.slice(start + MASK.length, end))) {
    return start + MASK.length;
  }
  while (end > start && `,;:)}]"'\\`.includes(text.charAt(end - 1))) end--;
  return end;
}

/** The end of the line, and of the indented lines of a YAML block that it opens. */
export function lineEnd(text: string, start: number): number {
  const block = matchEnd(/[|>][+-]?\d?[ \r]*(?:\n(?:[ \t].*|\r?(?=\n)))+/y, text, start);
  return block ?? matchEnd(/[^\n]*/y, text, start) ?? start;
}

export interface Replacement {
  end: number;
  /** By default, the mask. */
  text?: string;
}

/** Replaces the value after each match of `opener`, a global pattern. It passes over the text once. */
export function replaceValues(
  text: string,
  opener: RegExp,
  decide: (start: number, match: RegExpExecArray) => Replacement | undefined,
): string {
  let result = '';
  let copied = 0;
  for (const match of text.matchAll(opener)) {
    const start = match.index + match[0].length;
    const replacement = start < copied ? undefined : decide(start, match);
    if (!replacement || replacement.end <= start) continue;
    result += text.slice(copied, start) + (replacement.text ?? MASK);
    copied = replacement.end;
  }
  return result + text.slice(copied);
}
