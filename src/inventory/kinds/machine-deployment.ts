import { MACHINE_SPEC } from '../field-patterns';
import { GROUP, type KindSpec } from '../kind';

export const MachineDeployment: KindSpec = {
  kind: 'MachineDeployment',
  group: GROUP.capi,
  resource: 'machinedeployments',
  namespaced: true,
  management: { read: 'member', keep: [`spec.template.spec.${MACHINE_SPEC}`, 'spec.{strategy,rollout.strategy}.type'] },
};
