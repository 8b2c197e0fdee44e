import yaml from 'js-yaml';
import { usageError } from '../../util/errors';
import { checkShape, MAX_DEPTH } from './limits';
import type { Segment } from './segments';

// The default schema would turn timestamps into Dates. Merge keys are kept, as kubectl keeps them.
const MERGE = new yaml.Type('tag:yaml.org,2002:merge', { kind: 'scalar', resolve: (data) => data === '<<' });
const OPTIONS = { schema: yaml.CORE_SCHEMA.extend({ implicit: [MERGE] }), maxDepth: MAX_DEPTH };

const looksLikeJson = (text: string) => /^\s*[{[]/.test(text);

export function parseYaml({ file, line, text }: Segment): unknown[] {
  try {
    return yaml.loadAll(text, null, OPTIONS);
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw error;
    // The parser's own message quotes the lines around the fault, and those may hold a secret.
    const place = `${file}:${line + ((error.mark as yaml.Mark | undefined)?.line ?? 0)}`;
    if (error.reason.includes('maxDepth')) {
      throw usageError(`${place}: it is nested more than ${MAX_DEPTH} levels deep`);
    }
    throw usageError(
      `${place}: not valid ${looksLikeJson(text) ? 'JSON' : 'YAML'}: ${error.reason.replace(/ ["!].*/s, '')}`,
    );
  }
}

export function tryJson(text: string): unknown {
  try {
    return looksLikeJson(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Cuts `{…}{…}` into its values. What follows the last complete one stays a piece of its own. */
function splitJson({ file, line, text }: Segment): Segment[] {
  const pieces: Segment[] = [];
  let [start, startLine, currentLine, depth, inString] = [0, line, line, 0, false];
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (char === '\n') currentLine++;
    else if (inString && char === '\\') index++;
    else if (char === '"') inString = !inString;
    else if (!inString && (char === '{' || char === '[')) depth++;
    else if (!inString && (char === '}' || char === ']') && --depth === 0) {
      pieces.push({ file, line: startLine, text: text.slice(start, index + 1) });
      [start, startLine] = [index + 1, currentLine];
    }
  }
  return text.slice(start).trim() ? [...pieces, { file, line: startLine, text: text.slice(start) }] : pieces;
}

export interface Document {
  /** `file:line` */
  place: string;
  value: unknown;
}

export function toDocument({ file, line, text }: Segment, value: unknown): Document {
  const place = `${file}:${line}`;
  checkShape(value, text.length, place);
  return { place, value };
}

export function parseSegment(segment: Segment): Document[] {
  // JSON that does not parse goes to the YAML parser, which can name the line.
  return (looksLikeJson(segment.text) ? splitJson(segment) : [segment]).flatMap((piece) => {
    const json = tryJson(piece.text);
    return (json === undefined ? parseYaml(piece) : [json]).map((value) => toDocument(piece, value));
  });
}
