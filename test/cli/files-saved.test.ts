import path from 'node:path';
import { expect, test } from 'vitest';
import { saveCommand } from '../../src/inventory/how-to-save';
import { overQuota } from '../fixtures/faults';
import { scratchFolder, start } from '../support/cli';
import { binaries, describeLive, useCluster } from '../support/e2e';

describeLive('the suggested command for saving objects', () => {
  const { cso, given, env } = useCluster();

  test('saves enough for the same diagnosis as the live cluster gives', async () => {
    await given(overQuota);
    const cwd = scratchFolder();
    const PATH = [path.dirname(binaries.kubectl), process.env.PATH].join(path.delimiter);
    await start('sh', ['-c', saveCommand('team-a')], { cwd, env: { ...env, PATH } });
    const verdictOf = async (...args) => {
      const { exitCode, findings, skipped } = (await cso(['doctor', '-o', 'json', ...args], { cwd })).json();
      return { exitCode, findings: findings.map(({ id }) => id), skipped };
    };
    const live = await verdictOf();
    expect(live.exitCode).toBe(1);
    expect(await verdictOf('-f', 'objects.yaml', '--at', new Date().toISOString())).toEqual(live);
  });
});
