// A repair as data. The journal stores it as it is, so a change here needs a new journal format.
import type { Code } from '../../findings';
import type { Fields } from '../../inventory/fields';
import type { KubeObject } from '../../inventory/object';

/** The object to write to, as it was when the plan was made. The write fails if it has changed. */
export interface Target {
  apiVersion: string;
  kind: string;
  namespace?: string;
  name: string;
  uid?: string;
  resourceVersion?: string;
}

export type Write =
  { verb: 'patch'; patch: Fields; subresource?: 'status' } | { verb: 'delete' } | { verb: 'create'; object: Fields };

/** One line of the diff; null stands for "not set". */
export interface Change {
  field: string;
  before: string | null;
  after: string | null;
}

/** A write that is only ever sent as a dry run, to see what a webhook does with it. */
export interface Probe {
  method: 'PATCH' | 'POST';
  path: string;
  body: Fields;
}

export type Goal =
  | { type: 'addon-applied'; className: string }
  | { type: 'hook-released' }
  | { type: 'stack-set' }
  | { type: 'server-reacted'; before: string }
  | { type: 'webhooks-gone'; names: string[]; probes: Probe[] };

export interface Plan {
  code: Code | 'reapply' | 'undo';
  /** `namespace/name` */
  cluster: string | null;
  title: string;
  target: Target;
  write: Write;
  changes: Change[];
  consequences: string[];
  /** What `undo` cannot take back. */
  irreversible: string;
  /** What success looks like, in the order in which it comes about. */
  goals: Goal[];
  /** The Clusters that get an annotation once the first goal is met, so that Cluster API looks again. */
  nudge: string[];
  inverse: Write | null;
  /** What the user should know after it has worked. */
  note?: string;
}

export type Decision =
  | { kind: 'plan'; plan: Plan }
  /** `busy`: only because the controller is still at work. */
  | { kind: 'refusal'; reason: string; help: string; busy: boolean }
  | { kind: 'nothing'; reason: string };

export const refuse = (reason: string, help: string, busy = false): Decision => ({
  kind: 'refusal',
  reason,
  help,
  busy,
});
export const nothingToDo = (reason: string): Decision => ({ kind: 'nothing', reason });

export function targetOf({
  apiVersion,
  kind,
  metadata: { namespace, name, uid, resourceVersion },
}: KubeObject): Target {
  return { apiVersion, kind, namespace, name, uid, resourceVersion };
}

/** What the user agrees to. It stays the same when an unrelated edit only moves the resourceVersion. */
export function consentOf({ target, write, changes, consequences }: Plan): string {
  return JSON.stringify([target.uid, write.verb, changes, consequences]);
}
