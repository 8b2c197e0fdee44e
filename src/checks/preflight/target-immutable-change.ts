import { isDeepStrictEqual } from 'node:util';
import { groupBy, unique } from '../../common/collections';
import { listOf } from '../../common/words';
import { infrastructureTemplate } from '../../model/cluster/cluster-class';
import { isBelow } from '../../model/versions';
import { at, flag, isRecord, list, text } from '../../snapshot/fields';
import { KINDS } from '../../snapshot/kinds';
import { nameOf, refOf, type KubeObject } from '../../snapshot/object';
import { fact } from '../evidence';
import type { PreflightCheck } from './target';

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

export const targetImmutableChange: PreflightCheck = {
  codes: ['target-immutable-change'],
  applies: ({ clusterClass }) => templateOf(clusterClass)?.kind === KINDS.OpenStackClusterTemplate,
  needs: ({ cluster }) => [{ kind: KINDS.OpenStackClusterTemplate, namespace: cluster.classNamespace }],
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
      code: 'target-immutable-change',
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
