import { at, list, text, time } from '../../../inventory/fields';
import { ANNOTATION, LABEL } from '../../../inventory/keys';
import { KINDS } from '../../../inventory/kinds';
import { createdAt, namespaceOf } from '../../../inventory/object';
import type { Model } from '../../../model/model';
import type { Webhook } from '../../../model/platform/webhooks';
import { expiryOf } from '../../../util/certificates';
import { formatTime, latest } from '../../../util/time';
import type { Evidence } from '../../finding';
import { fact } from '../../shared/evidence';

/** Why a call to a webhook cannot succeed, whether or not one has been made. */
export interface BackendProblem {
  what: string;
  evidence: Evidence;
  since?: number;
}

function endpointProblem({ service: wanted, owner }: Webhook, { snapshot }: Model): BackendProblem | undefined {
  if (!wanted || !snapshot.knows(KINDS.Service, wanted.namespace)) return undefined;
  const service = snapshot.get(KINDS.Service, wanted.namespace, wanted.name);
  if (!service) {
    return {
      what: 'does not exist',
      evidence: fact(owner, 'clientConfig.service', `${wanted.namespace}/${wanted.name}`),
    };
  }
  if (text(service, 'spec.type') === 'ExternalName' || !snapshot.knows(KINDS.EndpointSlice, wanted.namespace)) {
    return undefined;
  }
  const slices = snapshot
    .all(KINDS.EndpointSlice)
    .filter((slice) => namespaceOf(slice) === wanted.namespace && slice.metadata.labels[LABEL.service] === wanted.name);
  if (slices.some((slice) => list(slice, 'endpoints').some((endpoint) => at(endpoint, 'conditions.ready') !== false))) {
    return undefined;
  }
  return {
    what: 'has no ready endpoint',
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
      ? { what: 'has no CA bundle', evidence: fact(owner, 'clientConfig.caBundle', 'not set'), since: createdAt(owner) }
      : undefined;
  }
  const end = expiry(caBundle);
  if (end === undefined || end > now) return undefined;
  return {
    what: 'has an expired CA',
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
