import { expect, test } from 'vitest';
import { proposedRollout } from '../../src/model/workload/rollout';
import { classSpec } from '../fixtures/class-templates';
import { V1, V2, world } from '../fixtures/world';
import { judgeTarget } from '../support/preflight';

const timeout = (holderOf, seconds) => (w) => (holderOf(w).deletion = { nodeDrainTimeoutSeconds: seconds });
const inClass = (className, seconds) => timeout((w) => classSpec(w, className).workers.machineDeployments[0], seconds);
const inTopology = (seconds) => timeout((w) => w.cluster.spec.topology.workers.machineDeployments[0], seconds);
const onMachine = timeout((w) => w.machinesOf(w.deployment)[0].spec, 600);

test.each([
  ['the new class drops it', [inClass(V1, 600)], undefined],
  ['the new class sets it to 0', [inClass(V1, 600), inClass(V2, 0)], undefined],
  ['the new class changes it', [inClass(V1, 600), inClass(V2, 60)], 60_000],
  ['the topology overrides both classes', [inClass(V1, 600), inClass(V2, 60), inTopology(600)], 600_000],
  ['it does not come from a class', [], 600_000],
])('the drain timeout of an old Machine, when %s', (_, changes, expected) => {
  const w = world('v1beta2', onMachine, ...changes);
  const { replacements } = proposedRollout(judgeTarget(w, V2).proposal);
  const { name } = w.machinesOf(w.deployment)[0].metadata;
  expect(replacements.find(({ machine }) => machine.object.metadata.name === name).drainTimeout).toBe(expected);
});
