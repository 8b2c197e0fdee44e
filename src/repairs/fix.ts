import type { Finding } from '../diagnosis/causes';
import type { Diagnosis } from '../diagnosis/diagnose';
import { present } from '../util/collections';
import { carryOut, rehearse, undecided } from './apply/carry-out';
import { resultOf, type Session, type StepResult } from './apply/session';
import { consentOf, type Plan } from './plan/plan';
import { resume, unfinished } from './resume';
import { findTasks, type FixOptions, type FixTask } from './tasks';

export interface FixResult {
  steps: StepResult[];
  /** What a person has to see to. */
  left: Finding[];
}

const hasFailed = ({ outcome }: StepResult) => outcome === 'failed' || outcome === 'unknown' || outcome === 'declined';
const placeOf = ({ code, cluster, object }: Finding) => [code, cluster?.key, cluster ? '' : object.name].join(' ');

/** One run of `fix`: rounds of planning, asking once and repairing, until a diagnosis shows nothing new to repair. */
class Run {
  readonly steps: StepResult[] = [];
  /** A refusal may be lifted by another repair, so it is reported only at the end. */
  readonly refusals = new Map<string, StepResult>();
  readonly tried = new Set<string>();
  private readonly agreed = new Set<string>();

  constructor(
    private readonly session: Session,
    private readonly keepGoing: boolean,
  ) {}

  get hasStopped(): boolean {
    return this.steps.some((step) => step.outcome === 'declined' || (hasFailed(step) && !this.keepGoing));
  }

  report(step: StepResult): void {
    this.steps.push(step);
    this.session.dialog.result(step);
  }

  async plan(tasks: FixTask[]): Promise<{ task: FixTask; plan: Plan }[]> {
    const planned = [];
    this.refusals.clear();
    for (const task of tasks.filter(({ key }) => !this.tried.has(key))) {
      const decision = await task.decide();
      if (decision.kind === 'plan') planned.push({ task, plan: decision.plan });
      else if (decision.kind === 'refusal') this.refusals.set(task.key, undecided(task, decision));
    }
    return planned;
  }

  async apply(planned: { task: FixTask; plan: Plan }[]): Promise<void> {
    const { dialog, dryRun } = this.session;
    dialog.preview(planned.map(({ plan }) => plan));
    const isAgreed = dryRun !== 'none' || (await dialog.confirm());
    for (const { task, plan } of planned) {
      this.tried.add(task.key);
      this.agreed.add(consentOf(plan));
      if (!isAgreed) this.report(resultOf(plan, 'declined', 'nothing was changed'));
      else if (dryRun !== 'none') this.report(await rehearse(plan, this.session));
      else if (this.hasStopped) {
        this.report(
          resultOf(plan, 'skipped', 'an earlier repair failed', { help: '--keep-going goes on after a failure.' }),
        );
      } else this.report(await carryOut(task, this.session, this.agreed));
    }
  }
}

function followsFrom(finding: Finding | undefined, repaired: Set<Finding>): boolean {
  return finding !== undefined && (repaired.has(finding) || followsFrom(finding.cause, repaired));
}

export async function fix(
  first: Diagnosis,
  options: FixOptions & { keepGoing: boolean },
  session: Session,
): Promise<FixResult> {
  const run = new Run(session, options.keepGoing);
  const isWanted = (code: string) => !options.only.length || options.only.some((wanted) => wanted === code);
  const firstTasks = findTasks(first, options, session);
  let planned = await run.plan(firstTasks);

  const inScope = new Set<string | null>([null, ...first.verdicts.map(({ cluster }) => cluster.key)]);
  for (const entry of unfinished(session, ({ cluster, code }) => inScope.has(cluster) && isWanted(code))) {
    // If the fault is still there, the write never arrived, and the new plan takes over.
    if (planned.some(({ plan }) => plan.target.uid === entry.plan.target.uid)) {
      session.journal.settle(entry, 'superseded');
    } else for (const step of present([await resume(entry, session)])) run.report(step);
  }

  let diagnosis = first;
  for (let hasActed = run.steps.length > 0; planned.length || hasActed; hasActed = false) {
    if (planned.length) await run.apply(planned);
    if (session.dryRun !== 'none' || run.hasStopped) break;
    diagnosis = await session.diagnose(options.scope);
    planned = await run.plan(findTasks(diagnosis, options, session));
  }
  for (const refusal of run.refusals.values()) run.report(refusal);

  // Just after a repair, conditions still show its fault. So only what was there before, and unrelated, counts as left.
  const handled = new Set(firstTasks.map(({ finding }) => finding));
  const unrelated = new Set(first.findings.filter((finding) => !followsFrom(finding, handled)).map(placeOf));
  const left = diagnosis.findings.filter(
    (finding) =>
      finding.severity !== 'info' && !finding.cause && isWanted(finding.code) && unrelated.has(placeOf(finding)),
  );
  return { steps: run.steps, left };
}
