import { flag } from '../../inventory/fields';
import { hasPauseAnnotation, type KubeObject } from '../../inventory/object';
import type { Cluster } from '../../model/cluster/cluster';
import type { Machine } from '../../model/cluster/machine';
import { whenTrue } from '../../model/conditions';
import { present } from '../../util/collections';
import { SECOND } from '../../util/time';
import type { Context } from '../check';
import type { FindingDraft } from '../finding';
import { remediationLoop } from './remediation-loop';
import { atMostWarning, errorOnlyIf, faultTiming, GRACE, waitTiming, type Timing } from './timing';

/** One thing that is wrong with a Machine or a control plane, before its age has decided how bad it is. */
export interface Symptom<Reason extends string> extends Omit<FindingDraft<Reason>, 'severity' | 'summary' | 'object'> {
  /** What the summary says once it has lasted. */
  cause?: string;
  /** What the summary says while it is a normal wait. */
  waitsFor?: string;
  /** Machines whose symptoms have the same reason and key become one finding. */
  key?: string;
  /** It cannot be a normal wait. */
  isFault?: boolean;
  /** It is an error immediately, also outside an upgrade. */
  isUrgent?: boolean;
  /** No healthy rollout shows it, so the log is worth reading before the wait has lasted. */
  isUnusual?: boolean;
  /** No rollout waits for it. */
  isHarmless?: boolean;
  /** When a timeout ends it. */
  endsAt?: number;
  /** The object to blame, if it is not the Machine or the control plane. */
  object?: FindingDraft['object'];
}

export type Judged<Reason extends string> = Symptom<Reason> & Timing;

/** Where a symptom shows. */
export interface Site {
  cluster: Cluster;
  /** The objects whose pause makes it stale. */
  objects: KubeObject[];
  /** The Machine that has it, if only one does. */
  machine?: Machine;
  /** Whether the cluster waits for it to pass. */
  blocks: boolean;
}

/** A controller takes a step that needs no server or Node within seconds. */
const QUICK_STEP = 90 * SECOND;

/** Whether such a step has taken so long that its controller's log is worth a request. */
export const isOverdue = (since: number | undefined, { model }: Context): boolean =>
  model.now - (since ?? 0) > QUICK_STEP;

type Onset = Pick<Symptom<never>, 'since' | 'isFault'>;

export const timingOf = ({ since, isFault }: Onset, cluster: Cluster, context: Context): Timing =>
  (isFault ? faultTiming : waitTiming)(context, since, cluster);

/** A pause does not hide what was wrong before it. The status may be stale, so that is a warning. */
function timingUnderPause({ since, isFault }: Onset, paused: KubeObject, context: Context): Timing | undefined {
  const pausedFor = context.model.now - (whenTrue(paused, 'Paused')?.since ?? 0);
  const timing = isFault
    ? faultTiming(context, since)
    : waitTiming({ ...context, stuckAfter: context.stuckAfter + pausedFor }, since);
  return timing.severity === 'error' ? { severity: atMostWarning(timing).severity, since: timing.since } : undefined;
}

function severityOf<Reason extends string>(symptom: Symptom<Reason>, site: Site, context: Context) {
  const { cluster, objects, machine } = site;
  if (symptom.isUrgent) return { severity: 'error' as const, hasOwnCause: true };
  // The pause annotation on a Cluster does not stop the controllers of its members.
  const paused = flag(cluster.object, 'spec.paused') ? cluster.object : objects.find(hasPauseAnnotation);
  if (paused) return timingUnderPause(symptom, paused, context);
  const blocks = site.blocks && !symptom.isHarmless;
  const own = timingOf(symptom, cluster, context);
  const loop = !symptom.isHarmless && machine && remediationLoop(machine, cluster, context);
  if (loop) {
    return {
      ...errorOnlyIf(blocks, { severity: 'error', since: loop.since ?? own.since }),
      cause: present([symptom.cause, loop.summary]).join('; '),
      evidence: [loop.evidence, ...symptom.evidence],
    };
  }
  const timeout = symptom.endsAt === undefined ? 0 : symptom.endsAt + GRACE;
  return errorOnlyIf(blocks, timeout > context.model.now ? { ...own, severity: 'info', dueAt: timeout } : own);
}

/** Gives a symptom its severity. Undefined for a wait that was still normal when a pause began. */
export function judge<Reason extends string>(
  symptom: Symptom<Reason>,
  site: Site,
  context: Context,
): Judged<Reason> | undefined {
  const verdict = severityOf(symptom, site, context);
  const needsLog = verdict?.severity !== 'info' || symptom.isUnusual ? symptom.needsLog : undefined;
  return verdict && { ...symptom, ...verdict, needsLog };
}
