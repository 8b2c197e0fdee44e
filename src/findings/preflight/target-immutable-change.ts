import { isDeepStrictEqual } from 'node:util';
import { at, flag, isRecord, list, text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { nameOf, refOf, type KubeObject } from '../../inventory/object';
import { infrastructureTemplate } from '../../model/cluster/cluster-class';
import { isBelow } from '../../model/versions';
import { groupBy, unique } from '../../util/collections';
import { listOf } from '../../util/words';
import type { PreflightCheck } from '../check';
import { defineFinding } from '../finding';
import { fact } from '../shared/evidence';

/** The fields of an OpenStackCluster's spec that CAPO's webhook lets change, with the CAPO version from which it does. */
const MUTABLE: [RegExp, string][] = [
  [/^(identityRef|bastion|controlPlaneAvailabilityZones|controlPlaneOmitAvailabilityZone)(\.|$)/, '0.0.0'],
  [/^(apiServerLoadBalancer|apiServer\.managedLoadBalancer)\.allowedCIDRs(\.|$)/, '0.0.0'],
  [/^managedSecurityGroups\.(allowAllInClusterTraffic|\w+SecurityGroupRules)(\.|$)/, '0.0.0'],
  [/^managedSubnets\.\d+\.dnsNameservers(\.|$)/, '0.12.0'],
  [/^(apiServerLoadBalancer|apiServer\.managedLoadBalancer)\.monitor(\.|$)/, '0.13.0'],
  [/^primarySubnet(\.|$)/, '0.15.0'],
];

function changedPaths(before: unknown, after: unknown, path: string[] = []): string[] {
  if (isDeepStrictEqual(before, after)) return [];
  // CAPO treats security groups that are switched on as an edit of their rules.
  const start = before ?? (path.join() === 'managedSecurityGroups' ? {} : undefined);
  const pairs = Array.isArray(start) && Array.isArray(after) && start.length === after.length;
  if (pairs) return start.flatMap((item, index) => changedPaths(item, after[index], [...path, String(index)]));
  if (!isRecord(start) || !isRecord(after)) return [path.join('.')];
  return unique([...Object.keys(start), ...Object.keys(after)]).flatMap((key) =>
    changedPaths(start[key], after[key], [...path, key]),
  );
}

/** Whether a patch of the class may set the field. An external patch can set any. */
function isPatched(path: string, clusterClass: KubeObject): boolean {
  const pointer = `/spec/template/spec/${path.replaceAll('.', '/')}/`;
  const overlaps = (patched: string) => pointer.startsWith(`${patched}/`) || `${patched}/`.startsWith(pointer);
  return list(clusterClass, 'spec.patches').some(
    (patch) =>
      at(patch, 'external') !== undefined ||
      list(patch, 'definitions')
        .filter((definition) => flag(definition, 'selector.matchResources.infrastructureCluster'))
        .some((definition) => list(definition, 'jsonPatches').some((step) => overlaps(text(step, 'path') ?? '-'))),
  );
}

const templateOf = (clusterClass: KubeObject | undefined) => clusterClass && infrastructureTemplate(clusterClass);

const check: PreflightCheck = {
  applies: ({ clusterClass }) => templateOf(clusterClass)?.kind === KINDS.OpenStackClusterTemplate,
  requires: ({ cluster }) => [{ kind: KINDS.OpenStackClusterTemplate, namespace: cluster.classNamespace }],
  run({ cluster, clusterClass }, { model }) {
    const [before, after] = [cluster.clusterClass, clusterClass].map((owner) =>
      model.snapshot.get(KINDS.OpenStackClusterTemplate, cluster.classNamespace, templateOf(owner)?.name),
    );
    if (!before || !after || !clusterClass) return [];
    const capo = model.provider('capo')?.version;
    const forbidden = changedPaths(
      at(before, 'spec.template.spec') ?? {},
      at(after, 'spec.template.spec') ?? {},
    ).filter((path) => !MUTABLE.some(([pattern, since]) => pattern.test(path) && !isBelow(capo, since)));
    return [...groupBy(forbidden, (path) => isPatched(path, clusterClass))].map(([patched, paths]) => ({
      severity: patched ? 'warning' : 'error',
      object: refOf(after),
      summary: `the new class ${patched ? 'may change' : 'changes'} ${listOf(paths)} of the OpenStackCluster, which CAPO refuses`,
      help: patched
        ? 'A patch of the class covers this. Make sure that it gives the present value: once the upgrade has failed, there is no way back.'
        : 'The upgrade would fail for good, with no way back to the old version. Use a release that keeps the field.',
      evidence: paths.map((path) => fact(after, `spec.template.spec.${path}`, `differs from ${nameOf(before)}`)),
    }));
  },
};

export const targetImmutableChange = defineFinding({
  code: 'target-immutable-change',
  title: 'The target changes a field that CAPO holds immutable',
  cause:
    "The new class's OpenStackClusterTemplate differs from the present one in a field that CAPO lets no one change. A dry run passes, the upgrade then fails for good, and the version cannot be lowered again. If a patch of the class sets the field, the result may come out the same, and it is a warning.",
  help: 'Use a release that keeps the field, or set a variable so that its patch gives the present value.',
  reasons: {},
  rank: 900,
  explains: [],
  symptomOfOutage: [],
  steps: [],
  beforeUpgrade: 'unchanged',
  checks: { preflight: check },
  repair: null,
});
