import type { Code, KnownFinding } from '../findings';
import type { FindingDraft } from '../findings/finding';
import { rankOf } from '../findings/order';
import type { AssessedCluster } from '../model/model';

/** A check's draft with its code, and its place among the other findings. */
export interface Finding extends FindingDraft<string> {
  id: string;
  code: Code;
  spec: KnownFinding;
  cluster?: AssessedCluster;
  cause?: Finding;
}

export const byCausalOrder = (a: Finding, b: Finding): number => rankOf(a.place ?? a.code) - rankOf(b.place ?? b.code);

function explains(cause: Finding, effect: Finding): boolean {
  if (effect.hasOwnCause || byCausalOrder(cause, effect) >= 0) return false;
  if (cause.isOutage && cause.provider) {
    const down = [cause.provider, ...(cause.alsoDown ?? [])];
    return (effect.provider ? [effect.provider] : effect.spec.symptomOfOutage).some((id) => down.includes(id));
  }
  const { cluster } = effect;
  const reaches = cluster !== undefined && (cause.cluster === cluster || cause.affects?.includes(cluster) === true);
  return reaches && (cause.explains ?? cause.spec.explains).includes(effect.code);
}

/** Gives each of `effects` its nearest cause among `candidates`. Only an error can be a cause. */
export function linkCauses(effects: Finding[], candidates: Finding[]): void {
  const errors = candidates.filter(({ severity }) => severity === 'error').sort(byCausalOrder);
  for (const effect of effects) effect.cause = errors.findLast((cause) => explains(cause, effect));
}

export const rootOf = (finding: Finding): Finding => (finding.cause ? rootOf(finding.cause) : finding);

/** Whether `--ignore` or `--accept` with these names, each `CODE` or `CODE/REASON`, means this finding. */
export const isNamedIn = (names: string[], { code, reason }: Finding): boolean =>
  names.includes(code) || (reason !== undefined && names.includes(`${code}/${reason}`));
