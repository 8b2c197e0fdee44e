import { describe, expect, test } from 'vitest';
import { insideOf } from '../../src/model/workload/workload';
import { cniCrashing } from '../findings/workload-addon';
import { crashingUnder, postgres, tolerant } from '../findings/workload-drain';
import { usesApiRemovedIn } from '../findings/workload';
import { drainBlocked } from '../fixtures/faults';
import { addMachine, multiStage, upgraded, workersRolling } from '../fixtures/upgrade';
import { inside } from '../fixtures/workload';
import { V2, world } from '../fixtures/world';
import { alarms, doctor, modelOf, upgradeCheck } from '../support/judge';
import { preflight } from '../support/preflight';

const given = (...changes) => world('v1beta2', ...changes);
const brief = ({ findings }) => findings.map(({ severity, code, reason }) => `${severity} ${code}/${reason}`);

const deferWorkers = (w) =>
  (w.cluster.spec.topology.workers.machineDeployments[0].metadata = {
    annotations: { 'topology.cluster.x-k8s.io/defer-upgrade': '' },
  });
const targetHasDrainTimeout = (w) =>
  (w.find('ClusterClass', V2).spec.workers.machineDeployments[0].deletion = { nodeDrainTimeoutSeconds: 300 });

const onUpdateOf = (group, resource) => (w) =>
  inside(w).webhook('policy', [resource], { apiGroups: [group], operations: ['UPDATE'] });

describe('before an upgrade', () => {
  test('a blocking budget says when the MachineDrainRules, which may skip its Pod, could not be read', () => {
    const helpOf = (options) =>
      preflight(given(postgres()), V2, options).findings.find(({ code }) => code === 'drain-will-block').help;
    expect(helpOf({ forbidden: ['MachineDrainRule'] })).toContain('MachineDrainRules could not be read');
    expect(helpOf({})).not.toContain('MachineDrainRules could not be read');
  });

  test.each([
    ['a budget that never allows', [postgres()], 'error drain-will-block/budget-never-allows'],
    ['the same on deferred workers', [postgres(), deferWorkers], 'warning drain-will-block/budget-never-allows'],
    [
      'the same with a timeout in the target',
      [postgres(), targetHasDrainTimeout],
      'warning drain-will-block/budget-never-allows',
    ],
    ['an exhausted budget', [crashingUnder(3, { maxUnavailable: 1 }, 1)], 'warning drain-will-block/budget-exhausted'],
    ['a Pod that tolerates the cordon', [tolerant], 'warning drain-will-block/pod-returns'],
    ['a dead webhook', [(w) => inside(w).webhook('policy', ['pods'])], 'error workload-webhook-down/node-pods'],
    ['a dead webhook on the addons', [multiStage, onUpdateOf('apps', '*')], 'error workload-webhook-down/addons'],
    ['the same with a single-stage addon', [onUpdateOf('apps', '*')], 'warning workload-webhook-down/addons'],
    ['the same on ConfigMaps', [multiStage, onUpdateOf('', 'configmaps')], 'warning workload-webhook-down/addons'],
    ['a CNI that has just begun to crash', [cniCrashing(2)], 'error addon-unhealthy/container-failing'],
  ])('%s is reported once', (_, changes, expected) => {
    const report = preflight(given(...changes), V2);
    expect(brief(report).filter((line) => !/addon-may-block|deferred|image-unconfirmed/.test(line))).toEqual([
      expected,
    ]);
    expect(report.exitCode).toBe(expected.startsWith('error') ? 1 : 0);
  });

  test('a removed API counts only for a target that removes it', () => {
    const w = given(usesApiRemovedIn('1.32'), (w) => w.addRelease('openstack-scs-1-32-v1', 'v1.32.1'));
    expect(alarms(preflight(w, 'openstack-scs-1-32-v1'))).toContain('api-removed');
    expect(alarms(preflight(w, V2))).not.toContain('api-removed');
    inside(w).deprecatedApis = { outcome: 'forbidden', used: [] };
    expect(preflight(w, 'openstack-scs-1-32-v1').unchecked).toContainEqual(
      expect.objectContaining({ codes: ['api-removed'], permission: 'get /metrics' }),
    );
  });
});

test('an upgrade is not complete while an addon is unhealthy', () => {
  expect(upgradeCheck(given(upgraded, inside)).exitCode).toBe(0);
  expect(upgradeCheck(given(upgraded, cniCrashing(2))).exitCode).toBe(4);
  expect(upgradeCheck(given(upgraded, cniCrashing(30))).exitCode).toBe(1);
});

test('a webhook that runs outside the cluster is unchecked', () => {
  const w = given((w) => inside(w).webhook('policy', ['pods'], { clientConfig: { url: 'https://example.org/token' } }));
  expect(doctor(w).unchecked).toMatchObject([{ reason: 'unverified', codes: ['workload-webhook-down'] }]);
  expect(JSON.stringify(w.workloads)).not.toContain('example.org/token');
});

describe('the root cause', () => {
  const rootOf = (report) => report.clusters[0].rootCause;

  /** A new worker whose Node is not Ready, with an addon whose Pod crashes on it or on another Node. */
  const unreadyNodeAnd = (addon, isOnNewNode) => (w) => {
    workersRolling(w);
    const machine = addMachine(w, w.deployment, 'ready', 30);
    const name = (machine.status.nodeRef.name = 'new');
    w.set(machine, 'NodeHealthy', 'False', { message: 'cni plugin not initialized' });
    inside(w).setReady(inside(w).find('Node', name), 'False');
    inside(w).daemonSet('csi');
    inside(w).crash(inside(w).find('Pod', `${addon}-${isOnNewNode ? name : inside(w).workerNode}`));
  };

  test('of a Node that is not Ready is the CNI that crashes on it', () => {
    const report = doctor(given(unreadyNodeAnd('cni', true)));
    expect([rootOf(report), alarms(report)]).toEqual(['addon-unhealthy', ['addon-unhealthy']]);
  });

  test('is that Node, if another addon crashes on it', () => {
    expect(alarms(doctor(given(unreadyNodeAnd('csi', true))))).toEqual(['node-not-ready']);
  });

  test('is that Node, if another addon crashes elsewhere', () => {
    const report = doctor(given(unreadyNodeAnd('csi', false)));
    expect([rootOf(report), alarms(report).sort()]).toEqual(['node-not-ready', ['addon-unhealthy', 'node-not-ready']]);
  });

  test('of a blocked drain stays drain-blocked, and its budget is not a second alarm', () => {
    const report = doctor(given(drainBlocked, postgres()));
    expect([rootOf(report), alarms(report)]).toEqual(['drain-blocked', ['drain-blocked']]);
  });

  test.each([
    ['nodes', ['workload-webhook-down']],
    ['pods/eviction', ['node-not-joined', 'workload-webhook-down']],
  ])('of a Node that does not join, with a dead webhook on %s', (resource, expected) => {
    const w = given(workersRolling, (w) => addMachine(w, w.deployment, 'joining', 30));
    inside(w).webhook('policy', [resource]);
    expect(alarms(doctor(w)).sort()).toEqual(expected);
  });
});

test('no Pod of a healthy cluster is kept', () => {
  const w = given(postgres(3), (w) => inside(w).webhook('policy', ['pods'], { endpoints: [{}] }));
  const kinds = insideOf(modelOf(w).clusters[0]).contents.objects.map(({ kind }) => kind);
  expect(kinds).toContain('PodDisruptionBudget');
  expect(kinds).not.toContain('Pod');
});
