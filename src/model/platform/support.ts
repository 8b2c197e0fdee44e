// Which Kubernetes versions each Cluster API minor supports, and the upgrades that are known to break.
import { present } from '../../util/collections';
import { isAtLeast, isBelow, parseVersion } from '../versions';

interface Support {
  management: [number, number];
  workload: [number, number];
  /** The Cluster API patch that a Kubernetes minor needs. */
  patches: Record<number, number>;
}

const SUPPORT: Record<number, Support> = {
  8: { management: [27, 31], workload: [25, 31], patches: { 31: 1 } },
  9: { management: [28, 32], workload: [26, 32], patches: { 32: 1 } },
  10: { management: [29, 33], workload: [27, 33], patches: { 33: 1 } },
  11: { management: [30, 34], workload: [28, 34], patches: { 34: 1 } },
  12: { management: [31, 36], workload: [29, 36], patches: { 35: 1, 36: 8 } },
  13: { management: [32, 36], workload: [30, 36], patches: { 36: 1 } },
  14: { management: [33, 36], workload: [31, 36], patches: {} },
};

function supportOf(capiVersion: string | undefined): Support | undefined {
  const capi = parseVersion(capiVersion);
  return capi?.major === 1 ? SUPPORT[capi.minor] : undefined;
}

export const isKnownClusterApi = (capiVersion: string): boolean => supportOf(capiVersion) !== undefined;

export function whyUnsupported(
  capiVersion: string | undefined,
  kubernetesVersion: string | undefined,
  role: 'management' | 'workload',
): string | undefined {
  if (!capiVersion) return undefined;
  const support = supportOf(capiVersion);
  const capi = parseVersion(capiVersion);
  const kubernetes = parseVersion(kubernetesVersion);
  if (!support || !capi || !kubernetes) return undefined;
  const [oldest, newest] = support[role];
  const installed = `Cluster API ${capiVersion}`;
  if (kubernetes.minor < oldest || kubernetes.minor > newest) {
    return `${installed} supports ${role} clusters from 1.${oldest} to 1.${newest}, not 1.${kubernetes.minor}`;
  }
  const patch = support.patches[kubernetes.minor] ?? 0;
  return capi.patch < patch
    ? `Kubernetes 1.${kubernetes.minor} needs Cluster API v1.${capi.minor}.${patch}, not ${installed}`
    : undefined;
}

/** An upgrade that is known to break. */
export interface KnownIssue {
  reason: 'kubelet-rbac' | 'cloud-provider-flag' | 'kubelet-local-mode';
  summary: string;
  help: string;
}

/** Whether a version has a change that was backported to several minors, and that every later minor has. */
function hasChange(version: string | undefined, firstPatches: string[]): boolean {
  const minor = parseVersion(version)?.minor;
  const ownLine = firstPatches.find((first) => parseVersion(first)?.minor === minor);
  return isAtLeast(version, ownLine ?? firstPatches.at(-1) ?? '');
}

/** The known issues on the way to a Kubernetes version, given the kubeadm control plane provider's version. */
export function knownIssuesFor(
  target: string | undefined,
  providerVersion: string | undefined,
  apiServerFlags: string[],
): KnownIssue[] {
  if (!target) return [];
  const kubernetes = `Kubernetes ${target}`;
  const provider = `kubeadm control plane provider ${providerVersion ?? 'of an unknown version'}`;
  const removedFlag = apiServerFlags.find((name) => name === 'cloud-provider' || name === 'cloud-config');
  return present<KnownIssue>([
    hasChange(target, ['1.33.12', '1.34.8', '1.35.5', '1.36.1']) &&
      providerVersion !== undefined &&
      !hasChange(providerVersion, ['1.11.11', '1.12.8', '1.13.2']) && {
        reason: 'kubelet-rbac',
        summary: `on the way to ${kubernetes}, ${provider} loses its access to the kubelets, and the control plane stops partway`,
        help: 'Upgrade Cluster API to 1.11.11, 1.12.8, 1.13.2 or later. Or, in the workload cluster, create the ClusterRoleBinding kubeadm:apiserver-kubelet-client, which gives system:kubelet-api-admin to the user kube-apiserver-kubelet-client.',
      },
    isAtLeast(target, '1.33.0') &&
      removedFlag !== undefined && {
        reason: 'cloud-provider-flag',
        summary: `the API server of ${kubernetes} exits on --${removedFlag}, which the control plane sets`,
        help: `Use a class without ${removedFlag} in apiServer.extraArgs. The other components keep theirs.`,
      },
    isAtLeast(target, '1.36.0') &&
      isBelow(providerVersion, '1.12.2') && {
        reason: 'kubelet-local-mode',
        summary: `${provider} sets the feature gate ControlPlaneKubeletLocalMode, which the kubeadm of ${kubernetes} refuses`,
        help: 'Upgrade Cluster API to 1.12.2 or later first.',
      },
  ]);
}
