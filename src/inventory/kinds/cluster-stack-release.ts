import { REF } from '../field-patterns';
import { GROUP, type KindSpec } from '../kind';

export const ClusterStackRelease: KindSpec = {
  kind: 'ClusterStackRelease',
  group: GROUP.cso,
  resource: 'clusterstackreleases',
  namespaced: true,
  management: {
    read: 'class',
    keep: [`spec.providerRef.${REF}`, 'status.{kubernetesVersion,resources.{group,kind,name,status,error}}'],
  },
};
