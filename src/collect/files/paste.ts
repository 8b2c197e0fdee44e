// Finds the documents that kubectl printed in a pasted terminal session, issue or email, and keeps their line numbers.
import { stripVTControlCharacters } from 'node:util';
import type { Segment } from '../../kube/yaml';
import { isSeparator } from './parse';

/** Consecutive lines of the paste, and the number of the first. */
interface Block {
  line: number;
  lines: string[];
}

/** Markdown's and Jira's. */
const FENCE = /^\s*((```|~~~)[\w -]*|\{(code|noformat)(:\w+)?\}\s*)$/;
const QUOTE_MARKS = /^(> ?)+/;
const KEY = /^["']?([A-Za-z][\w.-]*)["']?:(\s|$)/;
const OBJECT_LINE = /^ *((- )?(apiVersion|kind|metadata|spec|status|items):(\s|$)|[{[]\s*([{"]|$))/;
const OBJECT_TYPE = /\b(apiVersion|kind)\\*(["'\u2019\u201d]|&quot;)?\s*:/;

const KUBECTL_MESSAGE = /^(Warning: |Error from server|error: |No resources found|[EWI]\d{4} \d\d:\d\d)/;
const DATA_START = /^([\s#{}\]"-]|\[\s*([{"]|$))/;
/** The escapes are the arrows and the lambda of common shell themes. */
const BARE_PROMPT = /^[$%>\u276f\u279c\u03bb]( |$)|[$#%>\u276f\u279c\u03bb]\s*$/;
const TYPED_COMMAND = /(^|[$#%>\u276f\u279c\u03bb] .*)\b(kubectl|k|oc|clusterctl|cat) /;

const indentOf = (line: string) => line.search(/\S/);
const isBlank = (line: string) => indentOf(line) < 0;

/** Whether the text has one of the keys that make up a Kubernetes object. */
export function mayHoldObject(text: string): boolean {
  return OBJECT_TYPE.test(text) || /^[\s>-]*"?(metadata|spec|status|items)"?:/m.test(text);
}

/** Splits the lines at those for which `isBoundary` holds, and drops these. */
function splitBlock({ line, lines }: Block, isBoundary: (text: string, index: number) => boolean): Block[] {
  let current: Block = { line, lines: [] };
  const blocks = [current];
  lines.forEach((text, index) => {
    if (isBoundary(text, index)) blocks.push((current = { line: line + index + 1, lines: [] }));
    else current.lines.push(text);
  });
  return blocks.filter((block) => !block.lines.every(isBlank));
}

/** An email's quotation is set off by blank lines. */
function unquote(block: Block): Block[] {
  const isQuoted = (index: number) => block.lines[index]?.startsWith('>') === true;
  const isEdge = (text: string, index: number) => isBlank(text) && isQuoted(index - 1) !== isQuoted(index + 1);
  return splitBlock(block, isEdge).map(({ line, lines }) => ({
    line,
    lines: lines.map((text) => text.replace(QUOTE_MARKS, '')),
  }));
}

function unfence(block: Block): Block[] {
  // Beside an object that is not indented, an indented fence is part of one of its strings.
  const hasUnindentedObject = block.lines.some((text) => /^(apiVersion|kind):/.test(text));
  return splitBlock(block, (text) => FENCE.test(text) && !(hasUnindentedObject && indentOf(text) > 0));
}

const isSentence = (text: string) => /^([^\s{}[\]"-]|-- ?$)/.test(text) && !KEY.test(text) && !mayHoldObject(text);

/** Which lines have only sentences between them and the next object or the end. Any other may be a wrapped line. */
function betweenObjects(lines: string[]): boolean[] {
  let isBetween = true;
  const marks = lines.toReversed().map((text) => {
    if (!isBlank(text) && !isSentence(text)) isBetween = /^(apiVersion:|\{|---)/.test(text);
    return isBetween;
  });
  return marks.reverse();
}

/** Drops the sentences around the objects, and removes their indentation. */
function withoutProse(block: Block): Block[] {
  const first = block.lines.findIndex((text) => OBJECT_LINE.test(text));
  if (first < 0) return [block];
  const indent = leastIndent(block.lines.filter((text) => OBJECT_LINE.test(text)));
  const isBetween = betweenObjects(block.lines);
  const isProse = (text: string, index: number) =>
    isSentence(text) && (index < first || indent > 0 || isBetween[index] === true);
  return splitBlock(block, isProse).map(({ line, lines }) => {
    const common = leastIndent(lines);
    return { line, lines: lines.map((text) => text.slice(common)) };
  });
}

function leastIndent(lines: string[]): number {
  return lines.reduce((least, text) => (isBlank(text) ? least : Math.min(least, indentOf(text))), Infinity);
}

function isShellLine(text: string): boolean {
  if (KUBECTL_MESSAGE.test(text)) return true;
  if (DATA_START.test(text) || KEY.test(text) || OBJECT_TYPE.test(text)) return false;
  return BARE_PROMPT.test(text) || TYPED_COMMAND.test(text);
}

function withoutShellLines(block: Block): Block[] {
  return splitBlock(block, (text) => isSeparator(text) || isShellLine(text) || text.startsWith('%YAML'));
}

/** Outputs that were appended without a separator: each begins as the previous one did. */
function splitAppended({ line, lines }: Block): Block[] {
  let current: Block = { line, lines: [] };
  let keys: string[] = [];
  const blocks = [current];
  lines.forEach((text, index) => {
    const key = KEY.exec(text)?.[1];
    const startsAgain = key !== undefined && (key === keys[0] || (key === 'apiVersion' && keys.includes(key)));
    if (startsAgain) {
      blocks.push((current = { line: line + index, lines: [] }));
      keys = [];
    }
    if (key) keys.push(key);
    current.lines.push(text);
  });
  return blocks;
}

/** The lines at which kubectl says that the server refused a request, so that its objects are missing. */
export function failedRequests({ file, line, text }: Segment): Segment[] {
  return text
    .split('\n')
    .flatMap((own, index) => (/^[>\s]*Error from server/.test(own) ? { file, line: line + index, text: own } : []));
}

export function splitPaste({ file, line, text }: Segment): Segment[] {
  // Web pages and chats turn spaces into no-break spaces.
  const lines = stripVTControlCharacters(text).replaceAll('\u00a0', ' ').split('\n');
  return unquote({ line, lines })
    .flatMap(unfence)
    .flatMap(withoutProse)
    .flatMap(withoutShellLines)
    .flatMap(splitAppended)
    .map((block) => ({ file, line: block.line, text: `${block.lines.join('\n')}\n` }));
}
