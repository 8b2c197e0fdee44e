// The provider reaches etcd by a port-forward: through the API server and a kubelet to the member's Pod.
import { quorumOf, type Etcd } from '../../../../model/cluster/etcd';
import { isNodeUnreachable } from '../../../../model/cluster/machine';
import { unlessTrue, whenFalse } from '../../../../model/conditions';
import { conditions } from '../../../../model/evidence';
import { classify, quoteOf } from '../../../../model/messages';
import { present } from '../../../../util/collections';
import { MINUTE } from '../../../../util/time';
import { knownIssue } from '../../../kit/known-issues';
import { searchLog } from '../../../kit/logs';
import { failingSince, type ControlPlaneSubject, type ControlPlaneSymptom } from './subject';

export const UNREACHABLE_REASONS = {
  'kubelet-forbids':
    "The kubelets refuse the API server's user, so the provider cannot reach etcd. Newer kubeadm versions need a ClusterRoleBinding for that.",
  'etcd-certificate': 'A certificate on the way to etcd has expired, or is not trusted.',
  'etcd-no-quorum': 'etcd has no leader, or most of its members are down.',
  'etcd-unreachable': 'The provider can inspect no etcd member, and nothing shows why.',
};
type Reason = keyof typeof UNREACHABLE_REASONS;
type Description = Pick<ControlPlaneSymptom<Reason>, 'cause' | 'help' | 'manual'>;

const SIGNATURES = {
  'kubelet-forbids': /Forbidden \(user=kube-apiserver-kubelet-client/,
  'etcd-certificate': /x509: |bad certificate|expired certificate/,
  'etcd-no-quorum': /no leader|failed to get etcd leader/,
} satisfies Partial<Record<Reason, RegExp>>;

/** Adding or removing a member interrupts the connection for less than this. */
const LONGEST_INTERRUPTION = 2 * MINUTE;
const BINDING = 'kubeadm:apiserver-kubelet-client';
const NO_MEMBER = 'no etcd member can be inspected';
const KEEP_MACHINES = "Delete no control plane Machine while etcd's state is not known.";

function describe(reason: Reason, error: string, { cluster, context }: ControlPlaneSubject): Description {
  const inside = (words: string[]) => context.commands.workload(cluster, words);
  switch (reason) {
    case 'kubelet-forbids':
      return {
        cause: `${NO_MEMBER}, because the kubelets refuse the API server`,
        help: `etcd itself is probably healthy. Create the ClusterRoleBinding ${BINDING} in the workload cluster, and the rollout continues. From 1.11.11, 1.12.8 and 1.13.2 on, Cluster API creates it during a rollout. ${KEEP_MACHINES}`,
        manual: [
          inside([
            'create',
            'clusterrolebinding',
            BINDING,
            '--clusterrole=system:kubelet-api-admin',
            '--user=kube-apiserver-kubelet-client',
          ]),
        ],
      };
    case 'etcd-certificate':
      return {
        cause: `${NO_MEMBER}, because a certificate is rejected`,
        help: `Run \`kubeadm certs check-expiration\` on the control plane Nodes, and check that Secret ${cluster.name}-etcd holds the CA that etcd uses. ${KEEP_MACHINES}`,
      };
    case 'etcd-no-quorum':
      return {
        cause: `etcd has lost its quorum: ${error}`,
        help: 'Bring the stopped members back: check their servers, their disks and port 2380 between them. If a majority is lost, restore etcd from a snapshot. Delete no control plane Machine: its disk may hold the only copy of the data.',
      };
    case 'etcd-unreachable':
      return {
        cause: `${NO_MEMBER}: ${error}`,
        help: `The provider reaches etcd through the API server and the kubelets. If reading a Pod's log is Forbidden too, the ClusterRoleBinding ${BINDING} is missing. If that times out, check port 10250 to the control plane Nodes. ${KEEP_MACHINES}`,
        manual: [inside(['logs', '-n', 'kube-system', '-l', 'component=etcd', '--tail=20', '--prefix'])],
      };
  }
}

/** The fault, if the provider reaches none of the members. */
export function unreachableFault(etcd: Etcd, subject: ControlPlaneSubject): ControlPlaneSymptom<Reason> | undefined {
  const { cluster, group, context } = subject;
  const members = etcd.members.filter(({ state }) => state !== 'no-node' && state !== 'leaving');
  const reported = members[0]?.condition;
  if (!reported || members.some(({ state }) => state !== 'unreachable')) return undefined;
  const since = failingSince(members);
  const machines = members.map(({ machine }) => machine);
  const log = searchLog(context, {
    provider: 'controlPlane',
    about: [group.object, cluster.object],
    mentioning: present(machines.map(({ nodeName }) => nodeName && `etcd-${nodeName}`)),
    since,
    signatures: SIGNATURES,
  });
  const running = machines.filter(
    (machine) => !whenFalse(machine.object, 'EtcdPodHealthy') && !isNodeUnreachable(machine),
  );
  const shown = running.length < quorumOf(machines.length) ? 'etcd-no-quorum' : classify(reported.message, SIGNATURES);
  const proven = shown ?? log.match?.signature;
  const hasNewMachine = machines.some(({ version }) => version === group.version);
  const isKnownIssue = hasNewMachine && knownIssue('kubelet-rbac', cluster, context.model) !== undefined;
  const reason = proven ?? (isKnownIssue ? 'kubelet-forbids' : 'etcd-unreachable');
  const suspicion = `${NO_MEMBER}; with these versions, the kubelets are known to refuse the API server`;
  return {
    ...describe(reason, quoteOf(reported), subject),
    ...(!proven && isKnownIssue && { cause: suspicion }),
    reason,
    waitsFor: 'waiting for etcd to answer',
    since,
    isFault: proven === 'kubelet-forbids' || proven === 'etcd-certificate',
    isUnusual: context.model.now - (since ?? 0) > LONGEST_INTERRUPTION,
    machines,
    evidence: [...conditions(unlessTrue(group.object, 'EtcdClusterHealthy') ?? reported), ...log.evidence],
    needsLog: shown ? undefined : log.needsLog,
    inspect: log.inspect,
  };
}
