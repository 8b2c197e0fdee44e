import { run } from './cli/run';
import { EXIT } from './common/errors';

export function main(args: string[]): void {
  // A reader that has gone, as with `| head`, is no failure, and the exit code still tells the result.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EPIPE' || error.code === 'ERR_STREAM_DESTROYED' || stream === process.stderr) return;
      process.stderr.write(`error: cannot write the output: ${error.message}\n`);
      process.exit(EXIT.unknown);
    });
  }
  process.on('SIGINT', () => process.exit(EXIT.interrupted));
  void run(args).then((code) => {
    // Requests that no one waits for may still be open, so the process ends once its output is out.
    process.stderr.write('', () => process.stdout.write('', () => setImmediate(() => process.exit(code))));
  });
}
