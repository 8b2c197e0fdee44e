import { ANNOTATION } from '../../../inventory/keys';
import { KINDS } from '../../../inventory/kinds';
import { createdAt, isDeleting, kindOf, nameOf, refOf, titleOf, type KubeObject } from '../../../inventory/object';
import { readEtcd } from '../../../model/cluster/etcd';
import type { Machine } from '../../../model/cluster/machine';
import { isChanging } from '../../../model/cluster/progress';
import { remediationInProgress } from '../../../model/cluster/remediation';
import { lastTransition, whenFalse } from '../../../model/conditions';
import { conditions, fact } from '../../../model/evidence';
import { classify, machinesNamed, quoteOf } from '../../../model/messages';
import type { AssessedCluster } from '../../../model/model';
import { groupBy, present } from '../../../util/collections';
import { latest } from '../../../util/time';
import type { ClusterCheck, Context } from '../../check';
import { defineFinding, type FindingDraft } from '../../finding';
import { etcdHealth } from '../../kit/advice';
import { controlPlaneKind } from '../../kit/inputs';
import { withOrphans } from '../../kit/orphans';
import { timingOf } from '../../kit/symptom';
import { errorOnlyIf, faultTiming } from '../../kit/timing';

const reasons = {
  'too-many-unhealthy': 'More Machines are unhealthy than the MachineHealthCheck allows, so it replaces none.',
  'remediation-in-progress':
    'The control plane has deleted an unhealthy Machine and has not replaced it. Until it does, it remediates no other.',
  'retries-exhausted': 'The replacements have failed as often as the remediation strategy allows.',
  'would-lose-quorum': 'Removing the Machine could take the control plane or etcd down.',
  'waits-for-upgrade': 'No Machine is replaced while the control plane has a version change outstanding.',
  deferred: 'The owner has put the remediation off for another reason, which the finding quotes.',
};
type Reason = keyof typeof reasons;
type Draft = FindingDraft<Reason>;

const REFUSALS = {
  'retries-exhausted': /already failed \d+ times/,
  'would-lose-quorum': /quorum|less or equal to 1|no healthy machine to forward/i,
  'waits-for-upgrade': /to be propagated|pending version upgrade|is upgrading/,
} satisfies Partial<Record<Reason, RegExp>>;

const HELP = {
  'retries-exhausted':
    'Fix what makes the new Machines fail. Then replace this one with `kubectl cso replace-machine`, or raise maxRetry.',
  'would-lose-quorum':
    'Do not delete the Machine. Recover the unhealthy control plane Machines in place, by restarting their servers or kubelets.',
  'waits-for-upgrade':
    'Remediation resumes when the control plane has its new version. If a hook waits for this Node to become healthy, the two block each other: repair the Node in place, or let the hook pass.',
  deferred: "Resolve what the message names. If it names nothing, read the log of the Machine's owner.",
};

const awaitsRemediation = ({ object, stage }: Machine) =>
  stage === 'deleting' ? undefined : whenFalse(object, 'OwnerRemediated');

function shortCircuit(healthCheck: KubeObject, cluster: AssessedCluster, context: Context): Draft | undefined {
  const refusal = whenFalse(healthCheck, 'RemediationAllowed');
  if (!refusal || faultTiming(context, refusal.since, cluster).severity === 'info') return undefined;
  return {
    severity: 'warning',
    since: refusal.since,
    reason: 'too-many-unhealthy',
    object: refOf(healthCheck),
    summary: `${titleOf(healthCheck)} replaces no Machine, because too many are unhealthy`,
    help: 'When many Machines fail together, they usually share a cause, such as the network, the CNI or the cloud. Fix that first. Then delete the Machines that do not recover, one at a time, or raise the limit (maxUnhealthy, or remediation.triggerIf).',
    evidence: conditions(refusal),
  };
}

function unfinishedRemediation(cluster: AssessedCluster, context: Context): Draft | undefined {
  const { controlPlane } = cluster;
  const record = controlPlane && remediationInProgress(controlPlane.object);
  if (!record || controlPlane.paused) return undefined;
  const { machines, object } = controlPlane;
  // The provider drops the annotation when it sees a newer Machine, and a deletion that hangs has its own finding.
  const isUnderWay = machines.some(
    (machine) => machine.stage === 'deleting' || (createdAt(machine.object) ?? 0) > (record.startedAt ?? Infinity),
  );
  const waiting = machines.filter(awaitsRemediation);
  const since = latest([
    record.startedAt,
    lastTransition(object, ['ScalingUp', 'ScalingDown']),
    ...waiting.map((machine) => awaitsRemediation(machine)?.since),
  ]);
  const timing = errorOnlyIf(isChanging(cluster), timingOf({ since, isFault: waiting.length > 0 }, cluster, context));
  if (isUnderWay || timing.severity === 'info') return undefined;
  const etcd = readEtcd(controlPlane);
  const others = waiting.length ? `, and until then does not remediate ${machinesNamed(waiting)}` : '';
  return {
    ...timing,
    reason: 'remediation-in-progress',
    object: refOf(object),
    summary: present([
      `the control plane has not replaced ${record.machine ? `Machine ${record.machine}` : 'the Machine that it remediated'}${others}`,
      etcd && etcdHealth(etcd),
    ]).join('; '),
    help: `The replacement waits for the other Machines to be healthy, and their remediation waits for the replacement. Recover them in place if you can. Otherwise remove the annotation ${ANNOTATION.remediationInProgress}. The provider still checks etcd's quorum before it deletes a Machine.`,
    evidence: [
      fact(object, `metadata.annotations[${ANNOTATION.remediationInProgress}]`, 'set'),
      ...conditions(...waiting.map(awaitsRemediation)),
    ],
    manual: [
      context.commands.kubectl(
        ['annotate', kindOf(object).resource, nameOf(object), `${ANNOTATION.remediationInProgress}-`],
        cluster.namespace,
      ),
    ],
  };
}

function refusals(machines: Machine[], cluster: AssessedCluster, context: Context): Draft[] {
  const refused = machines.flatMap((machine) => {
    const condition = awaitsRemediation(machine);
    if (!condition || condition.message.includes('pending removal')) return [];
    const reason = classify(condition.message, REFUSALS) ?? 'deferred';
    const isFault = reason === 'retries-exhausted' || reason === 'would-lose-quorum';
    const { severity } = timingOf({ since: condition.since, isFault }, cluster, context);
    return severity === 'info' ? [] : [{ machine, condition, reason } as const];
  });
  return [...groupBy(refused, ({ reason }) => reason).values()].map((same) => {
    const [{ machine, condition, reason }] = same;
    return {
      severity: 'warning',
      since: condition.since,
      reason,
      object: refOf(machine.object),
      summary: `unhealthy ${machinesNamed(same.map((item) => item.machine))} ${same.length === 1 ? 'is' : 'are'} not replaced: ${quoteOf(condition)}`,
      help: HELP[reason],
      evidence: conditions(...same.map((item) => item.condition)),
    };
  });
}

const check: ClusterCheck<Reason> = {
  applies: (cluster) => !cluster.pausedBy && !isDeleting(cluster.object),
  requires: (cluster) => [KINDS.Machine, controlPlaneKind(cluster)],
  optional: ({ machines }) =>
    machines.some(({ object }) => whenFalse(object, 'HealthCheckSucceeded')) ? [KINDS.MachineHealthCheck] : [],
  run(cluster, context) {
    const unfinished = unfinishedRemediation(cluster, context);
    const machines = unfinished ? cluster.workers.flatMap((group) => group.machines) : cluster.machines;
    return present([
      ...cluster.healthChecks.map((healthCheck) => shortCircuit(healthCheck, cluster, context)),
      unfinished,
      ...refusals(machines, cluster, context),
    ]);
  },
};

export const remediationBlocked = defineFinding({
  code: 'remediation-blocked',
  title: 'An unhealthy Machine is not replaced',
  cause:
    "A MachineHealthCheck has found Machines unhealthy, but it or their owner refuses to replace them. Each Machine's own problem has a finding of its own. This one says why waiting does not solve it.",
  help: 'Fix the cause that the Machines share, or lift the limit that the finding names. Where Cluster API refuses for the sake of quorum, do not delete the Machine yourself.',
  reasons,
  symptomOfOutage: ['core', 'controlPlane'],
  steps: ['machines'],
  checks: withOrphans(check),
});
