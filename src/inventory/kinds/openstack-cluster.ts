import { GROUP, type KindSpec } from '../kind';

export const OpenStackCluster: KindSpec = {
  kind: 'OpenStackCluster',
  group: GROUP.capo,
  resource: 'openstackclusters',
  namespaced: true,
  management: { read: 'member-in-trouble', keep: [] },
};
