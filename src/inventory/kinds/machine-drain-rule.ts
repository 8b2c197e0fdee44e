import { GROUP, type KindSpec } from '../kind';

export const MachineDrainRule: KindSpec = {
  kind: 'MachineDrainRule',
  group: GROUP.capi,
  resource: 'machinedrainrules',
  namespaced: true,
  management: { read: 'with-workload', keep: [] },
};
