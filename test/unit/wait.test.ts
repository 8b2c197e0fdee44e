// The wait, on a script of states and a clock of its own: no server, and no real time.
import { expect, test } from 'vitest';
import { NetworkError } from '../../src/kube/api/errors';
import { Timeline } from '../../src/workflows/history/timeline';
import { waitForUpgrade } from '../../src/workflows/wait/wait';
import { failsWith, HOOK_REFUSED, stageFails } from '../fixtures/faults';
import { addonApplied, finish, replaceOne, request, startRollout, upgraded, workersRolling } from '../fixtures/upgrade';
import { NEW, OLD, V1, V2, world } from '../fixtures/world';
import { diagnosisOf } from '../support/judge';

const SCOPE = { namespace: 'team-a', name: 'web' };
const seen = (...changes) => ({ diagnosis: diagnosisOf(world('v1beta2', ...changes), { scope: SCOPE }) });
const AWAY = { trouble: new NetworkError('ECONNREFUSED', 'the connection was refused') };

/** `at(second, isListed)` is what a look shows. Each pass of the watch takes a second. */
async function wait(at, { timeout = 600, signal = new AbortController().signal, ...expectation } = {}) {
  let second = 0;
  const lines = [];
  const observer = {
    list: async () => at(second, true),
    async *watch() {
      for (; !signal.aborted; second++) yield at(second, false);
    },
  };
  const clock = { elapsed: () => second * 1000, sleep: async (ms) => void (second += ms / 1000) };
  const timeline = new Timeline([{ event: ({ text }) => lines.push(text) }], clock.elapsed);
  const result = await waitForUpgrade(
    { scope: SCOPE, timeout: timeout * 1000, ...expectation },
    { observer, timeline, clock, signal },
  );
  return { ...result, second, lines, timeline, state: result.diagnosis?.verdicts[0].state };
}

const rolling = seen((w) => workersRolling(w, 1));
const done = seen(upgraded);

test('a server that is away at the start is waited for', async () => {
  expect(await wait((second) => (second < 100 ? AWAY : done))).toMatchObject({
    state: 'settled',
    second: 105,
    lines: ['reconnecting: the connection was refused', 'watching again', 'settled'],
  });
});

test('a server that stays away is the answer at the timeout', async () => {
  expect(await wait(() => AWAY)).toMatchObject({ ended: 'timeout', trouble: AWAY.trouble });
});

test('an upgrade that a silent watch has missed is complete at the timeout, not timed out', async () => {
  const result = await wait((_, isListed) => (isListed ? done : rolling));
  expect([result.state, result.ended]).toEqual(['settled', undefined]);
});

test('the expected class must be asked for', async () => {
  expect(await wait(() => done, { timeout: 20, expectClass: V1 })).toMatchObject({ ended: 'timeout' });
  expect((await wait(() => done, { expectClass: V2 })).ended).toBeUndefined();
});

test('right after a repair, the error that Cluster API has not cleared yet does not end the wait', async () => {
  const nudged = (w) => w.annotate(w.cluster, 'kubectl-cso/nudged-at', w.ago(0));
  const [old, justRepaired] = [seen(failsWith(HOOK_REFUSED)), seen(failsWith(HOOK_REFUSED), nudged)];
  expect((await wait((second) => (second < 20 ? old : done))).state).toBe('stuck');
  expect((await wait((second) => (second < 20 ? justRepaired : done))).state).toBe('settled');
  expect(await wait((second) => (second < 60 ? justRepaired : old))).toMatchObject({ state: 'stuck', second: 60 });
});

test('a chart that does not render gets its retry after an edit of the Cluster', async () => {
  const templateFails = stageFails('HelmChartTemplated', 'TemplateNewClusterStackFailed');
  const [failing, edited] = [seen(templateFails), seen(templateFails, (w) => w.cluster.metadata.generation++)];
  expect((await wait((second) => (second < 25 ? failing : second < 45 ? edited : done))).state).toBe('settled');
  expect(await wait(() => failing)).toMatchObject({ state: 'stuck', second: 30 });
});

test('a signal ends it with the last look', async () => {
  const stopper = new AbortController();
  const at = (second) => (second === 3 && stopper.abort(), rolling);
  expect(await wait(at, { signal: stopper.signal })).toMatchObject({ ended: 'terminated', state: 'upgrading' });
});

test('a healthy roll is one line for each step, and its record names the machines that went', async () => {
  const w = world('v1beta2', request, addonApplied);
  const states = [
    () => startRollout(w, w.controlPlane),
    () => replaceOne(w, w.controlPlane),
    () => startRollout(w, w.deployment),
    () => replaceOne(w, w.deployment),
    () => replaceOne(w, w.deployment),
    () => finish(w),
  ].map((change) => (change(), { diagnosis: diagnosisOf(w, { scope: SCOPE }) }));
  const { lines, timeline } = await wait((second) => states[Math.min(Math.floor(second / 10), 5)]);
  expect(lines.map((line) => line.split(/ machines? /)[0])).toEqual([
    'upgrading: control plane: 0 of 1',
    'control plane: active, 0/1',
    'control plane: done, 1/1',
    'workers/worker: active, 0/2',
    'workers/worker: active, 1/2',
    'workers/worker: done, 2/2',
    'settled',
  ]);
  expect(timeline.record({}).clusters).toMatchObject([
    {
      from: { class: V1, version: OLD },
      to: { class: V2, version: NEW },
      machinesReplaced: [{ version: OLD }, { version: OLD }, { version: OLD }],
      finalHealth: { assessment: 'healthy' },
    },
  ]);
});
