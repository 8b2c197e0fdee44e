// What to do about an API server's refusal, in whichever condition, event or log it stands.
import { firstOfErrors, parseApiError, type ApiError } from '../../model/api-error';
import type { Cluster } from '../../model/cluster/cluster';
import { errorTail } from '../../model/messages';
import type { Context } from '../check';

export interface ErrorAdvice {
  /** The words of the error that matter. */
  cause: string;
  /** The same for the same refusal of another object. */
  key: string;
  /** What removes the cause. It says nothing of retries, which depend on who was refused. */
  help: string;
  inspect: string;
  /** False if the error may follow from a fault that has a finding of its own. */
  hasOwnCause: boolean;
}

type Remedy = [help: string, inspect: string[], namespace?: string];

function restoring({ resource, name }: { resource: string; name: string }, cluster: Cluster): string {
  if (name === 'kubeadm-config') {
    return "Restore it from a backup, or run `kubeadm init phase upload-config kubeadm --config FILE` on a control plane Node, with the control plane's ClusterConfiguration in FILE.";
  }
  if (/template/i.test(resource)) {
    return 'Restore it from a backup. If the topology generated it, a copy of a similar template will do, under that name and with the label topology.cluster.x-k8s.io/owned.';
  }
  if (['ca', 'etcd', 'sa', 'proxy'].some((suffix) => name === `${cluster.name}-${suffix}`)) {
    return 'Restore it from a backup, or from /etc/kubernetes/pki on a control plane Node. A new certificate would not be trusted.';
  }
  return 'Create it again, or correct the name that refers to it.';
}

function remedyFor(error: ApiError, where: string, namespace: string, cluster: Cluster): Remedy {
  const { name } = error;
  const webhooks = [
    'get',
    'validatingwebhookconfigurations,mutatingwebhookconfigurations',
    '-o',
    'custom-columns=NAME:.metadata.name,WEBHOOKS:.webhooks[*].name',
  ];
  switch (error.kind) {
    case 'policy':
      return [
        `ValidatingAdmissionPolicy ${name} in ${where} denies the request. Meet its rule, or exempt the controller's requests in the policy or its binding.`,
        ['get', 'validatingadmissionpolicy', name, '-o', 'yaml'],
      ];
    case 'webhook':
      return [
        `Admission webhook ${name} in ${where} denies the request${error.rule ? ` by its policy ${error.rule}` : ''}. Meet its rule, or exempt this object from it.`,
        webhooks,
      ];
    case 'webhook-down':
      return [
        `Admission webhook ${name} in ${where} does not answer. Bring its backend up, or delete its configuration if it is a leftover.`,
        webhooks,
      ];
    case 'quota':
      return [
        `ResourceQuota ${name} in namespace ${namespace} of ${where} allows no more. Raise it: a rollout creates the new objects before it deletes the old ones.`,
        ['describe', 'resourcequota', name],
        namespace,
      ];
    case 'namespace-ending':
      return [
        `Namespace ${name} in ${where} is being deleted, which cannot be undone. Nothing can be created in it, so save what you need from it now.`,
        ['get', 'namespace', name, '-o', 'yaml'],
      ];
    case 'rbac': {
      const [resource = '', subresource] = error.resource.split('/');
      return [
        `RBAC in ${where} does not let ${name} ${error.verb} ${error.resource}. Restore the role or role binding that granted this. A provider's own come with its manifests.`,
        [
          'auth',
          'can-i',
          error.verb,
          resource,
          ...(subresource ? [`--subresource=${subresource}`] : []),
          `--as=${name}`,
        ],
        error.namespace,
      ];
    }
    case 'invalid':
      return [
        `The API server of ${where} refuses that field of ${error.resource} ${name}. Correct it where the object is defined. To change an immutable field, the object must be deleted first.`,
        ['get', error.resource.toLowerCase(), name, '-o', 'yaml'],
        namespace,
      ];
    case 'missing':
      return [
        `In ${where}, ${error.resource}/${name} does not exist. ${restoring(error, cluster)}`,
        ['get', error.resource.toLowerCase()],
        namespace,
      ];
  }
}

/**
 * Undefined if the message holds no refusal by an API server. `server` says whose API the caller knows it to be;
 * without it, the message decides.
 */
export function adviceOnApiError(
  message: string,
  cluster: Cluster,
  context: Context,
  server?: ApiError['server'],
): ErrorAdvice | undefined {
  const error = parseApiError(message);
  return error && adviceOnRefusal({ ...error, server: server ?? error.server }, cluster, context);
}

export function adviceOnRefusal(error: ApiError, cluster: Cluster, { commands }: Context): ErrorAdvice {
  const isInside = error.server === 'workload';
  const [help, words, namespace] = isInside
    ? remedyFor(error, 'the workload cluster', 'kube-system', cluster)
    : remedyFor(error, 'the management cluster', cluster.namespace, cluster);
  return {
    cause: errorTail(firstOfErrors(error.words), 320),
    key: error.kind === 'missing' || error.kind === 'invalid' ? error.kind : `${error.kind} ${error.name}`,
    help,
    inspect: isInside
      ? commands.workload(cluster, [...words, ...(namespace ? ['-n', namespace] : [])])
      : commands.kubectl(words, namespace),
    hasOwnCause: error.kind !== 'webhook-down',
  };
}
