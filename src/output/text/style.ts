import { Chalk, type ChalkInstance } from 'chalk';
import wrapAnsi from 'wrap-ansi';
import { widthOf } from './width';

export interface Style {
  color: ChalkInstance;
  width: number;
}

export function styleFor(stream: NodeJS.WriteStream): Style {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isForced = Boolean(FORCE_COLOR) && FORCE_COLOR !== '0';
  const useColor = !NO_COLOR && (isForced || (stream.isTTY && TERM !== 'dumb'));
  return { color: new Chalk({ level: useColor ? 1 : 0 }), width: widthOf(stream) };
}

/** `text` after `label`, with further lines indented to where it began. `hang` overrides that indent. */
export function paragraph({ width }: Style, label: string, text: string, hang = label.length): string[] {
  const lead = label.slice(0, hang).padEnd(hang);
  const lines = wrapAnsi(label.slice(hang) + text, Math.max(width - hang, 20), { hard: true }).split('\n');
  return lines.map((line, index) => (index ? ' '.repeat(hang) : lead) + line);
}

export function truncate(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, Math.max(width - 1, 0))}…` : text;
}

/** Joins blocks of lines with an empty line between them. */
export function blocks(...parts: string[][]): string[] {
  return parts.filter((part) => part.length).flatMap((part, index) => (index ? ['', ...part] : part));
}
