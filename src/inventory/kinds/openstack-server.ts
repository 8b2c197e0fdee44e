import { GROUP, type KindSpec } from '../kind';

export const OpenStackServer: KindSpec = {
  kind: 'OpenStackServer',
  group: GROUP.capo,
  resource: 'openstackservers',
  namespaced: true,
  management: {
    read: 'member-in-trouble',
    keep: ['spec.{flavor,flavorID,image.{id,filter.name,imageRef.name}}', 'status.resolved.{imageID,flavorID,ports.?}'],
  },
};
