import { expect, test } from 'vitest';
import { start } from '../support/cli';

// Bundled, it runs several times as fast as through vitest's module runner. The seed is fixed, so that CI is repeatable.
test('200 scenarios keep every promise of a run', async () => {
  const { code, stdout, stderr } = await start(process.execPath, [
    'scripts/run.mjs',
    'test/simulation/main.ts',
    '200',
    '1',
  ]);
  expect(code, stdout + stderr).toBe(0);
  // The faults must bite: runs succeed, fail, are cut short by their window, and are killed.
  const exits = JSON.parse(stdout.slice(stdout.indexOf('{')));
  expect(Object.keys(exits)).toEqual(expect.arrayContaining(['0', '1', '4', 'killed']));
}, 600_000);
