import { REF } from '../field-patterns';
import { GROUP, type KindSpec } from '../kind';

export const ClusterAddon: KindSpec = {
  kind: 'ClusterAddon',
  group: GROUP.cso,
  resource: 'clusteraddons',
  namespaced: true,
  management: {
    read: 'namespace',
    keep: [
      `spec.{clusterRef.${REF},clusterStack,hook}`,
      'status.{stages.{name,action,phase},resources.{group,version,kind,namespace,name,status,error}}',
    ],
  },
};
