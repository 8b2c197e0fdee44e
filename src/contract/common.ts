// The parts that several documents share. Scripts build on this folder: add, never rename.

/** A finding's code. Later releases add codes. */
export type CodeName = string;

export type ExitCode = 0 | 1 | 2 | 3 | 4 | 130 | 143;
export type Severity = 'error' | 'warning' | 'info';
export type State = 'stuck' | 'held' | 'unknown' | 'upgrading' | 'creating' | 'deleting' | 'settled';
export type GapReason = 'forbidden' | 'not-installed' | 'not-in-files' | 'not-requested' | 'failed';
export type Clock = 'now' | 'flag' | 'bundle' | 'newest-timestamp';

/** Something that could not be read or decided, and the findings that may be missing because of it. */
export interface Unchecked {
  resource: string;
  reason: GapReason | 'no-status' | 'unverified';
  /** The verb and resource that a Role must grant. */
  permission?: string;
  message?: string;
  /** `namespace/name`, if it is about one cluster only. */
  cluster?: string;
  codes: CodeName[];
}

export interface Evidence {
  object: ObjectRef;
  field: string;
  value: string;
  /** When a log line was written. */
  time?: string;
  /** Set if the object is in the workload cluster. */
  inWorkload?: true;
}

/** A part of the input that may hold objects and was not read. */
export interface Skipped {
  place: string;
  why: string;
}

export interface ObjectRef {
  kind: string;
  namespace: string | null;
  name: string;
}
