import type { KindSpec } from '../kind';

export const StatefulSet: KindSpec = {
  kind: 'StatefulSet',
  group: 'apps',
  version: 'v1',
  resource: 'statefulsets',
  namespaced: true,
  workload: { keep: [] },
};
