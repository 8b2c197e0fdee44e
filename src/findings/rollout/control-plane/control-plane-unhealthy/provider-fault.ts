// The provider inspects a control plane only after its own first steps. If one of those fails, the Machines show nothing.
import { isKubeadm } from '../../../../model/cluster/groups';
import { unlessTrue, whenFalse } from '../../../../model/conditions';
import { conditions } from '../../../../model/evidence';
import { pointsToLog, quoteOf } from '../../../../model/messages';
import { withOwnersError } from '../../../kit/controller-error';
import { isOverdue } from '../../../kit/symptom';
import { ownerOfGroup } from '../../cluster/group-obstacle';
import type { ControlPlaneSubject, ControlPlaneSymptom } from './subject';

export const PROVIDER_REASONS = {
  'certificates-missing': "The Secrets with the cluster's certificate authorities are missing or unreadable.",
  'inspection-failed': 'The provider fails before it can inspect the control plane. The finding quotes its error.',
};
type ProviderFault = ControlPlaneSymptom<keyof typeof PROVIDER_REASONS>;

const KEEP_MACHINES = 'Delete no control plane Machine: nothing shows that etcd or a component has failed.';

function missingCertificates({ cluster, group, context }: ControlPlaneSubject): ProviderFault | undefined {
  const missing = whenFalse(group.object, 'CertificatesAvailable');
  const secrets = ['ca', 'etcd', 'sa', 'proxy'].map((suffix) => `${cluster.name}-${suffix}`);
  return (
    missing && {
      reason: 'certificates-missing',
      cause: `the control plane provider cannot read the cluster's certificates: ${quoteOf(missing)}`,
      help: `Without them it can neither inspect etcd nor join a Machine. Restore the Secrets ${secrets.join(', ')} in the management cluster, from a backup or from /etc/kubernetes/pki on a control plane Node. New certificates would not be trusted. ${KEEP_MACHINES}`,
      inspect: context.commands.kubectl(['get', 'secrets', ...secrets], cluster.namespace),
      since: missing.since,
      isFault: true,
      hasOwnCause: true,
      stopsEveryMachine: true,
      machines: [],
      evidence: conditions(missing),
    }
  );
}

function failedInspection({ cluster, group, context }: ControlPlaneSubject): ProviderFault | undefined {
  const failed = unlessTrue(group.object, 'ControlPlaneComponentsHealthy');
  if (!failed || !pointsToLog(failed)) return undefined;
  const wait = {
    reason: 'inspection-failed' as const,
    cause: 'the control plane provider cannot inspect the control plane',
    waitsFor: 'waiting for the provider to inspect the control plane',
    help: `Only its log says why. ${KEEP_MACHINES}`,
    since: failed.since,
    isUnusual: isOverdue(failed.since, context),
    evidence: conditions(failed),
  };
  return { ...wait, ...withOwnersError(wait, ownerOfGroup(group), cluster, context), machines: [] };
}

export const providerFault = (subject: ControlPlaneSubject): ProviderFault | undefined =>
  isKubeadm(subject.group) ? (missingCertificates(subject) ?? failedInspection(subject)) : undefined;
