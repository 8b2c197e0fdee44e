import { byCausalOrder, type Finding } from '../diagnosis/causes';
import type { Diagnosis } from '../diagnosis/diagnose';
import { FINDINGS, type Code } from '../findings';
import { groupBy } from '../util/collections';
import type { FindingTask } from './engine/repair';
import type { Session } from './engine/session';
import { repairFor } from './index';

export const REPAIRABLE: Code[] = FINDINGS.filter(({ repair }) => repair).map(({ code }) => code);

/** `only` holds the codes given with `--only`; if it is empty, all are wanted. */
export const isWanted = (only: string[], code: string): boolean => !only.length || only.includes(code);

/** What `fix` does for a finding, now or once it is due. A finding that prints no repair command has none. */
export function tasksFor(finding: Finding, diagnosis: Diagnosis, session: Session, only: Code[]): FindingTask[] {
  const { code, spec } = finding;
  if (!spec.repair || !finding.repair || !isWanted(only, code)) return [];
  return repairFor(spec.repair).tasks?.(finding, { diagnosis, session, isRequested: only.includes(code) }) ?? [];
}

const isDue = (finding: Finding): boolean =>
  finding.severity !== 'info' ||
  (finding.spec.repair !== null && repairFor(finding.spec.repair).isUrgent?.(finding) === true);

/** The repairs that are due, grouped by cluster, with causes before their effects. */
export function dueTasks(diagnosis: Diagnosis, session: Session, only: Code[] = []): FindingTask[] {
  const due = diagnosis.findings.filter(isDue).sort(byCausalOrder);
  return [...groupBy(due, ({ cluster }) => cluster?.key).values()]
    .flat()
    .flatMap((finding) => tasksFor(finding, diagnosis, session, only));
}

/** The due repairs that write only to one cluster's own objects, as if the user had named that cluster. */
export function dueClusterTasks(key: string, diagnosis: Diagnosis, session: Session): FindingTask[] {
  return diagnosis.findings
    .filter((finding) => finding.cluster?.key === key && isDue(finding))
    .sort(byCausalOrder)
    .flatMap((finding) => tasksFor(finding, diagnosis, session, [finding.code]));
}
