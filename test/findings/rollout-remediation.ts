import { controlPlaneMachines, stackedEtcd } from '../fixtures/etcd';
import { addHealthCheck, awaitsRemediation, remediationBegan } from '../fixtures/remediation';
import { addMachine, recount } from '../fixtures/upgrade';
import { both, fires, IDLE_WARNING, silent } from './cases';

const CODE = 'remediation-blocked';
const BESIDE_A_DEAD_NODE = { ...IDLE_WARNING, beside: ['node-not-ready'] };

const refused = (message, minutes = 30) =>
  both(stackedEtcd, (w) => awaitsRemediation(w, controlPlaneMachines(w)[0], message, minutes));

function tooManyUnhealthy(w) {
  for (const machine of w.machinesOf(w.deployment)) awaitsRemediation(w, machine, '');
  for (const machine of w.machinesOf(w.deployment)) w.unset(machine, 'OwnerRemediated');
  w.set(addHealthCheck(w), 'RemediationAllowed', 'False', { reason: 'TooManyUnhealthy' });
}

function oneMachineDeleted(w, minutes) {
  stackedEtcd(w);
  w.remove(controlPlaneMachines(w).at(-1));
  recount(w, w.controlPlane);
  remediationBegan(w, minutes);
}

export const REMEDIATION = [
  fires(CODE, 'too many are unhealthy', tooManyUnhealthy, { ...BESIDE_A_DEAD_NODE, reason: 'too-many-unhealthy' }),
  fires(
    CODE,
    'a second Machine fails before the first is replaced',
    (w) => {
      oneMachineDeleted(w, 40);
      awaitsRemediation(w, controlPlaneMachines(w)[0], 'Waiting for remediation');
    },
    {
      ...BESIDE_A_DEAD_NODE,
      reason: 'remediation-in-progress',
      count: 1,
      says: ['web-gone', 'remediation-in-progress-'],
    },
  ),
  fires(
    CODE,
    'the retries are used up',
    refused("can't remediate this machine because the operation already failed 3 times (MaxRetry)"),
    { ...BESIDE_A_DEAD_NODE, reason: 'retries-exhausted' },
  ),
  fires(
    CODE,
    'quorum is at stake',
    refused("can't remediate this machine because this could result in etcd loosing quorum"),
    { ...BESIDE_A_DEAD_NODE, reason: 'would-lose-quorum' },
  ),
  fires(
    CODE,
    'an upgrade comes first',
    refused("can't remediate while waiting for a version upgrade to v1.31.6 to be propagated"),
    { ...BESIDE_A_DEAD_NODE, reason: 'waits-for-upgrade' },
  ),
  fires(
    CODE,
    'other remediations come first',
    refused('Waiting because there are already too many remediations in progress'),
    { ...BESIDE_A_DEAD_NODE, reason: 'deferred' },
  ),
  silent(CODE, 'it has just been asked for', refused('Waiting for remediation', 2), { notEvenInfo: true }),
  silent(
    CODE,
    'the replacement has been created',
    (w) => {
      oneMachineDeleted(w, 40);
      addMachine(w, w.controlPlane, 'ready', 39);
    },
    { notEvenInfo: true },
  ),
];
