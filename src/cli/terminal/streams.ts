import { fstatSync, statSync, writeSync } from 'node:fs';
import { EXIT, systemCode, type ExitCode } from '../../common/errors';
import { widthOf } from '../../output/text/width';

let inUse = false;

/** Prepares stdout and stderr for a command that runs for a while. */
export function useStreams(): void {
  if (inUse) return;
  inUse = true;
  // A reader that has gone, as with `| head`, is no failure, and the exit code still tells the result.
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || error.code === 'ERR_STREAM_DESTROYED') return;
    process.stderr.write(`error: cannot write the output: ${error.message}\n`);
    process.exit(EXIT.unknown);
  });
  process.on('SIGINT', () => process.exit(EXIT.interrupted));
}

/** Requests that no one waits for may still be open, so the process ends once its output is out. */
export function exit(code: ExitCode): void {
  if (!inUse) process.exit(code);
  process.stderr.write('', () => process.stdout.write('', () => setImmediate(() => process.exit(code))));
}

// Setting up process.stdout takes a third of the time of --help, so the instant answers go round it.

export function printAtOnce(text: string): void {
  const bytes = Buffer.from(text);
  let written = 0;
  try {
    written = writeSync(1, bytes);
  } catch (error) {
    if (systemCode(error) === 'EPIPE') return;
  }
  if (written === bytes.length) return;
  useStreams();
  process.stdout.write(bytes.subarray(written));
}

/** /dev/null is a character device too, and is the only one that output commonly goes to. */
function isTerminal(): boolean {
  const device = fstatSync(1);
  return device.isCharacterDevice() && device.rdev !== statSync('/dev/null', { throwIfNoEntry: false })?.rdev;
}

export const outputWidth = (): number => widthOf(isTerminal() ? process.stdout : undefined);
