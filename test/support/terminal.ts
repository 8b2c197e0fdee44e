import { spawnSync } from 'node:child_process';
import { quote } from '../../src/util/shell';
import { start, words } from './cli';

/** util-linux's `script` gives a command a real terminal. */
export const hasTerminal =
  spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux') ?? false;

export function inTerminal(args, env, columns = 100) {
  const command = `stty cols ${columns} rows 40; exec kubectl-cso ${words(args).map(quote).join(' ')}`;
  return start('script', ['--quiet', '--return', '--command', command, '/dev/null'], {
    env: { TERM: 'xterm', ...env },
    input: null,
  });
}
