import { addressOf, serviceIn, serviceTitle } from '../../model/platform/webhooks';
import { refOf } from '../../snapshot/object';
import type { ClusterCheck } from '../check';
import { conditions } from '../evidence';
import { topologyFault } from '../timing';

export const isHookTransportError = (error: string): boolean =>
  error.includes('failed to call extension handler') && /http call failed|got response with status code/.test(error);

/** The ExtensionConfig of the handler that an error names. */
export function extensionIn(error: string): string | undefined {
  return /failed to call extension handler \\?"[^".]+\.([^"\\]+)/.exec(error)?.[1];
}

export const hookUnreachable: ClusterCheck = {
  codes: ['hook-unreachable'],
  run(cluster, context) {
    const { error, condition } = cluster.topology;
    if (!error || !isHookTransportError(error) || cluster.pausedBy) return [];
    const name = extensionIn(error);
    const extension = context.model.webhooks.find((webhook) => webhook.type === 'extension' && webhook.name === name);
    const called = extension?.service ?? serviceIn(error);
    const address = called ? serviceTitle(called) : extension ? addressOf(extension) : (name ?? 'its extension');
    return [
      {
        code: 'hook-unreachable',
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
