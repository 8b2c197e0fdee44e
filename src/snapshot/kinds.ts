export interface Kind {
  kind: string;
  group: string;
  resource: string;
  namespaced: boolean;
}

const CAPI = 'cluster.x-k8s.io';
const CSO = 'clusterstack.x-k8s.io';
const CAPO = 'infrastructure.cluster.x-k8s.io';
const CSPO = 'infrastructure.clusterstack.x-k8s.io';
const ADMISSION = 'admissionregistration.k8s.io';

function define(kind: string, group: string, namespaced = true): Kind {
  return { kind, group, namespaced, resource: kind.toLowerCase() + (kind.endsWith('s') ? 'es' : 's') };
}

/** Everything that the plugin reads by name. Secrets are not here, and nothing else can name them. */
export const KINDS = {
  Cluster: define('Cluster', CAPI),
  ClusterClass: define('ClusterClass', CAPI),
  MachineDeployment: define('MachineDeployment', CAPI),
  MachineSet: define('MachineSet', CAPI),
  MachinePool: define('MachinePool', CAPI),
  Machine: define('Machine', CAPI),
  KubeadmControlPlane: define('KubeadmControlPlane', `controlplane.${CAPI}`),
  ExtensionConfig: define('ExtensionConfig', `runtime.${CAPI}`, false),
  ClusterAddon: define('ClusterAddon', CSO),
  ClusterStack: define('ClusterStack', CSO),
  ClusterStackRelease: define('ClusterStackRelease', CSO),
  OpenStackClusterTemplate: define('OpenStackClusterTemplate', CAPO),
  OpenStackMachine: define('OpenStackMachine', CAPO),
  OpenStackServer: define('OpenStackServer', CAPO),
  OpenStackClusterStackRelease: define('OpenStackClusterStackRelease', CSPO),
  OpenStackNodeImageRelease: define('OpenStackNodeImageRelease', CSPO),
  Deployment: define('Deployment', 'apps'),
  Pod: define('Pod', ''),
  Service: define('Service', ''),
  Event: define('Event', ''),
  Namespace: define('Namespace', '', false),
  EndpointSlice: define('EndpointSlice', 'discovery.k8s.io'),
  MutatingWebhookConfiguration: define('MutatingWebhookConfiguration', ADMISSION, false),
  ValidatingWebhookConfiguration: define('ValidatingWebhookConfiguration', ADMISSION, false),
  CustomResourceDefinition: define('CustomResourceDefinition', 'apiextensions.k8s.io', false),
} satisfies Record<string, Kind>;

/** A kind's name alone is ambiguous: several projects define a `Cluster`. */
export const kindKey = ({ kind, group }: Pick<Kind, 'kind' | 'group'>): string => (group ? `${kind}.${group}` : kind);

export const qualifiedResource = ({ resource, group }: Kind): string => (group ? `${resource}.${group}` : resource);

export const groupOf = (apiVersion: string): string => apiVersion.slice(0, Math.max(apiVersion.indexOf('/'), 0));

export const isClusterApiGroup = (group: string): boolean => /(^|\.)cluster(stack)?\.x-k8s\.io$/.test(group);

const BY_KEY = new Map(Object.values(KINDS).map((kind) => [kindKey(kind), kind]));

/** One of KINDS, or a kind of another Cluster API provider; undefined for all else. */
export function findKind(kind: string, group: string): Kind | undefined {
  const isProviderKind = isClusterApiGroup(group) || /^(controlplane|infrastructure)\./.test(group);
  return BY_KEY.get(kindKey({ kind, group })) ?? (isProviderKind ? define(kind, group) : undefined);
}

export const LABEL = {
  cluster: 'cluster.x-k8s.io/cluster-name',
  provider: 'cluster.x-k8s.io/provider',
  controlPlane: 'cluster.x-k8s.io/control-plane',
  deployment: 'cluster.x-k8s.io/deployment-name',
  pool: 'cluster.x-k8s.io/pool-name',
  topologyOwned: 'topology.cluster.x-k8s.io/owned',
  topologyDeployment: 'topology.cluster.x-k8s.io/deployment-name',
  topologyPool: 'topology.cluster.x-k8s.io/pool-name',
  service: 'kubernetes.io/service-name',
} as const;

export const ANNOTATION = {
  paused: 'cluster.x-k8s.io/paused',
  clonedFrom: 'cluster.x-k8s.io/cloned-from-name',
  pendingHooks: 'runtime.cluster.x-k8s.io/pending-hooks',
  upgradeStep: 'topology.internal.cluster.x-k8s.io/upgrade-step',
  deferUpgrade: 'topology.cluster.x-k8s.io/defer-upgrade',
  holdSequence: 'topology.cluster.x-k8s.io/hold-upgrade-sequence',
  upgradeGate: 'before-upgrade.hook.cluster.cluster.x-k8s.io',
  remediationFor: 'controlplane.cluster.x-k8s.io/remediation-for',
  endpointsChanged: 'endpoints.kubernetes.io/last-change-trigger-time',
  lastApplied: 'kubectl.kubernetes.io/last-applied-configuration',
  ignore: 'kubectl-cso/ignore',
  nudge: 'kubectl-cso/nudged-at',
} as const;
