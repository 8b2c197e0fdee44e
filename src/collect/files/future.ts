import { isRecord, list } from '../../inventory/fields';
import { titleOf, type KubeObject } from '../../inventory/object';
import { compareText } from '../../util/collections';
import { formatTime, MINUTE } from '../../util/time';
import { plural } from '../../util/words';

const TOLERANCE = MINUTE;

/** A sentence about the objects that claim to have been created, or to have changed, after `now`. */
export function futureTimestampNote(objects: KubeObject[], now: number): string | undefined {
  const limit = formatTime(now + TOLERANCE);
  // Comparing the text first saves parsing every timestamp of a fleet.
  const isAhead = (stamp: unknown): stamp is string =>
    typeof stamp === 'string' && (stamp > limit || !stamp.endsWith('Z')) && Date.parse(stamp) > now + TOLERANCE;
  const ahead = objects.flatMap((object) => {
    const transitions = list(object, 'status.conditions').map((item) => isRecord(item) && item.lastTransitionTime);
    const stamp = [object.metadata.creationTimestamp, ...transitions].find(isAhead);
    return stamp ? [{ title: titleOf(object), stamp }] : [];
  });
  const [first, ...others] = ahead.sort((a, b) => compareText(a.title, b.title));
  if (!first) return undefined;
  const more = others.length
    ? `, as ${others.length === 1 ? 'does' : 'do'} ${plural(others.length, 'other object')}`
    : '';
  return `${first.title} has a timestamp ahead of the clock (${formatTime(Date.parse(first.stamp))})${more}. Ages may be wrong.`;
}
