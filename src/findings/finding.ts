import type { Evidence, ObjectRef, Severity } from '../contract/common';
import type { KubeObject } from '../inventory/object';
import type { AssessedCluster } from '../model/model';
import type { ProviderId } from '../model/platform/providers';
import type { Proposal } from '../model/upgrade/proposal';
import type { Checks } from './check';
import type { Place } from './order';

export const SEVERITIES = ['error', 'warning', 'info'] as const;

/** Sorts the worst first. */
export const bySeverity = (a: { severity: Severity }, b: { severity: Severity }): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);

/** What a check reports. The diagnosis adds the code, the cluster and the cause. */
export interface FindingDraft<Reason extends string = never> {
  severity: Severity;
  /** Which of the code's known causes this is. It is as stable as a code. */
  reason?: Reason;
  object: ObjectRef;
  summary: string;
  help: string;
  evidence: Evidence[];
  /** The plugin's command that repairs it. */
  repair?: string;
  /** A command that only reads, and shows what the objects do not. */
  inspect?: string;
  /** Commands for a person to run, in order, where the plugin has no repair. */
  manual?: string[];
  /** Objects for a person to apply or commit. */
  manifests?: object[];
  since?: number;
  /** For a normal wait: when it becomes an error. Only a wait that has such an end accounts for a stalled upgrade. */
  dueAt?: number;
  /** The cause is gone, or may go unnoticed: the controller shows that only after its next retry, within this many ms. */
  retryWithin?: number;
  /** Someone holds the change on purpose, and nothing else can move. */
  isHold?: boolean;
  /** While it stands, an upgrade is not complete, even if every machine is. */
  preventsCompletion?: boolean;
  /** Where only some cases of a code cause others: this finding's own place, and the codes that follow from it. */
  place?: Place;
  explains?: readonly string[];
  /** The API server enforces it, so `--accept` cannot take it as a risk. */
  isRefusal?: boolean;
  /** The objects that a repair of it acts on. */
  subjects?: KubeObject[];
  /** It carries an error of its own, so no other finding explains it. */
  hasOwnCause?: boolean;
  /** For a finding outside any cluster: the clusters whose change it stops. */
  affects?: AssessedCluster[];
  /** The provider whose controller or endpoint is at fault. */
  provider?: ProviderId;
  /** It takes that provider down for every cluster. */
  isOutage?: boolean;
  /** The other providers that the same outage takes down. */
  alsoDown?: ProviderId[];
  /** It stops a new Machine of the old class too, so calling the upgrade off would roll into it again. */
  stopsEveryMachine?: boolean;
  /** The objects cannot name the cause, and this provider's log may. */
  needsLog?: ProviderId;
}

type BeforeUpgrade =
  /** It is an error there, whatever its severity on an idle cluster. */
  | 'blocks'
  /** It is an error there once it is more than a normal wait. */
  | 'blocks-once-lasted'
  | 'unchanged'
  | 'irrelevant';

/** Everything that the program knows about a code. */
export interface FindingSpec<
  Code extends string = string,
  Reason extends string = string,
  Effect extends string = string,
  RepairName extends string | null = string | null,
> {
  code: Code;
  /** With `cause`, `help` and `reasons`: its page in `explain` and in docs/findings. */
  title: string;
  cause: string;
  help: string;
  reasons: Record<Reason, string>;
  /** The codes that follow from it in the same cluster. */
  explains: readonly Effect[];
  /** It follows when one of these providers is down. */
  symptomOfOutage: readonly ProviderId[];
  /** The steps of an upgrade that it marks as failed or held. */
  steps: readonly ('release' | 'hook' | 'addons' | 'machines')[];
  /** What it means for an upgrade that has not started yet, and for the health check after one. */
  beforeUpgrade:
    | BeforeUpgrade
    | Partial<Record<NoInfer<Reason> | 'otherwise', BeforeUpgrade>>
    | ((finding: FindingDraft<string>, cluster: AssessedCluster, proposal?: Proposal) => BeforeUpgrade);
  checks: Checks<NoInfer<Reason>>;
  /** The repair that `fix` runs for it. */
  repair: RepairName;
}

const DEFAULTS = {
  reasons: {},
  explains: [],
  symptomOfOutage: [],
  steps: [],
  beforeUpgrade: 'unchanged',
  repair: null,
};

type WithDefaults<Spec extends FindingSpec> = Omit<Spec, keyof typeof DEFAULTS> &
  Partial<Pick<Spec, keyof typeof DEFAULTS>>;

export function defineFinding<
  Code extends string,
  Reason extends string = never,
  Effect extends string = never,
  RepairName extends string | null = null,
>(
  spec: WithDefaults<FindingSpec<Code, Reason, Effect, RepairName>>,
): FindingSpec<Code, Reason, NoInfer<Effect>, NoInfer<RepairName>> {
  return { ...DEFAULTS, ...spec } as FindingSpec<Code, Reason, Effect, RepairName>;
}

export function meaningBeforeUpgrade(
  finding: FindingDraft<string> & { spec: FindingSpec },
  cluster: AssessedCluster,
  proposal?: Proposal,
): BeforeUpgrade {
  const rule = finding.spec.beforeUpgrade;
  if (typeof rule === 'function') return rule(finding, cluster, proposal);
  return typeof rule === 'string' ? rule : (rule[finding.reason ?? 'otherwise'] ?? rule.otherwise ?? 'unchanged');
}
