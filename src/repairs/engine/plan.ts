// A repair as data. The journal stores a plan as it is, so a change here needs a new journal format.
import type { Change, WriteTarget } from '../../contract/repair';
import type { Fields } from '../../inventory/fields';
import type { KubeObject } from '../../inventory/object';

export type Write =
  { verb: 'patch'; patch: Fields; subresource?: 'status' } | { verb: 'delete' } | { verb: 'create'; object: Fields };

/** A state to wait for. Each repair defines its own goals, and checks them. */
export interface Goal {
  type: string;
}

export interface Step<G extends Goal = Goal> {
  /**
   * - `change` rests on the state that was planned on. After a conflict, or after another change, it is planned again.
   * - `touch` is right in any state and can be repeated. Its object is read again just before the write.
   * - `nudge` is a touch that only makes a controller react sooner, so its failure does not fail the repair.
   */
  role: 'change' | 'touch' | 'nudge';
  target: WriteTarget;
  write: Write;
  changes: Change[];
  /** The write that restores the old state. A touch that has one is sent only while that state is still there. */
  inverse?: Write;
  /** For a touch: it removes the field managers' entries of all but these API versions, as they are at the write. */
  keepManagersOf?: string[];
  /** What must happen before the next step. */
  goals?: G[];
}

export interface Plan<G extends Goal = Goal> {
  /** The code of the finding, or else the name of the action. */
  code: string;
  /** `namespace/name` */
  cluster: string | null;
  title: string;
  /** Empty if the writes have been made already, and only their outcome is still open. */
  steps: Step<G>[];
  /** What must happen after the last step. */
  goals: G[];
  consequences: string[];
  /** Completes "Undo cannot reverse …". */
  irreversible: string;
  /** What the user should know after it has worked. */
  note?: string;
}

export interface Refusal {
  kind: 'refusal';
  reason: string;
  help: string;
  /** It is refused only because a controller is still working, perhaps on an earlier run's write. */
  busy: boolean;
}

export type NoPlan = Refusal | { kind: 'nothing'; reason: string };
export type Decision<G extends Goal = Goal> = { kind: 'plan'; plan: Plan<G> } | NoPlan;

export const planned = <G extends Goal>(plan: Plan<G>): Decision<G> => ({ kind: 'plan', plan });
export const refuse = (reason: string, help: string): Refusal => ({ kind: 'refusal', reason, help, busy: false });
export const refuseAsBusy = (reason: string, help: string): Refusal => ({ ...refuse(reason, help), busy: true });
export const nothingToDo = (reason: string): NoPlan => ({ kind: 'nothing', reason });

export const isChange = ({ role }: Step): boolean => role === 'change';

/** The step that a plan is about. */
export const mainStep = <G extends Goal>({ steps }: Plan<G>): Step<G> | undefined => steps.find(isChange) ?? steps[0];

export function targetOf({ apiVersion, kind, metadata }: KubeObject): WriteTarget {
  const { namespace, name, uid, resourceVersion } = metadata;
  return { apiVersion, kind, namespace, name, uid, resourceVersion };
}

export const targetTitle = ({ kind, name }: WriteTarget): string => `${kind} ${name}`;
