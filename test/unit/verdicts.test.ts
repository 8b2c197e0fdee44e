import { describe, expect, test } from 'vitest';
import { KINDS } from '../../src/inventory/kinds';
import { DOCTOR_CASES } from '../findings/all';
import {
  addImage,
  drainBlocked,
  failsWith,
  HOOK_REFUSED,
  releasePending,
  scaledToZero,
  wrongKubelet,
} from '../fixtures/faults';
import {
  addMachine,
  addonApplied,
  multiStage,
  pause,
  recount,
  request,
  roll,
  startRollout,
  topologyFine,
  upgraded,
} from '../fixtures/upgrade';
import { FLAVOURS, NEW, OLD, V1, V2, world } from '../fixtures/world';
import { alarms, doctor, finished, stacks, upgradeCheck } from '../support/judge';
import { preflight } from '../support/preflight';

const worker = (w) => w.machinesOf(w.deployment)[0];
const entries = (w) => w.cluster.spec.topology.workers;

function oldWorkersLeaveTopology(w) {
  entries(w).machineDeployments = [];
  w.deployment.spec.template.spec.version = w.all('MachineSet').at(-1).spec.template.spec.version = OLD;
  for (const { spec, status } of w.machinesOf(w.deployment)) spec.version = status.nodeInfo.kubeletVersion = OLD;
}
const stateAndExit = ({ clusters, exitCode }) => [clusters[0].state, exitCode];

function pool(version, status = {}) {
  return (w) => {
    entries(w).machinePools = [{ name: 'pool', class: 'default-pool' }];
    const labels = { 'topology.cluster.x-k8s.io/owned': '', 'topology.cluster.x-k8s.io/pool-name': 'pool' };
    const spec = { clusterName: 'web', replicas: 2, template: { spec: { version } } };
    w.add({
      apiVersion: w.cluster.apiVersion,
      kind: 'MachinePool',
      metadata: { name: 'web-pool', namespace: 'team-a', generation: 1, labels },
      spec,
      status: { observedGeneration: 1, replicas: 2, readyReplicas: 2, ...status },
    });
  };
}

describe.each(FLAVOURS)('on %s, after an upgrade', (flavour) => {
  test.each([
    ['all is through', () => {}, 'settled', 0],
    ['the Cluster has an edit that no controller has seen', (w) => w.cluster.metadata.generation++, 'upgrading', 4],
    ['the class is not reconciled', (w) => w.find('ClusterClass', V2).metadata.generation++, 'upgrading', 4],
    [
      'a step of a chained upgrade is open',
      (w) => (w.annotate(w.cluster, 'topology.internal.cluster.x-k8s.io/upgrade-step', NEW), topologyFine(w)),
      'upgrading',
      4,
    ],
    [
      'a hook is still pending',
      (w) => w.annotate(w.cluster, 'runtime.cluster.x-k8s.io/pending-hooks', 'AfterClusterUpgrade'),
      'upgrading',
      4,
    ],
    ['the control plane reports the old version', (w) => (w.controlPlane.status.version = OLD), 'upgrading', 4],
    ['the control plane has an edit that is not seen', (w) => w.controlPlane.metadata.generation++, 'upgrading', 4],
    [
      'the workers have a new template',
      (w) => (w.deployment.spec.template.spec.bootstrap.configRef.name = 'new'),
      'upgrading',
      4,
    ],
    ['a Machine has the old version', (w) => (worker(w).spec.version = OLD), 'upgrading', 4],
    ['the addon is on the old release', (w) => (w.addon.spec.clusterStack = V1), 'upgrading', 4],
    ['a Machine is missing', (w) => w.remove(worker(w)), 'settled', 4],
    ['a Machine is being deleted', (w) => (worker(w).metadata.deletionTimestamp = w.ago(1)), 'settled', 4],
    ['a Node has not reported its kubelet', (w) => delete worker(w).status.nodeInfo, 'settled', 4],
    [
      'a static Pod is not healthy',
      (w) => w.set(w.machinesOf(w.controlPlane)[0], 'APIServerPodHealthy', 'False', { minutes: 1 }),
      'settled',
      4,
    ],
    ['a worker group does not exist yet', (w) => entries(w).machineDeployments.push({ name: 'gpu' }), 'settled', 4],
    [
      'the workers are being scaled',
      (w) => ((w.deployment.spec.replicas = 3), addMachine(w, w.deployment, 'provisioning')),
      'settled',
      4,
    ],
    [
      'an autoscaler has added a worker',
      (w) => {
        delete entries(w).machineDeployments[0].replicas;
        w.deployment.spec.replicas = 3;
        addMachine(w, w.deployment, 'ready');
      },
      'settled',
      0,
    ],
    [
      'a MachineDeployment outside the topology is older',
      (w) => {
        oldWorkersLeaveTopology(w);
        delete w.deployment.metadata.labels['topology.cluster.x-k8s.io/owned'];
      },
      'settled',
      0,
    ],
    ['a removed worker group still runs the old version', oldWorkersLeaveTopology, 'settled', 4],
    ['a pool has not been given the version', pool(OLD), 'upgrading', 4],
    ['a pool reports old machines', pool(NEW, { versions: [{ version: OLD, replicas: 1 }] }), 'upgrading', 4],
    ['the cluster is paused', pause, 'settled', 1],
    ['the cluster is being deleted', (w) => (w.cluster.metadata.deletionTimestamp = w.ago(1)), 'deleting', 1],
    [
      'a Machine has no status',
      (w) => ((worker(w).status = undefined), (worker(w).metadata.creationTimestamp = w.ago(5))),
      'unknown',
      3,
    ],
  ])('%s', (_, change, state, exitCode) => {
    expect(stateAndExit(upgradeCheck(world(flavour, (w) => upgraded(w, 2), change)))).toEqual([state, exitCode]);
  });

  test('a pool without Machines is said to be unverified', () => {
    const w = world(flavour, upgraded, pool(NEW));
    expect(upgradeCheck(w)).toMatchObject({ exitCode: 0, unchecked: [{ reason: 'unverified' }] });
    expect(upgradeCheck(w, { strict: true }).exitCode).toBe(3);
  });

  test('a change of class alone is followed to its last machine', () => {
    const w = world(flavour, (w) => w.addRelease('openstack-scs-1-31-v3', OLD));
    const steps = [
      () => (request(w, 'openstack-scs-1-31-v3', OLD), addonApplied(w), topologyFine(w)),
      () => roll(w, w.controlPlane) ?? startRollout(w, w.deployment),
      () => addMachine(w, w.deployment, 'ready') && recount(w, w.deployment),
    ];
    expect(steps.map((step) => (step(), upgradeCheck(w).clusters[0].state))).toEqual([
      'upgrading',
      'upgrading',
      'upgrading',
    ]);
  });
});

test.each([
  ['with the end of the rollout', 30, 'stuck', 1],
  ['long after the rollout', 25, 'settled', 0],
])('with a surge of 0, a last worker that was created %s and never joins', (_, minutes, state, exitCode) => {
  const w = world('v1beta2', upgraded, (w) => {
    w.remove(worker(w));
    addMachine(w, w.deployment, 'joining', minutes);
  });
  expect(stateAndExit(doctor(w))).toEqual([state, exitCode]);
  expect(upgradeCheck(w, { scope: {} }).exitCode).toBe(exitCode);
});

test('a new cluster is creating. Without a name it is passed over, but a check that judged nothing does not pass', () => {
  const w = world(
    'v1beta2',
    (w) => (w.unset(w.cluster, 'ControlPlaneInitialized'), delete w.cluster.status.initialization),
  );
  expect(stateAndExit(upgradeCheck(w))).toEqual(['creating', 4]);
  expect(upgradeCheck(w, { scope: {} }).exitCode).not.toBe(0);
  w.objects.push(...world('v1beta2').tenantIn('team-b'));
  expect(upgradeCheck(w, { scope: {} }).exitCode).toBe(0);
});

test('without a name, an error finding fails the check, also where no upgrade is under way', () => {
  const w = world('v1beta2', (w) => w.remove(w.find('ClusterClass', V1)));
  expect(upgradeCheck(w, { scope: {} })).toMatchObject({ exitCode: 1, clusters: [{ failsCheck: true }] });
});

test('an ignored finding is counted, and its upgrade stays unfinished', () => {
  const annotated = world('v1beta2', wrongKubelet, (w) =>
    w.annotate(w.cluster, 'kubectl-cso/ignore', 'x, kubelet-version-mismatch'),
  );
  for (const [w, options] of [
    [annotated, {}],
    [world('v1beta2', drainBlocked), { ignore: ['drain-blocked'] }],
  ]) {
    expect(doctor(w, options)).toMatchObject({ exitCode: 0, ignored: 1, findings: [] });
    expect(upgradeCheck(w, { ...options, failOn: 'never' }).exitCode).toBe(4);
  }
  expect(
    doctor(world('v1beta2', releasePending, (w) => w.annotate(w.stack, 'kubectl-cso/ignore', 'release-not-ready'))),
  ).toMatchObject({ ignored: 1, findings: [] });
});

test('CODE/REASON ignores one cause of a code, and no other', () => {
  const w = world('v1beta2', drainBlocked);
  const [{ code, reason }] = doctor(w).findings;
  expect(doctor(w, { ignore: [`${code}/${reason}`] })).toMatchObject({ exitCode: 0, ignored: 1 });
  expect(doctor(w, { ignore: [`${code}/another-reason`] })).toMatchObject({ exitCode: 1, ignored: 0 });
});

test('a timestamp in the future does not make a fault young', () => {
  const w = world('v1beta2', drainBlocked);
  w.now -= 3 * 3_600_000;
  expect(stateAndExit(doctor(w))).toEqual(['stuck', 1]);
});

test('--fail-on and --stuck-after move the limits', () => {
  expect(doctor(world('v1beta2', releasePending), { failOn: 'warning' }).exitCode).toBe(1);
  expect(doctor(world('v1beta2', drainBlocked), { failOn: 'never' }).exitCode).toBe(0);
  expect(stateAndExit(doctor(world('v1beta2', drainBlocked), { stuckAfter: 3_600_000 }))).toEqual(['upgrading', 0]);
});

test('a platform fault is one finding, and the root cause of each cluster that it stops', () => {
  const w = world('v1beta2', failsWith(HOOK_REFUSED), scaledToZero('cso'));
  w.objects.push(...w.tenantIn('team-b'), ...world('v1beta2').tenantIn('team-c'));
  const { clusters, findings } = doctor(w);
  expect(clusters.map(({ rootCause }) => rootCause)).toEqual(['controller-down', 'controller-down', null]);
  expect(findings.filter(({ causedBy }) => !causedBy)).toMatchObject([
    { code: 'controller-down', affects: ['team-a/web', 'team-b/web'] },
  ]);
});

test('with two providers down, causeId tells which of them a finding follows from', () => {
  const { findings } = doctor(world('v1beta2', failsWith(HOOK_REFUSED), scaledToZero('capo'), scaledToZero('cso')));
  const { causeId } = findings.find(({ code }) => code === 'hook-unreachable');
  expect(findings.filter(({ code }) => code === 'controller-down')).toHaveLength(2);
  expect(findings.find(({ id }) => id === causeId).object.name).toContain('cso');
  expect(new Set(findings.map(({ id }) => id)).size).toBe(findings.length);
});

const ABSENCES = ['addon-missing', 'class-missing', 'crd-missing', 'hook-not-registered', 'controller-down'];

test.each(DOCTOR_CASES)(
  'whatever kind is denied, nothing is made up or turns complete: $code, $story',
  ({ change, toldApartBy }) => {
    const w = finished(world('v1beta2', change));
    const whole = upgradeCheck(w);
    const absent = ABSENCES.filter((code) => !whole.findings.some((finding) => finding.code === code));
    for (const kind of Object.keys(KINDS).filter((name) => w.all(name).length && name !== toldApartBy)) {
      const limited = upgradeCheck(w, { forbidden: [kind] });
      // With less to see, a fault may show under a more general code. A sound cluster must not get one.
      expect(
        alarms(limited).filter((code) => !alarms(whole).length || absent.includes(code)),
        kind,
      ).toEqual([]);
      if (whole.exitCode !== 0) expect(limited.exitCode, kind).not.toBe(0);
    }
  },
);

test('an operator whose Deployment is not found is not taken to be running', () => {
  const w = world('v1beta2', (w) => w.remove(w.find('Deployment', 'cso')));
  expect(doctor(w).unchecked).toMatchObject([
    { codes: ['controller-down'], message: expect.stringContaining('Cluster Stack Operator') },
  ]);
});

test('stacks works from the releases, and shows the claim that differs', () => {
  const w = world('v1beta2', multiStage, (w) =>
    ['1-31-v10', '1-31-v9', '1-32-v1', '1-33-v1'].forEach((name) =>
      w.addRelease(`openstack-scs-${name}`, `v1.${name.slice(2, 4)}.9`),
    ),
  );
  addImage(w, V2, false);
  const [stack] = stacks(w).stacks;
  expect(stack).toMatchObject({
    usable: ['v1', 'v9', 'v10'],
    latest: 'openstack-scs-1-31-v10',
    claimed: { latest: 'openstack-scs-1-31-v9' },
  });
  expect(stack.releases[0].clusters).toEqual([
    { name: 'team-a/web', upgrades: ['openstack-scs-1-31-v9', 'openstack-scs-1-31-v10', 'openstack-scs-1-32-v1'] },
  ]);
  expect(preflight(w, 'latest').target.class).toBe('openstack-scs-1-31-v10');
});

test.each([
  [
    'v1beta1',
    `clusters.v1beta1.cluster.x-k8s.io web --type=merge -p '{"spec":{"topology":{"class":"${V2}","version":"${NEW}"}}}'`,
  ],
  [
    'v1beta2',
    `clusters.v1beta2.cluster.x-k8s.io web --type=merge -p '{"spec":{"topology":{"classRef":{"name":"${V2}"},"version":"${NEW}"}}}'`,
  ],
])('a preflight on %s prints its own patch', (api, words) => {
  expect(preflight(world(api), V2).target.patch).toBe(`kubectl patch ${words} -n team-a`);
  expect(preflight(world(api), V1)).toMatchObject({ exitCode: 0, target: { patch: null } });
  expect(preflight(world(api), V2, { forbidden: ['ClusterClass'] })).toMatchObject({
    exitCode: 3,
    target: { patch: null },
  });
});

test('a preflight reports all obstacles at once', () => {
  const w = world(
    'v1beta2',
    multiStage,
    (w) => w.set(worker(w), 'NodeHealthy', 'False', { minutes: 1 }),
    (w) => addImage(w, V2, false),
    (w) => w.cluster.spec.topology.variables.push({ name: 'gone' }),
  );
  expect(alarms(preflight(w, V2)).sort()).toEqual([
    'node-not-ready',
    'target-not-ready',
    'upgrade-in-progress',
    'variable-missing',
  ]);
});
