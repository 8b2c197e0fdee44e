// Strict parsing: YAML documents, or a stream of JSON values, as kubectl reads them.
import { looksLikeJson, parseYaml, type Segment } from '../../kube/yaml';

export interface Document {
  /** The text that it was parsed from. */
  segment: Segment;
  value: unknown;
}

export const placeOf = ({ file, line }: Segment): string => `${file}:${line}`;

const SEPARATOR = /^(---|\.\.\.)[ \t]*(#.*)?$/gm;

export const isSeparator = (line: string): boolean => line.search(SEPARATOR) === 0;

function countLines(text: string): number {
  let count = 0;
  for (let index = text.indexOf('\n'); index >= 0; index = text.indexOf('\n', index + 1)) count++;
  return count;
}

/** Cuts a segment at each `[start, end)` range, which is dropped. Blank pieces are dropped too. */
function cut({ file, line, text }: Segment, ranges: [start: number, end: number][]): Segment[] {
  const pieces: Segment[] = [];
  let position = 0;
  let currentLine = line;
  for (const [start, end] of [...ranges, [text.length, text.length] as const]) {
    const piece = text.slice(position, start);
    if (/\S/.test(piece)) pieces.push({ file, line: currentLine, text: piece });
    currentLine += countLines(text.slice(position, end));
    position = end;
  }
  return pieces;
}

function splitAtSeparators(segment: Segment): Segment[] {
  const separators = [...segment.text.matchAll(SEPARATOR)];
  return cut(
    segment,
    separators.map(({ index, 0: separator }) => [index, index + separator.length + 1]),
  );
}

/** Cuts `{…}{…}` after each complete value. */
function splitJsonValues(segment: Segment): Segment[] {
  const { text } = segment;
  const gaps: [number, number][] = [];
  let depth = 0;
  let isInString = false;
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (isInString && char === '\\') index++;
    else if (char === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (char === '{' || char === '[') depth++;
    else if (char === '}' || char === ']') {
      depth--;
      if (depth === 0) gaps.push([index + 1, text[index + 1] === '\n' ? index + 2 : index + 1]);
    }
  }
  return cut(segment, gaps);
}

function parseJson(segment: Segment): Document[] | undefined {
  if (!looksLikeJson(segment.text)) return undefined;
  try {
    return [{ segment, value: JSON.parse(segment.text) }];
  } catch {
    // The YAML parser gets it next, because it can name the line of the error.
    return undefined;
  }
}

function parsePiece(segment: Segment): Document[] {
  return parseJson(segment) ?? parseYaml(segment).map((value) => ({ segment, value }));
}

/** Throws a UserError with the file and line if the text is neither valid YAML nor valid JSON. */
export function parseStrictly(segment: Segment): Document[] {
  const documents =
    parseJson(segment) ??
    splitAtSeparators(segment)
      .flatMap((piece) => (looksLikeJson(piece.text) ? splitJsonValues(piece) : [piece]))
      .flatMap(parsePiece);
  return documents.filter(({ value }) => value != null);
}
