import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judgePreflight } from '../../src/diagnosis/preflight';
import { inTurn, rolloutDemand } from '../../src/model/cloud/peak';
import { proposeRoute, propose } from '../../src/model/upgrade/propose';
import { describeQuotas } from '../../src/report/cloud';
import { foreseen, hopReading, LARGE, MACHINE, SMALL, templates } from '../fixtures/cloud-readings';
import { multiStage } from '../fixtures/upgrade';
import { APIS, V1, V2, world } from '../fixtures/world';
import { diagnosisOf, SETTINGS } from '../support/judge';
import { judgeTarget } from '../support/preflight';

/** Tries every order in which machines can be created and deleted, and returns the highest use above the first. */
function highestUse(groups, atOnce) {
  const seen = new Set();
  let highest = 0;
  function visit(states) {
    const key = JSON.stringify(states);
    if (seen.has(key)) return;
    seen.add(key);
    const use = states.reduce(
      (total, { made, gone }, i) => total + made * groups[i].after - gone * groups[i].before,
      0,
    );
    highest = Math.max(highest, use);
    const running = states.filter(({ made, gone }, i) => made + gone < 2 * groups[i].machines);
    if (states.length < groups.length && running.length < atOnce) visit([...states, { made: 0, gone: 0 }]);
    states.forEach(({ made, gone }, i) => {
      const { machines, surge } = groups[i];
      if (made < machines && made - gone < surge) visit(states.with(i, { made: made + 1, gone }));
      if (gone < machines) visit(states.with(i, { made, gone: gone + 1 }));
    });
  }
  visit([]);
  return highest;
}

test('the predicted peak is the highest use of any order of events', () => {
  const size = fc.integer({ min: 0, max: 8 });
  const group = fc
    .record({ machines: fc.integer({ min: 1, max: 3 }), surge: fc.nat(3), before: size, after: size })
    .map((each) => ({ ...each, surge: Math.min(each.surge, each.machines) }));
  const property = fc.property(fc.array(group, { maxLength: 3 }), fc.integer({ min: 1, max: 3 }), (groups, atOnce) => {
    const demands = groups.map(({ machines, surge, before, after }) => rolloutDemand(machines, surge, before, after));
    expect(inTurn(demands, atOnce).peak).toBe(highestUse(groups, atOnce));
  });
  fc.assert(property, { seed: 19, numRuns: 150 });
});

const needs = (preflight) =>
  Object.fromEntries(describeQuotas(preflight).map(({ resource, need }) => [resource, need]));
const needsOf = (w) => needs(judgeTarget(w, V2));
const quotaFinding = ({ diagnosis }) => diagnosis.findings.find(({ code }) => code === 'cloud-quota-short');
const workerEntry = (w) => w.cluster.spec.topology.workers.machineDeployments[0];
const setStrategy = (w, holder, strategy) =>
  Object.assign(holder, w.api === 'v1beta2' ? { rollout: { strategy } } : { strategy });

test('additional volumes and ports count, and a local disk does not', () => {
  const additionalBlockDevices = [
    { name: 'etcd', sizeGiB: 10, storage: { type: 'Volume' } },
    { name: 'scratch', sizeGiB: 99, storage: { type: 'Local' } },
  ];
  const w = world('v1beta2', multiStage, foreseen({ machine: { additionalBlockDevices, ports: [{}, {}] } }));
  // Two machines have been replaced for good, and the third exists twice.
  expect(needsOf(w)).toMatchObject({ instances: 1, ports: 4, volumes: 4, gigabytes: 55 });
});

test.each(APIS)("on %s, the surge is the topology's, else the new class's, else the group's own", (api) => {
  const w = world(api, multiStage, foreseen());
  setStrategy(w, w.deployment.spec, { rollingUpdate: { maxSurge: '51%' } });
  expect(needsOf(w).instances).toBe(2);
  setStrategy(w, w.find('ClusterClass', V2).spec.workers.machineDeployments[0], { rollingUpdate: { maxSurge: 1 } });
  expect(needsOf(w).instances).toBe(1);
  setStrategy(w, workerEntry(w), { rollingUpdate: { maxSurge: 9 } });
  expect(needsOf(w).instances).toBe(2);
});

test('a deferred group needs nothing', () => {
  const w = world('v1beta2', multiStage, foreseen({ worker: { flavors: [LARGE] } }));
  expect(needsOf(w).cores).toBe(6);
  workerEntry(w).metadata = { annotations: { 'topology.cluster.x-k8s.io/defer-upgrade': '' } };
  expect(needsOf(w).cores).toBe(2);
});

test('a later hop starts from the machines of the one before', () => {
  const next = 'openstack-scs-1-32-v1';
  const w = world('v1beta2', multiStage, foreseen({ group: { flavors: [LARGE] } }));
  w.addRelease(next, 'v1.32.1');
  templates(w, next, MACHINE);
  w.clouds.push(hopReading({ target: next, group: { flavors: [LARGE], runningFlavor: SMALL } }));
  const diagnosis = diagnosisOf(w);
  const { model } = diagnosis;
  const proposal = proposeRoute(model.clusters[0], [{ className: V2 }, { className: next }], model);
  // Three machines have grown by 2 cores, and one more has 4.
  expect(needs(judgePreflight(diagnosis, proposal, SETTINGS)).cores).toBe(10);
});

/** The preflight of the first of four clusters. The last one is in another project. */
function inFleet(fleetOf, answers = {}) {
  const w = world('v1beta2', multiStage, foreseen(answers));
  for (const namespace of ['team-b', 'team-c', 'team-d']) {
    w.objects.push(...w.tenantIn(namespace));
    const group = { ...answers.group, ...(namespace === 'team-d' && { project: 'other' }) };
    w.clouds.push(hopReading({ ...answers, group, cluster: `${namespace}/web` }));
  }
  const diagnosis = diagnosisOf(w);
  const [own, ...rest] = diagnosis.model.clusters.map((cluster) => propose(cluster, V2, diagnosis.model));
  return judgePreflight(diagnosis, { ...own, fleet: fleetOf(rest) }, SETTINGS);
}

test.each([
  [1, 1],
  [2, 2],
  [4, 3],
])('with a concurrency of %i, the clusters of one project need %i instances', (concurrency, instances) => {
  expect(needs(inFleet((others) => ({ earlier: [], others, concurrency }))).instances).toBe(instances);
});

test('of an earlier wave, only the growth counts', () => {
  const preflight = inFleet((earlier) => ({ earlier, others: [], concurrency: 4 }), { group: { flavors: [LARGE] } });
  expect(needs(preflight)).toMatchObject({ instances: 1, cores: 6 + 6 + 8 });
});

test('a fleet is told the highest concurrency that fits', () => {
  const preflight = inFleet((others) => ({ earlier: [], others, concurrency: 4 }), { free: { instances: 2 } });
  expect(quotaFinding(preflight).help).toContain('--concurrency 2.');
});

test('a surge of 0 is offered only where it is allowed and enough', () => {
  const w = world('v1beta2', multiStage, foreseen({ free: { instances: 0 } }));
  expect(quotaFinding(judgeTarget(w, V2)).manual).toBeUndefined();
  w.controlPlane.spec.replicas = 3;
  const { help, manual } = quotaFinding(judgeTarget(w, V2));
  expect(help).toContain('maxSurge of 0 for the control plane and group worker');
  expect(manual).toEqual([
    expect.stringMatching(/^kubectl patch kubeadmcontrolplanes\.v1beta2\..*"maxSurge":0/),
    expect.stringMatching(/^kubectl patch clusters\.v1beta2\..*machineDeployments\/0\/rollout.*"maxUnavailable":1/),
  ]);
  // Until the upgrade starts, the class that the cluster runs would take the patch back.
  const { name } = w.find('ClusterClass', V1).spec.controlPlane.templateRef;
  setStrategy(w, w.find('KubeadmControlPlaneTemplate', name).spec.template.spec, { rollingUpdate: { maxSurge: 1 } });
  expect(quotaFinding(judgeTarget(w, V2)).manual).toBeUndefined();
});

test('what the cloud has not shown, or an extension may change, is unchecked', () => {
  const w = world('v1beta2', multiStage, foreseen());
  const unchecked = () => judgeTarget(w, V2).diagnosis.unchecked.filter(({ resource }) => resource === 'cloud');
  expect(unchecked()).toEqual([]);
  w.clouds[1].quotas = w.clouds[1].quotas.filter(({ resource }) => resource !== 'ports');
  expect(unchecked()).toMatchObject([{ message: expect.stringContaining('no limit for ports') }]);
  w.find('ClusterClass', V2).spec.patches = [{ name: 'outside', external: { generatePatchesExtension: 'a.b' } }];
  expect(unchecked().flatMap(({ codes }) => codes)).toEqual(
    expect.arrayContaining(['cloud-quota-short', 'cloud-image-unusable', 'cloud-flavor-unusable']),
  );
});
