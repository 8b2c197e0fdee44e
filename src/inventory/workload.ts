import type { AddonObject } from './charts';
import type { ClusterReading } from './cluster-reading';
import { ANNOTATION } from './keys';
import type { KubeObject } from './object';
import type { Coverage } from './snapshot';

/** A deprecated API that some client has requested since the API server started. */
export interface DeprecatedApi {
  group: string;
  version: string;
  resource: string;
  subresource: string;
  /** The Kubernetes minor that removes it, such as `1.32`. */
  removedIn: string;
}

/** What was read inside one workload cluster. */
export interface WorkloadContents extends ClusterReading {
  /** Only the objects that a finding can be about, each cut to the fields that its kind declares. */
  objects: KubeObject[];
  coverage: Coverage[];
  /** It was reached with the user's login, and not with its kubeconfig Secret. */
  isOwnLogin?: true;
  deprecatedApis?: Pick<Coverage, 'outcome' | 'message'> & { used: DeprecatedApi[] };
  /** Only for a single-stage addon that the operator has finished with. */
  listed?: ListedObjects;
}

/** What came of looking for the objects that the ClusterAddon lists. */
export interface ListedObjects {
  /** The resourceVersion of the ClusterAddon whose list this was. */
  addonVersion?: string;
  absent: AddonObject[];
  /** The kinds that could not be listed. */
  unread: string[];
}

export const WORKLOAD_LABEL = {
  drain: 'cluster.x-k8s.io/drain',
  /** The operator sets it to `owned` on everything that it applies. */
  addon: 'clusterstack.x-k8s.io/instance',
  app: 'k8s-app',
  hostname: 'kubernetes.io/hostname',
} as const;

export const WORKLOAD_ANNOTATION = {
  mirrorPod: 'kubernetes.io/config.mirror',
  clusterName: 'cluster.x-k8s.io/cluster-name',
  clusterNamespace: 'cluster.x-k8s.io/cluster-namespace',
  endpointsChanged: ANNOTATION.endpointsChanged,
} as const;

/** The only annotations that are kept on a workload cluster's objects. */
export const WORKLOAD_ANNOTATIONS: string[] = Object.values(WORKLOAD_ANNOTATION);
