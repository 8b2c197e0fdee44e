import type { Diagnosis } from '../../diagnosis/diagnose';
import type { Scope } from '../../inventory/snapshot';
import type { Api } from '../../kube/api/api';
import type { Connection } from '../../kube/connection/connection';
import type { Commands } from '../../util/shell';
import type { Journal } from '../journal';
import type { Plan } from '../plan/plan';

export type Outcome = 'verified' | 'planned' | 'not-needed' | 'refused' | 'declined' | 'failed' | 'unknown' | 'skipped';

/** What became of one repair. This is the JSON of the writing commands: add, never rename. */
export interface StepResult {
  code: Plan['code'] | null;
  cluster: string | null;
  outcome: Outcome;
  message: string;
  help: string | null;
  plan:
    | (Pick<Plan, 'title' | 'target' | 'changes' | 'consequences' | 'irreversible' | 'nudge'> & {
        verb: Plan['write']['verb'];
      })
    | null;
  journalId: string | null;
  seconds: number | null;
}

/** The user's side of a repair. */
export interface Dialog {
  preview(plans: Plan[]): void;
  confirm(): Promise<boolean>;
  /** Whether `confirm` waits for a person, during which the cluster moves on. */
  asks: boolean;
  progress(message: string): void;
  result(step: StepResult): void;
}

export interface Session {
  api: Api;
  connection: Connection;
  commands: Commands;
  journal: Journal;
  dialog: Dialog;
  dryRun: 'none' | 'client' | 'server';
  timeout: number;
  /** Reads the cluster afresh. */
  diagnose(scope: Scope): Promise<Diagnosis>;
}

export function resultOf(plan: Plan, outcome: Outcome, message: string, more: Partial<StepResult> = {}): StepResult {
  const { code, cluster, title, target, changes, consequences, irreversible, nudge, write } = plan;
  const shown = { title, verb: write.verb, target, changes, consequences, irreversible, nudge };
  return { code, cluster, outcome, message, help: null, plan: shown, journalId: null, seconds: null, ...more };
}
