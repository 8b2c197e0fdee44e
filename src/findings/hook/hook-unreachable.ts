import { refOf } from '../../inventory/object';
import { addressOf, serviceIn, serviceTitle } from '../../model/platform/webhooks';
import type { ClusterCheck } from '../check';
import { defineFinding } from '../finding';
import { conditions } from '../shared/evidence';
import { topologyFault } from '../shared/timing';

export const isHookTransportError = (error: string): boolean =>
  error.includes('failed to call extension handler') && /http call failed|got response with status code/.test(error);

/** The ExtensionConfig of the handler that an error names. */
export function extensionIn(error: string): string | undefined {
  return /failed to call extension handler \\?"[^".]+\.([^"\\]+)/.exec(error)?.[1];
}

const check: ClusterCheck = {
  run(cluster, context) {
    const { error, condition } = cluster.topology;
    if (!error || !isHookTransportError(error) || cluster.pausedBy) return [];
    const name = extensionIn(error);
    const extension = context.model.webhooks.find((webhook) => webhook.type === 'extension' && webhook.name === name);
    const called = extension?.service ?? serviceIn(error);
    const address = called ? serviceTitle(called) : extension ? addressOf(extension) : (name ?? 'its extension');
    return [
      {
        ...topologyFault(context, cluster),
        object: refOf(extension?.owner ?? cluster.object),
        summary: `Cluster API cannot reach the hook at ${address}`,
        help: /x509|tls:/.test(error)
          ? "The hook's certificate is not accepted. Check the ExtensionConfig's CA bundle, and whether cert-manager renews it."
          : 'Check that the Service has ready endpoints, and that no network policy stands in the way.',
        evidence: conditions(condition),
        inspect: called && context.commands.kubectl(['describe', 'service', called.name], called.namespace),
        provider: extension?.provider ?? (name?.startsWith('cso-') ? 'cso' : undefined),
      },
    ];
  },
};

export const hookUnreachable = defineFinding({
  code: 'hook-unreachable',
  title: 'Cluster API cannot reach a lifecycle hook',
  cause:
    "Before and after an upgrade, Cluster API calls the hooks that an ExtensionConfig registers. One call ends in a network or TLS error, or an HTTP status other than 200. The Cluster's TopologyReconciled condition holds the error, and nothing moves until a call gets through.",
  help: 'Check that the Service named in the ExtensionConfig has ready endpoints, that no network policy stands between it and Cluster API, and that the CA bundle signs its certificate. Cluster API backs off after errors; changing any annotation on the Cluster makes it try again at once.',
  reasons: {},
  rank: 90,
  explains: [],
  symptomOfOutage: [],
  steps: ['hook'],
  beforeUpgrade: 'unchanged',
  checks: { cluster: check },
  repair: null,
});
