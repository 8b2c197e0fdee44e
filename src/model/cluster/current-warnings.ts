// An event stays for an hour after its error has passed, so most Warning events of a cluster are history.
import { KINDS } from '../../inventory/kinds';
import { createdAt, deletedAt, type KubeObject } from '../../inventory/object';
import { uniqueBy } from '../../util/collections';
import { latest, MINUTE, SECOND } from '../../util/time';
import { isPassingConflict } from '../api-error';
import { lastTransition } from '../conditions';
import { entriesOf, isAbout, type LogEntry } from '../logs/entries';
import { isSameError, isWaitMessage, shapeOf } from '../messages';
import type { Model } from '../model';
import { LONGEST_BACKOFF } from '../platform/recovery';
import type { WarningEvent } from '../warnings';
import { readySince } from './activity';
import type { Cluster } from './cluster';

/** A controller reports an error a moment before it sets the condition that dates it. */
const REPORTED_EARLIER = 10 * SECOND;
/** Two errors that both still happen are reported in turns. */
const SAME_ROUND = MINUTE;

/** An error that still happens is reported within the longest back-off, plus the five minutes for which events are throttled. */
export const LONGEST_SILENCE = LONGEST_BACKOFF + 5 * MINUTE;

/** When an object's controller last got something done. An error from before that has passed. */
export function lastMove(object: KubeObject, cluster: Cluster): number | undefined {
  if (object === cluster.object) return cluster.topology.since;
  const group = cluster.groups.find((candidate) => candidate.object === object || candidate.sets.includes(object));
  if (!group && object.kind !== KINDS.Machine.kind) return latest([deletedAt(object), lastTransition(object)]);
  const machines = group?.machines ?? cluster.machines.filter((machine) => machine.object === object);
  return latest([
    ...(group?.sets.map(createdAt) ?? []),
    ...machines.flatMap((machine) => [createdAt(machine.object), deletedAt(machine.object), readySince(machine)]),
  ]);
}

export const isSince = (time: number | undefined, start: number | undefined): boolean =>
  time === undefined || start === undefined || time >= start - REPORTED_EARLIER;

function lastLoggedError(object: KubeObject, { snapshot, now }: Model): LogEntry | undefined {
  const isError = (entry: LogEntry) => entry.isError && isAbout(entry, object) && !isPassingConflict(entry.text);
  const lines = (snapshot.contents.logs ?? []).flatMap((tail) => entriesOf(tail, now).findLast(isError) ?? []);
  return lines.sort((a, b) => (b.time ?? 0) - (a.time ?? 0))[0];
}

/** The Warning events about an object whose error has neither passed nor given way to another, the newest first. */
export function currentWarnings(object: KubeObject, cluster: Cluster, model: Model): WarningEvent[] {
  const events = model.warningsAbout(object);
  if (!events.length) return [];
  const start = latest([lastMove(object, cluster), (events[0]?.lastSeen ?? 0) - SAME_ROUND]);
  const logged = lastLoggedError(object, model);
  const hasGivenWay = ({ lastSeen, message }: WarningEvent) =>
    logged !== undefined && !isSince(lastSeen, logged.time) && !isSameError(message, logged.text);
  // A wait that goes on is reported again and again.
  const isOver = ({ lastSeen, message }: WarningEvent) =>
    isWaitMessage(message) && !isSince(lastSeen, model.now - LONGEST_SILENCE);
  return uniqueBy(
    events.filter((event) => isSince(event.lastSeen, start) && !hasGivenWay(event) && !isOver(event)),
    ({ reason, message }) => `${reason} ${shapeOf(message)}`,
  );
}
