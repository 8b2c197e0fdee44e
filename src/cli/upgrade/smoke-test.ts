import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cut } from '../../output/shorten';
import { present } from '../../util/collections';
import { maskSecrets } from '../../util/secrets';
import { unlessAborted } from '../../util/signals';
import { formatDuration, SECOND } from '../../util/time';
import type { DriverTools } from '../../workflows/upgrade/driver';

const KEPT_LINES = 20;
const KEPT_CHARACTERS = 16 * 1024;
/** After the command has ended, a process that it left behind may hold its output open. */
const OUTPUT_PATIENCE = SECOND;

/** Runs the user's command in a shell. The cluster reaches it only through the environment. */
export function smokeTestFor(
  command: string,
  timeout: number,
  signal: AbortSignal,
): NonNullable<DriverTools['smokeTest']> {
  return async ({ namespace, name, release, version }) => {
    const env = {
      ...process.env,
      CSO_CLUSTER: name,
      CSO_NAMESPACE: namespace,
      CSO_RELEASE: release,
      CSO_KUBERNETES_VERSION: version,
    };
    // In a process group of its own, so that the time limit also ends what it has started.
    const hasGroup = process.platform !== 'win32';
    const child = spawn(command, { shell: true, env, stdio: ['ignore', 'pipe', 'pipe'], detached: hasGroup });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(-KEPT_CHARACTERS)));
    }
    const closed = once(child, 'close').catch(() => undefined);
    const limit = AbortSignal.any(present([signal, timeout > 0 && AbortSignal.timeout(timeout)]));
    const exit = await unlessAborted(once(child, 'exit') as Promise<[number | null, string | null]>, limit);
    if (!exit && child.pid) process.kill(hasGroup ? -child.pid : child.pid, 'SIGKILL');
    await unlessAborted(closed, AbortSignal.timeout(OUTPUT_PATIENCE));
    child.stdout.destroy();
    child.stderr.destroy();
    const [code, killedBy] = exit ?? [];
    const ending = killedBy ? `was ended by ${killedBy}` : code === 0 ? 'passed' : `exited with ${String(code)}`;
    // A secret can span lines, and the cut could part it from the word that gives it away.
    const lines = maskSecrets(output)
      .split(/\r?\n/)
      .slice(output.length < KEPT_CHARACTERS ? 0 : 1);
    return {
      passed: code === 0,
      summary: exit ? ending : `did not end within ${formatDuration(timeout)}`,
      lastLines: lines
        .filter((line) => line.trim())
        .slice(-KEPT_LINES)
        .map((line) => cut(line)),
    };
  };
}
