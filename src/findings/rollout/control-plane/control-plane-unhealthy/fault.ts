import type { Group } from '../../../../model/cluster/groups';
import type { Machine } from '../../../../model/cluster/machine';
import { whenTrue, type Condition } from '../../../../model/conditions';
import type { AssessedCluster } from '../../../../model/model';
import { earliest, latest } from '../../../../util/time';
import type { Context } from '../../../check';
import type { FindingDraft } from '../../../finding';
import type { Onset } from '../../../kit/symptom';

type FromDraft = 'reason' | 'summary' | 'help' | 'evidence' | 'inspect' | 'manual' | 'needsLog';

/** One thing that is wrong with a control plane. */
export interface Fault<Reason extends string> extends Pick<FindingDraft<Reason>, FromDraft>, Onset {
  /** The summary while it is a normal wait. Without one, nothing is said until it has lasted. */
  waiting?: string;
  /** It is an error immediately, also outside an upgrade. */
  isUrgent?: boolean;
  /** No healthy rollout shows it, so the log is worth reading before the wait has lasted. */
  isUnusual?: boolean;
  /** No rollout waits for it. */
  isHarmless?: boolean;
  /** The Machines that have it. */
  machines: Machine[];
}

export interface ControlPlaneSubject {
  cluster: AssessedCluster;
  group: Group;
  context: Context;
}

/** These conditions are not True from a Machine's creation on, so each counts only from when its Node was up. */
export const failingSince = (failing: { machine: Machine; condition?: Condition }[]): number | undefined =>
  earliest(
    failing.map(({ machine, condition }) =>
      latest([condition?.since, whenTrue(machine.object, 'NodeReady')?.since ?? machine.nodeHealthy?.since]),
    ),
  );
