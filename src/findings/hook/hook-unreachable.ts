import { refOf } from '../../inventory/object';
import { conditions } from '../../model/evidence';
import { extensionCalled, extensionIn } from '../../model/platform/extensions';
import { retryAfterRecovery } from '../../model/platform/recovery';
import { addressOf, isCertificateError, serviceIn, serviceTitle } from '../../model/platform/webhooks';
import type { ClusterCheck } from '../check';
import { defineFinding } from '../finding';
import { topologyFault } from '../kit/timing';

const reasons = {
  certificate: "Cluster API does not accept the hook server's certificate.",
  connection: 'The call is refused, times out, or gets an HTTP status other than 200.',
};

const HELP: typeof reasons = {
  certificate: "Check the ExtensionConfig's CA bundle, and that cert-manager renews the hook server's certificate.",
  connection: 'Check that the Service has ready endpoints, and that no NetworkPolicy blocks the call.',
};

export const isHookTransportError = (error: string): boolean =>
  error.includes('failed to call extension handler') && /http call failed|got response with status code/.test(error);

const check: ClusterCheck<keyof typeof reasons> = {
  run(cluster, context) {
    const { error, condition, since } = cluster.topology;
    if (!error || !isHookTransportError(error) || cluster.pausedBy) return [];
    const { extension, provider } = extensionCalled(error, context.model);
    const service = extension?.service ?? serviceIn(error);
    const address = service ? serviceTitle(service) : extension && addressOf(extension);
    const reason = isCertificateError(error) ? 'certificate' : 'connection';
    return [
      {
        ...topologyFault(context, cluster),
        reason,
        object: refOf(extension?.owner ?? cluster.object),
        summary: `Cluster API cannot reach the hook at ${address ?? extensionIn(error) ?? 'its extension'}`,
        help: HELP[reason],
        evidence: conditions(condition),
        inspect: service && context.commands.kubectl(['describe', 'service', service.name], service.namespace),
        provider,
        retryWithin: retryAfterRecovery(provider, since, context.model),
      },
    ];
  },
};

export const hookUnreachable = defineFinding({
  code: 'hook-unreachable',
  title: 'Cluster API cannot reach a lifecycle hook',
  cause:
    "Before and after an upgrade, Cluster API calls the hooks that an ExtensionConfig registers. One call ends in a network or TLS error, or an HTTP status other than 200. The Cluster's TopologyReconciled condition holds the error, and nothing moves until a call gets through.",
  help: 'Check that the Service named in the ExtensionConfig has ready endpoints, that no NetworkPolicy blocks calls from Cluster API, and that the CA bundle signs its certificate. Cluster API backs off after errors; changing any annotation on the Cluster makes it retry immediately.',
  reasons,
  steps: ['hook'],
  checks: { cluster: check },
});
