import { Help } from 'commander';
import { AREAS, CATALOG, CODES, type Code } from '../../catalog/codes';
import type { Entry } from '../../catalog/entry';

/** The catalog is plain ASCII, so the wrapping of --help will do, and it is loaded already. */
function wrap(label: string, text: string, width: number): string[] {
  const lines = Object.assign(new Help(), { minWidthToWrap: 1 })
    .boxWrap(text, Math.max(width - label.length, 20))
    .split('\n');
  return lines.map((line, index) => (index ? ' '.repeat(label.length) : label) + line);
}

export function codeLines(code: Code, width: number): string[] {
  const { title, cause, remedy } = CATALOG[code];
  return [
    ...wrap('', `${code}: ${title}`, width),
    '',
    'Cause',
    ...wrap('  ', cause, width),
    '',
    'Way out',
    ...wrap('  ', remedy, width),
  ];
}

export function catalogLines(width: number): string[] {
  const column = Math.max(...CODES.map((code) => code.length)) + 4;
  return Object.entries(AREAS).flatMap(([area, entries], index) => [
    ...(index ? ['', area] : [area]),
    ...Object.entries<Entry>(entries).flatMap(([code, { title }]) => wrap(`  ${code}`.padEnd(column), title, width)),
  ]);
}
