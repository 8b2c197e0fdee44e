import { GROUP, type KindSpec } from '../kind';

export const Image: KindSpec = {
  kind: 'Image',
  group: GROUP.orc,
  resource: 'images',
  namespaced: true,
  management: { read: 'class', keep: [] },
};
