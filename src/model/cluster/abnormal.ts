// Everything on a cluster's objects that is not as it should be, whether or not a finding knows what it means.
import type { Evidence } from '../../contract/common';
import { createdAt, deletedAt, isDeleting, toKubeObject, type KubeObject } from '../../inventory/object';
import { present, uniqueBy } from '../../util/collections';
import { isDenial, isPassingConflict } from '../api-error';
import { allConditions, type Condition } from '../conditions';
import { conditions, eventEvidence, fact } from '../evidence';
import { isSameError, isWaitMessage } from '../messages';
import { objectsOf, type Model } from '../model';
import { foreignFinalizers } from './chain';
import type { Cluster } from './cluster';
import { currentWarnings } from './current-warnings';
import { templatesOf } from './groups';

/** These say that work is under way, which is normal either way. */
const ACTIVITY = /^(Updating|RollingOut|Remediating|Scaling(Up|Down)|Progressing|Reconciling)$|UpToDate$/;
/** For these, True is the bad value. */
const BAD_WHEN_TRUE = /^(Paused|Deleting)$|(Degraded|Fail(ed|ing|ure)|Error|Pressure|Stalled|Blocked|Unavailable)$/;
/** These only sum up other conditions, or repeat that a rollout is under way. */
const SUMMARY =
  /^(Ready|Available|Resized|ControlPlaneComponentsHealthy)$|(Machines|MachineSet|ControlPlane|Workers)(Ready|Available)$/;
/** On a Machine, these wait for the earlier links of its chain. */
const LATER_LINK = /^(Node\w+|\w+(Pod|Member)Healthy|InfrastructureReady|InstanceReady|Scaling\w+|EtcdClusterHealthy)$/;

export function isAbnormal({ type, status, message }: Condition): boolean {
  if (ACTIVITY.test(type)) return status === 'Unknown' || (status === 'True' && message.includes('blocked because'));
  return status !== (BAD_WHEN_TRUE.test(type) ? 'False' : 'True');
}

/** It names no problem of its own. With external etcd, the conditions about etcd stay Unknown on a healthy cluster. */
export const isSummary = ({ type, status }: Condition): boolean =>
  SUMMARY.test(type) || (type.startsWith('Etcd') && status === 'Unknown');

/** Of a type that both sets of conditions have, the newer one counts. */
export const abnormalConditions = (object: KubeObject): Condition[] =>
  uniqueBy(allConditions(object), ({ type }) => type).filter(isAbnormal);

export interface Abnormality extends Evidence {
  since?: number;
  /** It sums up or waits for something else, so it cannot be a cause. */
  isEcho: boolean;
}

function isEcho(condition: Condition): boolean {
  const { object, type, reason, message } = condition;
  if (type === 'TopologyReconciled') return !reason.includes('Fail');
  // A provider's object may have no other condition than Ready.
  if (isSummary(condition)) return !message || !/^(infrastructure|bootstrap)\./.test(object.apiVersion);
  if (!LATER_LINK.test(type)) return false;
  return (
    /^(Waiting.*|Deleting|ConnectionDown)$/.test(reason) || message.startsWith('* Machine') || isWaitMessage(message)
  );
}

function abnormalOn(object: KubeObject, cluster: Cluster, model: Model, quoted: Evidence[]): Abnormality[] {
  const isQuoted = (message: string) => quoted.some(({ value }) => isSameError(value, message));
  return [
    ...abnormalConditions(object).flatMap((condition) =>
      conditions(condition).map((evidence) => ({
        ...evidence,
        since: condition.since,
        isEcho: isEcho(condition) || (isDenial(condition.message) && isQuoted(condition.message)),
      })),
    ),
    ...foreignFinalizers(object).map((name) => ({
      ...fact(object, 'metadata.finalizers', name),
      since: deletedAt(object) ?? createdAt(object),
      isEcho: !isDeleting(object),
    })),
    ...currentWarnings(object, cluster, model).map((event) => ({
      ...eventEvidence(event),
      since: event.firstSeen,
      isEcho: isWaitMessage(event.message) || isPassingConflict(event.message) || isQuoted(event.message),
    })),
  ];
}

/** Templates are not read, so only the events about them can show. */
function templateStubs({ groups, namespace }: Cluster): KubeObject[] {
  const references = groups.flatMap(({ object }) => templatesOf(object));
  return present(
    references.map(({ kind, name }) =>
      toKubeObject({ apiVersion: `${kind.group}/v1`, kind: kind.kind, metadata: { namespace, name } }),
    ),
  );
}

/** The abnormal conditions, foreign finalizers and current Warning events that `quoted` lacks. */
export function abnormalities(cluster: Cluster, model: Model, quoted: Evidence[]): Abnormality[] {
  // A finding may quote only a part of a condition's message.
  const keyOf = ({ object, field, value }: Evidence) =>
    [object.kind, object.namespace, object.name, field, field.includes('conditions[') ? '' : value].join('\n');
  const known = new Set(quoted.map(keyOf));
  const { clusterClass, release, resourceSets } = cluster;
  const related = present([clusterClass, release?.object, ...resourceSets.map(({ object }) => object)]);
  return [...objectsOf(cluster), ...related, ...templateStubs(cluster)]
    .flatMap((object) => abnormalOn(object, cluster, model, quoted))
    .filter((item) => !known.has(keyOf(item)));
}
