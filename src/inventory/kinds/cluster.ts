import { REF } from '../field-patterns';
import { GROUP, type KindSpec } from '../kind';

export const Cluster: KindSpec = {
  kind: 'Cluster',
  group: GROUP.capi,
  resource: 'clusters',
  namespaced: true,
  management: {
    read: 'scope',
    keep: [
      `spec.{controlPlaneRef,infrastructureRef}.${REF}`,
      'spec.topology.{class,classNamespace,classRef.{name,namespace},version,variables.name,controlPlane.{replicas,variables.overrides.name}}',
      'spec.topology.workers.{machineDeployments,machinePools}.{name,class,replicas,variables.overrides.name,metadata.annotations.*}',
      'spec.topology.{controlPlane,workers.machineDeployments,workers.machinePools}.{nodeDrainTimeout,deletion.nodeDrainTimeoutSeconds}',
      'status.{infrastructureReady,controlPlaneReady}',
    ],
  },
};
