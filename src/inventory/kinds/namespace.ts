import type { KindSpec } from '../kind';

export const Namespace: KindSpec = {
  kind: 'Namespace',
  group: '',
  version: 'v1',
  resource: 'namespaces',
  namespaced: false,
  management: { read: 'selected-namespace', keep: [] },
  workload: { keep: [], metadataOnly: true },
};
