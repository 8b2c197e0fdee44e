// Splits a Go template into text and actions, and each action into tokens.
import { cannotEvaluate, fail } from '../errors';
import { ESCAPES } from './format';
import { int, parseInteger } from './values';

export interface Token {
  text: string;
  /** Whether white space comes before it. `(f).name` is a field of the result, and `(f) .name` a second argument. */
  isSpaced: boolean;
}

export interface Action {
  tokens: Token[];
  /** As written, for an error message. */
  source: string;
}

const OPENING = /\{\{(-[ \t\r\n])?/g;
const COMMENT = /\/\*(?:(?!\*\/).)*\*\/([ \t\r\n]-)?\}\}/sy;
const CLOSING = /[ \t\r\n]+(-)\}\}|[ \t\r\n]*\}\}/y;
const TOKEN =
  /([ \t\r\n]*)("(?:[^"\\\n]|\\.)*"|`[^`]*`|'(?:[^'\\\n]|\\.)*'|:=|[=|(),]|[-+]?\.?\d(?:[eEpP][-+]|[\w.])*|[$.][\p{L}\p{Nd}_]*|[\p{L}\p{Nd}_]+)/uy;

function matchAt(pattern: RegExp, source: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(source);
}

function readAction(source: string, start: number): { action?: Action; end: number; trimsAfter: boolean } {
  const comment = matchAt(COMMENT, source, start);
  if (comment) return { end: start + comment[0].length, trimsAfter: comment[1] !== undefined };
  const tokens: Token[] = [];
  for (let position = start; ; position = TOKEN.lastIndex) {
    const closing = matchAt(CLOSING, source, position);
    if (closing) {
      const action = { tokens, source: source.slice(start, position).trim() };
      return { action, end: position + closing[0].length, trimsAfter: closing[1] !== undefined };
    }
    const [, space, text] = matchAt(TOKEN, source, position) ?? [];
    if (text === undefined) fail('an action is not closed, or has a character that Go does not allow');
    tokens.push({ text, isSpaced: space !== '' });
  }
}

export function split(source: string): (string | Action)[] {
  const pieces: (string | Action)[] = [];
  for (let position = 0, trimsStart = false; ;) {
    const opening = matchAt(OPENING, source, position);
    const raw = source.slice(position, opening?.index);
    const text = trimsStart ? raw.replace(/^[ \t\r\n]+/, '') : raw;
    pieces.push(opening?.[1] ? text.replace(/(?<![ \t\r\n])[ \t\r\n]+$/, '') : text);
    if (!opening) return pieces;
    const { action, end, trimsAfter } = readAction(source, opening.index + opening[0].length);
    if (action) pieces.push(action);
    [position, trimsStart] = [end, trimsAfter];
  }
}

function unescaped(_: string, code: string): string {
  if (code.length === 1) return ESCAPES.get(code) ?? fail(`a string has the unknown escape \\${code}`);
  const point = /^\d/.test(code) ? parseInt(code, 8) : parseInt(code.slice(1), 16);
  const isCharacter = /^u/i.test(code) ? point <= 0x10ffff : point < 0x80;
  return isCharacter ? String.fromCodePoint(point) : cannotEvaluate('a string has bytes that may not be text');
}

/** The value of a token that is a string, a number or a boolean. Undefined for any other token. */
export function constantOf(text: string): unknown {
  if (text === 'true' || text === 'false') return text === 'true';
  if (text.startsWith('`')) return text.slice(1, -1).replaceAll('\r', '');
  if (text.startsWith('"')) {
    return text.slice(1, -1).replace(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{3}|.)/g, unescaped);
  }
  if (text.startsWith("'")) {
    return /^'[^\\]'$/u.test(text) ? int(text.codePointAt(1) ?? 0) : cannotEvaluate(`it has the constant ${text}`);
  }
  if (!/^[-+]?\.?\d/.test(text)) return undefined;
  const integer = parseInteger(text);
  if (integer !== undefined) return int(integer);
  const isFloat = /[.e]/i.test(text) && !/x/i.test(text) && Number.isFinite(Number(text));
  return isFloat ? Number(text) : cannotEvaluate(`it has the constant ${text}`);
}
