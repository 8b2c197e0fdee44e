import { GROUP, type KindSpec } from '../kind';

export const OpenStackClusterTemplate: KindSpec = {
  kind: 'OpenStackClusterTemplate',
  group: GROUP.capo,
  resource: 'openstackclustertemplates',
  namespaced: true,
  management: { read: 'template', keep: [] },
};
