import { stringMap } from '../../inventory/fields';
import { LABEL } from '../../inventory/keys';
import { KINDS } from '../../inventory/kinds';
import { namespaceOf } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import type { Query } from '../../kube/api/api';
import { readProviders } from '../../model/platform/providers';
import { readWebhooks } from '../../model/platform/webhooks';
import { present, unique } from '../../util/collections';
import { named } from './queries';

/** The Pods, Services and CRDs of providers that the label did not find. */
export function unlabelledQueries(snapshot: Snapshot): Query[] {
  const providers = readProviders(snapshot);
  const homes = providers.map(({ deployment }) => namespaceOf(deployment));
  const webhooks = readWebhooks(snapshot, providers);
  const sliced = new Set(
    snapshot
      .all(KINDS.EndpointSlice)
      .map((slice) => `${namespaceOf(slice)}/${slice.metadata.labels[LABEL.service] ?? ''}`),
  );
  const unseen = webhooks.map(
    ({ service, provider }) =>
      service &&
      (provider ?? homes.includes(service.namespace)) &&
      !sliced.has(`${service.namespace}/${service.name}`) &&
      service.namespace,
  );
  const capoResources = webhooks
    .filter(({ type, provider }) => type === 'mutating' && provider === 'capo')
    .flatMap(({ rules }) => rules.flatMap(({ resources }) => resources));
  const crds = unique(capoResources).map((resource) => `${resource}.${KINDS.OpenStackMachine.group}`);
  return [
    ...providers
      .filter(({ deployment }) => !(LABEL.provider in stringMap(deployment, 'spec.template.metadata.labels')))
      .map(({ deployment }) => ({
        kind: KINDS.Pod,
        namespace: namespaceOf(deployment),
        labelSelector: Object.entries(stringMap(deployment, 'spec.selector.matchLabels'))
          .map((pair) => pair.join('='))
          .join(),
      })),
    ...unique(present(unseen)).flatMap((namespace) =>
      [KINDS.Service, KINDS.EndpointSlice].map((kind) => ({ kind, namespace })),
    ),
    ...crds
      .filter((name) => !snapshot.get(KINDS.CustomResourceDefinition, undefined, name))
      .map((name) => ({ kind: KINDS.CustomResourceDefinition, fieldSelector: named(name) })),
  ];
}
