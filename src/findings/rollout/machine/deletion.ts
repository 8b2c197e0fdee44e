import { numberAt, text } from '../../../inventory/fields';
import type { KubeObject } from '../../../inventory/object';
import { unique } from '../../../util/collections';
import { parseDuration, SECOND } from '../../../util/time';

/** When Cluster API gives up on a step, if the Machine has a timeout for it. */
export function deadline(object: KubeObject, name: string, start: number | undefined): number | undefined {
  const timeout =
    (numberAt(object, `spec.deletion.${name}Seconds`) ?? 0) * SECOND ||
    parseDuration(text(object, `spec.${name}`) ?? '');
  return timeout && start ? start + timeout : undefined;
}

export const captures = (message: string, pattern: RegExp) =>
  unique([...message.matchAll(pattern)].map(([, found = '']) => found));
