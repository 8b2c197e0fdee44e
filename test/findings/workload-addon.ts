import { workersRolling } from '../fixtures/upgrade';
import { inside } from '../fixtures/workload';
import { both, fires, IDLE_ERROR, silent } from './cases';

const CODE = 'addon-unhealthy';
const QUIET = { notEvenInfo: true };
const cniPod = (w) => inside(w).find('Pod', `cni-${inside(w).workerNode}`);
const workerNode = (w) => inside(w).find('Node', inside(w).workerNode);

export const cniCrashing =
  (minutes = 30) =>
  (w) =>
    inside(w).crash(cniPod(w), minutes);

export const ADDON_HEALTH_CASES = [
  fires(CODE, 'a Pod of the CNI crash-loops', cniCrashing(), {
    ...IDLE_ERROR,
    reason: 'container-failing',
    says: ['DaemonSet kube-system/cni', 'CrashLoopBackOff', '--previous'],
  }),
  fires(
    CODE,
    'the last of many restarts has reset the time of the Ready condition',
    (w) => inside(w).unready(cniPod(w), { waiting: 'CrashLoopBackOff', restarts: 40, minutes: 1 }),
    IDLE_ERROR,
  ),
  fires(CODE, 'it began to crash two minutes ago', cniCrashing(2), { severity: 'info', state: 'settled' }),
  fires(
    CODE,
    'an old Pod stays available beside a new one whose image cannot be pulled',
    (w) => {
      const { status } = inside(w).addonDeployment('metrics-server', 2);
      inside(w).unready(inside(w).podsOf('metrics-server')[1], { waiting: 'ImagePullBackOff', phase: 'Pending' });
      inside(w).find('Deployment', 'metrics-server').spec.replicas = status.updatedReplicas = 1;
    },
    { ...IDLE_ERROR, says: ['1 Pod left to update', 'ImagePullBackOff', 'describe pod'] },
  ),
  fires(
    CODE,
    'CoreDNS cannot be scheduled',
    (w) => {
      const pod = inside(w).unready(inside(w).podsOf('coredns')[0], { phase: 'Pending' });
      delete pod.spec.nodeName;
      pod.status.conditions = [
        { type: 'PodScheduled', status: 'False', message: 'Insufficient cpu', lastTransitionTime: w.ago(30) },
      ];
    },
    { ...IDLE_ERROR, reason: 'pod-not-ready', says: ['cannot be scheduled', 'Insufficient cpu'] },
  ),
  fires(CODE, "a DaemonSet's Pod was never created", (w) => inside(w).remove(inside(w).unready(cniPod(w))), {
    ...IDLE_ERROR,
    reason: 'not-rolled-out',
  }),
  silent(
    CODE,
    'CoreDNS has just been given a new image',
    (w) => inside(w).find('Deployment', 'coredns').metadata.generation++,
  ),
  silent(CODE, 'all addons are healthy', inside, QUIET),
  silent(
    CODE,
    'an application crash-loops, even in kube-system',
    (w) => {
      inside(w).deployment('reports', 1, { namespace: 'kube-system' });
      inside(w).crash(inside(w).podsOf('reports')[0]);
    },
    QUIET,
  ),
  silent(
    CODE,
    'the Pods on a new Node are starting',
    both(
      (w) => workersRolling(w, 2),
      (w) => inside(w).unready(cniPod(w), { waiting: 'PodInitializing', phase: 'Pending', minutes: 2 }),
    ),
  ),
  silent(CODE, 'a Node has just joined, and has no Pod yet', (w) => {
    inside(w).node('new', { ready: 'False', minutes: 0 });
    inside(w).find('DaemonSet', 'cni').status.desiredNumberScheduled++;
  }),
  silent(
    CODE,
    'the Pod is not ready because its Node is unreachable',
    (w) => {
      inside(w).setReady(workerNode(w), 'Unknown');
      inside(w).unready(cniPod(w));
    },
    QUIET,
  ),
  silent(
    CODE,
    'a DaemonSet that is updated on delete has old Pods',
    (w) => {
      const { spec, status } = inside(w).find('DaemonSet', 'cni');
      spec.updateStrategy = { type: 'OnDelete' };
      status.updatedNumberScheduled = 0;
    },
    QUIET,
  ),
];
