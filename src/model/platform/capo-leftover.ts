import { flag, list, text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import type { Model } from '../model';
import { isAtLeast, isBelow } from '../versions';
import type { Webhook } from './webhooks';

const NAME = /^default\.openstack(cluster|machine)(template)?\.infrastructure\.cluster\.x-k8s\.io$/;

function crdVersions(resource: string, model: Model): unknown[] | undefined {
  const crd = model.snapshot.get(
    KINDS.CustomResourceDefinition,
    undefined,
    `${resource}.${KINDS.OpenStackMachine.group}`,
  );
  return crd && list(crd, 'spec.versions');
}

export const hasCapoLeftoverName = ({ type, name }: Webhook): boolean => type === 'mutating' && NAME.test(name);

/** One of the mutating webhooks that CAPO had up to 0.9, under a CAPO that no longer serves them. */
export function isCapoLeftover(webhook: Webhook, model: Model): boolean {
  if (!hasCapoLeftoverName(webhook)) return false;
  const version = model.provider('capo')?.version;
  const forOldApis = webhook.rules.every(({ versions }) => versions.every((name) => name.startsWith('v1alpha')));
  // A release after 0.15 may bring mutating webhooks back, for its own API versions.
  if (version) return isAtLeast(version, '0.10.0') && (forOldApis || isBelow(version, '0.16.0'));
  return (
    forOldApis && (crdVersions('openstackclusters', model) ?? []).some((entry) => text(entry, 'name') === 'v1beta1')
  );
}

/**
 * Whether any write can still reach the webhook; undefined if the CRDs do not say. With `matchPolicy: Equivalent`
 * a rule catches writes to every version for as long as the CRD lists the rule's own, served or not.
 */
export function catchesWrites(webhook: Webhook, model: Model): boolean | undefined {
  const verdicts = webhook.rules.flatMap(({ resources, versions }) =>
    resources.map((resource) =>
      crdVersions(resource, model)?.some(
        (entry) =>
          (webhook.equivalent || flag(entry, 'served')) &&
          versions.some((name) => name === '*' || name === text(entry, 'name')),
      ),
    ),
  );
  if (verdicts.includes(true)) return true;
  return verdicts.includes(undefined) ? undefined : false;
}

/** The known leftover, once its rules can match nothing. It is never called, and its removal needs no dry run. */
export const matchesNothing = (webhook: Webhook, model: Model): boolean =>
  isCapoLeftover(webhook, model) && catchesWrites(webhook, model) === false;
