import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createBundle } from '../../src/collect/bundle/create';
import { openBundle } from '../../src/collect/bundle/format';
import { Snapshot } from '../../src/inventory/snapshot';
import { gitOpsOwner } from '../../src/model/gitops';
import { buildModel } from '../../src/model/model';
import { DOCTOR_CASES } from '../findings/all';
import { conditionLost } from '../fixtures/faults';
import { MARK, plantSecrets } from '../fixtures/hostile';
import { csoLog, HELM_ERROR, helmFailure, refusedObject, stageFailsToApply } from '../fixtures/logs';
import { FLAVOURS, world } from '../fixtures/world';
import { bundleOf, diagnosisOfBundle } from '../support/bundle';
import { diagnosisOf, modelOf } from '../support/judge';

const stored = (name) => JSON.parse(fs.readFileSync(`test/fixtures/data/stored/${name}`, 'utf8'));

const essence = ({ findings, verdicts }) => ({
  findings: findings.map(({ code, reason, severity, object }) => ({ code, reason, severity, object })),
  states: verdicts.map(({ state }) => state),
});

describe.each(['v1beta1', 'v1beta2'])('on %s, a bundle gives the findings of its source', (flavour) => {
  const cases = DOCTOR_CASES.filter(({ flavours = FLAVOURS }) => flavours.includes(flavour));
  test.each(cases.map(({ code, story, change }) => [code, story, change]))('%s: %s', (_, __, change) => {
    const w = world(flavour, change);
    expect(essence(diagnosisOfBundle(bundleOf(w)))).toEqual(essence(diagnosisOf(w)));
  });
});

test('a bundle holds no planted secret and no address', () => {
  const bundle = JSON.stringify(bundleOf(world('v1beta2', plantSecrets)));
  expect(bundle).toContain('198.18.0.1');
  expect(bundle).not.toMatch(new RegExp(`${MARK}|172\\.16|fd00:`));
});

test('a bundle of one cluster holds nothing of its neighbours', () => {
  const w = world('v1beta2', stageFailsToApply);
  const own = w.objects.filter(({ kind }) => /^(Cluster|ClusterAddon|KubeadmControlPlane|Machine.*)$/.test(kind));
  w.objects.push(...w.tenantIn('elsewhere'), ...JSON.parse(JSON.stringify(own).replaceAll('web', 'next-door')));
  const addon = { namespace: 'team-a', name: 'cluster-addon-next-door' };
  w.logs = [csoLog(w, [refusedObject(), HELM_ERROR, helmFailure({ addon })])];
  const bundle = bundleOf(w, { scope: { namespace: 'team-a', name: 'web' } });
  expect(JSON.stringify(bundle)).not.toMatch(/next-door|elsewhere|execution error/);
  expect(bundle.logs[0].lines).toEqual([expect.stringContaining('failed to apply object')]);
});

test('a bundle holds no template, and does not claim to', () => {
  const { objects, coverage } = bundleOf(world('v1beta2', conditionLost));
  expect([...objects, ...coverage].filter(({ kind }) => kind.includes('Template'))).toEqual([]);
});

test('a bundle keeps of a workload cluster no environment value, argument or annotation value', () => {
  const w = world('v1beta2');
  const container = { name: 'app', env: [{ name: 'A', value: MARK }], args: [MARK] };
  const metadata = { name: 'db-0', namespace: 'db', labels: { owner: MARK }, annotations: { 'kubernetes.io/x': MARK } };
  const pod = { apiVersion: 'v1', kind: 'Pod', metadata, spec: { containers: [container] } };
  w.workloads = [
    { cluster: 'team-a/web', objects: [{ ...pod, metadata: { ...metadata, ownerReferences: [] } }], coverage: [] },
  ];
  const { workloads } = bundleOf(w);
  expect(workloads).toMatchObject([{ cluster: 'team-a/web', objects: [{ metadata: { name: 'db-0' } }] }]);
  expect(JSON.stringify(workloads)).not.toContain(MARK);
});

test('a bundle of format 1 opens whole, and its logs find their provider', () => {
  const bundle = stored('bundle-1.json');
  const { metadata, spec } = bundle.objects.find((object) => object.metadata.name === 'cso-controller-manager');
  const pod = { name: 'cso-1', namespace: metadata.namespace, labels: spec.selector.matchLabels };
  bundle.objects.push({ apiVersion: 'v1', kind: 'Pod', metadata: pod });
  bundle.logs = [{ pod: 'cso-system/cso-1', lines: ['a line'] }];
  const opened = openBundle(bundle, 'bundle-1.json');
  expect(opened.objects).toHaveLength(bundle.objects.length);
  expect(opened.coverage).toEqual(expect.arrayContaining(bundle.coverage));
  expect(opened).toMatchObject({ clock: 'bundle', logs: [{ provider: 'cso', lines: ['a line'] }] });
});

test('a bundle of format 2 opens with its log and its workload cluster', () => {
  const { findings, model } = diagnosisOfBundle(stored('bundle-2.json'));
  expect(findings).toMatchObject([{ code: 'addon-apply-failed', reason: 'object-refused' }]);
  expect(model.clusters[0].workload.snapshot.contents.objects).not.toEqual([]);
});

test('a bundle made from files keeps their clock and what was skipped', () => {
  const { snapshot } = modelOf(world('v1beta2'));
  const input = { clock: 'newest-timestamp', skipped: [{ place: 'team-b/', why: 'is a folder' }], notes: ['A note.'] };
  const bundle = createBundle(buildModel(new Snapshot({ ...snapshot.contents, source: 'files', ...input }), {}));
  expect(openBundle(bundle, 'x.json')).toMatchObject({ fromCluster: false, ...input });
});

test('a bundle shows which tool applies a Cluster', () => {
  const w = world('v1beta2', (w) => w.annotate(w.cluster, 'argocd.argoproj.io/tracking-id', 'app'));
  expect(gitOpsOwner(diagnosisOfBundle(bundleOf(w)).model.clusters[0].object)).toBe('Argo CD');
});

test.each([
  [{ formatVersion: 4 }, /has format 4/],
  [{ formatVersion: 0 }, /is damaged/],
  [{ objects: 'none' }, /is damaged/],
])('a bundle with %j is refused', (change, message) => {
  expect(() => openBundle({ ...stored('bundle-1.json'), ...change }, 'x.json')).toThrow(message);
});
