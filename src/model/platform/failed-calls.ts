import type { Evidence } from '../../contract/common';
import { list, text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import { present } from '../../util/collections';
import { lastActivity } from '../cluster/activity';
import { conditionsMentioning } from '../conditions';
import { conditions, fact } from '../evidence';
import { objectsOf, type AssessedCluster, type Model } from '../model';
import type { Release } from '../stack/releases';
import { isCapoLeftover } from './capo-leftover';
import { LONGEST_BACKOFF } from './recovery';
import { parseFailedCall, webhooksCalled, type FailedCall, type Webhook } from './webhooks';

/** A condition, status or event that reports a failed webhook call. */
export interface CallReport {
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

function reportOf(message: string, model: Model, where: Omit<CallReport, 'call' | 'webhooks'>): CallReport[] {
  const call = parseFailedCall(message);
  return call && !isOutdatedCall(call, model)
    ? [{ call, webhooks: webhooksCalled(call, model.webhooks), ...where }]
    : [];
}

function inConditions(object: KubeObject, model: Model, cluster?: AssessedCluster): CallReport[] {
  // Available only repeats the other conditions.
  const found = conditionsMentioning(object, 'webhook').find(({ type }) => type !== 'Available');
  if (!found) return [];
  const since = cluster?.object === object ? lastActivity(cluster) : found.since;
  return reportOf(found.message, model, { evidence: conditions(found), since, cluster, inEvent: false });
}

function inRelease({ object }: Release, model: Model): CallReport[] {
  const errors = present(list(object, 'status.resources').map((resource) => text(resource, 'error')));
  return [
    ...inConditions(object, model),
    ...errors.flatMap((error) =>
      reportOf(error, model, { evidence: [fact(object, 'status.resources', error)], inEvent: false }),
    ),
  ];
}

/** A report in an event has no cluster: it can show a fault of the platform, and never that a cluster is stuck. */
export function findFailedCalls(model: Model): CallReport[] {
  return [
    ...model.clusters
      .filter(({ pausedBy }) => !pausedBy)
      .flatMap((cluster) => objectsOf(cluster).flatMap((object) => inConditions(object, model, cluster))),
    ...model.releases.filter(({ ready }) => !ready).flatMap((release) => inRelease(release, model)),
    // Events outlive their cause by an hour. One that still happens is repeated with each retry.
    ...model.warnings
      .filter(({ lastSeen = 0 }) => model.now - lastSeen < LONGEST_BACKOFF)
      .flatMap(({ about, reason, message }) =>
        reportOf(message, model, {
          evidence: [{ object: about, field: `event[${reason}]`, value: message }],
          inEvent: true,
        }),
      ),
  ];
}

/** The entries that are known, or were seen, to be stale. */
export function staleWebhooks(model: Model, reports = findFailedCalls(model)): Webhook[] {
  const seen = new Set(reports.filter(({ call }) => call.notFound).flatMap(({ webhooks }) => webhooks));
  return model.webhooks.filter((webhook) => seen.has(webhook) || isCapoLeftover(webhook, model));
}
