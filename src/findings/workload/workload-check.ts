import type { Evidence } from '../../contract/common';
import { KINDS, type Kind } from '../../inventory/kinds';
import { nameOf, type KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { fact } from '../../model/evidence';
import type { AssessedCluster, Model } from '../../model/model';
import type { Proposal } from '../../model/upgrade/proposal';
import type { AddonTrouble } from '../../model/workload/addon-trouble';
import { currentRollout, proposedRollout, type Rollout } from '../../model/workload/rollout';
import { insideOf } from '../../model/workload/workload';
import { present } from '../../util/collections';
import { listOf } from '../../util/words';
import type { Check, ClusterCheck, Context, Input, PreflightCheck } from '../check';
import { errorOnlyIf, type Timing } from '../kit/timing';

const MOST_PODS_SHOWN = 3;

export const inWorkload = (evidence: Evidence): Evidence => ({ ...evidence, inWorkload: true });

/** These kinds inside the workload cluster; none if it was not read. */
export function inputsInside(cluster: AssessedCluster, kinds: Kind[]): Input[] {
  const workload = insideOf(cluster);
  return workload ? kinds.map((kind) => ({ kind, workload })) : [];
}

export const addonInputs = (cluster: AssessedCluster): Input[] =>
  inputsInside(cluster, [KINDS.DaemonSet, KINDS.Deployment, KINDS.StatefulSet, KINDS.Pod, KINDS.Node]);

export function addonEvidence({ workload, desired, available, outdated, pods }: AddonTrouble): Evidence[] {
  const counts = present([`${available} of ${desired} available`, outdated && `${outdated} not updated`]);
  return [
    fact(workload, 'status', counts.join(', ')),
    ...pods.slice(0, MOST_PODS_SHOWN).map(({ pod, field, value }) => fact(pod, field, value)),
  ].map(inWorkload);
}

/** A prediction about the Nodes that will roll. */
interface RolloutCheck<Reason extends string> {
  /** Kinds inside the workload cluster, as in `Check`. */
  requires: Kind[];
  optional: Kind[];
  run(rollout: Rollout, inside: Snapshot, context: Context): ReturnType<Check<Rollout, Reason>['run']>;
}

/** What decides what is replaced, and how Machines are drained. Cluster API 1.8 has no MachineDrainRules. */
function rolloutInputs({ namespace, stack }: AssessedCluster, { snapshot }: Model): Input[] {
  const hasRules = snapshot.gap(KINDS.MachineDrainRule, namespace)?.reason !== 'not-installed';
  return present([
    KINDS.KubeadmControlPlane,
    KINDS.MachineDeployment,
    stack && KINDS.ClusterAddon,
    hasRules && KINDS.MachineDrainRule,
  ]);
}

/** Runs one prediction on a cluster as it is, and on a proposed upgrade. */
export function rolloutChecks<Reason extends string>(
  check: RolloutCheck<Reason>,
): { cluster: ClusterCheck<Reason>; preflight: PreflightCheck<Reason> } {
  function on<Subject>(
    clusterOf: (subject: Subject) => AssessedCluster,
    rolloutOf: (subject: Subject) => Rollout,
  ): Check<Subject, Reason> {
    return {
      applies: (subject) => insideOf(clusterOf(subject)) !== undefined,
      requires: (subject) => [KINDS.Machine, ...inputsInside(clusterOf(subject), check.requires)],
      optional: (subject, model) => [
        ...rolloutInputs(clusterOf(subject), model),
        ...inputsInside(clusterOf(subject), check.optional),
      ],
      run(subject, context) {
        const inside = insideOf(clusterOf(subject));
        return inside ? check.run(rolloutOf(subject), inside, context) : [];
      },
    };
  }
  return {
    cluster: on((cluster: AssessedCluster) => cluster, currentRollout),
    preflight: on(({ cluster }: Proposal) => cluster, proposedRollout),
  };
}

/**
 * An error before and during an upgrade if it is certain, and otherwise a warning. `timing` says whether it has lasted:
 * what a rollout causes for a moment must not stop that rollout, but no new one should start on top of it.
 */
export function predictionTiming({ phase }: Rollout, isCertain: boolean, timing: Timing): Timing {
  if (phase === 'proposed') return { severity: isCertain ? 'error' : 'warning' };
  // Without `dueAt`, a prediction does not count as the reason for which an upgrade stands still.
  const { severity, since } = errorOnlyIf(isCertain && phase === 'running', timing);
  return { severity, since };
}

export const podNames = (pods: KubeObject[]): string =>
  `${pods.length === 1 ? 'Pod' : 'Pods'} ${listOf(pods.map(nameOf), 2)}`;
