import Table from 'cli-table3';
import wrapAnsi from 'wrap-ansi';
import type { Style } from './style';

const GAP = 2;
const BORDERS = [
  'top',
  'top-mid',
  'top-left',
  'top-right',
  'bottom',
  'bottom-mid',
  'bottom-left',
  'bottom-right',
  'left',
  'left-mid',
  'mid',
  'mid-mid',
  'right',
  'right-mid',
];
const CHARS = { ...Object.fromEntries(BORDERS.map((name) => [name, ''])), middle: ' '.repeat(GAP) };

/** A table as kubectl prints one. Where it is too wide, the `optional` columns go first, and then the widest wrap. */
export function table({ color, width }: Style, head: string[], rows: string[][], optional: string[] = []): string[] {
  const columns = head.map((title, index) => ({
    title,
    index,
    width: Math.max(title.length, ...rows.map((row) => row[index]?.length ?? 0)),
  }));
  const excess = () => columns.reduce((sum, column) => sum + column.width + GAP, -GAP) - width;
  for (const title of optional) {
    const index = columns.findIndex((column) => column.title === title);
    if (excess() > 0 && index >= 0) columns.splice(index, 1);
  }
  while (excess() > 0) columns.reduce((a, b) => (b.width >= a.width ? b : a)).width--;
  const layout = new Table({
    chars: CHARS,
    style: { 'padding-left': 0, 'padding-right': 0, head: [], border: [] },
    colWidths: columns.map((column) => column.width),
  });
  // The table's own wrapping either breaks every word or cuts off the long ones.
  const fit = (text: string, most: number) => (text.length > most ? wrapAnsi(text, most, { hard: true }) : text);
  layout.push(...[head, ...rows].map((row) => columns.map((column) => fit(row[column.index] ?? '', column.width))));
  return layout
    .toString()
    .split('\n')
    .map((line, index) => (index ? line.trimEnd() : color.bold(line.trimEnd())));
}
