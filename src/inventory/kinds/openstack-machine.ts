import { GROUP, type KindSpec } from '../kind';

export const OpenStackMachine: KindSpec = {
  kind: 'OpenStackMachine',
  group: GROUP.capo,
  resource: 'openstackmachines',
  namespaced: true,
  management: { read: 'member-in-trouble', keep: [] },
};
