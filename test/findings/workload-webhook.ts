import { stageFailsToApply } from '../fixtures/logs';
import { workersRolling } from '../fixtures/upgrade';
import { inside } from '../fixtures/workload';
import { fires, IDLE_WARNING, silent } from './cases';

const CODE = 'workload-webhook-down';
const ON_WORKLOADS = { apiGroups: ['apps'], operations: ['UPDATE'] };
const QUIET = { notEvenInfo: true };
const ROLLING_WARNING = { severity: 'warning', state: 'upgrading' };
const outside = (...namespaces) => ({
  namespaceSelector: {
    matchExpressions: [{ key: 'kubernetes.io/metadata.name', operator: 'NotIn', values: namespaces }],
  },
});

const dead =
  (resources, options = {}, change = undefined) =>
  (w) => {
    workersRolling(w, 2);
    inside(w).deployment('shop');
    inside(w).webhook('policy', resources, options);
    change?.(inside(w), w);
  };

const ownPodUnreadyFor = (minutes) => (cluster) => {
  cluster.deployment('policy');
  cluster.unready(cluster.podsOf('policy')[0], { minutes });
};

export const WEBHOOK_CASES = [
  fires(CODE, 'it catches every new Pod', dead(['pods']), {
    reason: 'node-pods',
    says: ['policy.example.org', 'Service default/policy has no ready endpoint', 'DaemonSet kube-system/cni'],
  }),
  fires(CODE, 'the same with no upgrade under way', (w) => inside(w).webhook('policy', ['pods']), IDLE_WARNING),
  fires(CODE, 'a mutating webhook catches evictions', dead(['pods/eviction'], { type: 'Mutating' }), {
    reason: 'evictions',
  }),
  fires(CODE, 'pods/* catches evictions outside kube-system', dead(['pods/*'], outside('kube-system')), {
    reason: 'evictions',
  }),
  fires(CODE, 'it catches the deletion of Pods', dead(['pods'], { operations: ['DELETE'] }), { reason: 'evictions' }),
  fires(
    CODE,
    'it catches Nodes, to which no namespace selector applies',
    dead(['nodes'], { operations: ['UPDATE'], namespaceSelector: { matchLabels: { team: 'b' } } }),
    { reason: 'nodes' },
  ),
  fires(
    CODE,
    'its Service is gone',
    dead(['pods'], {}, (cluster) => cluster.remove(cluster.find('Service', 'policy'))),
    { says: ['does not exist'] },
  ),
  fires(CODE, 'its own Pod has not been ready for an hour', dead(['pods'], {}, ownPodUnreadyFor(60))),
  silent(CODE, 'its own Pod was just moved, and is starting', dead(['pods'], {}, ownPodUnreadyFor(2))),
  fires(CODE, 'it catches the Pods of applications, and not their eviction', dead(['pods'], outside('kube-system')), {
    ...ROLLING_WARNING,
    reason: 'replacement-pods',
  }),
  fires(
    CODE,
    'matchConditions may exclude the requests',
    dead(['pods'], { matchConditions: [{ name: 'not-nodes', expression: 'true' }] }),
    { ...ROLLING_WARNING, says: ['unless its matchConditions'] },
  ),
  fires(
    CODE,
    'it catches the addons, whose stages are running',
    (w) => {
      stageFailsToApply(w);
      inside(w).webhook('policy', ['*'], ON_WORKLOADS);
    },
    { reason: 'addons', says: ['DaemonSet kube-system/cni'] },
  ),
  silent(CODE, 'it catches the addons, which have been applied', dead(['*'], ON_WORKLOADS), QUIET),
  silent(CODE, 'it fails open', dead(['*/*'], { failurePolicy: 'Ignore' }), QUIET),
  silent(CODE, 'it has a ready endpoint', dead(['*/*'], { endpoints: [{ conditions: { ready: true } }] }), QUIET),
  silent(CODE, 'it concerns only Jobs', dead(['jobs'], { apiGroups: ['batch'] }), QUIET),
  silent(CODE, 'it concerns only exec', dead(['pods/exec'], { operations: ['CONNECT'] }), QUIET),
  silent(CODE, 'it selects no namespace with Pods', dead(['pods/*'], outside('kube-system', 'default')), QUIET),
  silent(
    CODE,
    'it selects Pods that opt in',
    dead(['pods'], { objectSelector: { matchLabels: { inject: 'yes' } } }),
    QUIET,
  ),
  silent(
    CODE,
    'an Eviction does not carry the labels of its Pod',
    dead(['pods/eviction'], { objectSelector: { matchLabels: { app: 'shop' } } }),
    QUIET,
  ),
  silent(CODE, 'it is called by URL', dead(['pods'], { clientConfig: { url: 'https://policy.example.org' } }), QUIET),
];
