import { MACHINE_SPEC } from '../field-patterns';
import { GROUP, type KindSpec } from '../kind';

export const Machine: KindSpec = {
  kind: 'Machine',
  group: GROUP.capi,
  resource: 'machines',
  namespaced: true,
  management: {
    read: 'member',
    keep: [
      `spec.${MACHINE_SPEC}`,
      'spec.providerID',
      'status.{certificatesExpiryDate,bootstrapReady,infrastructureReady,nodeRef.name,nodeInfo.kubeletVersion,deletion.{nodeDrainStartTime,waitForNodeVolumeDetachStartTime}}',
    ],
  },
};
