// Scenarios that once broke a promise. The checker judges each, and the exit codes show that it has gone as it should.
import { expect, test } from 'vitest';
import { play } from './play';

const FLAGS = { isFleet: true, hasWaves: true, concurrency: 2, soakMinutes: 0, maxFailures: 0, fix: true };
const staging = (more = {}) => ({ env: 'staging', isMultiStage: true, controlPlanes: 1, ...more });
const prod = (more = {}) => staging({ env: 'prod', ...more });
const singleStage = { isMultiStage: false };
const gold = { edits: { set: { tier: 'gold' } } };
const at = (second, deed, cluster = 0) => ({ at: second, deed, cluster });

/** Each is a story, the clusters, what else differs, and the exit codes of its runs. The last run has no faults. */
test.each([
  [
    'prod clusters with an unrelated change wait for staging',
    [prod({ trouble: 'edit' }), prod({ trouble: 'edit' }), staging()],
    {},
    [0],
  ],
  [
    'staging is at the target with a crashing CNI',
    [staging({ isAtTarget: true, trouble: 'break-cni' }), prod()],
    {},
    [1, 1, 0],
  ],
  [
    'the canary arrives with a dead Node',
    [staging(), prod()],
    { faults: [at(200, 'kill-node')], flags: { soakMinutes: 3 } },
    [1, 1, 0],
  ],
  ['the last soak fails', [staging()], { faults: [at(260, 'break-cni')], flags: { soakMinutes: 3 } }, [1, 1, 0]],
  ['the last soak is killed', [staging()], { faults: [at(240, 'kill')], flags: { soakMinutes: 3 } }, ['killed', 0]],
  ['the canary is paused', [staging(), prod()], { faults: [at(100, 'pause')] }, [1, 1, 0]],
  [
    'a refusal keeps the next cluster from starting',
    [staging(), prod({ trouble: 'kill-node' }), prod()],
    {},
    [1, 1, 0],
  ],
  ['a cluster is relabelled during the canary', [staging(), prod()], { faults: [at(30, 'deselect', 1)] }, [1, 0]],
  [
    'a cluster moves to another wave during the canary',
    [staging(), prod()],
    { faults: [at(30, 'relabel', 1)] },
    [1, 0],
  ],
  ['a cluster is made anew during the confirmation', [staging()], { faults: [at(0, 'recreate')] }, [1, 0]],
  ['--set reaches a cluster at the target', [staging({ isAtTarget: true })], { flags: gold }, [0]],
  ['--set reaches a cluster on its way', [staging({ trouble: 'upgrade-by-hand' })], { flags: gold }, [0]],
  [
    '--reapply reaches a cluster on its way',
    [staging({ ...singleStage, trouble: 'upgrade-by-hand' })],
    { flags: { reapply: true } },
    [0],
  ],
  ['the patch gets a 500 while the status changes', [staging()], { faults: [{ write: 0, fate: 'fails' }] }, [0]],
  ['a repair meets a webhook that is down', [staging()], { faults: [{ write: 1, fate: 'webhook-down' }] }, [0]],
  [
    'the last write of a repair meets a webhook that is down',
    [staging(singleStage)],
    { flags: { reapply: true }, faults: [{ write: 2, fate: 'webhook-down' }] },
    [0],
  ],
  [
    'a repair that had nothing to do gets another try once the cluster is stuck',
    [prod({ ...singleStage, controlPlanes: 3 })],
    { core: 'v1.13.4', minor: 32, flags: { reapply: true }, faults: [{ at: 43, staleKind: 'all', isMissed: false }] },
    [0],
  ],
  [
    'a cluster is made anew during its smoke test',
    [staging({ isAtTarget: true })],
    { flags: { verifies: true }, faults: [at(3, 'recreate')] },
    [1, 0],
  ],
  ['a healthy hop is never shown as stuck', [staging(), prod(singleStage)], { core: 'v1.9.11' }, [0]],
  ['a chart does not render, and a corrected release takes over', [staging(), prod()], { flaw: 'template' }, [1, 1, 0]],
  ['so does one with a newer Kubernetes version', [staging()], { flaw: 'crash', hasNewVersion: true }, [1, 1, 0]],
  [
    'a failed smoke test is not forgotten',
    [staging({ trouble: 'fail-smoke-test' }), prod()],
    { flags: { verifies: true } },
    [1, 1, 0],
  ],
  ['a fleet goes on in the next window', [staging(), prod()], { flags: { windowMinutes: 1 } }, [4, 0]],
])('%s', async (_, clusters, { flags = {}, ...rest }, exits) => {
  const scenario = { core: 'v1.13.4', minor: 32, faults: [], clusters, flags: { ...FLAGS, ...flags }, ...rest };
  const result = await play(scenario);
  expect([result.broken, result.exits], result.log.join('\n')).toEqual([[], exits]);
});
