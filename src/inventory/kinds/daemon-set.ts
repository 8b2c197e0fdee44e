import type { KindSpec } from '../kind';

export const DaemonSet: KindSpec = {
  kind: 'DaemonSet',
  group: 'apps',
  version: 'v1',
  resource: 'daemonsets',
  namespaced: true,
  workload: { keep: [] },
};
