// Parses the part of Go's text/template that ClusterClass patches use.

/** The template is beyond this evaluator, or Go would fail on it. Either way its result cannot be told. */
export class UnsupportedTemplate extends Error {}

export type Term =
  | { type: 'literal'; value: unknown }
  | { type: 'function'; name: string }
  /** `base` is a variable's name, or `.` for the cursor. */
  | { type: 'field'; base: string | Pipeline; path: string[] };

export interface Pipeline {
  variables: string[];
  /** `=` rather than `:=`. */
  reassigns: boolean;
  commands: Term[][];
}

export type TemplateNode =
  | { type: 'text'; text: string }
  | { type: 'action'; pipeline: Pipeline }
  | { type: 'if' | 'with' | 'range'; pipeline: Pipeline; body: TemplateNode[]; otherwise: TemplateNode[] };

const ACTION = /\{\{(-\s)?(\/\*.*?\*\/|(?:"(?:[^"\\]|\\.)*"|`[^`]*`|[^"`])*?)(\s-)?\}\}/gs;
const TOKEN = /"(?:[^"\\]|\\.)*"|`[^`]*`|:=|-?\d+(?:\.\d+)?(?![\w.])|(?:\$\w*|\))(?:\.\w+)*|(?:\.\w+)+|\w+|\S/gs;
const CONSTANTS = new Map<string, unknown>([
  ['true', true],
  ['false', false],
  ['nil', null],
]);

/** Text as a string, and each action as its tokens. */
function split(source: string): (string | string[])[] {
  const pieces: (string | string[])[] = [];
  let position = 0;
  let trimsStart = false;
  const addText = (end: number, trimsEnd: boolean) => {
    const raw = source.slice(position, end);
    if (raw.includes('{{')) throw new UnsupportedTemplate('an action is not closed');
    const started = trimsStart ? raw.trimStart() : raw;
    pieces.push(trimsEnd ? started.trimEnd() : started);
  };
  for (const match of source.matchAll(ACTION)) {
    const [whole, leftTrim, body = '', rightTrim] = match;
    addText(match.index, leftTrim !== undefined);
    if (!body.startsWith('/*')) pieces.push(body.match(TOKEN) ?? []);
    position = match.index + whole.length;
    trimsStart = rightTrim !== undefined;
  }
  addText(source.length, false);
  return pieces;
}

function parseString(token: string): unknown {
  try {
    return JSON.parse(token);
  } catch {
    throw new UnsupportedTemplate('a string has an escape that only Go knows');
  }
}

function parseTerm(token: string, rest: string[]): Term {
  const [base = '', ...path] = token.split('.');
  if (token === '(') {
    const inner = parsePipeline(rest);
    const closing = rest.shift();
    if (!closing) throw new UnsupportedTemplate('a parenthesis is not closed');
    return { type: 'field', base: inner, path: closing.split('.').slice(1) };
  }
  if (token.startsWith('"')) return { type: 'literal', value: parseString(token) };
  if (token.startsWith('`')) return { type: 'literal', value: token.slice(1, -1) };
  if (/^-?(0|[1-9]\d*)(\.\d+)?$/.test(token)) return { type: 'literal', value: Number(token) };
  if (CONSTANTS.has(token)) return { type: 'literal', value: CONSTANTS.get(token) };
  if (/^[.$]/.test(token)) return { type: 'field', base: base || '.', path: path.filter(Boolean) };
  return { type: 'function', name: token };
}

/** Consumes tokens up to a closing parenthesis, or all of them. */
function parsePipeline(tokens: string[]): Pipeline {
  const operatorAt = tokens[1] === ',' ? 3 : 1;
  const operator = tokens[operatorAt];
  const declaration = operator === ':=' || operator === '=' ? tokens.splice(0, operatorAt + 1) : [];
  const commands: Term[][] = [[]];
  for (let token = tokens[0]; token !== undefined && !token.startsWith(')'); token = tokens[0]) {
    tokens.shift();
    if (token === '|') commands.push([]);
    else commands.at(-1)?.push(parseTerm(token, tokens));
  }
  return { variables: declaration.filter((word) => word.startsWith('$')), reassigns: operator === '=', commands };
}

const opensBlock = (word: string | undefined) => word === 'if' || word === 'with' || word === 'range';

function parseBlock([type, ...tokens]: string[], pieces: (string | string[])[]): TemplateNode {
  if (!opensBlock(type)) throw new UnsupportedTemplate('else is followed by an unknown word');
  const pipeline = parsePipeline(tokens);
  const { nodes: body, closing } = parseNodes(pieces);
  if (!closing) throw new UnsupportedTemplate(`${type} has no end`);
  if (closing[0] === 'end') return { type, pipeline, body, otherwise: [] };
  if (closing.length > 1) return { type, pipeline, body, otherwise: [parseBlock(closing.slice(1), pieces)] };
  const rest = parseNodes(pieces);
  if (rest.closing?.[0] !== 'end') throw new UnsupportedTemplate(`${type} has no end`);
  return { type, pipeline, body, otherwise: rest.nodes };
}

/** Consumes pieces up to an `else` or `end`, which it returns as `closing`. */
function parseNodes(pieces: (string | string[])[]): { nodes: TemplateNode[]; closing?: string[] } {
  const nodes: TemplateNode[] = [];
  for (let piece = pieces.shift(); piece !== undefined; piece = pieces.shift()) {
    if (typeof piece === 'string') nodes.push({ type: 'text', text: piece });
    else if (piece[0] === 'else' || piece[0] === 'end') return { nodes, closing: piece };
    else if (opensBlock(piece[0])) nodes.push(parseBlock(piece, pieces));
    else nodes.push({ type: 'action', pipeline: parsePipeline(piece) });
  }
  return { nodes };
}

export function parseTemplate(source: string): TemplateNode[] {
  const { nodes, closing } = parseNodes(split(source));
  if (closing) throw new UnsupportedTemplate('an else or end has no block');
  return nodes;
}
