import { GROUP, type KindSpec } from '../kind';

export const OpenStackNodeImageRelease: KindSpec = {
  kind: 'OpenStackNodeImageRelease',
  group: GROUP.cspo,
  resource: 'openstacknodeimagereleases',
  namespaced: true,
  management: { read: 'class', keep: [] },
};
