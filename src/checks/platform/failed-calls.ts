import { MINUTE } from '../../common/time';
import { lastActivity } from '../../model/activity';
import { conditionsMentioning } from '../../model/conditions';
import { objectsOf, type AssessedCluster, type Model } from '../../model/model';
import { parseFailedCall, webhooksCalled, type FailedCall, type Webhook } from '../../model/webhooks';
import { list, text } from '../../snapshot/fields';
import { KINDS } from '../../snapshot/kinds';
import type { KubeObject } from '../../snapshot/object';
import type { Evidence } from '../check';
import { conditions, fact, warnings } from '../evidence';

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

function sightingsOn(object: KubeObject, model: Model, cluster?: AssessedCluster): Sighting[] {
  const sighting = (message: string, evidence: Evidence[], since: number | undefined, inEvent = false): Sighting[] => {
    const call = parseFailedCall(message);
    if (!call || isOutdatedCall(call, model)) return [];
    return [{ call, webhooks: webhooksCalled(call, model.webhooks), evidence, since, cluster, inEvent }];
  };
  // Available only repeats the other conditions.
  const failing = conditionsMentioning(object, 'webhook').filter(({ type }) => type !== 'Available');
  return [
    ...failing
      .slice(0, 1)
      .flatMap((found) =>
        sighting(
          found.message,
          conditions(found),
          cluster && object === cluster.object ? lastActivity(cluster) : found.since,
        ),
      ),
    ...(object.kind === KINDS.ClusterStackRelease.kind ? list(object, 'status.resources') : []).flatMap((resource) => {
      const error = text(resource, 'error');
      return error ? sighting(error, [fact(object, 'status.resources', error)], undefined) : [];
    }),
    ...model
      .warningsAbout(object)
      .filter(({ lastSeen = 0 }) => model.now - lastSeen < EVENT_FRESH_FOR)
      .flatMap((event) => sighting(event.message, warnings([event]), undefined, true)),
  ];
}

export function findFailedCalls(model: Model): Sighting[] {
  return [
    ...model.clusters
      .filter(({ pausedBy }) => !pausedBy)
      .flatMap((cluster) => objectsOf(cluster).flatMap((object) => sightingsOn(object, model, cluster))),
    ...model.releases.filter(({ ready }) => !ready).flatMap(({ object }) => sightingsOn(object, model)),
  ];
}
