import { MACHINE_SPEC } from '../field-patterns';
import { GROUP, type KindSpec } from '../kind';

export const MachineSet: KindSpec = {
  kind: 'MachineSet',
  group: GROUP.capi,
  resource: 'machinesets',
  namespaced: true,
  management: { read: 'member', keep: [`spec.template.spec.${MACHINE_SPEC}`] },
};
