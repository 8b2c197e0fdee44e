import { REF } from '../field-patterns';
import { GROUP, type KindSpec } from '../kind';

export const ClusterStack: KindSpec = {
  kind: 'ClusterStack',
  group: GROUP.cso,
  resource: 'clusterstacks',
  namespaced: true,
  management: {
    read: 'class',
    keep: [
      `spec.{provider,name,kubernetesVersion,channel,versions,autoSubscribe,noProvider,providerRef.${REF}}`,
      'status.{usableVersions,latestRelease}',
    ],
  },
};
