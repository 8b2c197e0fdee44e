import { expect, test } from 'vitest';
import { holdsMember, quorumSurvivesLossOf, readEtcd } from '../../src/model/cluster/etcd';
import {
  controlPlaneMachines,
  etcdRolling,
  memberSays,
  noMemberAnswers,
  strayMember,
  UNSTARTED,
  UNSTARTED_IN_HEX,
  withNewMachine,
} from '../fixtures/etcd';
import { addServer } from '../fixtures/upgrade';
import { world } from '../fixtures/world';
import { modelOf } from '../support/judge';

/** etcd after a change, and the answers about the Machine that the change returns. */
function after(change) {
  const w = world('v1beta2');
  const { metadata } = change(w);
  const [cluster] = modelOf(w).clusters;
  const etcd = readEtcd(cluster.controlPlane);
  const machine = cluster.machines.find(({ name }) => name === metadata.name);
  return { ...etcd, holds: holdsMember(etcd, machine), survives: quorumSurvivesLossOf(etcd, machine) };
}

const oldMachine = (change) => (w) => {
  etcdRolling(w);
  change(w, controlPlaneMachines(w));
  return controlPlaneMachines(w)[0];
};
const newMachine = (stage, change) => (w) => {
  const machine = withNewMachine(w, stage);
  change(w, machine);
  return machine;
};

test.each([
  [
    'one of three healthy members may go',
    oldMachine(() => {}),
    { voters: 3, healthy: 3, holds: 'yes', survives: true },
  ],
  [
    'a member whose Pod is down is not healthy, though it is listed',
    oldMachine((w, [, other]) => w.set(other, 'EtcdPodHealthy', 'False')),
    { voters: 3, healthy: 2, survives: false },
  ],
  [
    'the unhealthy member itself may go',
    oldMachine((w, [own]) => w.set(own, 'EtcdPodHealthy', 'False')),
    { healthy: 2, survives: true },
  ],
  [
    'a member without a Machine raises the quorum',
    oldMachine((w) => strayMember(w, 'web-gone')),
    { voters: 4, strays: [{ name: 'web-gone' }], survives: false },
  ],
  [
    'nothing is known while no member answers',
    oldMachine((w) => noMemberAnswers(w)),
    { isKnown: false, holds: 'maybe', survives: undefined },
  ],
  [
    'alarms are collected',
    oldMachine((w, [own]) => memberSays(w, own, 'Etcd reports alarms: NOSPACE, CORRUPT')),
    { alarms: ['NOSPACE', 'CORRUPT'] },
  ],
  [
    'a Machine without a server holds no member',
    (w) => {
      const machine = newMachine('provisioning', (w) => strayMember(w, UNSTARTED))(w);
      addServer(w, machine, { ready: false });
      return machine;
    },
    { holds: 'no' },
  ],
  [
    'a joining Machine may hold the unstarted member, whose ID keeps all its bits',
    newMachine('joining', (w) => strayMember(w, UNSTARTED)),
    { voters: 3, strays: [{ id: UNSTARTED_IN_HEX }], holds: 'maybe', survives: true },
  ],
  [
    'a joining Machine holds the member that bears its name',
    newMachine('joining', (w, { metadata }) => strayMember(w, `${metadata.name}.novalocal`)),
    { voters: 4, holds: 'yes' },
  ],
  [
    'a learner has no vote',
    newMachine('ready', (w, own) => memberSays(w, own, 'Waiting for learner etcd member to be promoted')),
    { voters: 3, holds: 'yes', survives: true },
  ],
])('%s', (_, change, expected) => {
  expect(after(change)).toMatchObject(expected);
});

test('external etcd has no model', () => {
  expect(readEtcd(modelOf(world('v1beta2')).clusters[0].controlPlane)).toBeUndefined();
});
