import type { OpenTargetsReport } from '../../contract/upgrade';
import { present } from '../../util/collections';
import { blocks, paragraph, type Style } from './style';
import { table } from './table';

function linesForOne(
  { cluster, class: className, version, isUnderWay, targets, command }: OpenTargetsReport,
  style: Style,
): string[] {
  const rows = targets.map((target) => [
    target.class,
    target.version ?? '',
    String(target.hops),
    target.recommended ? 'recommended' : '',
  ]);
  return blocks(
    paragraph(style, '', present([style.color.bold(cluster), version, className && `(${className})`]).join('  ')),
    isUnderWay
      ? paragraph(
          style,
          '',
          'Its change to this release is not complete, and has to finish first. `kubectl cso doctor` says how it stands.',
        )
      : [],
    rows.length
      ? table(style, ['TARGET', 'KUBERNETES', 'HOPS', ''], rows)
      : paragraph(style, '', 'No newer release is ready. `kubectl cso stacks` lists the releases.'),
    command
      ? [
          / --(deep|charts|releases)/.test(command)
            ? 'To upgrade:'
            : 'To upgrade (add --deep to also check the addons and the cloud):',
          `  ${style.color.bold(command)}`,
        ]
      : [],
  );
}

export function openTargetLines(clusters: OpenTargetsReport[], style: Style): string[] {
  const [first] = clusters;
  if (clusters.length <= 1) return first ? linesForOne(first, style) : [];
  const rows = clusters.map(({ cluster, class: className, targets }) => [
    cluster,
    className ?? '',
    targets.find(({ recommended }) => recommended)?.class ?? 'none',
    targets.at(-1)?.version ?? '',
  ]);
  return table(style, ['CLUSTER', 'RELEASE', 'RECOMMENDED', 'NEWEST'], rows);
}
