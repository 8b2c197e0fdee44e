import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { conditionLost } from '../fixtures/faults';
import { workersRolling } from '../fixtures/upgrade';
import { PLUGIN, saved, start } from '../support/cli';
import { describeLive, useCluster } from '../support/e2e';

const HOUR = 3_600_000;
const AS_STRANGER = ['--user', '--map-user=54321', 'env', '-u', 'HOME'];
const canChangeUid = spawnSync('unshare', [...AS_STRANGER, 'true']).status === 0;

describeLive('on an unusual client', () => {
  const { cso, given, env } = useCluster();

  function withClock(offset) {
    const preload = saved(`const { now } = Date; Date.now = () => now() + ${offset};`, 'clock.cjs');
    return { env: { NODE_OPTIONS: `--require ${preload}` } };
  }

  test.each([
    ['behind', -HOUR, conditionLost, 'stuck'],
    ['ahead of', HOUR, (w) => workersRolling(w, 1), 'upgrading'],
  ])("a clock that is an hour %s the server's changes no verdict, and is noted", async (word, offset, story, state) => {
    await given(story);
    const run = await cso('doctor -o json', withClock(offset));
    expect(run.json().clusters).toMatchObject([{ state }]);
    expect(run.stdout).toContain(`clock is 60m ${word} the API server's`);
  });

  test('a clock that is off by two seconds is not noted', async () => {
    await given();
    expect((await cso('doctor', withClock(2000))).stdout).not.toContain('clock');
  });

  test.skipIf(!canChangeUid)('a uid without HOME can diagnose, or is told that there is no kubeconfig', async () => {
    await given();
    const run = (variables) => start('unshare', [...AS_STRANGER, PLUGIN, 'doctor'], { env: variables });
    expect(await run({ KUBECONFIG: env.KUBECONFIG })).toMatchObject({ code: 0, stderr: '' });
    expect(await run({})).toMatchObject({ code: 3, stderr: expect.stringContaining('no kubeconfig was found') });
  });
});
