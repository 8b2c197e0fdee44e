import type { StepReport } from '../../contract/cluster';
import type { RepairOutcome, RepairResult, UnsettledCluster, WriteTarget } from '../../contract/repair';
import { ANNOTATION } from '../../inventory/keys';
import { mainStep, type Plan, type Step } from '../../repairs/engine/plan';
import { nudgedClusters } from '../../repairs/engine/result';
import type { Entry } from '../../repairs/journal/entry';
import { groupBy, present } from '../../util/collections';
import { formatDuration, SECOND } from '../../util/time';
import { listOf, plural } from '../../util/words';
import { markOf } from './cluster';
import { blocks, paragraph, type Style } from './style';
import { table } from './table';

const objectOf = ({ kind, namespace, name }: WriteTarget) => `${kind} ${present([namespace, name]).join('/')}`;

function writeLines({ write, target, changes }: Step, style: Style): string[] {
  const { red, green } = style.color;
  const side = (sign: string, paint: (text: string) => string, field: string, value: string | null) =>
    value === null ? [] : paragraph(style, `    ${sign} `, `${field}: ${value}`).map((line) => paint(line));
  return [
    ...paragraph(style, '  ', `${write.verb} ${objectOf(target)}`),
    ...changes.flatMap(({ field, before, after }) => [
      ...side('-', red, field, before),
      ...side('+', green, field, after),
    ]),
  ];
}

const isRewrite = ({ role, changes }: Step) => role === 'touch' && !changes.length;

export function planLines(plan: Plan, number: string, style: Style): string[] {
  const rewrites = [...groupBy(plan.steps.filter(isRewrite), ({ target }) => target.kind)].map(
    ([kind, steps]) => `patch ${plural(steps.length, `${kind} object`)} without changing any spec or status`,
  );
  const nudged = nudgedClusters(plan);
  const notes = present([
    ...plan.consequences,
    nudged.length > 0 &&
      `Cluster ${listOf(nudged)} then gets the annotation ${ANNOTATION.nudge}, so that Cluster API reconciles it at once.`,
    `Undo cannot reverse ${plan.irreversible}.`,
  ]);
  return [
    ...paragraph(style, '', style.color.bold(number + present([plan.cluster, plan.title]).join(': '))),
    ...rewrites.flatMap((line) => paragraph(style, '  ', line)),
    ...plan.steps
      .filter((step) => step.role !== 'nudge' && !isRewrite(step))
      .flatMap((step) => writeLines(step, style)),
    ...notes.flatMap((note) => paragraph(style, '  ', note)),
  ];
}

export function previewLines(plans: Plan[], server: string, style: Style): string[] {
  const parts = plans.map((plan, index) => planLines(plan, plans.length > 1 ? `${index + 1}. ` : '', style));
  return [...blocks(paragraph(style, '', `Plan for ${server}:`), ...parts), ''];
}

const MARKS: Record<RepairOutcome, StepReport['status']> = {
  verified: 'done',
  'not-needed': 'done',
  planned: 'pending',
  skipped: 'pending',
  refused: 'failed',
  declined: 'failed',
  failed: 'failed',
  unknown: 'unknown',
};

export function resultLines(
  { outcome, cluster, plan, message, help, seconds, journalId, code }: RepairResult,
  style: Style,
): string[] {
  const took = outcome === 'verified' && seconds !== null ? ` in ${seconds}s` : '';
  const subject = cluster ?? plan?.target.name;
  const lines = paragraph(
    style,
    '  ',
    `${subject ? `${subject}: ` : ''}${outcome.replace('-', ' ')}${took}: ${message}`,
  );
  return [
    ...lines.map((line, index) => (index ? line : markOf(style, MARKS[outcome]) + line.slice(1))),
    ...(help ? paragraph(style, '  ', help) : []),
    ...(journalId && code !== 'undo' ? [style.color.dim(`  Journal entry ${journalId}.`)] : []),
  ];
}

function describeUnsettled({ cluster, state, outstanding, nextRepair }: UnsettledCluster): string[] {
  const isUnknown = state === 'unknown';
  const seen = present([`${cluster} ${isUnknown ? 'cannot be judged' : `is ${state}`}`, outstanding.join('; ')]);
  if (!nextRepair) return [`${seen.join(': ')}.`, 'No repair applies to this state.'];
  const { code, summary, dueInSeconds } = nextRepair;
  const due = formatDuration(dueInSeconds * SECOND);
  return [`${seen.join(': ')}.`, `A repair is due in ${due} if this persists: ${summary} (${code}).`];
}

export const unsettledLines = (unsettled: UnsettledCluster, style: Style): string[] =>
  describeUnsettled(unsettled).flatMap((sentence, index) => paragraph(style, index ? '  ' : '', sentence));

export function journalLines(entries: Entry[], style: Style): string[] {
  const rows = entries.map(({ id, state, plan, context, server }) => {
    const target = mainStep(plan)?.target;
    return [id, state, plan.code, target ? objectOf(target) : '-', context ?? server];
  });
  return table(style, ['ID', 'STATE', 'REPAIR', 'OBJECT', 'CONTEXT'], rows, ['REPAIR']);
}
