import { expect, test } from 'vitest';
import { replaceability } from '../../src/model/cluster/replaceable';
import { mayHaveSwitchedInStages } from '../../src/model/upgrade/reapply';
import { wayBack } from '../../src/model/upgrade/way-back';
import { variablesUnder } from '../../src/model/upgrade/way-back/old-variables';
import { planRetrigger } from '../../src/repairs/retrigger-addon';
import { strayMember } from '../fixtures/etcd';
import { conditionLost } from '../fixtures/faults';
import { addMachine, addServer, controlPlaneRolling, request, stagesRunning } from '../fixtures/upgrade';
import { joined, threeMembers } from '../fixtures/ways-out';
import { NEW, OLD, V1, V2, world } from '../fixtures/world';
import { diagnosisOf, doctor, modelOf } from '../support/judge';
import { preflight } from '../support/preflight';

const wayOf = (...changes) => {
  const model = modelOf(world('v1beta2', threeMembers, ...changes));
  return wayBack(model.clusters[0], model);
};

test('an etcd member whose server has failed and whose Node is silent does not count as healthy', () => {
  const w = world('v1beta2', threeMembers);
  for (const machine of w.machinesOf(w.controlPlane).slice(0, 2)) {
    w.set(machine, 'NodeHealthy', 'Unknown', { message: 'Kubelet stopped posting node status.' });
    addServer(w, machine, { ready: false, instanceState: 'ERROR' });
  }
  const [cluster] = modelOf(w).clusters;
  const failed = cluster.controlPlane.machines.find(({ stage }) => stage === 'unhealthy');
  expect(replaceability(failed, cluster)).toMatchObject({ allowed: false, reason: expect.stringContaining('etcd') });
});

test('a Machine that has added its etcd member bars the abort, also before its provider has reported it', () => {
  const way = wayOf(controlPlaneRolling, (w) =>
    strayMember(w, addMachine(w, w.controlPlane, 'provisioning', 30).metadata.name),
  );
  expect(way).toMatchObject({ state: 'closed', reason: 'etcd-member' });
});

test('if the Machine joins during an abort, the way forward is the new version', () => {
  const way = wayOf(joined, (w) => (request(w, V1, OLD), (w.controlPlane.spec.version = OLD)));
  expect(way.forward).toContain(`set the Cluster to ${NEW}`);
});

test('an abort removes the nested defaults that the old class does not know, also in overrides', () => {
  const object = (properties) => ({ type: 'object', properties });
  const schema = object({
    size: { type: 'integer' },
    disks: { type: 'array', items: object({ name: {} }) },
    tags: { type: 'object', additionalProperties: {} },
  });
  const clusterClass = { spec: { variables: [{ name: 'node', schema: { openAPIV3Schema: schema } }] } };
  const node = { name: 'node', value: { size: 1, zone: 'a', disks: [{ name: 'x', type: 'ssd' }], tags: { any: 'y' } } };
  const topology = {
    variables: [node, { name: 'added', value: 1 }],
    controlPlane: { variables: { overrides: [structuredClone(node)] } },
  };
  const kept = [{ name: 'node', value: { size: 1, disks: [{ name: 'x' }], tags: { any: 'y' } } }];
  expect(variablesUnder(clusterClass, topology)).toEqual({
    patch: { variables: kept, controlPlane: { variables: { overrides: kept } } },
    dropped: ['node.zone', 'node.disks[].type', 'added'],
  });
});

test('the plan promises no way back to a release that its ClusterStack no longer lists', () => {
  const pointOf = (...changes) => preflight(world('v1beta2', ...changes), V2).target.pointOfNoReturn;
  expect(pointOf().at).toBe('first-control-plane-machine');
  expect(pointOf((w) => (w.stack.spec.versions = ['v2']))).toEqual({
    at: 'patch',
    description: expect.stringContaining('add v1 to spec.versions'),
  });
});

test('another release that is not ready does not block a retrigger', () => {
  const w = world('v1beta2', conditionLost);
  const { release } = w.addRelease('openstack-scs-1-31-v9', undefined);
  release.status = { ready: false };
  w.set(release, 'ClusterStackReleaseDownloaded', 'False', { reason: 'ReleaseAssetsNotDownloadedYet', minutes: 1 });
  const diagnosis = diagnosisOf(w);
  expect(diagnosis.findings.map(({ code }) => code)).toContain('release-not-ready');
  expect(planRetrigger(diagnosis.verdicts[0], diagnosis, false).kind).toBe('plan');
});

const V3 = 'openstack-scs-1-31-v3';
const doesNotRender = (w) => (
  stagesRunning(w),
  w.set(w.addon, 'HelmChartTemplated', 'False', { reason: 'TemplateNewClusterStackFailed' })
);
const neverJoins = (w) => (controlPlaneRolling(w), addMachine(w, w.controlPlane, 'joining', 30));

test.each([
  ['the same version', doesNotRender, NEW, 'upgrade', 'passes'],
  ['the same version, through Git', doesNotRender, NEW, 'git', 'passes'],
  ['a newer version, before the control plane has one', doesNotRender, 'v1.31.9', 'upgrade', 'passes'],
  ['a newer version, through Git', doesNotRender, 'v1.31.9', 'git', 'refused'],
  ['the same version, while the control plane rolls', neverJoins, NEW, 'upgrade', 'passes'],
  ['a newer version, while the control plane rolls', neverJoins, 'v1.31.9', 'upgrade', 'refused'],
  ['any release, while nothing is wrong', (w) => stagesRunning(w, 'applyingOrDeleting', 1), NEW, 'upgrade', 'refused'],
])('a switch to %s', (_, state, version, startedBy, verdict) => {
  const w = world('v1beta2', state, (own) => own.addRelease(V3, version));
  expect(preflight(w, V3, { startedBy }).target.verdict).toBe(verdict);
  const command =
    startedBy === 'git' || verdict === 'passes' ? `kubectl cso upgrade web --to ${V3} -n team-a` : undefined;
  expect(doctor(w).clusters[0].correction?.command).toBe(command);
});

test.each([
  ['while the stages ran', 'kustomize-controller', 10, true],
  ['that started the upgrade', 'kustomize-controller', 30, false],
  ['by the plugin, which notes its own switch', 'kubectl-cso', 10, false],
])('an edit of the class %s', (_, manager, minutes, expected) => {
  const w = world('v1beta2', stagesRunning);
  const entry = { manager, time: w.ago(minutes), fieldsV1: { 'f:spec': { 'f:topology': { 'f:classRef': {} } } } };
  expect(mayHaveSwitchedInStages(modelOf(w).clusters[0], [entry])).toBe(expected);
});
