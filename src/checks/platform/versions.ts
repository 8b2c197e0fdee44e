import satisfies from 'semver/functions/satisfies.js';
import { present } from '../../common/collections';
import { apiServerFlags, isKubeadm } from '../../model/cluster/groups';
import { hasControlPlaneToRoll } from '../../model/cluster/progress';
import type { AssessedCluster, Model } from '../../model/model';
import { isKnownClusterApi, trapsFor, whyUnsupported, type Trap } from '../../model/platform/support';
import { KINDS } from '../../snapshot/kinds';
import { isDeleting, refOf } from '../../snapshot/object';
import type { ClusterCheck, Draft, PlatformCheck, Severity } from '../check';
import { fact } from '../evidence';

const VERIFIED_OPERATORS = '>=0.1.0-alpha.8 <=0.2.0-alpha.1';

export const managementVersion: PlatformCheck = {
  codes: ['version-unsupported'],
  needs: () => [KINDS.Deployment],
  run(model) {
    const core = model.provider('core');
    if (!core?.version) return [];
    const known = isKnownClusterApi(core.version);
    const summary = known
      ? whyUnsupported(core.version, model.snapshot.contents.serverVersion, 'management')
      : `Cluster API ${core.version} is outside the versions that this plugin knows, 1.8 to 1.14`;
    if (!summary) return [];
    return [
      {
        code: 'version-unsupported',
        severity: 'warning',
        object: refOf(core.deployment),
        summary,
        help: known
          ? 'Move to a Cluster API that supports the management cluster.'
          : 'Findings may be missing. Look for a newer plugin.',
        evidence: [fact(core.deployment, 'image', core.version)],
      },
    ];
  },
};

export function trapsAhead({ controlPlane }: AssessedCluster, target: string | undefined, model: Model): Trap[] {
  if (!controlPlane || !isKubeadm(controlPlane)) return [];
  return trapsFor(
    target,
    (model.provider('controlPlane') ?? model.provider('core'))?.version,
    apiServerFlags(controlPlane),
  );
}

/** What speaks against a cluster on `version`. Only a trap can be more than a warning. */
export function judgeVersion(
  cluster: AssessedCluster,
  version: string | undefined,
  model: Model,
  traps?: Severity,
): Draft[] {
  const summary = whyUnsupported(model.provider('core')?.version, version, 'workload');
  const common = {
    code: 'version-unsupported' as const,
    object: refOf(cluster.object),
    evidence: [fact(cluster.object, 'spec.topology.version', version ?? '')],
  };
  return present([
    ...(traps ? trapsAhead(cluster, version, model).map((trap) => ({ ...common, ...trap, severity: traps })) : []),
    summary && {
      ...common,
      severity: 'warning' as const,
      summary,
      help: 'Move to a Cluster API that supports this version.',
    },
  ]);
}

export const workloadVersion: ClusterCheck = {
  codes: ['version-unsupported'],
  applies: (cluster) => !isDeleting(cluster.object),
  uses: () => [KINDS.Deployment],
  run: (cluster, { model }) =>
    judgeVersion(cluster, cluster.version, model, hasControlPlaneToRoll(cluster) ? 'warning' : undefined),
};

export const operatorUnverified: PlatformCheck = {
  codes: ['operator-unverified'],
  needs: () => [KINDS.Deployment],
  run(model) {
    const cso = model.provider('cso');
    if (!cso || satisfies(cso.version ?? '', VERIFIED_OPERATORS, { includePrerelease: true })) return [];
    return [
      {
        code: 'operator-unverified',
        severity: 'info',
        object: refOf(cso.deployment),
        summary: `the plugin's rules were not checked against operator ${cso.version ?? 'images without a version'}`,
        help: 'The diagnosis rests on the objects, and every repair is verified by its outcome.',
        evidence: [fact(cso.deployment, 'image', cso.version ?? 'no version tag')],
      },
    ];
  },
};
