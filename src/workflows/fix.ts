import type { RepairResult, UnsettledCluster } from '../contract/repair';
import type { Finding } from '../diagnosis/causes';
import type { Diagnosis } from '../diagnosis/diagnose';
import type { Code } from '../findings';
import { REPAIRS } from '../repairs';
import { dueTasks, isWanted } from '../repairs/due';
import { carryOut, declined, rehearse } from '../repairs/engine/carry-out';
import { Consent } from '../repairs/engine/consent';
import { mainStep, type Plan } from '../repairs/engine/plan';
import type { FindingTask } from '../repairs/engine/repair';
import { resultOf, resultWithoutPlan } from '../repairs/engine/result';
import { resume, supersede, unfinished } from '../repairs/engine/resume';
import type { Session } from '../repairs/engine/session';
import { describeUnsettled } from './fix-unsettled';

export interface FixOptions {
  only: Code[];
  keepGoing: boolean;
}

export interface FixResult {
  results: RepairResult[];
  /** What needs manual action. */
  left: Finding[];
  unsettled: UnsettledCluster[];
}

interface PlannedTask {
  task: FindingTask;
  plan: Plan;
}

/** Rounds of planning, asking once and repairing, until a diagnosis shows nothing new to repair. */
class FixRun {
  readonly results: RepairResult[] = [];
  /** Another repair may remove the reason for a refusal, so refusals are reported only at the end. */
  refusals: RepairResult[] = [];
  /** The findings that got a plan or a refusal. */
  readonly handled = new Set<Finding>();
  private readonly tried = new Set<string>();
  private readonly consent = new Consent();

  constructor(
    private readonly session: Session,
    private readonly options: FixOptions,
  ) {}

  get hasStopped(): boolean {
    const isFailure = ({ outcome }: RepairResult) => outcome === 'failed' || outcome === 'unknown';
    const wasDeclined = this.results.some(({ outcome }) => outcome === 'declined');
    return wasDeclined || (!this.options.keepGoing && this.results.some(isFailure));
  }

  report(result: RepairResult): void {
    this.results.push(result);
    this.session.dialog.result(result);
  }

  async plan(diagnosis: Diagnosis): Promise<PlannedTask[]> {
    const tasks = dueTasks(diagnosis, this.session, this.options.only).filter(({ key }) => !this.tried.has(key));
    const plannedTasks: PlannedTask[] = [];
    this.refusals = [];
    for (const task of tasks) {
      const decision = await task.decide();
      if (decision.kind === 'plan') plannedTasks.push({ task, plan: decision.plan });
      if (decision.kind === 'refusal') this.refusals.push(resultWithoutPlan(task, decision));
      if (decision.kind !== 'nothing') this.handled.add(task.finding);
    }
    return plannedTasks;
  }

  /** Finishes what an earlier `fix` left open. Returns the new plans that are still needed after that. */
  async resumeEarlier({ verdicts }: Diagnosis, plannedTasks: PlannedTask[]): Promise<PlannedTask[]> {
    const inScope = new Set([null, ...verdicts.map(({ cluster }) => cluster.key)]);
    const objectOf = (plan: Plan) => JSON.stringify({ ...mainStep(plan)?.target, resourceVersion: undefined });
    let needed = plannedTasks;
    for (const entry of unfinished(this.session)) {
      const repair = REPAIRS.find(({ name }) => name === entry.repair);
      if (!repair?.tasks || !inScope.has(entry.plan.cluster) || !isWanted(this.options.only, entry.plan.code)) continue;
      // If the same write is needed again, the earlier one never arrived.
      if (needed.some(({ plan }) => objectOf(plan) === objectOf(entry.plan))) {
        supersede(entry, this.session);
        continue;
      }
      const result = await resume(entry, repair, this.session);
      if (!result) continue;
      this.report(result);
      const isSameWait = ({ task, plan }: PlannedTask) =>
        task.repair === repair && plan.cluster === entry.plan.cluster && !plan.steps.length;
      for (const { task } of needed.filter(isSameWait)) this.tried.add(task.key);
      needed = needed.filter((plannedTask) => !isSameWait(plannedTask));
    }
    return needed;
  }

  async apply(plannedTasks: PlannedTask[]): Promise<void> {
    const { session, consent } = this;
    const isDryRun = session.dryRun !== 'none';
    const withWrites = plannedTasks.map(({ plan }) => plan).filter(({ steps }) => steps.length > 0);
    if (withWrites.length) session.dialog.preview(withWrites);
    const isAgreed = isDryRun || !withWrites.length || (await session.dialog.confirm());
    for (const { task, plan } of plannedTasks) {
      this.tried.add(task.key);
      consent.give(plan);
      if (!isAgreed) this.report(declined(plan));
      else if (isDryRun) this.report(await rehearse(plan, session));
      else if (this.hasStopped) {
        this.report(resultOf(plan, 'skipped', 'an earlier repair failed', '--keep-going continues after a failure.'));
      } else this.report(await carryOut(task, session, { consent }));
    }
  }
}

const placeOf = ({ code, cluster, object }: Finding) => `${code} ${cluster?.key ?? object.name}`;

const followsFrom = (finding: Finding | undefined, causes: Set<Finding>): boolean =>
  finding !== undefined && (causes.has(finding) || followsFrom(finding.cause, causes));

/** Just after a repair, conditions still show its fault. So only unrelated findings from before count as left. */
function findLeft(first: Diagnosis, last: Diagnosis, handled: Set<Finding>, only: Code[]): Finding[] {
  const unrelated = new Set(first.findings.filter((finding) => !followsFrom(finding, handled)).map(placeOf));
  return last.findings
    .filter(({ severity, cause, code }) => severity !== 'info' && !cause && isWanted(only, code))
    .filter((finding) => unrelated.has(placeOf(finding)) && !handled.has(finding));
}

export async function fix(first: Diagnosis, options: FixOptions, session: Session): Promise<FixResult> {
  const run = new FixRun(session, options);
  let diagnosis = first;
  let plannedTasks = await run.resumeEarlier(first, await run.plan(first));
  do {
    await run.apply(plannedTasks);
    if (session.dryRun !== 'none' || run.hasStopped || !run.results.length) break;
    diagnosis = await session.diagnose(first.model.scope);
    plannedTasks = await run.plan(diagnosis);
  } while (plannedTasks.length);
  for (const refusal of run.refusals) run.report(refusal);

  const left = findLeft(first, diagnosis, run.handled, options.only);
  const reported = new Set([...run.results.map(({ cluster }) => cluster), ...left.map(({ cluster }) => cluster?.key)]);
  const unsettled = diagnosis.verdicts
    .filter(({ cluster }) => !reported.has(cluster.key))
    .flatMap((verdict) => describeUnsettled(verdict, diagnosis, session, options.only) ?? []);
  return { results: run.results, left, unsettled };
}
