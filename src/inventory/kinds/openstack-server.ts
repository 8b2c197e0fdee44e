import { GROUP, type KindSpec } from '../kind';

export const OpenStackServer: KindSpec = {
  kind: 'OpenStackServer',
  group: GROUP.capo,
  resource: 'openstackservers',
  namespaced: true,
  management: { read: 'member-in-trouble', keep: [] },
};
