// Sprig's functions for regular expressions and for ranges of versions.
import type { Matcher } from 're2js';
import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { ensureSize } from '../../budget';
import { cannotEvaluate, fail, OverLimit } from '../../errors';
import { patternFor } from '../../pattern';
import { orNil } from '../values';
import { takes, type Functions } from './signature';

/** Each search may go through the rest of the text again. */
const MAX_SEARCHED = 5_000_000;

/** Go passes over an empty match right after another match. */
function* matchesOf(source: string, text: string): Generator<Matcher> {
  const matcher = (patternFor(source, text) ?? fail('the pattern is not valid')).matcher(text);
  for (let end = -1, searched = 0; matcher.find(); end = matcher.end()) {
    if ((searched += text.length) > MAX_SEARCHED) throw new OverLimit('a pattern matches too often in a long text');
    if (matcher.end() !== end) yield matcher;
  }
}

function findAll(source: string, text: string, most: number): string[] {
  const found = Array.from(matchesOf(source, text), (match) => match.group() ?? '');
  return most < 0 ? found : found.slice(0, most);
}

/** `$1`, `$name` and `${name}`. The name takes all the letters that follow, so `$1x` is empty. */
function expand(replacement: string, match: Matcher): string {
  return replacement.replace(/\$(?:\$|(\w+)|\{(\w+)\})/g, (_, bare?: string, braced?: string) => {
    const name = bare ?? braced;
    if (name === undefined) return '$';
    const index = /^(0|[1-9]\d*)$/.test(name) ? Number(name) : match.pattern().namedGroups()[name];
    return (typeof index === 'number' && index <= match.groupCount() && match.group(index)) || '';
  });
}

const replacing = (fill: (replacement: string, match: Matcher) => string) =>
  takes(['string', 'string', 'string'], (source, text, replacement) => {
    let [result, position] = ['', 0];
    for (const match of matchesOf(source, text)) {
      ensureSize(result.length + replacement.length * (match.end() - match.start()));
      result += text.slice(position, match.start()) + fill(replacement, match);
      position = match.end();
    }
    return result + text.slice(position);
  });

const VERSION = /^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?(-[\w.-]+)?(?:\+[\w.-]+)?$/;

function semverCompare(constraint: string, version: string): boolean {
  const [, major, minor = 0, patch = 0, prerelease = ''] = VERSION.exec(version) ?? fail('the version is not valid');
  // Sprig also takes a pre-release of a minor, as in >=1.31-0.
  const range = constraint.replaceAll(',', ' ').replace(/((?:>=|<) *v?\d+\.\d+)-/g, '$1.0-');
  if (!range.trim() || range.length > 256 || !validRange(range)) {
    cannotEvaluate('semverCompare has a constraint that only Sprig may read');
  }
  const whole = `${[major, minor, patch].map(Number).join('.')}${prerelease}`;
  return range.split('||').some((part) => {
    const includePrerelease = /\d-\w/.test(part);
    return (includePrerelease || !prerelease) && satisfies(whole, part, { includePrerelease });
  });
}

export const PATTERNS: Functions = {
  regexMatch: takes(['string', 'string'], (source, text) => patternFor(source, text)?.test(text) ?? false),
  regexFind: takes(['string', 'string'], (source, text) => findAll(source, text, 1)[0] ?? ''),
  regexFindAll: takes(['string', 'string', 'int'], (source, text, most) => orNil(findAll(source, text, most))),
  regexReplaceAll: replacing(expand),
  regexReplaceAllLiteral: replacing((replacement) => replacement),
  regexQuoteMeta: takes(['string'], (text) => text.replace(/[\\.+*?()|[\]{}^$]/g, '\\$&')),
  semverCompare: takes(['string', 'string'], semverCompare),
};
