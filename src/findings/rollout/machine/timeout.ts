import { numberAt, text } from '../../../inventory/fields';
import type { KubeObject } from '../../../inventory/object';
import { parseDuration, SECOND } from '../../../util/time';

type TimeoutName = 'nodeDrainTimeout' | 'nodeVolumeDetachTimeout';

/** When Cluster API gives up on a step of a deletion, if the Machine has a timeout for it. */
export function timeoutEnd(machine: KubeObject, name: TimeoutName, start: number | undefined): number | undefined {
  const seconds = numberAt(machine, `spec.deletion.${name}Seconds`);
  const duration = text(machine, `spec.${name}`);
  const timeout = seconds ? seconds * SECOND : duration && parseDuration(duration);
  return timeout && start ? start + timeout : undefined;
}
