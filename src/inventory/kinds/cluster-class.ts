import { TEMPLATE } from '../field-patterns';
import { GROUP, type KindSpec } from '../kind';

export const ClusterClass: KindSpec = {
  kind: 'ClusterClass',
  group: GROUP.capi,
  resource: 'clusterclasses',
  namespaced: true,
  management: {
    read: 'class',
    keep: [
      `spec.{infrastructure,controlPlane,controlPlane.machineInfrastructure}.${TEMPLATE}`,
      `spec.workers.{machineDeployments,machinePools}.{class,{,template.}{infrastructure,bootstrap}.${TEMPLATE}}`,
      'spec.{kubernetesVersions,upgrade.external.generateUpgradePlanExtension}',
      'spec.{controlPlane,workers.machineDeployments,workers.machinePools}.{nodeDrainTimeout,deletion.nodeDrainTimeoutSeconds}',
      'spec.patches.{name,definitions.{selector.{kind,apiVersion},jsonPatches.{path,valueFrom.{variable,template}}}}',
      '{spec.variables,status.variables,status.variables.definitions}.{name,required,schema.openAPIV3Schema.{type,default.?}}',
    ],
  },
};
