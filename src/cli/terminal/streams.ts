import type { ExitCode } from '../../contract/common';
import { EXIT } from '../../util/errors';

export function guardStreams(): void {
  // A reader that has gone, as with `| head`, is no failure, and the exit code still tells the result.
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || error.code === 'ERR_STREAM_DESTROYED') return;
    process.stderr.write(`error: cannot write the output: ${error.message}\n`);
    process.exit(EXIT.unknown);
  });
}

/** Requests that no one waits for may still be open, so the process ends once its output is out. */
export function exit(code: ExitCode): void {
  process.stderr.write('', () => process.stdout.write('', () => setImmediate(() => process.exit(code))));
}
