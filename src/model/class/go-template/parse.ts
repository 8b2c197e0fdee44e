// Parses Go's text/template. Like Go, it refuses an unknown function or variable even where it would never run.
import { ensureDepth } from '../budget';
import { fail } from '../errors';
import { isFunction } from './functions';
import { constantOf, split, type Action, type Token } from './lex';

export type Term =
  | { type: 'constant'; value: unknown }
  | { type: 'function'; name: string }
  /** `base` is a variable's name, or `.` for the cursor. */
  | { type: 'field'; base: string | Pipeline; path: string[] };

export interface Pipeline {
  variables: string[];
  /** `=` rather than `:=`. */
  reassigns: boolean;
  commands: [Term, ...Term[]][];
}

type Block = 'if' | 'with' | 'range';

export type TemplateNode =
  | { type: 'text'; text: string }
  | { type: 'break' | 'continue' }
  | { type: 'action'; source: string; pipeline: Pipeline }
  | { type: 'template'; source: string; name: string; pipeline?: Pipeline }
  | { type: Block; source: string; pipeline: Pipeline; body: TemplateNode[]; otherwise: TemplateNode[] };

export interface Template {
  nodes: TemplateNode[];
  /** By `define` and `block`. */
  named: Map<string, TemplateNode[]>;
}

interface Scope {
  variables: Set<string>;
  isInRange: boolean;
  depth: number;
}

const outermost = (depth: number): Scope => ({ variables: new Set(['$']), isInRange: false, depth });

function inside(scope: Scope): Scope {
  ensureDepth(scope.depth + 1);
  return { ...scope, variables: new Set(scope.variables), depth: scope.depth + 1 };
}

const isField = (token: Token | undefined): token is Token => token !== undefined && /^\.\D/.test(token.text);

function parseBase({ text }: Token, rest: Token[], scope: Scope): Term {
  if (text === '(') {
    ensureDepth(scope.depth + 1);
    const base = parsePipeline(rest, { ...scope, depth: scope.depth + 1 });
    return rest.shift() ? { type: 'field', base, path: [] } : fail('a parenthesis is not closed');
  }
  const value = constantOf(text);
  if (value !== undefined || text === 'nil') return { type: 'constant', value };
  if (text.startsWith('.')) return { type: 'field', base: '.', path: text === '.' ? [] : [text.slice(1)] };
  if (text.startsWith('$')) {
    return scope.variables.has(text) ? { type: 'field', base: text, path: [] } : fail(`${text} is not declared`);
  }
  return isFunction(text) ? { type: 'function', name: text } : fail(`"${text}" is not a function`);
}

function parseTerm(first: Token, rest: Token[], scope: Scope): Term {
  let term = parseBase(first, rest, scope);
  for (let next = rest[0]; isField(next) && !next.isSpaced; next = rest[0]) {
    if (term.type === 'constant' || first.text === '.') fail(`${first.text} has no fields`);
    if (term.type === 'function') {
      term = { type: 'field', base: { variables: [], reassigns: false, commands: [[term]] }, path: [] };
    }
    term.path.push(next.text.slice(1));
    rest.shift();
  }
  const next = rest[0];
  return !next || next.isSpaced || next.text === '|' || next.text === ')' ? term : fail(`${next.text} is unexpected`);
}

function parseCommand(tokens: Token[], scope: Scope): [Term, ...Term[]] {
  const terms: Term[] = [];
  for (let token = tokens[0]; token && token.text !== ')'; token = tokens[0]) {
    tokens.shift();
    if (token.text === '|') break;
    terms.push(parseTerm(token, tokens, scope));
  }
  const [head, ...rest] = terms;
  return head ? [head, ...rest] : fail('a value is missing');
}

/** Consumes tokens up to a closing parenthesis, or all of them. */
function parsePipeline(tokens: Token[], scope: Scope, isRange = false): Pipeline {
  const operatorAt = isRange && tokens[1]?.text === ',' ? 3 : 1;
  const operator = tokens[operatorAt]?.text;
  const declares = tokens[0]?.text.startsWith('$') && (operator === ':=' || operator === '=');
  const declaration = declares ? tokens.splice(0, operatorAt + 1) : [];
  const variables = declaration.map(({ text }) => text).filter((text) => text.startsWith('$'));
  for (const name of variables) scope.variables.add(name);
  const commands = [parseCommand(tokens, scope)];
  while (tokens[0] && tokens[0].text !== ')') commands.push(parseCommand(tokens, scope));
  if (commands.slice(1).some(([head]) => head.type === 'constant')) fail('a pipeline leads into a constant');
  return { variables, reassigns: operator === '=', commands };
}

function parseWholePipeline(tokens: Token[], scope: Scope, isRange = false): Pipeline {
  const pipeline = parsePipeline(tokens, scope, isRange);
  return tokens.length ? fail('a parenthesis is not opened') : pipeline;
}

class Parser {
  readonly named = new Map<string, TemplateNode[]>();
  private position = 0;

  constructor(private readonly pieces: (string | Action)[]) {}

  /** Consumes pieces up to an `else` or `end`, which it returns as `closing`. */
  nodes(scope: Scope): { nodes: TemplateNode[]; closing?: Action } {
    const nodes: TemplateNode[] = [];
    for (let piece; (piece = this.pieces[this.position++]) !== undefined;) {
      if (typeof piece === 'string') nodes.push({ type: 'text', text: piece });
      else if (['else', 'end'].includes(piece.tokens[0]?.text ?? '')) return { nodes, closing: piece };
      else nodes.push(this.action(piece, scope));
    }
    return { nodes };
  }

  private nodesToEnd(scope: Scope): TemplateNode[] {
    const { nodes, closing } = this.nodes(scope);
    return closing?.source === 'end' ? nodes : fail('a block has no end');
  }

  private action({ tokens, source }: Action, scope: Scope): TemplateNode {
    const [{ text: type } = { text: '' }, ...rest] = tokens;
    if (type === 'if' || type === 'with' || type === 'range') return this.block(type, rest, source, inside(scope));
    if (type === 'define' || type === 'block' || type === 'template') return this.template(type, rest, source, scope);
    if (type !== 'break' && type !== 'continue') {
      return { type: 'action', source, pipeline: parseWholePipeline(tokens, scope) };
    }
    return scope.isInRange && !rest.length ? { type } : fail(`${type} must stand alone, and inside a range`);
  }

  private block(type: Block, tokens: Token[], source: string, scope: Scope): TemplateNode {
    const pipeline = parseWholePipeline(tokens, scope, type === 'range');
    const { nodes: body, closing } = this.nodes({ ...scope, isInRange: scope.isInRange || type === 'range' });
    if (closing?.source === 'end') return { type, source, pipeline, body, otherwise: [] };
    const [first, chained, ...rest] = closing?.tokens ?? [];
    if (!closing || first?.text !== 'else') fail(`${type} has no end`);
    if (chained && (chained.text !== type || type === 'range')) fail(`${closing.source} cannot follow ${type}`);
    const otherwise = chained ? [this.block(type, rest, closing.source, inside(scope))] : this.nodesToEnd(scope);
    return { type, source, pipeline, body, otherwise };
  }

  private template(type: string, [label, ...tokens]: Token[], source: string, scope: Scope): TemplateNode {
    const name = label && constantOf(label.text);
    if (typeof name !== 'string') fail(`${type} has no name`);
    if (type === 'define' && (scope.depth > 0 || tokens.length)) fail('define must stand alone, and outside any block');
    const pipeline = tokens.length || type === 'block' ? parseWholePipeline(tokens, scope) : undefined;
    if (type !== 'template') this.named.set(name, this.nodesToEnd(inside(outermost(scope.depth))));
    return type === 'define' ? { type: 'text', text: '' } : { type: 'template', source, name, pipeline };
  }
}

export function parseTemplate(source: string): Template {
  const parser = new Parser(split(source));
  const { nodes, closing } = parser.nodes(outermost(0));
  return closing ? fail(`${closing.source} has no block`) : { nodes, named: parser.named };
}
