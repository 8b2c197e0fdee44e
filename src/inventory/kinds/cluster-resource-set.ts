import { GROUP, type KindSpec } from '../kind';

export const ClusterResourceSet: KindSpec = {
  kind: 'ClusterResourceSet',
  group: GROUP.addons,
  resource: 'clusterresourcesets',
  namespaced: true,
  management: { read: 'namespace-in-trouble', keep: ['spec.resources.{kind,name}'] },
};

export const ClusterResourceSetBinding: KindSpec = {
  kind: 'ClusterResourceSetBinding',
  group: GROUP.addons,
  resource: 'clusterresourcesetbindings',
  namespaced: true,
  management: {
    read: 'namespace-in-trouble',
    keep: ['spec.bindings.{clusterResourceSetName,resources.{kind,name,applied}}'],
  },
};
