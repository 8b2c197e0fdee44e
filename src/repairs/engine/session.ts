import type { RepairResult } from '../../contract/repair';
import type { Diagnosis } from '../../diagnosis/diagnose';
import type { Scope } from '../../inventory/snapshot';
import type { Api } from '../../kube/api/api';
import type { Connection } from '../../kube/connection/connection';
import type { Commands } from '../../util/shell';
import type { Stopwatch } from '../../util/signals';
import type { Journal } from '../journal';
import type { Plan } from './plan';

/** The user's side of a repair. */
export interface Dialog {
  preview(plans: Plan[]): void;
  confirm(): Promise<boolean>;
  /** Whether `confirm` waits for a person, while the cluster may change. */
  asks: boolean;
  progress(message: string): void;
  result(result: RepairResult): void;
}

/** For a caller that has the user's consent already, and reports in its own way. */
export const quietDialog = (progress: Dialog['progress'] = () => undefined): Dialog => ({
  preview: () => undefined,
  confirm: () => Promise.resolve(true),
  asks: false,
  progress,
  result: () => undefined,
});

/** What repairs run with. It holds no state of a single repair, so several can use it at once. */
export interface Session {
  api: Api;
  connection: Connection;
  commands: Commands;
  journal: Journal;
  dialog: Dialog;
  clock: Stopwatch;
  dryRun: 'none' | 'client' | 'server';
  /** For each repair, in ms. It may be Infinity. */
  timeout: number;
  /** Reads and diagnoses the cluster again. */
  diagnose(scope: Scope): Promise<Diagnosis>;
}
