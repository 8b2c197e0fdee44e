import type { Code } from '../catalog/codes';
import type { Commands } from '../common/shell';
import type { AssessedCluster, Model } from '../model/model';
import type { ProviderId } from '../model/platform/providers';
import type { Kind } from '../snapshot/kinds';
import type { ObjectRef } from '../snapshot/object';

const SEVERITIES = ['error', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Sorts the worst first. */
export const bySeverity = (a: { severity: Severity }, b: { severity: Severity }): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);

export interface Evidence {
  object: ObjectRef;
  field: string;
  value: string;
}

/** What a check says. The report adds the cluster and the cause. */
export interface Draft {
  code: Code;
  severity: Severity;
  object: ObjectRef;
  summary: string;
  help: string;
  evidence: Evidence[];
  /** The command that repairs it. */
  repair?: string;
  /** A command that only looks, and shows what the objects do not. */
  inspect?: string;
  since?: number;
  /** Someone holds the change on purpose, and nothing else can move. */
  holds?: boolean;
  /** It carries an error of its own, so no other finding explains it. */
  selfEvident?: boolean;
  /** For a finding outside any cluster: the clusters whose change it stops. */
  stops?: AssessedCluster[];
  /** The provider whose controller or endpoint is at fault. */
  provider?: ProviderId;
}

export interface Context {
  model: Model;
  commands: Commands;
  stuckAfter: number;
}

/** A kind, in the subject's own namespace unless another is given. */
export type Input = Kind | { kind: Kind; namespace: string };

/** A pure function over the model. The runner derives "unchecked" from what it declares. */
export interface Check<Subject> {
  codes: Code[];
  applies?(subject: Subject, model: Model): boolean;
  /** Without one of these, the check is not run. */
  needs?(subject: Subject, model: Model): Input[];
  /** Without one of these, it runs and may miss something. */
  uses?(subject: Subject, model: Model): Input[];
  run(subject: Subject, context: Context): Draft[];
}

export type ClusterCheck = Check<AssessedCluster>;
export type PlatformCheck = Check<Model>;
