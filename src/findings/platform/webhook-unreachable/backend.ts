import type { Evidence } from '../../../contract/common';
import { at, list, text, time } from '../../../inventory/fields';
import { ANNOTATION, LABEL } from '../../../inventory/keys';
import { KINDS } from '../../../inventory/kinds';
import { createdAt, namespaceOf, type KubeObject } from '../../../inventory/object';
import type { Snapshot } from '../../../inventory/snapshot';
import { fact } from '../../../model/evidence';
import type { Model } from '../../../model/model';
import { providerByLabel } from '../../../model/platform/providers';
import type { Webhook } from '../../../model/platform/webhooks';
import { expiryOf } from '../../../util/certificates';
import { formatTime, latest } from '../../../util/time';

/** Why a call to a webhook cannot succeed, whether or not one has been made. */
export interface BackendProblem {
  reason: 'service-missing' | 'no-endpoints' | 'ca-missing' | 'ca-expired';
  evidence: Evidence;
  since?: number;
}

/** Whether the list of Services would have returned this one, whatever its labels. */
function wouldBeListed(namespace: string, owner: KubeObject, snapshot: Snapshot): boolean {
  if (!snapshot.knows(KINDS.Service, namespace, {})) return false;
  // Files do not record their selector. They are usually saved by the provider label, which not every provider sets.
  const hasUnlabelled = snapshot.all(KINDS.Service).some((service) => !providerByLabel(service));
  return snapshot.contents.source !== 'files' || hasUnlabelled || providerByLabel(owner) !== undefined;
}

function endpointProblem({ service: wanted, owner }: Webhook, { snapshot }: Model): BackendProblem | undefined {
  if (!wanted) return undefined;
  const service = snapshot.get(KINDS.Service, wanted.namespace, wanted.name);
  if (!service) {
    if (!wouldBeListed(wanted.namespace, owner, snapshot)) return undefined;
    return {
      reason: 'service-missing',
      evidence: fact(owner, 'clientConfig.service', `${wanted.namespace}/${wanted.name}`),
    };
  }
  // An EndpointSlice has the labels of its Service.
  const areSlicesListed = snapshot.knows(KINDS.EndpointSlice, wanted.namespace, service.metadata.labels);
  if (text(service, 'spec.type') === 'ExternalName' || !areSlicesListed) return undefined;
  const slices = snapshot
    .all(KINDS.EndpointSlice)
    .filter((slice) => namespaceOf(slice) === wanted.namespace && slice.metadata.labels[LABEL.service] === wanted.name);
  if (slices.some((slice) => list(slice, 'endpoints').some((endpoint) => at(endpoint, 'conditions.ready') !== false))) {
    return undefined;
  }
  return {
    reason: 'no-endpoints',
    evidence: fact(slices[0] ?? service, 'endpoints', 'none is ready'),
    since: latest(slices.map((slice) => time(slice.metadata.annotations[ANNOTATION.endpointsChanged], ''))),
  };
}

function caProblem(
  { service, caBundle, owner, type }: Webhook,
  now: number,
  expiry: typeof expiryOf,
): BackendProblem | undefined {
  // "Cg==" is the placeholder that manifests carry until the CA is injected.
  const isEmpty = !caBundle || caBundle === 'Cg==';
  if (isEmpty) {
    // A URL may have a public certificate. A CRD that was saved without its bulk may have lost its bundle too.
    const matters = service && (type !== 'conversion' || caBundle);
    return matters
      ? { reason: 'ca-missing', evidence: fact(owner, 'clientConfig.caBundle', 'not set'), since: createdAt(owner) }
      : undefined;
  }
  const end = expiry(caBundle);
  if (end === undefined || end > now) return undefined;
  return {
    reason: 'ca-expired',
    evidence: fact(owner, 'clientConfig.caBundle', `expired at ${formatTime(end)}`),
    since: end,
  };
}

/** Many webhooks share a CA bundle, and parsing one is slow. */
export function backendInspector(model: Model): (webhook: Webhook) => BackendProblem | undefined {
  const expiries = new Map<string, number | undefined>();
  const expiry = (bundle: string) => {
    if (!expiries.has(bundle)) expiries.set(bundle, expiryOf(bundle));
    return expiries.get(bundle);
  };
  return (webhook) => endpointProblem(webhook, model) ?? caProblem(webhook, model.now, expiry);
}
