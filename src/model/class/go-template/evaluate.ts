import { isRecord, type Fields } from '../../../inventory/fields';
import { callFunction, isTruthy, member, printed, sortedEntries } from './functions';
import { parseTemplate, UnsupportedTemplate, type Pipeline, type TemplateNode, type Term } from './parse';

interface Frame {
  cursor: unknown;
  /** Boxed, so that `=` in an inner block reaches the outer variable. */
  variables: Map<string, { value: unknown }>;
}

function variableIn({ variables }: Frame, name: string): { value: unknown } {
  const variable = variables.get(name);
  if (!variable) throw new UnsupportedTemplate(`${name} is not declared`);
  return variable;
}

function termValue(term: Term, frame: Frame): unknown {
  if (term.type === 'literal') return term.value;
  if (term.type === 'function') return callFunction(term.name, []);
  const { base, path } = term;
  if (typeof base !== 'string') return path.reduce(member, pipelineValue(base, frame));
  return path.reduce(member, base === '.' ? frame.cursor : variableIn(frame, base).value);
}

/** `and` and `or` yield the argument that decides, and evaluate no further. */
function firstThatIs(truth: boolean, terms: Term[], frame: Frame): unknown {
  let value: unknown;
  for (const term of terms) {
    value = termValue(term, frame);
    if (isTruthy(value) === truth) break;
  }
  return value;
}

function commandValue([head, ...terms]: Term[], frame: Frame): unknown {
  if (!head || (head.type !== 'function' && terms.length)) throw new UnsupportedTemplate('a command has no function');
  if (head.type !== 'function') return termValue(head, frame);
  if (head.name === 'and' || head.name === 'or') return firstThatIs(head.name === 'or', terms, frame);
  const values = terms.map((term) => termValue(term, frame));
  return callFunction(head.name, values);
}

function pipelineValue({ commands: [first = [], ...rest] }: Pipeline, frame: Frame): unknown {
  return rest.reduce(
    (value, command) => commandValue([...command, { type: 'literal', value }], frame),
    commandValue(first, frame),
  );
}

/** With two variables, the first is the key. */
function bind({ variables, reassigns }: Pipeline, frame: Frame, value: unknown, key?: unknown): void {
  variables.forEach((name, index) => {
    const bound = index === variables.length - 1 ? value : key;
    if (reassigns) variableIn(frame, name).value = bound;
    else frame.variables.set(name, { value: bound });
  });
}

function entriesOf(value: unknown): [unknown, unknown][] {
  if (value === undefined || value === null) return [];
  if (Array.isArray(value)) return [...value.entries()];
  if (isRecord(value)) return sortedEntries(value);
  throw new UnsupportedTemplate('range has neither a list nor a map');
}

function renderNode(node: TemplateNode, frame: Frame): string {
  if (node.type === 'text') return node.text;
  const { pipeline } = node;
  const value = pipelineValue(pipeline, frame);
  if (node.type === 'action') {
    bind(pipeline, frame, value);
    if (pipeline.variables.length) return '';
    return value === undefined || value === null ? '<no value>' : printed(value);
  }
  const renderBlock = (nodes: TemplateNode[], cursor: unknown, bound: unknown, key?: unknown) => {
    const inner = { cursor, variables: new Map(frame.variables) };
    bind(pipeline, inner, bound, key);
    return renderNodes(nodes, inner);
  };
  if (node.type === 'range') {
    const rounds = entriesOf(value).map(([key, item]) => renderBlock(node.body, item, item, key));
    if (rounds.length) return rounds.join('');
  } else if (isTruthy(value)) {
    return renderBlock(node.body, node.type === 'with' ? value : frame.cursor, value);
  }
  return renderBlock(node.otherwise, frame.cursor, value);
}

const renderNodes = (nodes: TemplateNode[], frame: Frame): string =>
  nodes.map((node) => renderNode(node, frame)).join('');

const parsed = new Map<string, TemplateNode[]>();

/** Throws UnsupportedTemplate where the result cannot be told. */
export function renderGoTemplate(source: string, data: Fields): string {
  const nodes = parsed.get(source) ?? parseTemplate(source);
  parsed.set(source, nodes);
  return renderNodes(nodes, { cursor: data, variables: new Map([['$', { value: data }]]) });
}
