import type { Changes, GroupChange, TargetReport, ValueChange } from '../../contract/preflight';
import type { Report } from '../../contract/report';
import { groupBy, present } from '../../util/collections';
import { plural } from '../../util/words';
import { keyOf } from '../describe';
import { addonPlanLines } from './charts';
import { quotaLines } from './cloud';
import { blocks, paragraph, type Style } from './style';

function verdictWords(verdict: TargetReport['verdict'], { color }: Style): string {
  return {
    passes: color.green('would go through'),
    refused: color.red.bold('would not go through'),
    unknown: color.yellow.bold('cannot be judged'),
    'already-there': color.green('is there already'),
  }[verdict];
}

const withVersion = (hop: { class: string; version: string | null }) =>
  hop.version ? `${hop.class} (${hop.version})` : hop.class;

const arrow = ({ from, to }: ValueChange) => `${from ?? 'not set'} → ${to ?? 'not set'}`;

function machinesText(groups: GroupChange[]): string | undefined {
  const clause = (rolls: GroupChange['rolls'], outcome: string) => {
    const affected = groups.filter((group) => group.rolls === rolls);
    const total = affected.reduce((sum, { machines }) => sum + machines, 0);
    const each = affected.map(({ name, machines }) => `${name}: ${machines}`);
    return affected.length > 0 && `${total} ${outcome} (${each.join(', ')})`;
  };
  const clauses = present([
    clause('yes', 'will be replaced'),
    clause('unknown', 'may be replaced'),
    clause('deferred', 'deferred by an annotation'),
  ]);
  return groups.length ? clauses.join('; ') || 'none will be replaced' : undefined;
}

/** One text for each distinct change, which names its groups unless all share it. */
function machineFieldTexts(groups: GroupChange[], field: 'image' | 'flavor'): string[] {
  const changed = groups.flatMap(({ name, [field]: change }) => (change ? [{ name, change: arrow(change) }] : []));
  return [...groupBy(changed, ({ change }) => change)].map(([change, alike]) =>
    alike.length === groups.length ? change : `${change} (${alike.map(({ name }) => name).join(', ')})`,
  );
}

function variableTexts({ set, unset, added, dropped }: Changes['variables']): string[] {
  const clause = (names: string[], what: string) => names.length > 0 && `${what}: ${names.join(', ')}`;
  return present([
    clause(set, 'set'),
    clause(unset, 'unset'),
    clause(added, "added with the new class's default"),
    clause(dropped, "removed, as only the old class's default put them there"),
  ]);
}

function changeLines({ kubernetesVersion, groups, variables }: Changes, style: Style): string[] {
  const rows = (label: string, texts: (string | null | undefined)[]) =>
    present(texts).flatMap((text, index) => paragraph(style, `  ${index ? '' : label}`.padEnd(14), text));
  return [
    ...rows('Kubernetes', [kubernetesVersion && arrow(kubernetesVersion)]),
    ...rows('machines', [machinesText(groups)]),
    ...rows('image', machineFieldTexts(groups, 'image')),
    ...rows('flavor', machineFieldTexts(groups, 'flavor')),
    ...rows('variables', variableTexts(variables)),
  ];
}

/** What each hop changes, the accepted risks and the point of no return. */
function planLines(target: TargetReport, style: Style, wide: boolean): string[] {
  const { hops, accepted, pointOfNoReturn, startedBy, quotas } = target;
  const title = (hop: TargetReport['hops'][number], index: number) =>
    hops.length > 1 ? paragraph(style, '', `Hop ${index + 1} of ${hops.length}: ${withVersion(hop)}`) : [];
  return blocks(
    ...hops.map((hop, index) => [
      ...title(hop, index),
      ...changeLines(hop.changes, style),
      ...addonPlanLines(hop.addons, startedBy, style, wide),
    ]),
    quotaLines(quotas, style),
    [
      ...accepted.flatMap(({ code, summary }) => paragraph(style, '', `Accepted risk [${code}]: ${summary}`)),
      ...(target.isImageUnconfirmed
        ? paragraph(style, '', 'Nothing confirms that the new node image is in the cloud. Add --cloud to check.')
        : []),
      ...(pointOfNoReturn ? paragraph(style, '', pointOfNoReturn.description) : []),
    ],
  );
}

/** The verdict and the plan. */
export function targetLines(
  target: TargetReport,
  { clusters, findings }: Report,
  style: Style,
  wide: boolean,
): string[] {
  const { cluster, verdict, hops, newerMinor } = target;
  const from = clusters.find((each) => keyOf(each) === cluster)?.class;
  const warnings = findings.filter(
    (each) => each.severity === 'warning' && (each.cluster ?? cluster) === cluster,
  ).length;
  const caveat = verdict === 'passes' && warnings ? style.color.yellow(`, with ${plural(warnings, 'warning')}`) : '';
  const goal = withVersion(hops.at(-1) ?? target);
  const route = from === (hops.at(-1) ?? target).class ? goal : `${from ?? 'no class'} → ${goal}`;
  const hasOutlook = newerMinor !== null && (verdict === 'passes' || verdict === 'already-there');
  return blocks(
    paragraph(style, '', `${style.color.bold(cluster)}  ${verdictWords(verdict, style)}${caveat}  ${route}`),
    verdict === 'passes' ? planLines(target, style, wide) : quotaLines(target.quotas, style),
    hasOutlook ? paragraph(style, '', `A newer minor is ready: ${newerMinor}.`) : [],
  );
}

/** How a person starts the upgrade that `upgrade-check --to` has passed. */
export function startLines({ verdict, patch, hops, startedBy }: TargetReport, style: Style): string[] {
  if (patch) {
    const advice = '`kubectl cso upgrade` with the same flags starts it, checks the addons and follows it to its end.';
    const heading = hops.length > 1 ? 'To start the first hop by hand:' : 'To start it by hand:';
    return [...paragraph(style, '', advice), heading, `  ${style.color.bold(patch)}`];
  }
  if (verdict !== 'passes' || startedBy !== 'user') return [];
  const why = 'The patch is not shown, because a value of --set looks like a credential.';
  return paragraph(style, '', `${why} Start it with \`kubectl cso upgrade\` and the same flags.`);
}
