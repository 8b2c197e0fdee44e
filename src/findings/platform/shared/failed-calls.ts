import { list, text } from '../../../inventory/fields';
import { KINDS } from '../../../inventory/kinds';
import type { KubeObject } from '../../../inventory/object';
import { lastActivity } from '../../../model/cluster/activity';
import { conditionsMentioning } from '../../../model/conditions';
import { objectsOf, type AssessedCluster, type Model } from '../../../model/model';
import { parseFailedCall, webhooksCalled, type FailedCall, type Webhook } from '../../../model/platform/webhooks';
import type { Release } from '../../../model/stack/releases';
import { present } from '../../../util/collections';
import { MINUTE } from '../../../util/time';
import type { Evidence } from '../../finding';
import { conditions, fact, warnings } from '../../shared/evidence';

/** Events outlive their cause by an hour. One that still happens is repeated within Cluster API's longest back-off. */
const EVENT_FRESH_FOR = 17 * MINUTE;

/** A place where a failed webhook call shows. */
export interface Sighting {
  call: FailedCall;
  /** The registered webhooks that it can be. */
  webhooks: Webhook[];
  evidence: Evidence[];
  since?: number;
  cluster?: AssessedCluster;
  inEvent: boolean;
}

/** The error names a webhook that has been removed since: the cause is gone, and the controller is backing off. */
export function isOutdatedCall(call: FailedCall, model: Model): boolean {
  const seesAll = [KINDS.MutatingWebhookConfiguration, KINDS.ValidatingWebhookConfiguration].every((kind) =>
    model.snapshot.knows(kind),
  );
  return seesAll && call.webhook !== undefined && webhooksCalled(call, model.webhooks).length === 0;
}

function sighting(message: string, model: Model, where: Omit<Sighting, 'call' | 'webhooks'>): Sighting[] {
  const call = parseFailedCall(message);
  return call && !isOutdatedCall(call, model)
    ? [{ call, webhooks: webhooksCalled(call, model.webhooks), ...where }]
    : [];
}

function inConditions(object: KubeObject, model: Model, cluster?: AssessedCluster): Sighting[] {
  // Available only repeats the other conditions.
  const found = conditionsMentioning(object, 'webhook').find(({ type }) => type !== 'Available');
  if (!found) return [];
  const since = cluster?.object === object ? lastActivity(cluster) : found.since;
  return sighting(found.message, model, { evidence: conditions(found), since, cluster, inEvent: false });
}

function inRelease({ object }: Release, model: Model): Sighting[] {
  const errors = present(list(object, 'status.resources').map((resource) => text(resource, 'error')));
  return [
    ...inConditions(object, model),
    ...errors.flatMap((error) =>
      sighting(error, model, { evidence: [fact(object, 'status.resources', error)], inEvent: false }),
    ),
  ];
}

/** A sighting in an event has no cluster: it can show a fault of the platform, and never that a cluster is stuck. */
export function findFailedCalls(model: Model): Sighting[] {
  return [
    ...model.clusters
      .filter(({ pausedBy }) => !pausedBy)
      .flatMap((cluster) => objectsOf(cluster).flatMap((object) => inConditions(object, model, cluster))),
    ...model.releases.filter(({ ready }) => !ready).flatMap((release) => inRelease(release, model)),
    ...model.warnings
      .filter(({ lastSeen = 0 }) => model.now - lastSeen < EVENT_FRESH_FOR)
      .flatMap((event) => sighting(event.message, model, { evidence: warnings([event]), inEvent: true })),
  ];
}
