import type { Group } from '../../../../model/cluster/groups';
import type { Machine } from '../../../../model/cluster/machine';
import { whenTrue, type Condition } from '../../../../model/conditions';
import type { AssessedCluster } from '../../../../model/model';
import { earliest, latest } from '../../../../util/time';
import type { Context } from '../../../check';
import type { Symptom } from '../../../kit/symptom';

/** Without `waitsFor`, nothing is said of it until it has lasted. */
export type ControlPlaneSymptom<Reason extends string> = Symptom<Reason> & { cause: string; machines: Machine[] };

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
