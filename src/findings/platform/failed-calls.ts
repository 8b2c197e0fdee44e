import type { Evidence } from '../../contract/common';
import { list, text } from '../../inventory/fields';
import { kindKey, KINDS } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import { lastActivity } from '../../model/cluster/activity';
import { conditionsMentioning } from '../../model/conditions';
import { conditions, fact } from '../../model/evidence';
import { objectsOf, type AssessedCluster, type Model } from '../../model/model';
import { LONGEST_BACKOFF } from '../../model/platform/recovery';
import { parseFailedCall, webhooksCalled, type FailedCall, type Webhook } from '../../model/platform/webhooks';
import type { Release } from '../../model/stack/releases';
import { present } from '../../util/collections';
import type { Input } from '../check';
import { warnings } from '../kit/evidence';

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
      .flatMap((event) => reportOf(event.message, model, { evidence: warnings([event]), inEvent: true })),
  ];
}

const REPORTING_KINDS = [KINDS.Event, KINDS.Cluster, KINDS.ClusterStackRelease];

/** The kinds that report failed calls and could not be read. Events are not listed everywhere, which is no gap. */
export function unreadReports({ snapshot }: Model): Input[] {
  const unread = snapshot.contents.coverage.filter(({ outcome }) => outcome === 'forbidden' || outcome === 'failed');
  return REPORTING_KINDS.flatMap((kind) =>
    unread
      .filter((entry) => entry.kind === kindKey(kind))
      .map(({ namespace }) => (namespace ? { kind, namespace } : kind)),
  );
}
