import { at } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import { readSelector, selects } from '../../inventory/selector';
import type { Snapshot } from '../../inventory/snapshot';
import { whenFalse, whenTrue, type Condition } from '../conditions';
import type { Model } from '../model';
import type { ProviderId } from './providers';
import type { Webhook } from './webhooks';

const NAME_LABEL = 'kubernetes.io/metadata.name';

export const namespaceSelectorOf = (config: KubeObject) => readSelector(at(config, 'spec.namespaceSelector'));

/** A selector by name alone can be judged without reading the Namespace. */
export const needsNamespaceLabels = (config: KubeObject): boolean =>
  namespaceSelectorOf(config).some(({ key }) => key !== NAME_LABEL);

/** False only if an ExtensionConfig is known not to cover the namespace. */
export function maySelect(config: KubeObject, namespace: string, snapshot: Snapshot): boolean {
  const labels = snapshot.get(KINDS.Namespace, undefined, namespace)?.metadata.labels;
  if (!labels && needsNamespaceLabels(config)) return true;
  return selects(namespaceSelectorOf(config), { ...labels, [NAME_LABEL]: namespace });
}

/** The ExtensionConfigs that register the operator's hooks. */
export function operatorExtensions(webhooks: Webhook[]): KubeObject[] {
  return webhooks.filter(({ type, provider }) => type === 'extension' && provider === 'cso').map(({ owner }) => owner);
}

/** Whether Cluster API calls an extension's hooks for the Clusters of a namespace. */
export function isCalledFor(config: KubeObject, namespace: string, snapshot: Snapshot): boolean {
  return whenTrue(config, 'Discovered') !== undefined && maySelect(config, namespace, snapshot);
}

/**
 * The ExtensionConfigs whose discovery fails. Cluster API exits a minute after its start unless it can discover every
 * one, whichever namespaces they select.
 */
export function undiscoveredExtensions({ webhooks }: Model): { extension: Webhook; discovery: Condition }[] {
  return webhooks.flatMap((extension) => {
    const discovery = extension.type === 'extension' && whenFalse(extension.owner, 'Discovered');
    return discovery ? [{ extension, discovery }] : [];
  });
}

/** The extension that an error names, and the provider that serves it. */
export function extensionCalled(error: string, { webhooks }: Model): { extension?: Webhook; provider?: ProviderId } {
  const name = extensionIn(error);
  const extension = webhooks.find((webhook) => webhook.type === 'extension' && webhook.name === name);
  return { extension, provider: extension?.provider ?? (name?.startsWith('cso-') ? 'cso' : undefined) };
}

/** The ExtensionConfig of the handler that an error names. */
export function extensionIn(error: string): string | undefined {
  return /failed to call extension handler \\?"[^".]+\.([^"\\]+)/.exec(error)?.[1];
}
