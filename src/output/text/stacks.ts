import type { ClusterReleasesReport, StackReport } from '../../contract/stacks';
import { groupBy } from '../../util/collections';
import { listOf } from '../../util/words';
import { keyOf } from '../describe';
import { labelled } from './finding';
import { blocks, paragraph, type Style } from './style';
import { table } from './table';

const summary = ({ usable, latest }: Pick<StackReport, 'usable' | 'latest'>) =>
  `usable ${usable.join(', ') || 'none'}; latest ${latest ?? 'none'}`;

function stackLines(stack: StackReport, style: Style): string[] {
  const shortName = (key: string) => key.replace(`${stack.namespace}/`, '');
  const rows = stack.releases.map(({ name, kubernetesVersion, ready, clusters }) => [
    name,
    kubernetesVersion ?? '',
    ready ? 'yes' : 'no',
    listOf(clusters.map((cluster) => shortName(cluster.name))),
  ]);
  const clusters = stack.releases.flatMap((release) => release.clusters).filter(({ upgrades }) => upgrades.length);
  return [
    ...paragraph(style, '', `${style.color.bold(keyOf(stack))}  ${summary(stack)}`),
    ...(stack.claimed
      ? paragraph(style, '  ', style.color.yellow(`the operator claims: ${summary(stack.claimed)}`))
      : []),
    ...(rows.length
      ? table({ ...style, width: style.width - 2 }, ['RELEASE', 'KUBERNETES', 'READY', 'CLUSTERS'], rows).map(
          (line) => `  ${line}`,
        )
      : []),
    ...stack.releases.flatMap(({ version, whyNotReady }) =>
      whyNotReady ? labelled(style, 'why', `${version} is not ready: ${whyNotReady}`) : [],
    ),
    ...[...groupBy(clusters, ({ upgrades }) => upgrades.join(', '))].flatMap(([upgrades, alike]) =>
      labelled(style, 'next', `${listOf(alike.map(({ name }) => shortName(name)))} can move to ${upgrades}`),
    ),
    ...stack.releases.flatMap(({ version, wayBackOf }) =>
      wayBackOf.length
        ? labelled(style, 'keep', `${version} is the way back for ${listOf(wayBackOf.map(shortName))}`)
        : [],
    ),
    ...(stack.unused?.length
      ? labelled(style, 'unused', `${stack.unused.join(', ')} (not in use, no way back and no upgrade for any cluster)`)
      : []),
    ...(stack.newerAtSource
      ? labelled(style, 'newer', `the release source has ${stack.newerAtSource.join(', ') || 'nothing newer'}`)
      : []),
  ];
}

function clustersTable(clusters: ClusterReleasesReport[], style: Style): string[] {
  const rows = clusters.map((cluster) => [
    keyOf(cluster),
    cluster.release ?? 'not on a stack',
    cluster.kubernetesVersion ?? '-',
    cluster.newestPatch ?? '-',
    cluster.newestMinor ?? '-',
  ]);
  const head = ['CLUSTER', 'RELEASE', 'KUBERNETES', 'NEWEST PATCH', 'NEWEST MINOR'];
  return rows.length ? table(style, head, rows, ['KUBERNETES']) : [];
}

export const stacksLines = (stacks: StackReport[], style: Style, clusters: ClusterReleasesReport[] = []): string[] =>
  blocks(clustersTable(clusters, style), ...stacks.map((stack) => stackLines(stack, style)));
