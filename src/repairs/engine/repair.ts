import type { Finding } from '../../diagnosis/causes';
import type { Diagnosis } from '../../diagnosis/diagnose';
import type { Kind } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import type { Decision, Goal, Plan } from './plan';
import type { Session } from './session';

export interface GoalState {
  /** `obsolete`: the object is gone, or has been given another aim. */
  state: 'met' | 'waiting' | 'failed' | 'obsolete';
  message: string;
  help?: string;
  /** For `waiting`: how many ms this state may last, if that is less than the timeout. */
  patience?: number;
}

/** The ClusterRoles of the writing commands. */
export type Role = 'repair-clusters' | 'repair-webhooks' | 'repair-crds' | 'ways-out';

/** A rule that a repair needs beyond the read-only role. */
export interface Permission {
  apiGroups: string[];
  resources: string[];
  verbs: string[];
  resourceNames?: string[];
  /** For a rule whose purpose is not obvious. */
  why?: string;
}

export const permit = ({ group, resource }: Kind, verbs: string[], subresource?: 'status'): Permission => ({
  apiGroups: [group],
  resources: [subresource ? `${resource}/${subresource}` : resource],
  verbs,
});

/** The object of a plan's main step and the plan's Cluster, as they are now. */
export interface CurrentObjects {
  object?: KubeObject;
  cluster?: KubeObject;
}

export interface TaskContext {
  diagnosis: Diagnosis;
  session: Session;
  /** The user gave the finding's code with `--only`. */
  isRequested: boolean;
}

/** Everything that the program knows about one kind of repair. */
export interface Repair<G extends Goal = Goal, Name extends string = string> {
  /** Findings and journal entries refer to it, so it never changes. */
  name: Name;
  rbac: { role: Role; rules: Permission[] };
  /** What `fix` does for a finding that names this repair. Absent if only a command of its own runs it. */
  tasks?(finding: Finding, context: TaskContext): FindingTask[];
  /** Whether `fix` acts on the finding while it is still `info`, because it never clears by itself. */
  isUrgent?(finding: Finding): boolean;
  /** A write that fails on a webhook is planned again until the timeout, as when the fault itself takes that webhook down. */
  outlastsWebhookOutage?: boolean;
  verify(goal: G, plan: Plan, session: Session): Promise<GoalState>;
  /** Plans the reverse from the objects as they are now, whatever the journal says about the outcome. */
  undo(done: Plan, current: CurrentObjects): Decision<never>;
}

/** One repair of one object. */
export interface Task {
  repair: Pick<Repair, 'name' | 'verify' | 'outlastsWebhookOutage'>;
  code: string | null;
  cluster: string | null;
  /** Plans what is still to do, from a fresh read. It is called again after a conflict and between two changes. */
  decide(): Promise<Decision>;
}

export interface KeyedTask extends Task {
  /** The same for the same fault in a later diagnosis. */
  key: string;
  /** If it has nothing to do, it never will under this key. */
  isAskedOnce?: boolean;
  /** Whether it has nothing to do by a diagnosis that is at hand. That saves a read; a write needs `decide`. */
  isIdleIn?: (diagnosis: Diagnosis) => boolean;
}

export interface FindingTask extends KeyedTask {
  finding: Finding;
}
