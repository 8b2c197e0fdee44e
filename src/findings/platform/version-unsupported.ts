import { at } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { isDeleting, refOf } from '../../inventory/object';
import { apiServerFlags, isKubeadm } from '../../model/cluster/groups';
import { hasControlPlaneToRoll } from '../../model/cluster/progress';
import { fact } from '../../model/evidence';
import type { AssessedCluster, Model } from '../../model/model';
import { PROVIDERS, type Provider } from '../../model/platform/providers';
import { isKnownClusterApi, knownIssuesFor, whyUnsupported, type KnownIssue } from '../../model/platform/support';
import { changesVersion, type Proposal } from '../../model/upgrade/proposal';
import { present } from '../../util/collections';
import { unverified, type CannotTell, type ClusterCheck, type PlatformCheck, type PreflightCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { targetKinds } from '../preflight/proposal-evidence';
import { PROVIDER_VERSION_REASONS, providerVersions } from './ahead/versions';

const reasons = {
  management: "The management cluster's Kubernetes version is outside the supported range.",
  workload: "A workload cluster's Kubernetes version is outside the supported range.",
  target: "The target's Kubernetes version is outside the supported range.",
  'unknown-cluster-api': 'The plugin does not know this version of Cluster API.',
  'kubelet-rbac':
    "kubeadm no longer gives the API server's kubelet client its rights through a group, and this control plane provider does not create the binding that replaces it.",
  'cloud-provider-flag': 'The API server is given --cloud-provider or --cloud-config, which Kubernetes 1.33 removed.',
  'kubelet-local-mode': 'The control plane provider sets a kubeadm feature gate that Kubernetes 1.36 removed.',
  ...PROVIDER_VERSION_REASONS,
};
type Reason = keyof typeof reasons;

const controlPlaneProvider = (model: Model) => model.provider('controlPlane') ?? model.provider('core');

function untagged(...providers: (Provider | undefined)[]): CannotTell[] {
  return present(providers)
    .filter(({ version }) => !version)
    .map(({ id }) => unverified(KINDS.Deployment.resource, `the image of ${PROVIDERS[id].title} has no version tag`));
}

const managementVersion: PlatformCheck<Reason> = {
  requires: () => [KINDS.Deployment],
  run(model) {
    const core = model.provider('core');
    if (!core?.version) return untagged(core);
    const common = {
      severity: 'warning' as const,
      object: refOf(core.deployment),
      evidence: [fact(core.deployment, 'image', core.version)],
    };
    if (!isKnownClusterApi(core.version)) {
      const summary = `Cluster API ${core.version} is outside the versions that this plugin knows, 1.8 to 1.14`;
      const help = 'Findings may be missing. Look for a newer plugin.';
      return [{ ...common, reason: 'unknown-cluster-api', summary, help }];
    }
    const summary = whyUnsupported(core.version, model.snapshot.contents.serverVersion, 'management');
    const help = 'Move to a Cluster API version that supports the management cluster.';
    return summary ? [{ ...common, reason: 'management', summary, help }] : [];
  },
};

/** The known issues on the way to `target`. `flags` are the API server's, by default those that it runs with. */
export function knownIssuesAhead(
  { controlPlane }: AssessedCluster,
  target: string | undefined,
  model: Model,
  flags = apiServerFlags(controlPlane),
): KnownIssue[] {
  if (!controlPlane || !isKubeadm(controlPlane)) return [];
  return knownIssuesFor(target, controlPlaneProvider(model)?.version, flags);
}

const aboutVersion = ({ object }: AssessedCluster, version: string) => ({
  object: refOf(object),
  evidence: [fact(object, 'spec.topology.version', version)],
});

function outOfRange(cluster: AssessedCluster, version: string, reason: Reason, model: Model): FindingDraft<Reason>[] {
  const summary = whyUnsupported(model.provider('core')?.version, version, 'workload');
  const help = 'Move to a Cluster API version that supports it.';
  return summary ? [{ ...aboutVersion(cluster, version), severity: 'warning', reason, summary, help }] : [];
}

const workloadVersion: ClusterCheck<Reason> = {
  applies: (cluster) => !isDeleting(cluster.object),
  optional: ({ progress }) => [KINDS.Deployment, ...progress.gaps.map(({ kind }) => kind)],
  run(cluster, { model }) {
    const { version } = cluster;
    if (!version) return [];
    const issues = hasControlPlaneToRoll(cluster) ? knownIssuesAhead(cluster, version, model) : [];
    return [
      ...issues.map((issue) => ({ ...aboutVersion(cluster, version), ...issue, severity: 'warning' as const })),
      ...outOfRange(cluster, version, 'workload', model),
    ];
  },
};

/** The API server's flags under the new class, unless its template cannot be read or evaluated. */
function flagsAfter({ cluster: { controlPlane }, rendered: { after } }: Proposal): string[] | undefined {
  const spec = controlPlane && after.groups.get(controlPlane)?.config;
  if (!spec || after.hasExternalPatches) return undefined;
  const path = ['kubeadmConfigSpec', 'clusterConfiguration', 'apiServer', 'extraArgs'];
  const isUnknown = path.some((_, depth) => typeof at(spec, path.slice(0, depth + 1).join('.')) === 'string');
  return isUnknown ? undefined : apiServerFlags({ ...controlPlane, object: { ...controlPlane.object, spec } });
}

const targetVersion: PreflightCheck<Reason> = {
  applies: ({ version, cluster }) => version !== cluster.version,
  requires: targetKinds,
  optional: ({ cluster }) => [
    KINDS.Deployment,
    cluster.controlPlaneRef?.kind ?? KINDS.KubeadmControlPlane,
    { kind: KINDS.KubeadmControlPlaneTemplate, namespace: cluster.classNamespace },
  ],
  run(proposal, { model }) {
    const { cluster, version } = proposal;
    if (!version) return [];
    const issues = knownIssuesAhead(cluster, version, model, flagsAfter(proposal));
    return [
      ...issues.map((issue) => ({ ...aboutVersion(cluster, version), ...issue, severity: 'error' as const })),
      ...outOfRange(cluster, version, 'target', model),
      ...untagged(controlPlaneProvider(model)),
    ];
  },
};

export const versionUnsupported = defineFinding({
  code: 'version-unsupported',
  title: 'Cluster API does not support this version of Kubernetes or of a provider',
  cause:
    'The management cluster, a workload cluster or an upgrade target is outside the range that the installed Cluster API documents. Nothing enforces that range, so it is a warning. Before an upgrade, a known issue that would stop the control plane is an error. Before an upgrade of the providers, so is every version that does not fit.',
  help: 'Upgrade Cluster API first. For a known issue, the finding names the versions that fix it, and any workaround. `--ignore version-unsupported/REASON` silences one reason only.',
  reasons,
  // The target's own finding replaces that about the version which the cluster leaves.
  beforeUpgrade: ({ object }, _, proposal) =>
    object.kind === KINDS.Cluster.kind && proposal && changesVersion(proposal) ? 'irrelevant' : 'unchanged',
  checks: {
    platform: managementVersion,
    cluster: workloadVersion,
    preflight: targetVersion,
    providers: providerVersions,
  },
});
