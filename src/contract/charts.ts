// What `--charts` adds to the plan of an upgrade.
import type { ObjectRef } from './common';

export interface FieldChange {
  /** A list's item is named by its key, as in `spec.template.spec.containers[agent].image`. */
  field: string;
  /** Null if the field is not set. A Secret's data, and what looks like a credential, is `[masked]`. */
  from: string | null;
  to: string | null;
  /** The field manager that set the present value, if that was not the operator. */
  editedBy: string | null;
}

export interface ImageChange {
  object: ObjectRef;
  container: string;
  from: string | null;
  to: string | null;
}

/** What a hop's charts change in the workload cluster. */
export interface AddonPlan {
  /** How many objects the charts have. */
  objects: number;
  images: ImageChange[];
  added: ObjectRef[];
  removed: ObjectRef[];
  changed: { object: ObjectRef; fields: FieldChange[] }[];
  /** These get new values in every rendering, such as certificates. */
  regenerated: ObjectRef[];
  /** The operator leaves these out by itself. `upgrade --charts` and `fix --charts` have it apply them. */
  skipped: ObjectRef[];
}
