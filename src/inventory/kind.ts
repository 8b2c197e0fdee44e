export interface Kind {
  kind: string;
  group: string;
  resource: string;
  namespaced: boolean;
}

/** When and where a kind is listed in the management cluster. */
export type ReadRule =
  /** The Clusters that the command is about. */
  | 'scope'
  /** In the Clusters' namespace, by the cluster-name label. */
  | 'member'
  /** As `member`, but only for a cluster that shows some trouble. */
  | 'member-in-trouble'
  /** All of them in the Clusters' namespace. */
  | 'namespace'
  /** As `namespace`, but only for a cluster that shows some trouble. */
  | 'namespace-in-trouble'
  /** As `namespace`, but only when the workload cluster is read too. */
  | 'with-workload'
  /** In the namespaces of the Clusters and of their classes. */
  | 'class'
  /** As `class`, but only for a preflight. A bundle leaves these out, because their specs can hold secrets. */
  | 'template'
  /** All of them, in all namespaces. */
  | 'platform'
  /** In all namespaces, by the provider label. */
  | 'provider'
  /** Those of type Warning, in the namespaces that are of interest. */
  | 'warnings'
  /** Only if an ExtensionConfig selects namespaces by label. */
  | 'selected-namespace';

/** What a bundle keeps of an object, beyond COMMON_FIELDS. See field-patterns.ts for the syntax. */
export interface KeptFields {
  keep: string[];
  /** Maps of labels that select other objects. */
  keepWhole?: string[];
}

/** The one declaration of a kind. Its queries, its part of a bundle and the RBAC manifests follow from it. */
export interface KindSpec extends Kind {
  /** Only for a built-in kind. The others are found by discovery. */
  version?: string;
  management?: KeptFields & {
    read: ReadRule;
    /** The spec is dropped as soon as the object has arrived. */
    withoutSpec?: true;
  };
  workload?: KeptFields & { labelSelector?: string; fieldSelector?: string; metadataOnly?: boolean };
}

export const GROUP = {
  capi: 'cluster.x-k8s.io',
  controlPlane: 'controlplane.cluster.x-k8s.io',
  bootstrap: 'bootstrap.cluster.x-k8s.io',
  addons: 'addons.cluster.x-k8s.io',
  runtime: 'runtime.cluster.x-k8s.io',
  capo: 'infrastructure.cluster.x-k8s.io',
  cso: 'clusterstack.x-k8s.io',
  cspo: 'infrastructure.clusterstack.x-k8s.io',
  orc: 'openstack.k-orc.cloud',
  admission: 'admissionregistration.k8s.io',
} as const;

/** A kind's name alone is ambiguous: several projects define a `Cluster`. */
export const kindKey = ({ kind, group }: Pick<Kind, 'kind' | 'group'>): string => (group ? `${kind}.${group}` : kind);

export const qualifiedResource = ({ resource, group }: Kind): string => (group ? `${resource}.${group}` : resource);

export const groupOf = (apiVersion: string): string => apiVersion.slice(0, Math.max(apiVersion.indexOf('/'), 0));

export const isClusterApiGroup = (group: string): boolean => /(^|\.)cluster(stack)?\.x-k8s\.io$/.test(group);
