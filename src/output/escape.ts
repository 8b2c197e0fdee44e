import { mapStrings } from '../util/collections';

// Control characters, line separators, marks that reorder text, and what XML cannot hold.
const UNPRINTABLE =
  // eslint-disable-next-line no-control-regex -- \p{Cc} would load Unicode tables at every start
  /[\0-\x1f\x7f-\x9f\ud800-\udfff\u2028\u2029\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

const asEscape = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Text from a cluster as one line that a terminal or a log shows and does not obey. */
export function printable(text: string): string {
  return text
    .replace(/[\t\n\r]+/g, ' ')
    .replace(UNPRINTABLE, asEscape)
    .replace(/##(?=\w*\[)/g, '# #');
}

export const allPrintable = <T>(data: T): T => mapStrings(data, printable);

/** A CI runner takes a line that begins with `::` for a command, and wrapping can put any word there. */
export function withoutCommands(lines: string): string {
  // eslint-disable-next-line no-control-regex -- colour codes may stand before the text
  return lines.replace(/^((?:[^\S\n]|\u001b\[[\d;]*m)*):(?=:)/gm, '$1: ');
}

/** For JSON, or YAML with all strings quoted: leaves nothing for a terminal or a CI runner to obey, and parses the same. */
export function withEscapes(document: string): string {
  return document
    .replace(UNPRINTABLE, (char) => (char === '\n' ? char : asEscape(char)))
    .replace(/##(?=\w*\[)/g, `#${asEscape('#')}`);
}

export const toJson = (data: unknown): string => withEscapes(`${JSON.stringify(data, null, 2)}\n`);
