import { EXIT } from '../../util/errors';
import { clearFrame } from './frame';

let stopper: AbortController | undefined;

/**
 * For a command that follows an upgrade: the first SIGINT or SIGTERM aborts the returned signal, with the signal's name
 * as its reason, so that the command can still write its report.
 */
export function stopSignal(): AbortSignal {
  stopper = new AbortController();
  return stopper.signal;
}

export function handleSignals(): void {
  for (const [name, exitCode] of [
    ['SIGINT', EXIT.interrupted],
    ['SIGTERM', EXIT.terminated],
  ] as const) {
    process.on(name, () => {
      clearFrame();
      if (stopper && !stopper.signal.aborted) stopper.abort(name);
      else process.exit(exitCode);
    });
  }
}

export const wasInterrupted = (signal: AbortSignal): boolean => signal.reason === 'SIGINT';
