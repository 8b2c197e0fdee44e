import { numberAt } from '../../../inventory/fields';
import { KINDS, qualifiedResource } from '../../../inventory/kinds';
import { isDeleting, nameOf, refOf } from '../../../inventory/object';
import { certificatesExpiry, expiredMachines } from '../../../model/cluster/cluster';
import { isKubeadm, type Group } from '../../../model/cluster/groups';
import type { Machine } from '../../../model/cluster/machine';
import { isV1beta2, whenFalse, whenTrue } from '../../../model/conditions';
import { field } from '../../../model/evidence';
import { machinesNamed } from '../../../model/messages';
import type { AssessedCluster } from '../../../model/model';
import { DAY, formatDuration, formatTime } from '../../../util/time';
import type { ClusterCheck, Context } from '../../check';
import { defineFinding, type FindingDraft } from '../../finding';
import { controlPlaneKind } from '../../kit/inputs';

const reasons = {
  expiring: 'The certificates of a control plane Machine expire within 30 days.',
  expired: 'They have expired, and other Machines still serve the API.',
  'date-passed': 'Their date has passed, yet the Machine works. They were probably renewed by hand.',
};
type Draft = FindingDraft<keyof typeof reasons>;

const WARN_AHEAD = 30 * DAY;

export const RENEW_BY_HAND =
  'Renew them on each of these machines with `kubeadm certs renew all`, and restart the static Pods of the control plane.';

export const expiryEvidence = (machines: Machine[]) =>
  machines.map(({ object }) => field(object, 'status.certificatesExpiryDate'));

function rolloutCommand({ object }: Group, cluster: AssessedCluster, { commands, model }: Context): string {
  const after = formatTime(model.now);
  const spec = isV1beta2(object) ? { rollout: { after } } : { rolloutAfter: after };
  const resource = qualifiedResource(KINDS.KubeadmControlPlane).replace(
    '.',
    isV1beta2(object) ? '.v1beta2.' : '.v1beta1.',
  );
  return commands.kubectl(
    ['patch', resource, nameOf(object), '--type=merge', '-p', JSON.stringify({ spec })],
    cluster.namespace,
  );
}

function expiring(end: number, group: Group, cluster: AssessedCluster, context: Context): Draft {
  const { now } = context.model;
  const machines = group.machines.filter(
    ({ certificatesExpireAt = Infinity }) => certificatesExpireAt - now <= WARN_AHEAD,
  );
  const common = {
    reason: 'expiring',
    object: refOf(group.object),
    summary: `the certificates of control plane ${machinesNamed(machines)} expire in ${formatDuration(end - now)}, at ${formatTime(end)}`,
    evidence: expiryEvidence(machines),
  } as const;
  const days =
    numberAt(group.object, 'spec.rollout.before.certificatesExpiryDays') ??
    numberAt(group.object, 'spec.rolloutBefore.certificatesExpiryDays');
  if (cluster.pausedBy !== undefined || group.paused) {
    return {
      ...common,
      severity: 'warning',
      help: 'A rollout of the control plane renews them, and none runs under a pause. End the pause first.',
    };
  }
  if (days && end - now > days * DAY) {
    return {
      ...common,
      severity: 'info',
      help: `The control plane rolls by itself ${days} days before that, which renews them.`,
    };
  }
  if (machines.every((machine) => group.outdated.has(machine))) {
    return {
      ...common,
      severity: 'warning',
      help: 'The rollout that is under way renews them, so it must finish before then.',
    };
  }
  return {
    ...common,
    severity: 'warning',
    help: 'Any rollout of the control plane renews them: upgrade the cluster, or start one without a change. Once they have expired, the API stops and no rollout is possible. With certificatesExpiryDays in its class, the control plane does that by itself.',
    manual: [rolloutCommand(group, cluster, context)],
  };
}

function expired(machines: Machine[], end: number, group: Group, cluster: AssessedCluster, context: Context): Draft {
  const common = { object: refOf(group.object), since: end, evidence: expiryEvidence(machines) };
  const subject = `the certificates of control plane ${machinesNamed(machines)}`;
  if (machines.every(({ object, stage }) => stage === 'ready' && whenTrue(object, 'APIServerPodHealthy'))) {
    return {
      ...common,
      severity: 'warning',
      reason: 'date-passed',
      summary: `${subject} are recorded as expired since ${formatTime(end)}, although the API server still runs`,
      help: 'Run `kubeadm certs check-expiration` there, and renew them if they have expired. Cluster API does not notice a renewal by hand. A rollout gives it new certificates and their true date.',
      manual: [rolloutCommand(group, cluster, context)],
    };
  }
  return {
    ...common,
    severity: 'error',
    reason: 'expired',
    summary: `${subject} expired at ${formatTime(end)}`,
    help: `The control plane does not roll while a Machine is unhealthy. ${RENEW_BY_HAND}`,
    stopsEveryMachine: true,
  };
}

const check: ClusterCheck<keyof typeof reasons> = {
  applies: (cluster) => !isDeleting(cluster.object),
  requires: (cluster) => [KINDS.Machine, controlPlaneKind(cluster)],
  run(cluster, context) {
    const { now } = context.model;
    const end = certificatesExpiry(cluster);
    const group = cluster.controlPlane;
    if (!group || !isKubeadm(group) || end === undefined || end - now > WARN_AHEAD) return [];
    if (end > now) return [expiring(end, group, cluster, context)];
    // workload-unreachable names them as its cause.
    if (whenFalse(cluster.object, 'RemoteConnectionProbe') && !cluster.pausedBy) return [];
    return [expired(expiredMachines(cluster, now), end, group, cluster, context)];
  },
};

export const certificatesExpiring = defineFinding({
  code: 'certificates-expiring',
  title: "The control plane's certificates expire soon, or have expired",
  cause:
    "kubeadm's certificates are valid for a year, and only a new Machine gets new ones. The finding warns 30 days before a control plane Machine's status.certificatesExpiryDate, unless the control plane is set to roll by itself before then.",
  help: 'Roll the control plane, by an upgrade or with the command that the finding prints. Once they have expired, only `kubeadm certs renew all` on each machine helps.',
  reasons,
  explains: ['node-not-ready', 'control-plane-unhealthy'],
  checks: { cluster: check },
});
