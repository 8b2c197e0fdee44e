import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBundle } from '../../src/collect/bundle/create';
import { FORMATS } from '../../src/output/formats';
import { renderReport } from '../../src/output/render';
import { styleFor } from '../../src/output/text/style';
import { DOCTOR_CASES } from '../findings/all';
import { hookLost, leftBehind, wrongKubelet } from '../fixtures/faults';
import { request, upgraded, workersRolling } from '../fixtures/upgrade';
import { FLAVOURS, NEW, V2, world } from '../fixtures/world';
import { doctor, modelOf, stacks, upgradeCheck } from '../support/judge';
import { preflight } from '../support/preflight';

const SEED = 20260301;
const GARBAGE = [undefined, null, '', 'text', 0, 1.5, -1, true, [], [null], {}, { a: [] }];

function places(value) {
  return Object.keys(value).flatMap((key) => [
    [value, key],
    ...(typeof value[key] === 'object' && value[key] ? places(value[key]) : []),
  ]);
}

const damages = (most) =>
  fc.array(fc.tuple(fc.nat(), fc.nat(), fc.constantFrom(...GARBAGE)), { minLength: 1, maxLength: most, size: 'max' });

/** Drops, nulls and retypes fields. Each object, and each of its upper fields, is as likely to be hit as the next. */
function damage(w, edits, objects = w.objects.filter(({ kind }) => kind !== 'CustomResourceDefinition')) {
  for (const [which, where, value] of edits) {
    const all = places(objects[which % objects.length]);
    const [holder, key] = all[where % all.length];
    holder[key] = structuredClone(value);
  }
  return w;
}

test('damaged objects crash nothing', () => {
  let mostEdits = 0;
  const property = fc.property(
    fc.constantFrom(...FLAVOURS),
    fc.constantFrom(...DOCTOR_CASES),
    damages(300),
    (flavour, { change }, edits) => {
      mostEdits = Math.max(mostEdits, edits.length);
      const w = damage(world(flavour, change), edits);
      const model = modelOf(w);
      const reports = [doctor(w), stacks(w), ...(model.clusters.length ? [preflight(w, V2)] : [])];
      for (const report of reports) {
        for (const format of FORMATS) renderReport(report, format, styleFor(process.stdout));
      }
      expect(createBundle(model).objects.length).toBeGreaterThan(0);
    },
  );
  fc.assert(property, { seed: SEED, numRuns: 150 });
  expect(mostEdits).toBeGreaterThan(250);
});

const own = (w) => w.objects.filter(({ kind }) => /^(Cluster|ClusterAddon|KubeadmControlPlane|Machine.*)$/.test(kind));

test('no damage turns an unfinished upgrade into a complete one', () => {
  const unfinished = [request, workersRolling, leftBehind, wrongKubelet, hookLost];
  const property = fc.property(
    fc.constantFrom(...FLAVOURS),
    fc.constantFrom(...unfinished),
    damages(12),
    (flavour, change, edits) => {
      const w = world(flavour, change);
      expect(upgradeCheck(damage(w, edits, own(w))).exitCode).not.toBe(0);
    },
  );
  fc.assert(property, { seed: SEED, numRuns: 400 });
});

test('"complete" always rests on Machines that show it', () => {
  let complete = 0;
  const property = fc.property(fc.constantFrom(...FLAVOURS), damages(6), (flavour, edits) => {
    const w = world(flavour, upgraded);
    const machines = w.all('Machine');
    if (upgradeCheck(damage(w, edits, own(w))).exitCode !== 0) return;
    complete++;
    expect(machines.map(({ status }) => [status.nodeInfo.kubeletVersion, typeof status.nodeRef.name])).toEqual(
      machines.map(() => [NEW, 'string']),
    );
  });
  fc.assert(property, { seed: SEED, numRuns: 400 });
  expect(complete).toBeGreaterThan(50);
});
