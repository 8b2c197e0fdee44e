import type { RepairOutcome, RepairResult, ReportedPlan, ReportedWrite } from '../../contract/repair';
import { mainStep, type NoPlan, type Plan, type Step } from './plan';
import type { Task } from './repair';

const reportWrite = ({ write, target, changes }: Step): ReportedWrite => ({ verb: write.verb, target, changes });

export const nudgedClusters = ({ steps }: Plan): string[] =>
  steps.filter(({ role }) => role === 'nudge').map(({ target }) => [target.namespace, target.name].join('/'));

export function reportPlan(plan: Plan): ReportedPlan | null {
  const main = mainStep(plan);
  if (!main) return null;
  const { title, steps, consequences, irreversible } = plan;
  const writes = steps.map(reportWrite);
  return { title, ...reportWrite(main), writes, consequences, irreversible, nudge: nudgedClusters(plan) };
}

export function resultOf(
  plan: Plan,
  outcome: RepairOutcome,
  message: string,
  help: string | null = null,
): RepairResult {
  const { code, cluster } = plan;
  return { code, cluster, outcome, message, help, plan: reportPlan(plan), journalId: null, seconds: null };
}

export function resultWithoutPlan({ code, cluster }: Task, decision: NoPlan): RepairResult {
  const common = { code, cluster, message: decision.reason, plan: null, journalId: null, seconds: null };
  return decision.kind === 'refusal'
    ? { ...common, outcome: 'refused', help: decision.help }
    : { ...common, outcome: 'not-needed', help: null };
}
