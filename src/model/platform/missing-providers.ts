// Providers that are gone, and the interrupted upgrade that stops several at once.
import { at, list, numberAt } from '../../inventory/fields';
import { KINDS, type Kind } from '../../inventory/kinds';
import { isDeleting, type KubeObject } from '../../inventory/object';
import { present } from '../../util/collections';
import type { Model } from '../model';
import { isUsed } from './dependents';
import { hasClusterctlLabel } from './installer';
import { PROVIDER_IDS, providerByLabel, type Provider, type ProviderId } from './providers';

export interface MissingProvider {
  id: ProviderId;
  /** They outlast an uninstall, and the deletion with which `clusterctl upgrade` begins. */
  crds: [KubeObject, ...KubeObject[]];
}

/** Whether it may run under a Deployment that does not identify it, or outside the cluster. */
function mayRunElsewhere(id: ProviderId, { webhooks, snapshot }: Model): boolean {
  const own = (kind: Kind) => snapshot.all(kind).filter((object) => providerByLabel(object) === id);
  // A bundle holds only the Pods of the Deployments that were identified.
  const seesPods = snapshot.knows(KINDS.Pod) && snapshot.contents.source !== 'bundle';
  const hasBackend = seesPods
    ? own(KINDS.Pod).some((pod) => !isDeleting(pod))
    : own(KINDS.EndpointSlice).some((slice) => list(slice, 'endpoints').length > 0);
  const leadsOutside = own(KINDS.Service).some((service) => !at(service, 'spec.selector'));
  return hasBackend || leadsOutside || webhooks.some(({ provider, url }) => provider === id && url !== undefined);
}

/** The providers that clusters need, whose CRDs are installed, and that have no Deployment. */
export function missingProviders(model: Model): MissingProvider[] {
  // Files with one provider's Deployment were saved from its namespace, and say nothing about the others.
  if (model.providers.length < 2) return [];
  return PROVIDER_IDS.filter((id) => !model.provider(id)).flatMap((id) => {
    const [crd, ...more] = model.snapshot
      .all(KINDS.CustomResourceDefinition)
      .filter((each) => providerByLabel(each) === id);
    return crd && isUsed(id, model) && !mayRunElsewhere(id, model) ? [{ id, crds: [crd, ...more] }] : [];
  });
}

/** The order in which clusterctl replaces the providers, after it has scaled them all to zero. */
const CLUSTERCTL_ORDER: ProviderId[] = ['core', 'bootstrap', 'controlPlane', 'capo'];

export interface InterruptedUpgrade {
  stopped: [Provider, ...Provider[]];
  missing: MissingProvider[];
  /** Without this, someone may have scaled the providers down by hand. */
  isCertain: boolean;
}

export function interruptedUpgrade(model: Model, allMissing: MissingProvider[]): InterruptedUpgrade | undefined {
  const installed = present(CLUSTERCTL_ORDER.map((id) => model.provider(id)));
  const [first, ...others] = installed.filter(({ deployment }) => numberAt(deployment, 'spec.replicas') === 0);
  if (!first) return undefined;
  const stopped: InterruptedUpgrade['stopped'] = [first, ...others];
  const missing = allMissing.filter(({ id }) => CLUSTERCTL_ORDER.includes(id));
  const core = model.provider('core');
  const lagsBehindCore = ({ id, version }: Provider) =>
    id !== 'capo' && version !== undefined && core?.version !== undefined && version !== core.version;
  const isCertain = missing.length > 0 || stopped.some(lagsBehindCore);
  // clusterctl has no part in stopping the operator, so then it was a person who stopped everything.
  const isOperatorStopped = numberAt(model.provider('cso')?.deployment, 'spec.replicas') === 0;
  const isLikely =
    others.length > 0 && !isOperatorStopped && stopped.every(({ deployment }) => hasClusterctlLabel(deployment));
  return isCertain || isLikely ? { stopped, missing, isCertain } : undefined;
}
