import { describe, expect, test } from 'vitest';
import { diagnose } from '../../src/diagnosis/diagnose';
import { ROLLOUT_FINDINGS } from '../../src/findings/rollout';
import { Snapshot } from '../../src/inventory/snapshot';
import { clustersInTrouble } from '../../src/model/cluster/in-trouble';
import { machineRows } from '../../src/model/cluster/machine-rows';
import { estimateRemaining } from '../../src/model/cluster/pace';
import { variablesIn } from '../../src/model/cluster/template-variables';
import { buildModel } from '../../src/model/model';
import { DOCTOR_CASES } from '../findings/all';
import { newServer } from '../fixtures/cloud';
import { controlPlaneMachines, etcdRolling, memberSays } from '../fixtures/etcd';
import { drainBlocked } from '../fixtures/faults';
import { addMachine, oldMachines, pause, recount, replaceOne, upgraded, workersRolling } from '../fixtures/upgrade';
import { FLAVOURS, world } from '../fixtures/world';
import { diagnosisOf, doctor, modelOf, SETTINGS, upgradeCheck } from '../support/judge';

const MINUTE = 60_000;
const clusterOf = (w) => modelOf(w).clusters[0];

test('every reason of a rollout finding has a case', () => {
  const covered = new Set(
    DOCTOR_CASES.filter(({ code }) => ROLLOUT_FINDINGS.some((spec) => spec.code === code)).map(({ reason }) => reason),
  );
  const reasons = ROLLOUT_FINDINGS.flatMap((spec) => Object.keys(spec.reasons));
  expect(reasons.filter((reason) => !covered.has(reason))).toEqual([]);
});

describe.each(FLAVOURS)('a healthy roll on %s', (flavour) => {
  /** Replaces the workers one at a time, and looks at each state on the way. */
  function observe(look) {
    const w = world(flavour, (made) => workersRolling(made, 1));
    const seen = [look(w)];
    for (const old of oldMachines(w, w.deployment)) {
      for (const stage of ['provisioning', 'joining']) {
        const machine = addMachine(w, w.deployment, stage);
        seen.push(look(w));
        w.remove(machine);
      }
      addMachine(w, w.deployment, 'ready');
      old.metadata.deletionTimestamp = w.ago(0);
      w.set(old, 'Deleting', 'True', {
        reason: 'DrainingNode',
        minutes: 0,
        old: { type: 'DrainingSucceeded', status: 'False' },
      });
      seen.push(look(w));
      w.remove(old);
      recount(w, w.deployment);
      seen.push(look(w));
    }
    return seen;
  }

  test('counts a machine when the old one is gone', () => {
    expect(observe((w) => clusterOf(w).progress.groups[1].done)).toEqual([0, 0, 0, 0, 1, 1, 1, 1, 2]);
  });

  test('says only what is normal, and asks for no log', () => {
    const findings = observe((w) => diagnosisOf(w).findings.filter(({ cluster }) => cluster)).flat();
    const said = findings.map(({ severity, summary }) => `${severity}: ${summary.replace(/Machine \S+ /, '')}`);
    expect(new Set(said)).toEqual(new Set(['info: is being provisioned', 'info: is joining', 'info: is draining']));
    expect(findings.filter(({ needsLog, manual }) => needsLog ?? manual)).toEqual([]);
  });

  test('is read in detail from its start to its end, and a settled cluster never', () => {
    const count = (w) => clustersInTrouble(modelOf(w).snapshot).length;
    expect(new Set(observe(count))).toEqual(new Set([1]));
    expect([count(world(flavour)), count(world(flavour, upgraded))]).toEqual([0, 0]);
  });
});

test('each Machine has a row with its phase', () => {
  const w = world('v1beta2', drainBlocked);
  delete addMachine(w, w.deployment, 'joining', 2).metadata.deletionTimestamp;
  const rows = machineRows(clusterOf(w));
  expect(rows.map(({ group, phase }) => `${group}: ${phase}`).sort()).toEqual([
    'control plane: up to date',
    'worker: draining',
    'worker: joining',
    'worker: old',
    'worker: up to date',
  ]);
  expect(rows.at(-1).since).toBe(Date.parse(w.ago(2)));
});

test("the estimate follows this upgrade's own pace", () => {
  const w = world('v1beta2', (made) => etcdRolling(made, 12));
  expect(estimateRemaining(clusterOf(w), w.now)).toBeUndefined();
  replaceOne(w, w.controlPlane, 12);
  addMachine(w, w.controlPlane, 'joining', 2);
  // The first machine took 10 minutes. Four are left, of which one is 2 minutes in.
  expect(estimateRemaining(clusterOf(w), w.now) / MINUTE).toBeCloseTo(38, 1);
  // A machine that takes far longer than the first may never finish.
  expect(estimateRemaining(clusterOf(w), w.now + 60 * MINUTE)).toBeUndefined();
});

test('a server that CAPO has not resolved after minutes asks for the log, and a new one does not', () => {
  const logsFor = (minutes) =>
    diagnosisOf(world('v1beta2', (w) => newServer(w, { ready: false, resolved: {} }, minutes))).findings.flatMap(
      ({ needsLog }) => needsLog ?? [],
    );
  expect([logsFor(1), logsFor(3)]).toEqual([[], ['capo']]);
});

test('an etcd alarm is an error under a pause too', () => {
  const w = world('v1beta2', etcdRolling, pause);
  memberSays(w, controlPlaneMachines(w)[0], 'Etcd reports alarms: NOSPACE');
  const { clusters, findings, exitCode } = doctor(w);
  expect([clusters[0].state, exitCode]).toEqual(['held', 1]);
  expect(findings.map(({ reason }) => reason)).toContain('etcd-no-space');
});

test("an upgrade is not complete while the workload cluster's API is down", () => {
  const w = world('v1beta2', upgraded);
  expect(upgradeCheck(w).exitCode).toBe(0);
  w.set(w.cluster, 'RemoteConnectionProbe', 'False', { minutes: 1 });
  expect(upgradeCheck(w).exitCode).toBe(4);
});

test('a Machine whose Cluster is not in the files is judged too', () => {
  const { contents } = modelOf(world('v1beta2', drainBlocked)).snapshot;
  const objects = contents.objects.filter(({ metadata }) => metadata.deletionTimestamp);
  const model = buildModel(new Snapshot({ ...contents, objects, coverage: [], source: 'files' }), {});
  expect(diagnose(model, SETTINGS).findings).toMatchObject([
    { code: 'drain-blocked', reason: 'disruption-budget', severity: 'warning' },
  ]);
});

test('the variables of a template are those that its actions read', () => {
  const template =
    'path: /etc/a.conf\n{{ if .proxy.enabled }}{{- $.zone | quote }} {{ printf "%s" (index .names 0) }}{{end}}';
  expect(variablesIn(template)).toEqual(['proxy', 'zone', 'names']);
});
