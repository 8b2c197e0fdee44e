import type { ObjectRef } from '../contract/common';
import { numberAt, text, time } from '../inventory/fields';
import { KINDS } from '../inventory/kinds';
import { createdAt, namespaceOf, refOf, type KubeObject } from '../inventory/object';
import type { Snapshot } from '../inventory/snapshot';
import { groupBy } from '../util/collections';

export interface WarningEvent {
  event: KubeObject;
  about: ObjectRef;
  reason: string;
  message: string;
  count: number;
  firstSeen?: number;
  lastSeen?: number;
}

/** The Warning events, the newest first. */
export function readWarnings(snapshot: Snapshot): WarningEvent[] {
  return snapshot
    .all(KINDS.Event)
    .filter((event) => event.type === 'Warning')
    .map((event) => ({
      event,
      about: {
        kind: text(event, 'involvedObject.kind') ?? '',
        namespace: namespaceOf(event),
        name: text(event, 'involvedObject.name') ?? '',
      },
      reason: text(event, 'reason') ?? '',
      message: text(event, 'message') ?? '',
      count: numberAt(event, 'series.count') ?? numberAt(event, 'count') ?? 1,
      firstSeen: time(event, 'firstTimestamp') ?? createdAt(event) ?? time(event, 'lastTimestamp'),
      lastSeen: time(event, 'series.lastObservedTime') ?? time(event, 'lastTimestamp') ?? createdAt(event),
    }))
    .sort((a, b) => (b.lastSeen ?? 0) - (a.lastSeen ?? 0));
}

export function indexWarnings(warnings: WarningEvent[]): (object: KubeObject) => WarningEvent[] {
  const keyOf = ({ namespace, kind, name }: ObjectRef) => [namespace, kind, name].join('/');
  const index = groupBy(warnings, ({ about }) => keyOf(about));
  return (object) => index.get(keyOf(refOf(object))) ?? [];
}
