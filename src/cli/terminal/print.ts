import { printable, withoutCommands } from '../../output/escape';
import { maskSecrets } from '../../util/secrets';
import { clearFrame } from './frame';

/** For lines that were built from printable text. */
export function printLines(lines: string[], stream: NodeJS.WriteStream = process.stdout): void {
  clearFrame();
  if (lines.length) stream.write(withoutCommands(`${lines.join('\n')}\n`));
}

/** A line on stderr, which may quote a server or a file. */
export function notice(message: string): void {
  printLines([printable(maskSecrets(message))], process.stderr);
}

export const isInteractive = (stream: NodeJS.WriteStream): boolean => stream.isTTY && process.env.TERM !== 'dumb';
