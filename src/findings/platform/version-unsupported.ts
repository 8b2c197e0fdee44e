import { KINDS } from '../../inventory/kinds';
import { isDeleting, refOf } from '../../inventory/object';
import { apiServerFlags, isKubeadm } from '../../model/cluster/groups';
import { hasControlPlaneToRoll } from '../../model/cluster/progress';
import type { AssessedCluster, Model } from '../../model/model';
import { isKnownClusterApi, trapsFor, whyUnsupported, type Trap } from '../../model/platform/support';
import { present } from '../../util/collections';
import type { ClusterCheck, PlatformCheck, PreflightCheck } from '../check';
import { defineFinding, type FindingDraft, type Severity } from '../finding';
import { fact } from '../shared/evidence';

const managementVersion: PlatformCheck = {
  requires: () => [KINDS.Deployment],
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
): FindingDraft[] {
  const summary = whyUnsupported(model.provider('core')?.version, version, 'workload');
  const common = {
    object: refOf(cluster.object),
    evidence: [fact(cluster.object, 'spec.topology.version', version ?? '')],
  };
  return present([
    ...(traps
      ? trapsAhead(cluster, version, model).map(({ summary, help }) => ({ ...common, summary, help, severity: traps }))
      : []),
    summary && {
      ...common,
      severity: 'warning' as const,
      summary,
      help: 'Move to a Cluster API that supports this version.',
    },
  ]);
}

const workloadVersion: ClusterCheck = {
  applies: (cluster) => !isDeleting(cluster.object),
  optional: () => [KINDS.Deployment],
  run: (cluster, { model }) =>
    judgeVersion(cluster, cluster.version, model, hasControlPlaneToRoll(cluster) ? 'warning' : undefined),
};

const targetVersion: PreflightCheck = {
  applies: ({ version, cluster }) => version !== undefined && version !== cluster.version,
  optional: () => [KINDS.Deployment],
  run: ({ cluster, version }, { model }) => judgeVersion(cluster, version, model, 'error'),
};

export const versionUnsupported = defineFinding({
  code: 'version-unsupported',
  title: 'Cluster API does not support this Kubernetes version',
  cause:
    'The management cluster, a workload cluster or an upgrade target is outside the range that the installed Cluster API documents. Nothing enforces that range, so it is a warning. Before an upgrade it is an error if the step runs into a known trap.',
  help: 'Upgrade Cluster API first. For a trap, the finding names the versions that mend it and any other way round.',
  reasons: {},
  rank: 900,
  explains: [],
  symptomOfOutage: [],
  steps: [],
  beforeUpgrade: (finding, { cluster, version }) =>
    finding.object.kind === KINDS.Cluster.kind && version !== cluster.version ? 'irrelevant' : 'unchanged',
  checks: { platform: managementVersion, cluster: workloadVersion, preflight: targetVersion },
  repair: null,
});
