import { GROUP, type KindSpec } from '../kind';

export const OpenStackClusterStackRelease: KindSpec = {
  kind: 'OpenStackClusterStackRelease',
  group: GROUP.cspo,
  resource: 'openstackclusterstackreleases',
  namespaced: true,
  management: { read: 'class', keep: [] },
};
