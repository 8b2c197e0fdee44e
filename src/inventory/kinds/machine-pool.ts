import { MACHINE_SPEC } from '../field-patterns';
import { GROUP, type KindSpec } from '../kind';

export const MachinePool: KindSpec = {
  kind: 'MachinePool',
  group: GROUP.capi,
  resource: 'machinepools',
  namespaced: true,
  management: { read: 'member', keep: [`spec.template.spec.${MACHINE_SPEC}`] },
};
