import { ANNOTATION } from '../../inventory/keys';
import type { Outcome, StepResult } from '../../repairs/apply/session';
import type { Entry } from '../../repairs/journal';
import type { Plan } from '../../repairs/plan/plan';
import type { Step } from '../../report/types';
import { present } from '../../util/collections';
import { listOf } from '../../util/words';
import { markOf } from './cluster';
import { blocks, paragraph, type Style } from './style';
import { table } from './table';

const objectOf = ({ target }: Pick<Plan, 'target'>) =>
  `${target.kind} ${present([target.namespace, target.name]).join('/')}`;

function planLines(plan: Plan, number: string, style: Style): string[] {
  const { color } = style;
  const side = (sign: string, paint: (text: string) => string, field: string, value: string | null) =>
    value === null ? [] : paragraph(style, `    ${sign} `, `${field}: ${value}`).map((line) => paint(line));
  const notes = [
    ...plan.consequences,
    plan.nudge.length > 0 &&
      `Cluster ${listOf(plan.nudge)} then gets the annotation ${ANNOTATION.nudge}, so that Cluster API looks again.`,
    `Undo cannot take back ${plan.irreversible}.`,
  ];
  return [
    ...paragraph(style, '', color.bold(`${number}${plan.cluster ? `${plan.cluster}: ` : ''}${plan.title}`)),
    ...paragraph(style, '  ', `${plan.write.verb} ${objectOf(plan)}`),
    ...plan.changes.flatMap(({ field, before, after }) => [
      ...side('-', color.red, field, before),
      ...side('+', color.green, field, after),
    ]),
    ...present(notes).flatMap((note) => paragraph(style, '  ', note)),
  ];
}

export function previewLines(plans: Plan[], server: string, style: Style): string[] {
  const parts = plans.map((plan, index) => planLines(plan, plans.length > 1 ? `${index + 1}. ` : '', style));
  return [...blocks(paragraph(style, '', `Plan for ${server}:`), ...parts), ''];
}

const MARKS: Record<Outcome, Step['status']> = {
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
  { outcome, cluster, plan, message, help, seconds, journalId, code }: StepResult,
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

export function journalLines(entries: Entry[], style: Style): string[] {
  const rows = entries.map(({ id, state, plan, context, server }) => [
    id,
    state,
    plan.code,
    objectOf(plan),
    context ?? server,
  ]);
  return table(style, ['ID', 'STATE', 'REPAIR', 'OBJECT', 'CONTEXT'], rows, ['REPAIR']);
}
