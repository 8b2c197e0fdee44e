import type { AddonPlan, FieldChange } from '../../contract/charts';
import type { ObjectRef } from '../../contract/common';
import type { Starter } from '../../contract/preflight';
import { titlesOf } from '../../model/charts/objects';
import { groupBy, present, unique } from '../../util/collections';
import { listOf, plural } from '../../util/words';
import { paragraph, type Style } from './style';

const LABEL_WIDTH = 14;
const MOST_NAMED = 4;

/** `quay.io/cilium/cilium:v1.17.2@sha256:…` becomes its repository and its tag. */
function splitImage(image: string | null): { repository?: string; version: string } {
  const [, repository, tag, digest] = /^(.*?)(?::([^:/@]+))?(?:@(.*))?$/.exec(image ?? '') ?? [];
  return image ? { repository, version: tag ?? digest?.slice(0, 19) ?? 'latest' } : { version: 'none' };
}

function imageChange({ from, to }: Pick<FieldChange, 'from' | 'to'>): string {
  const [old, next] = [splitImage(from), splitImage(to)];
  const named = ({ repository, version }: typeof old) => present([repository, version]).join(':');
  if (old.repository !== next.repository) return `${named(old)} → ${named(next)}`;
  return `${named(old)} → ${old.version === next.version ? 'another digest' : next.version}`;
}

function imageTexts({ images }: AddonPlan): string[] {
  return [...groupBy(images, imageChange)].map(
    ([change, alike]) => `${change} (${listOf(unique(alike.map(({ object }) => object.name)))})`,
  );
}

function editTexts({ changed }: AddonPlan): string[] {
  return changed.flatMap(({ object, fields }) =>
    fields.flatMap(({ field, editedBy }) => (editedBy ? [`${titlesOf([object])}: ${field}, set by ${editedBy}`] : [])),
  );
}

function totals({ objects, changed, added, removed }: AddonPlan, isWide: boolean): string {
  if (!changed.length && !added.length && !removed.length) return `none of the ${plural(objects, 'object')} changes`;
  const hint = changed.length && !isWide ? ' (-o wide shows the diff)' : '';
  return `${changed.length} changed, ${added.length} added and ${removed.length} removed, of ${plural(objects, 'object')}${hint}`;
}

function diffLines({ changed }: AddonPlan, style: Style): string[] {
  const side = (sign: string, value: string | null, color: (text: string) => string) =>
    value === null ? [] : paragraph(style, `        ${sign} `, value || '""').map((line) => color(line));
  return changed.flatMap(({ object, fields }) => [
    `    ${style.color.bold(titlesOf([object]))}`,
    ...fields.flatMap(({ field, from, to }) => [
      ...paragraph(style, '      ', field),
      ...side('-', from, style.color.red),
      ...side('+', to, style.color.green),
    ]),
  ]);
}

/** The rows of a hop's plan about its addons. */
export function addonPlanLines(
  plan: AddonPlan | undefined,
  startedBy: Starter,
  style: Style,
  isWide = false,
): string[] {
  if (!plan) return [];
  const rows = (label: string, texts: string[]) =>
    texts.flatMap((text, index) => paragraph(style, `  ${index ? '' : label}`.padEnd(LABEL_WIDTH), text));
  const named = (objects: ObjectRef[], rest = '', most = isWide ? Infinity : MOST_NAMED) =>
    objects.length ? [titlesOf(objects, most) + rest] : [];
  const dropsKinds = plan.removed.some(({ kind }) => kind === 'CustomResourceDefinition');
  const skipped =
    startedBy === 'upgrade'
      ? 'the plugin has it apply them'
      : 'they keep their old content until you run `kubectl cso fix --charts` after the upgrade';
  return [
    ...rows('addons', [totals(plan, isWide)]),
    ...rows('  images', imageTexts(plan)),
    ...rows('  added', named(plan.added)),
    ...rows('  removed', named(plan.removed, dropsKinds ? '. A CRD takes all its objects with it' : '', Infinity)),
    ...rows('  reverted', editTexts(plan)),
    ...rows('  renewed', named(plan.regenerated, ', whose values are generated')),
    ...rows(
      '  note',
      plan.skipped.length ? [`the operator skips ${plan.skipped.length} of these by itself; ${skipped}`] : [],
    ),
    ...(isWide ? diffLines(plan, style) : []),
  ];
}
