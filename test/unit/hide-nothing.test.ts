import fs from 'node:fs';
import { Chalk } from 'chalk';
import fc from 'fast-check';
import yaml from 'js-yaml';
import { expect, test } from 'vitest';
import { renderReport } from '../../src/output/render';
import { DOCTOR_CASES } from '../findings/all';
import { keepsLogging, QUOTA_ERROR } from '../fixtures/chain';
import { drainBlocked } from '../fixtures/faults';
import { controlPlaneRolling } from '../fixtures/upgrade';
import { FLAVOURS, world } from '../fixtures/world';
import { diagnosisOf, doctor } from '../support/judge';

const KINDS = /^(Cluster|KubeadmControlPlane|Machine(Deployment|Set)?)$/;
const text = (report, format) => renderReport(report, format, { color: new Chalk({ level: 0 }), width: 2000 });
const shownIn = ({ findings }) => findings.flatMap(({ evidence, alsoAbnormal = [] }) => [...evidence, ...alsoAbnormal]);

/** A recording, as a world whose clock stands half an hour after the recording's newest timestamp. */
function recorded(file) {
  const source = fs.readFileSync(`test/examples/${file}`, 'utf8');
  const objects = yaml.loadAll(source, null, { schema: yaml.CORE_SCHEMA }).flatMap((item) => item?.items ?? item ?? []);
  const times = source.match(/(?<=(?:Timestamp|TransitionTime): ['"]?)\d{4}-[\d-]+T[\d:]+Z/g) ?? [];
  return Object.assign(world(), { objects, now: Math.max(...times.map(Date.parse)) + 30 * 60_000 });
}

const EXAMPLES = [
  ...DOCTOR_CASES.filter(({ fires, state }) => fires && state === 'stuck').map(
    ({ change, flavours = FLAVOURS }, index) =>
      () =>
        world(flavours[index % flavours.length], change),
  ),
  ...fs
    .readdirSync('test/examples')
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => () => recorded(file)),
];

const PLANTS = fc.record({
  pick: fc.nat(),
  type: fc.stringMatching(/^Zz[A-Z][a-z]{3,8}$/),
  status: fc.constantFrom('False', 'Unknown'),
  minutes: fc.integer({ min: 600, max: 6000 }),
});

test('an unknown condition and a foreign finalizer on a stuck cluster are shown, in every example', () => {
  const plants = fc.sample(PLANTS, { numRuns: EXAMPLES.length, seed: 20 });
  let stuck = 0;
  for (const [index, make] of EXAMPLES.entries()) {
    const { pick, type, status, minutes } = plants[index];
    const w = make();
    const candidates = w.objects.filter(({ kind, status }) => KINDS.test(kind) && status);
    if (!candidates.length || w.all('Cluster').length !== 1) continue;
    const object = candidates[pick % candidates.length];
    w.set(object, type, status, { reason: 'Odd', message: 'no rule knows this', minutes });
    object.metadata.finalizers = [...(object.metadata.finalizers ?? []), 'example.org/keep'];
    const report = doctor(w);
    if (report.clusters[0].state !== 'stuck') continue;
    stuck++;
    const own = shownIn(report).filter((item) => item.object.name === object.metadata.name);
    expect(own.map(({ field }) => field)).toContainEqual(expect.stringContaining(`[${type}]`));
    expect(own.map(({ value }) => value)).toContain('example.org/keep');
    expect(text(report, 'text'), report.clusters[0].rootCause).toContain(`${type}=${status}`);
    const times = report.findings.flatMap(({ alsoAbnormal = [] }) => alsoAbnormal.map(({ since }) => since ?? ''));
    expect(times).toEqual(times.toSorted());
  }
  expect(stuck).toBeGreaterThan(100);
}, 120_000);

test('text shows the three oldest, and -o wide all', () => {
  const w = world('v1beta2', drainBlocked);
  const types = ['Aa', 'Bb', 'Cc', 'Dd', 'Ee'];
  types.forEach((type, index) => w.set(w.deployment, type, 'False', { message: type, minutes: 900 - index }));
  const shown = (format) => types.filter((type) => text(doctor(w), format).includes(`${type}=False`));
  expect([shown('text'), shown('wide')]).toEqual([types.slice(0, 3), types]);
});

test('an event is shown until its error gives way to another', () => {
  const w = world('v1beta2', controlPlaneRolling);
  w.addWarning(w.controlPlane, 'FailedScaleUp', QUOTA_ERROR, 10);
  expect(JSON.stringify(doctor(w))).toContain('exceeded quota');
  expect(diagnosisOf(w).verdicts[0].root.stopsEveryMachine).toBe(true);
  keepsLogging(w, 'controlPlane', w.controlPlane, 'configmaps "kubeadm-config" not found');
  expect(JSON.stringify(doctor(w))).not.toContain('exceeded quota');
  w.logs = [];
  w.addWarning(w.controlPlane, 'FailedScaleDown', 'something else', 1);
  expect(JSON.stringify(doctor(w))).not.toContain('exceeded quota');
});
