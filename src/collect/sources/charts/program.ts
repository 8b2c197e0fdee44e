import { execFile } from 'node:child_process';
import { systemCode } from '../../../util/errors';
import { formatDuration, MINUTE } from '../../../util/time';
import { inMiB, LARGEST } from './releases/source';

const DEADLINE = 2 * MINUTE;

export interface Outcome {
  /** `exited`: it ran to its end, and reported an error. */
  failed?: 'exited' | 'not-installed' | 'stopped';
  stdout: string;
  /** With `stopped`, why. */
  stderr: string;
}

/** Runs a program from PATH, within limits of time and output. */
export function runProgram(program: string, args: string[], { input = '', cwd = '' }): Promise<Outcome> {
  const options = { cwd, timeout: DEADLINE, maxBuffer: LARGEST.rendering, killSignal: 'SIGKILL' } as const;
  return new Promise((resolve) => {
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      const stopped = (why: string) => resolve({ failed: 'stopped', stdout: '', stderr: why });
      const code = systemCode(error);
      if (!error) resolve({ stdout, stderr });
      else if (typeof error.code === 'number') resolve({ failed: 'exited', stdout, stderr });
      else if (code === 'ENOENT') resolve({ failed: 'not-installed', stdout, stderr });
      else if (code?.endsWith('MAXBUFFER')) stopped(`it printed more than ${inMiB(LARGEST.rendering)}`);
      else if (error.killed) stopped(`it did not finish within ${formatDuration(DEADLINE)}`);
      else stopped(`it ended with ${code ?? String(error.signal)}`);
    });
    // A program that fails early does not read its input.
    child.stdin?.on('error', () => undefined).end(input);
  });
}
