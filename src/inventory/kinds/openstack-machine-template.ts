import { GROUP, type KindSpec } from '../kind';

export const OpenStackMachineTemplate: KindSpec = {
  kind: 'OpenStackMachineTemplate',
  group: GROUP.capo,
  resource: 'openstackmachinetemplates',
  namespaced: true,
  management: { read: 'template', keep: [] },
};
