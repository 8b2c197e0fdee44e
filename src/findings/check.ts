import type { Unchecked } from '../contract/common';
import type { Kind } from '../inventory/kinds';
import type { Snapshot } from '../inventory/snapshot';
import type { AssessedCluster, Model } from '../model/model';
import type { ProviderUpgrade } from '../model/platform/provider-upgrade';
import type { Proposal } from '../model/upgrade/proposal';
import type { Commands } from '../util/shell';
import type { FindingDraft } from './finding';

export interface Context {
  model: Model;
  commands: Commands;
  stuckAfter: number;
}

/** A kind: in the subject's own namespace, in another one, or inside a workload cluster. */
export type Input = Kind | { kind: Kind; namespace: string } | { kind: Kind; workload: Snapshot };

/** A check's answer when what it reads does not decide the question. It is reported as unchecked. */
export interface CannotTell {
  cannotTell: Omit<Unchecked, 'codes'>;
}

export const unverified = (resource: string, message: string): CannotTell => ({
  cannotTell: { resource, reason: 'unverified', message },
});

/** A pure function over the model. "Unchecked" is derived from the inputs that it declares, and a test holds it to them. */
export interface Check<Subject, Reason extends string = never> {
  applies?(subject: Subject, model: Model): boolean;
  /** Without one of these, the check is not run. */
  requires?(subject: Subject, model: Model): Input[];
  /** Without one of these, it runs and may miss something. */
  optional?(subject: Subject, model: Model): Input[];
  run(subject: Subject, context: Context): (FindingDraft<Reason> | CannotTell)[];
}

export type ClusterCheck<Reason extends string = never> = Check<AssessedCluster, Reason>;
export type PlatformCheck<Reason extends string = never> = Check<Model, Reason>;
export type PreflightCheck<Reason extends string = never> = Check<Proposal, Reason>;
export type ProviderUpgradeCheck<Reason extends string = never> = Check<ProviderUpgrade, Reason>;

/** What a check is run on. */
export interface Subjects {
  /** Once, on the providers and their webhooks. */
  platform: Model;
  /** Once, on the stacks and releases. `kubectl cso stacks` runs only these. */
  stacks: Model;
  cluster: AssessedCluster;
  /** Only on a cluster whose outstanding change no other finding accounts for. */
  unexplained: AssessedCluster;
  /** On an upgrade that has not been started. */
  preflight: Proposal;
  /** On an upgrade of the providers that has not been started. */
  providers: ProviderUpgrade;
}

export type Checks<Reason extends string> = { [Stage in keyof Subjects]?: Check<Subjects[Stage], Reason> };
