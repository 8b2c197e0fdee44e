import { GROUP, type KindSpec } from '../kind';
import { LABEL_SELECTOR } from '../workload-fields';

export const MachineDrainRule: KindSpec = {
  kind: 'MachineDrainRule',
  group: GROUP.capi,
  resource: 'machinedrainrules',
  namespaced: true,
  management: {
    read: 'with-workload',
    keep: [
      'spec.drain.{behavior,order}',
      `spec.machines.{selector,clusterSelector}.${LABEL_SELECTOR}`,
      `spec.pods.{selector,namespaceSelector}.${LABEL_SELECTOR}`,
    ],
  },
};
