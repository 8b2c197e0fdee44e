// Executes a Go template as text/template does, with Sprig's functions.
import type { Fields } from '../../../inventory/fields';
import { ensureDepth, ensureSize, known, type Budget } from '../budget';
import { fail, OverLimit, RenderFailure } from '../errors';
import { printed } from './format';
import { callFunction } from './functions';
import { parseTemplate, type Pipeline, type Template, type TemplateNode, type Term } from './parse';
import { int, Integer, isList, isMap, isTruthy, kindOf, sortedEntries, valueAt } from './values';

/** The limit of Cluster API's own schema is 10,240. */
const MAX_SOURCE = 50_000;

interface Run {
  template: Template;
  budget: Budget;
  output: string;
  /** The action that is being executed. */
  source?: string;
}

interface Frame {
  run: Run;
  cursor: unknown;
  variables: Map<string, unknown>;
  outer?: Frame;
  depth: number;
}

type Jump = 'break' | 'continue' | undefined;

function scopeOf(name: string, frame: Frame | undefined): Map<string, unknown> {
  if (!frame) fail(`${name} is not declared`);
  return frame.variables.has(name) ? frame.variables : scopeOf(name, frame.outer);
}

function fieldOf(owner: unknown, name: string): unknown {
  if (owner === undefined) return undefined;
  if (isMap(owner)) return known(valueAt(owner, name));
  return fail(`cannot read the field ${name} of ${owner === null ? 'null' : `a ${kindOf(owner)}`}`);
}

function termValue(term: Term, frame: Frame): unknown {
  const { budget } = frame.run;
  budget.spend(1);
  if (term.type === 'constant') return term.value;
  if (term.type === 'function') return callFunction(term.name, [], budget);
  const { base, path } = term;
  const start =
    typeof base !== 'string'
      ? pipelineValue(base, frame)
      : base === '.'
        ? frame.cursor
        : scopeOf(base, frame).get(base);
  const value = path.reduce(fieldOf, known(start));
  // Even telling whether a map is empty takes a look at all its keys.
  budget.spend(path.length + (isMap(value) ? Object.keys(value).length / 8 : 0));
  return value;
}

/** `and` and `or` yield the argument that decides, and evaluate no further. */
function firstThatIs(truth: boolean, terms: Term[], frame: Frame): unknown {
  if (!terms.length) fail(`${truth ? 'or' : 'and'} needs an argument`);
  let value: unknown;
  for (const term of terms) {
    value = termValue(term, frame);
    if (isTruthy(value) === truth) break;
  }
  return value;
}

function commandValue([head, ...terms]: [Term, ...Term[]], frame: Frame): unknown {
  if (head.type === 'function') {
    if (head.name === 'and' || head.name === 'or') return firstThatIs(head.name === 'or', terms, frame);
    const values = terms.map((term) => termValue(term, frame));
    return callFunction(head.name, values, frame.run.budget);
  }
  if (head.type === 'constant' && head.value === undefined) fail('nil is not a command');
  if (!terms.length) return termValue(head, frame);
  // Go passes over the arguments of a field whose owner is missing.
  const hasOwner = head.type === 'field' && head.path.length > 0;
  if (hasOwner && termValue({ ...head, path: head.path.slice(0, -1) }, frame) === undefined) return undefined;
  return fail('a value that is not a function is given an argument');
}

/** With two variables, the first is the key. */
function bind({ variables, reassigns }: Pipeline, frame: Frame, value: unknown, key: unknown): void {
  variables.forEach((name, index) => {
    (reassigns ? scopeOf(name, frame) : frame.variables).set(name, index === variables.length - 1 ? value : key);
  });
}

function pipelineValue(pipeline: Pipeline, frame: Frame): unknown {
  let value: unknown;
  for (const [index, command] of pipeline.commands.entries()) {
    value = commandValue(index ? [...command, { type: 'constant', value }] : command, frame) ?? undefined;
  }
  bind(pipeline, frame, value, value);
  return value;
}

function* roundsOver(value: unknown, { variables }: Pipeline, budget: Budget): Generator<[unknown, unknown]> {
  if (isList(value)) {
    for (const [index, item] of value.entries()) yield [int(index), item];
  } else if (isMap(value)) {
    budget.spend(Object.keys(value).length);
    yield* sortedEntries(value);
  } else if (value instanceof Integer && variables.length < 2) {
    for (let count = 0n; count < value.value; count++) yield [undefined, new Integer(count, value.type)];
  } else if (value !== undefined) {
    fail(`range cannot iterate over a ${kindOf(value)}`);
  }
}

function inner(outer: Frame, cursor = outer.cursor): Frame {
  ensureDepth(outer.depth + 1);
  return { run: outer.run, cursor, variables: new Map(), outer, depth: outer.depth + 1 };
}

function executeBlock(node: Extract<TemplateNode, { body: unknown }>, outer: Frame): Jump {
  const frame = inner(outer);
  const value = pipelineValue(node.pipeline, frame);
  if (node.type !== 'range') {
    if (!isTruthy(value)) return execute(node.otherwise, frame);
    return execute(node.body, node.type === 'with' ? { ...frame, cursor: value } : frame);
  }
  let hasRun = false;
  for (const [key, item] of roundsOver(value, node.pipeline, frame.run.budget)) {
    hasRun = true;
    bind(node.pipeline, frame, item, key);
    if (execute(node.body, inner(frame, item)) === 'break') break;
  }
  // In Go, a break in the else of a range ends that range alone.
  return !hasRun && execute(node.otherwise, frame) === 'continue' ? 'continue' : undefined;
}

function write(run: Run, value: unknown): void {
  run.budget.spendOn(value);
  run.output += value === undefined ? '<no value>' : printed(value);
  ensureSize(run.output.length);
}

function executeTemplate(nodes: TemplateNode[], data: unknown, run: Run, depth: number): void {
  ensureDepth(depth);
  execute(nodes, { run, cursor: data, variables: new Map([['$', data]]), depth });
}

function execute(nodes: TemplateNode[], frame: Frame): Jump {
  const { run } = frame;
  for (const node of nodes) {
    if ('source' in node) run.source = node.source;
    if (node.type === 'text') {
      write(run, node.text);
    } else if (node.type === 'action') {
      const value = pipelineValue(node.pipeline, frame);
      if (!node.pipeline.variables.length) write(run, value);
    } else if (node.type === 'template') {
      const named = run.template.named.get(node.name) ?? fail(`template "${node.name}" is not defined`);
      executeTemplate(named, node.pipeline && pipelineValue(node.pipeline, frame), run, frame.depth + 1);
    } else {
      const jump = 'body' in node ? executeBlock(node, frame) : node.type;
      if (jump) return jump;
    }
  }
  return undefined;
}

const parsed = new Map<string, Template>();

/** Throws RenderFailure where Go would fail, and CannotEvaluate where the result cannot be told. */
export function renderGoTemplate(source: string, data: Fields, budget: Budget): string {
  if (source.length > MAX_SOURCE) throw new OverLimit('it has more than 50,000 characters');
  budget.spendOnText(source.length);
  const template = parsed.get(source) ?? parseTemplate(source);
  parsed.set(source, template);
  const run: Run = { template, budget, output: '' };
  try {
    // Sprig's set and unset change a map in place, and Go gives each template its own data.
    executeTemplate(template.nodes, /set\b/.test(source) ? structuredClone(data) : data, run, 0);
  } catch (error) {
    if (error instanceof RenderFailure) fail(`{{ ${run.source ?? ''} }}: ${error.message}`);
    throw error;
  }
  return run.output;
}
