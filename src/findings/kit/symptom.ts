import { flag } from '../../inventory/fields';
import { hasPauseAnnotation, type KubeObject } from '../../inventory/object';
import type { Cluster } from '../../model/cluster/cluster';
import { whenTrue } from '../../model/conditions';
import type { Context } from '../check';
import { atMostWarning, faultTiming, waitTiming, type Timing } from './timing';

export interface Onset {
  since?: number;
  /** It cannot be a normal wait. */
  isFault?: boolean;
}

export const timingOf = ({ since, isFault }: Onset, cluster: Cluster, context: Context): Timing =>
  (isFault ? faultTiming : waitTiming)(context, since, cluster);

/** The object whose pause stops the controllers of these objects. The annotation on a Cluster does not stop them. */
export function pauseOver(cluster: Cluster, objects: KubeObject[]): KubeObject | undefined {
  return flag(cluster.object, 'spec.paused') ? cluster.object : objects.find(hasPauseAnnotation);
}

/**
 * A pause does not hide what was wrong before it. The status may be stale, so that is a warning.
 * Undefined for a wait that was still normal when the pause began.
 */
export function timingUnderPause(onset: Onset, paused: KubeObject, context: Context): Timing | undefined {
  const pausedFor = context.model.now - (whenTrue(paused, 'Paused')?.since ?? 0);
  const timing = onset.isFault
    ? faultTiming(context, onset.since)
    : waitTiming({ ...context, stuckAfter: context.stuckAfter + pausedFor }, onset.since);
  return timing.severity === 'error' ? { severity: atMostWarning(timing).severity, since: timing.since } : undefined;
}
