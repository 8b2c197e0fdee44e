import { at, text } from '../../inventory/fields';
import { LABEL } from '../../inventory/keys';
import { KINDS } from '../../inventory/kinds';
import { groupBy } from '../../util/collections';
import type { Model } from '../model';
import { parseVersion } from '../versions';
import { managerOf, providerByLabel, splitImage } from './providers';

/** A provider that the plugin has no table for. */
export interface OtherProvider {
  name: string;
  version?: string;
}

/** Of a live cluster's Deployments only those of known providers are kept, so the Pods count too. */
export function otherProviders({ snapshot, providers }: Model): OtherProvider[] {
  const known = new Set(providers.flatMap(({ deployment, pods }) => [deployment, ...pods]));
  const labelled = [...snapshot.all(KINDS.Deployment), ...snapshot.all(KINDS.Pod)].filter(
    (object) => object.metadata.labels[LABEL.provider] && !providerByLabel(object) && !known.has(object),
  );
  return [...groupBy(labelled, ({ metadata }) => metadata.labels[LABEL.provider] ?? '')].map(([name, [object]]) => {
    const podSpec = at(object, 'spec.template.spec') ?? object.spec;
    const { tag } = splitImage(text(managerOf(podSpec), 'image') ?? '');
    return { name, version: parseVersion(tag) && tag };
  });
}
