import { describe, expect, test } from 'vitest';
import { replaceability } from '../../src/model/cluster/replaceable';
import { wayBack } from '../../src/model/upgrade/way-back';
import { planAbort } from '../../src/repairs/abort-upgrade';
import { both } from '../findings/cases';
import { leftBehind } from '../fixtures/faults';
import {
  addonApplied,
  OWN_GATE,
  request,
  stagesRunning,
  startRollout,
  upgraded,
  workersRolling,
} from '../fixtures/upgrade';
import * as states from '../fixtures/ways-out';
import { FLAVOURS, OLD, V1, world } from '../fixtures/world';
import { diagnosisOf, modelOf } from '../support/judge';

const V5 = 'openstack-scs-1-31-v5';
const twin = (w) => w.addRelease(V5, OLD);
const toTwin = (w) => (twin(w), request(w, V5, OLD));
const twinRolling = (w) => (toTwin(w), addonApplied(w), startRollout(w, w.controlPlane));
const OPEN = { state: 'open', className: V1, version: OLD };
const closed = (reason) => ({ state: 'closed', reason });
const unknown = (reason) => ({ state: 'unknown', reason });

describe.each(FLAVOURS)('the way back on %s', (flavour) => {
  function wayOf(change, { chosen = undefined, ...options } = {}) {
    const model = modelOf(world(flavour, states.threeMembers, change), options);
    return wayBack(model.clusters[0], model, chosen);
  }

  test.each([
    ['nothing is changing', () => {}, { state: 'none' }],
    ['the upgrade is complete', upgraded, { state: 'none' }],
    ['the hook blocks', stagesRunning, { ...OPEN, unjoined: [] }],
    ['the hook blocks, and another release has the old version', both(twin, stagesRunning), OPEN],
    ['the first new Machine has no Node', states.neverJoined, { ...OPEN, unjoined: [{ stage: 'joining' }] }],
    ['someone reverted the Cluster too late', states.revertedTooLate, OPEN],
    ['a release of the same version was just asked for', toTwin, OPEN],
    ['a new Machine has joined', states.joined, closed('machine-joined')],
    ['a new Machine has a Node and no etcd member', states.joinedWithoutMember, closed('machine-joined')],
    [
      'a Machine of the final release has joined a release candidate',
      (w) => {
        states.joined(w);
        for (const { spec } of w.machinesOf(w.controlPlane).slice(0, 3)) spec.version = 'v1.31.6-rc.1';
        w.controlPlane.status.version = 'v1.31.6-rc.1';
      },
      { ...closed('machine-joined'), why: expect.stringContaining('has joined') },
    ],
    [
      'the Cluster was reverted after the upgrade',
      both(upgraded, (w) => request(w, V1, OLD)),
      closed('machine-joined'),
    ],
    ['the workers are rolling', workersRolling, closed('machine-joined')],
    ['only the addons are behind', leftBehind, closed('machine-joined')],
    ['a new Machine has added an etcd member', states.memberNeverStarted, closed('etcd-member')],
    ['the target is another minor', states.otherMinor, closed('other-minor')],
    ['the old class is gone', both(stagesRunning, states.oldClassGone), closed('class-gone')],
    [
      'the old class is gone, and another has its version',
      both(twin, stagesRunning, states.oldClassGone),
      closed('class-gone'),
    ],
    ['etcd cannot be inspected', both(states.neverJoined, states.etcdUnreachable), unknown('control-plane-unsafe')],
    ['two classes have the old version', both(twin, states.neverJoined), unknown('class-unclear')],
    ['machines roll at the same version', twinRolling, unknown('class-unclear')],
    [
      'machines roll back, and the addon is still on the newer release',
      (w) => (twinRolling(w), request(w, V1, OLD)),
      { state: 'none' },
    ],
  ])('when %s', (_, change, expected) => {
    expect(wayOf(change)).toMatchObject(expected);
  });

  test('the user can name the class, but only one of the running version', () => {
    expect(wayOf(twinRolling, { chosen: V1 })).toMatchObject(OPEN);
    expect(wayOf(both(twin, states.neverJoined), { chosen: V5 })).toMatchObject({ state: 'open', className: V5 });
    expect(wayOf(states.neverJoined, { chosen: 'openstack-scs-1-31-v2' })).toMatchObject(unknown('class-unclear'));
  });

  test.each(['Machine', 'KubeadmControlPlane', 'ClusterClass', 'ClusterStackRelease', 'ClusterAddon'])(
    'without %s it is unknown',
    (kind) => {
      expect(wayOf(states.neverJoined, { forbidden: [kind] })).toMatchObject(unknown('unreadable'));
    },
  );

  test('a closed way says where addons and nodes stand', () => {
    expect(wayOf(states.joined).standing).toEqual([
      'The addons are on openstack-scs-1-31-v2.',
      'Control plane Machines: 3 on v1.31.2, 1 on v1.31.6.',
      'Machines of worker: 2 on v1.31.2.',
    ]);
  });
});

test('an abort drops the variables that only the new class defines, and the gate of an interrupted upgrade', () => {
  const w = world('v1beta2', stagesRunning);
  const own = structuredClone(w.cluster.spec.topology.variables);
  w.cluster.spec.topology.variables.push({ name: 'added_by_default', value: 'not shown' });
  w.annotate(w.cluster, OWN_GATE);
  const { verdicts, model } = diagnosisOf(w);
  const [{ write, changes }] = planAbort(verdicts[0], model).plan.steps;
  expect([write.patch.spec.topology.variables, write.patch.metadata.annotations[OWN_GATE]]).toEqual([own, null]);
  expect(JSON.stringify(changes)).not.toContain('not shown');
});

test.each([
  ['while the hook blocks', stagesRunning, false],
  ['after a failed join', states.neverJoined, true],
])('an abort %s says whether the control plane is replaced', (_, change, isReplaced) => {
  const { verdicts, model } = diagnosisOf(world('v1beta2', states.threeMembers, change));
  const { consequences } = planAbort(verdicts[0], model).plan;
  expect(consequences.join().includes('replaces every control plane Machine')).toBe(isReplaced);
});

describe.each(FLAVOURS)('replacing a Machine on %s', (flavour) => {
  const allowed = (failure) => ({ allowed: true, failure });
  const refused = (words) => ({ allowed: false, reason: expect.stringContaining(words) });
  const onNewest = (change) => (w) => change(states.newestMachine(w), w);

  test.each([
    ['a worker without a Node', states.workerWithoutNode, allowed('no-node')],
    ['a worker whose server is in ERROR', states.workerInError, allowed('server-error')],
    ['a control plane Machine without a Node', states.neverJoined, allowed('no-node')],
    ['one whose member never started', states.memberNeverStarted, allowed('no-node')],
    ['one with a Node and no member', states.joinedWithoutMember, allowed('no-etcd-member')],
    ['a healthy one', states.joined, refused('has a healthy Node')],
    [
      'one whose Node is not ready',
      both(
        states.joined,
        onNewest((machine, w) => w.set(machine, 'NodeHealthy', 'False')),
      ),
      refused('may recover'),
    ],
    [
      'one without an owner',
      both(
        states.workerWithoutNode,
        onNewest((machine) => (machine.metadata.ownerReferences = [])),
      ),
      refused('would replace it'),
    ],
    ['one beside two failing members', both(states.neverJoined, states.twoMembersFail), refused('quorum')],
    ['one beside an unreachable member', both(states.neverJoined, states.etcdUnreachable), refused('unknown')],
    [
      'one beside a Machine that is being deleted',
      both(states.neverJoined, (w) => (w.machinesOf(w.controlPlane)[0].metadata.deletionTimestamp = w.ago(1))),
      refused('is being deleted'),
    ],
  ])('%s', (_, change, expected) => {
    const w = world(flavour, states.threeMembers, change);
    const [cluster] = modelOf(w).clusters;
    const machine = cluster.machines.find(({ name }) => name === states.newestMachine(w).metadata.name);
    expect(replaceability(machine, cluster)).toMatchObject(expected);
  });
});
