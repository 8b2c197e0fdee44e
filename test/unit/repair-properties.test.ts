import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planAbort } from '../../src/repairs/abort-upgrade';
import { planRetrigger } from '../../src/repairs/retrigger-addon';
import { conditionLost, hookLost, leftBehind } from '../fixtures/faults';
import { multiStage, stagesRunning } from '../fixtures/upgrade';
import { joined, neverJoined, OVERRIDE, revertedTooLate, threeMembers } from '../fixtures/ways-out';
import { FLAVOURS, world } from '../fixtures/world';
import { diagnosisOf } from '../support/judge';

const RUN = { seed: 20260301, numRuns: 300 };
const GARBAGE = [undefined, null, '', 'text', 0, true, [], {}];

const leaves = (value) =>
  Object.keys(value).flatMap((key) =>
    typeof value[key] === 'object' && value[key] ? leaves(value[key]) : [[value, key]],
  );

const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...GARBAGE)), { maxLength: 3 });

function damage(parts, chosen) {
  const places = parts.flatMap(leaves);
  for (const [where, value] of chosen) {
    const [holder, key] = places[where % places.length];
    holder[key] = structuredClone(value);
  }
}

test('no retrigger sets the hook on an empty stack, or writes a stack that is no release', () => {
  const hits = { hook: 0, stack: 0, emptyStack: 0 };
  const faults = fc.constantFrom(conditionLost, conditionLost, hookLost, leftBehind, multiStage);
  const property = fc.property(
    fc.constantFrom(...FLAVOURS),
    faults,
    fc.boolean(),
    edits,
    (flavour, fault, reapply, chosen) => {
      const w = world(flavour, fault);
      const { spec, status } = w.addon;
      damage([spec, spec, spec, status, w.controlPlane.metadata.annotations], chosen);
      const diagnosis = diagnosisOf(w);
      const written = planRetrigger(diagnosis.verdicts[0], diagnosis, reapply).plan?.steps[0]?.write.patch.spec ?? {};
      const hasStack = typeof spec.clusterStack === 'string' && spec.clusterStack !== '';
      if (!hasStack) hits.emptyStack++;
      if ('hook' in written) {
        hits.hook++;
        expect(hasStack).toBe(true);
      }
      if ('clusterStack' in written) {
        hits.stack++;
        expect(w.all('ClusterStackRelease').map(({ metadata }) => metadata.name)).toContain(written.clusterStack);
      }
    },
  );
  fc.assert(property, RUN);
  expect(hits.hook).toBeGreaterThan(80);
  expect(hits.stack).toBeGreaterThan(30);
  expect(hits.emptyStack).toBeGreaterThan(10);
});

test('no abort deletes a Machine that has a Node, or keeps the unsafe annotation beyond its next write', () => {
  const hits = { deletions: 0, overrides: 0 };
  const states = fc.constantFrom(stagesRunning, neverJoined, revertedTooLate, joined);
  const property = fc.property(fc.constantFrom(...FLAVOURS), states, edits, (flavour, state, chosen) => {
    const w = world(flavour, threeMembers, state);
    damage([w.controlPlane.status, ...w.machinesOf(w.controlPlane).map(({ status }) => status.conditions)], chosen);
    const { verdicts, model } = diagnosisOf(w);
    const steps = planAbort(verdicts[0], model).plan?.steps ?? [];
    if (state === joined) expect(steps).toEqual([]);
    for (const { target } of steps.filter(({ write }) => write.verb === 'delete')) {
      hits.deletions++;
      expect(w.find('Machine', target.name).status.nodeRef).toBeUndefined();
    }
    const values = steps.map(({ write }) => write.patch?.metadata?.annotations[OVERRIDE]);
    if (values.some(Boolean)) {
      hits.overrides++;
      expect(values[values.findIndex(Boolean) + 1]).toBeNull();
    }
  });
  fc.assert(property, RUN);
  expect(hits.deletions).toBeGreaterThan(80);
  expect(hits.overrides).toBeGreaterThan(80);
});
