import { KINDS } from '../../inventory/kinds';
import { nameOf, namespaceOf, refOf, titleOf } from '../../inventory/object';
import { lastActivity } from '../../model/cluster/activity';
import { hasMachinesToRoll } from '../../model/cluster/progress';
import type { AssessedCluster } from '../../model/model';
import { hopStartedAt } from '../../model/upgrade/gate';
import { addonTroubles, describeAddonTrouble, type AddonTrouble } from '../../model/workload/addon-trouble';
import { isCloudController, isCni } from '../../model/workload/addons';
import { nodeNameOf } from '../../model/workload/pods';
import { insideOf } from '../../model/workload/workload';
import { present } from '../../util/collections';
import { latest } from '../../util/time';
import type { ClusterCheck, Context } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { waitTiming } from '../kit/timing';
import { addonEvidence, addonInputs, inputsInside } from './workload-check';

const reasons = {
  'container-failing': 'A container crashes or cannot start, for example because its image cannot be pulled.',
  'pod-not-ready': 'A Pod cannot be scheduled, has not started, or fails its readiness probe.',
  'not-rolled-out': 'Pods are missing or of an older template, and no Pod shows why.',
};
type Reason = keyof typeof reasons;

function effectsOf({ workload, pods }: AddonTrouble): Pick<FindingDraft, 'place' | 'explains'> {
  // A Pod without a Node is more likely the victim of the Nodes' trouble than its cause.
  const isScheduled = pods.length === 0 || pods.some(({ pod }) => nodeNameOf(pod) !== undefined);
  const explains = present([isCni(workload) && 'node-not-ready', isCloudController(workload) && 'node-not-joined']);
  return isScheduled && explains.length ? { place: 'addon-unhealthy before the Nodes', explains } : { explains: [] };
}

function advice({ workload, pods: [first] }: AddonTrouble): { reason: Reason; help: string; inspect: string[] } {
  const namespace = ['-n', namespaceOf(workload)];
  if (!first) {
    return {
      reason: 'not-rolled-out',
      help: `Read the events of ${titleOf(workload)} to see why its Pods are not created or replaced.`,
      inspect: ['describe', workload.kind.toLowerCase(), nameOf(workload), ...namespace],
    };
  }
  const { pod, failingContainer, hasRun } = first;
  const describe = ['describe', 'pod', nameOf(pod), ...namespace];
  if (!failingContainer) {
    return { reason: 'pod-not-ready', help: "Read the Pod's events to see what it waits for.", inspect: describe };
  }
  return {
    reason: 'container-failing',
    help: `Read the ${hasRun ? "container's log" : "Pod's events"} and fix the cause. The operator does not notice this: to it, an addon is ready once it is applied.`,
    inspect: hasRun ? ['logs', nameOf(pod), '-c', failingContainer, '--previous', ...namespace] : describe,
  };
}

/** Without a Pod to go by, the shortfall may stem from the last change to the addons or the machines. */
function startOf({ pods, since }: AddonTrouble, cluster: AssessedCluster): number | undefined {
  return pods.length || since === undefined ? since : latest([since, lastActivity(cluster)]);
}

function report(trouble: AddonTrouble, cluster: AssessedCluster, context: Context): FindingDraft<Reason> {
  const { inspect, ...words } = advice(trouble);
  // A hop that was started on top of this trouble, to cure it, gets its own time.
  const { severity, since, dueAt } = waitTiming(context, latest([startOf(trouble, cluster), hopStartedAt(cluster)]));
  return {
    ...words,
    ...effectsOf(trouble),
    severity,
    since,
    // While machines roll, new Pods keep starting, and that must not hide a rollout that stands still.
    dueAt: hasMachinesToRoll(cluster) ? undefined : dueAt,
    object: refOf(trouble.workload),
    summary: describeAddonTrouble(trouble),
    evidence: addonEvidence(trouble),
    inspect: context.commands.workload(cluster, inspect),
    preventsCompletion: true,
    hasOwnCause: words.reason === 'container-failing',
  };
}

const check: ClusterCheck<Reason> = {
  applies: (cluster) => insideOf(cluster) !== undefined,
  requires: (cluster) => inputsInside(cluster, [KINDS.Pod, KINDS.Node]),
  optional: addonInputs,
  run(cluster, context) {
    const inside = insideOf(cluster);
    return inside ? addonTroubles(inside).map((trouble) => report(trouble, cluster, context)) : [];
  },
};

export const addonUnhealthy = defineFinding({
  code: 'addon-unhealthy',
  title: 'An addon, CoreDNS or kube-proxy is not healthy',
  cause:
    'A Deployment, DaemonSet or StatefulSet that the operator applied, or the cloud controller, CoreDNS or kube-proxy, is not rolled out or not ready. The ClusterAddon does not show this. While it stands, an upgrade is not complete. It is an error once it has lasted --stuck-after, and a failing container refuses a new upgrade immediately. Pods that only wait for their Node are not counted. It needs --workload.',
  help: "Read the container's log or the Pod's events in the workload cluster, and fix the cause.",
  reasons,
  explains: ['node-not-ready', 'node-not-joined'],
  steps: ['addons'],
  beforeUpgrade: { 'container-failing': 'blocks' },
  checks: { cluster: check },
});
