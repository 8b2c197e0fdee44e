import type { ClusterSource } from '../inventory/readings';
import { usageError } from '../util/errors';
import { didYouMean } from '../util/words';
import { ADDON_FINDINGS } from './addon';
import { CHART_FINDINGS } from './charts';
import { CLOUD_FINDINGS } from './cloud';
import type { FindingSpec } from './finding';
import { HOOK_FINDINGS } from './hook';
import { LEFTOVER_FINDINGS } from './leftover';
import { PLATFORM_FINDINGS } from './platform';
import { PREFLIGHT_FINDINGS } from './preflight';
import { ROLLOUT_FINDINGS } from './rollout';
import { STACK_FINDINGS } from './stack';
import { WORKLOAD_FINDINGS } from './workload';

const DECLARED = [
  ...HOOK_FINDINGS,
  ...ADDON_FINDINGS,
  ...STACK_FINDINGS,
  ...PLATFORM_FINDINGS,
  ...ROLLOUT_FINDINGS,
  ...WORKLOAD_FINDINGS,
  ...CHART_FINDINGS,
  ...CLOUD_FINDINGS,
  ...LEFTOVER_FINDINGS,
  ...PREFLIGHT_FINDINGS,
];

/** Codes are part of the contract: add, never rename. */
export type Code = (typeof DECLARED)[number]['code'];
/** The repairs that findings name. src/repairs must have one for each. */
export type RepairName = NonNullable<(typeof DECLARED)[number]['repair']>;
export type KnownFinding = FindingSpec<Code, string, Code, RepairName | null>;

export const FINDINGS: KnownFinding[] = DECLARED;
export const CODES: Code[] = FINDINGS.map(({ code }) => code);

export const AREAS: Record<string, KnownFinding[]> = {
  Hook: HOOK_FINDINGS,
  Addon: ADDON_FINDINGS,
  Stack: STACK_FINDINGS,
  Platform: PLATFORM_FINDINGS,
  Rollout: ROLLOUT_FINDINGS,
  'Inside the workload cluster': WORKLOAD_FINDINGS,
  'Against the charts': CHART_FINDINGS,
  'In the cloud': CLOUD_FINDINGS,
  'Left by an interrupted command': LEFTOVER_FINDINGS,
  'Before an upgrade': PREFLIGHT_FINDINGS,
};

/** The codes that cannot be found without a source. */
export function codesNeeding({ id }: ClusterSource): Code[] {
  const findings: KnownFinding[] = { workloads: WORKLOAD_FINDINGS, charts: CHART_FINDINGS, clouds: CLOUD_FINDINGS }[id];
  return findings.map(({ code }) => code);
}

export function findingNamed(word: string): KnownFinding {
  const spec = FINDINGS.find(({ code }) => code === word);
  if (!spec) {
    throw usageError(`there is no finding "${word}"`, didYouMean(word, CODES) ?? '`kubectl cso explain` lists them.');
  }
  return spec;
}

export const parseCode = (word: string): Code => findingNamed(word).code;

/** Checks `CODE` or `CODE/REASON`, as `--ignore` takes them. */
export function parseFindingName(word: string): string {
  const [code = '', reason] = word.split(/\/(.*)/s);
  const reasons = Object.keys(findingNamed(code).reasons);
  if (reason !== undefined && !reasons.includes(reason)) {
    throw usageError(
      `finding ${code} has no reason "${reason}"`,
      didYouMean(reason, reasons) ?? `\`kubectl cso explain ${code}\` lists its reasons.`,
    );
  }
  return word;
}
