import { drainBlocked } from '../fixtures/faults';
import { addMachine, workersRolling } from '../fixtures/upgrade';
import { drainRule, inside } from '../fixtures/workload';
import { both, fires, FROM_1_9, IDLE_WARNING, silent } from './cases';

const CODE = 'drain-will-block';
const rolling = (w) => workersRolling(w, 2);
const ROLLING_WARNING = { severity: 'warning', state: 'upgrading' };
const QUIET = { notEvenInfo: true };
const NEVER = { reason: 'budget-never-allows' };
const TOLERATES_ALL = { tolerations: [{ operator: 'Exists' }] };
const FOR_POSTGRES = { pods: [{ selector: { matchLabels: { app: 'postgres' } } }] };

export const postgres =
  (replicas = 1, budget = { minAvailable: 1 }, options = {}) =>
  (w) => {
    inside(w).deployment('postgres', replicas, options);
    inside(w).budget('postgres', budget);
  };

export const crashingUnder =
  (replicas, budget, minutes = 30) =>
  (w) => {
    inside(w).deployment('shop', replicas);
    inside(w).crash(inside(w).podsOf('shop')[0], minutes);
    inside(w).budget('shop', budget, { minutes });
  };

export const tolerant = (w) => inside(w).deployment('operator', 1, { podSpec: TOLERATES_ALL });

const budgetOf = (w) => inside(w).find('PodDisruptionBudget', 'postgres');
const podOf = (w) => inside(w).podsOf('postgres')[0];
const workers = (change) => (w) => w.machinesOf(w.deployment).forEach((machine) => change(machine, w));
const inRollout = (...changes) => both(rolling, ...changes);

function twoBudgets(w) {
  postgres(3, { maxUnavailable: 1 })(w);
  inside(w).budget('everything', { maxUnavailable: 2, selector: {} }, { app: 'postgres' });
}

const terminatingFor = (minutes) => (w) => {
  const { metadata } = inside(w).pod('backup');
  Object.assign(metadata, { deletionTimestamp: w.ago(minutes), finalizers: ['example.org/upload'] });
};

export const DRAIN_CASES = [
  fires(CODE, 'one replica under a budget that requires one', inRollout(postgres()), {
    ...NEVER,
    says: ['PodDisruptionBudget default/postgres blocks the eviction of Pod postgres-0'],
  }),
  fires(CODE, 'the same with no upgrade under way', postgres(), { ...NEVER, ...IDLE_WARNING }),
  fires(CODE, 'maxUnavailable is 0', inRollout(postgres(3, { maxUnavailable: 0 })), { ...NEVER, count: 1 }),
  fires(CODE, '80% of three Pods rounds up to three', inRollout(postgres(3, { minAvailable: '80%' })), NEVER),
  silent(CODE, '10% of three Pods rounds up to one', inRollout(postgres(3, { maxUnavailable: '10%' })), QUIET),
  silent(CODE, 'a budget with room', inRollout(postgres(2)), QUIET),
  silent(CODE, 'a budget without Pods', inRollout(postgres(0)), QUIET),
  silent(CODE, 'a budget without a selector', inRollout(postgres(1, { minAvailable: 1, selector: undefined })), QUIET),
  fires(
    CODE,
    'a finished Pod does not count as a spare',
    inRollout((w) => {
      inside(w).unready(inside(w).pod('old', { labels: { app: 'postgres' } }), { phase: 'Failed' });
    }, postgres()),
    NEVER,
  ),
  fires(
    CODE,
    'maxUnavailable over a Pod without an owner',
    inRollout((w) => {
      inside(w).pod('postgres', { labels: { app: 'postgres' } });
      const { status } = inside(w).budget('postgres', { maxUnavailable: 1 });
      Object.assign(status, { expectedPods: 0, desiredHealthy: 0, disruptionsAllowed: 0 });
    }),
    { ...NEVER, says: ['cannot tell how many Pods'] },
  ),
  fires(
    CODE,
    "an operator's budget, which it may lift when the Node is cordoned",
    inRollout(postgres(), (w) => (budgetOf(w).metadata.ownerReferences = [{ kind: 'Database', name: 'postgres' }])),
    { ...NEVER, ...ROLLING_WARNING, says: ['may release the Pod'] },
  ),
  silent(
    CODE,
    'a StatefulSet is about to recreate the Pod that was just evicted',
    inRollout((w) => {
      inside(w).statefulSet('postgres', 2).spec.replicas = 3;
      inside(w).budget('postgres', { minAvailable: 2 }, { minutes: 3 });
    }),
  ),

  fires(
    CODE,
    'a Deployment cannot create its second Pod, with which the budget would have room',
    inRollout(postgres(), (w) => (inside(w).find('Deployment', 'postgres').spec.replicas = 2)),
    { ...ROLLING_WARNING, reason: 'budget-exhausted' },
  ),
  fires(CODE, 'a crashing Pod uses up the budget', inRollout(crashingUnder(3, { maxUnavailable: 1 })), {
    ...ROLLING_WARNING,
    reason: 'budget-exhausted',
    says: ['Pods shop-1 and shop-2', 'while it has 2 healthy Pods'],
  }),
  fires(CODE, 'the only Pod crashes, and is itself protected', inRollout(crashingUnder(1, { maxUnavailable: 1 })), {
    ...ROLLING_WARNING,
    reason: 'budget-exhausted',
  }),
  silent(
    CODE,
    'the same with AlwaysAllow',
    inRollout(crashingUnder(1, { maxUnavailable: 1, unhealthyPodEvictionPolicy: 'AlwaysAllow' })),
    QUIET,
  ),
  silent(CODE, 'a replacement has been starting for a minute', inRollout(crashingUnder(3, { maxUnavailable: 1 }, 1))),
  silent(
    CODE,
    'a Pending Pod is evicted whatever its budget says',
    inRollout(postgres(), (w) => inside(w).unready(podOf(w), { phase: 'Pending' })),
    QUIET,
  ),
  fires(CODE, 'two budgets with room select the same Pods', inRollout(twoBudgets), {
    reason: 'several-budgets',
    says: ['everything and postgres'],
    count: 1,
  }),

  silent(
    CODE,
    'the Pod already runs on a new Node',
    inRollout((w) =>
      postgres(1, undefined, { node: (addMachine(w, w.deployment, 'ready').status.nodeRef.name += '-new') })(w),
    ),
    QUIET,
  ),
  silent(
    CODE,
    'the drain skips the Pods of a DaemonSet',
    inRollout((w) => inside(w).budget('cni', { maxUnavailable: 0 })),
    QUIET,
  ),
  silent(
    CODE,
    'the drain skips a mirror Pod',
    inRollout(postgres(), (w) => w.annotate(podOf(w), 'kubernetes.io/config.mirror', 'hash')),
    QUIET,
  ),
  silent(
    CODE,
    'the drain label says Skip',
    inRollout(postgres(1, undefined, { podLabels: { 'cluster.x-k8s.io/drain': 'Skip' } })),
    QUIET,
  ),
  silent(
    CODE,
    'the Machines are excluded from draining',
    inRollout(
      postgres(),
      workers((machine, w) => w.annotate(machine, 'machine.cluster.x-k8s.io/exclude-node-draining')),
    ),
    QUIET,
  ),
  fires(
    CODE,
    'the drain has a timeout',
    inRollout(
      postgres(),
      workers(({ spec }, w) =>
        Object.assign(
          spec,
          w.api === 'v1beta2' ? { deletion: { nodeDrainTimeoutSeconds: 600 } } : { nodeDrainTimeout: '10m0s' },
        ),
      ),
    ),
    { ...ROLLING_WARNING, says: ['gives up after 10m'] },
  ),
  silent(
    CODE,
    'a MachineDrainRule skips the Pod',
    inRollout(postgres(), (w) => drainRule(w, 'skip', 'Skip', FOR_POSTGRES)),
    { ...QUIET, toldApartBy: 'MachineDrainRule' },
  ),
  fires(
    CODE,
    'an alphabetically earlier rule drains it',
    inRollout(postgres(), (w) => [drainRule(w, 'b', 'Skip'), drainRule(w, 'a', 'Drain', FOR_POSTGRES)]),
    NEVER,
  ),
  fires(
    CODE,
    'the rules that skip are for another cluster and another namespace',
    inRollout(postgres(), (w) => {
      drainRule(w, 'a', 'Skip', { machines: [{ clusterSelector: { matchLabels: { stage: 'test' } } }] });
      drainRule(w, 'b', 'Skip', { pods: [{ namespaceSelector: { matchLabels: { team: 'b' } } }] });
    }),
    NEVER,
  ),

  fires(
    CODE,
    'a rule waits for the Pod of a Deployment',
    inRollout(postgres(2), (w) => drainRule(w, 'patient', 'WaitCompleted', FOR_POSTGRES)),
    { ...FROM_1_9, reason: 'pod-awaited', says: ['MachineDrainRule patient'] },
  ),
  silent(
    CODE,
    "a Job's Pod asks to be waited for, and no upgrade is under way",
    (w) => inside(w).pod('job', { owner: ['Job', 'job'], labels: { 'cluster.x-k8s.io/drain': 'wait-completed' } }),
    QUIET,
  ),
  fires(
    CODE,
    'that Pod has finished, and the drain waits until it is deleted',
    inRollout((w) => {
      const pod = inside(w).pod('job', {
        owner: ['Job', 'job'],
        labels: { 'cluster.x-k8s.io/drain': 'wait-completed' },
      });
      pod.status.phase = 'Succeeded';
    }),
    { ...FROM_1_9, ...ROLLING_WARNING, reason: 'pod-awaited' },
  ),
  fires(CODE, 'a finalizer has held a Pod for an hour', inRollout(terminatingFor(60)), {
    ...ROLLING_WARNING,
    reason: 'pod-terminating',
    says: ['example.org/upload'],
  }),
  silent(CODE, 'a Pod has just begun to terminate', inRollout(terminatingFor(1)), QUIET),
  silent(
    CODE,
    'the drain does not wait for a terminating Pod on an unreachable Node',
    inRollout(terminatingFor(60), (w) => inside(w).setReady(inside(w).find('Node', inside(w).workerNode), 'Unknown')),
    QUIET,
  ),
  fires(
    CODE,
    'a Deployment names the Node',
    inRollout((w) => inside(w).deployment('pinned', 1, { podSpec: { nodeName: inside(w).workerNode } })),
    { reason: 'pod-returns', says: ['is bound to that Node'] },
  ),
  silent(CODE, 'a Pod tolerates the cordon, and has not come back', inRollout(tolerant), QUIET),
  fires(
    CODE,
    'it has come back to the Node that is being drained',
    both(
      (w) => drainBlocked(w, 5),
      tolerant,
      (w) => (inside(w).podsOf('operator')[0].metadata.creationTimestamp = w.ago(0)),
    ),
    { ...ROLLING_WARNING, reason: 'pod-returns' },
  ),
];
