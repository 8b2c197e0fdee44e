import type { KindSpec } from '../kind';

export const Node: KindSpec = {
  kind: 'Node',
  group: '',
  version: 'v1',
  resource: 'nodes',
  namespaced: false,
  workload: { keep: ['spec.{providerID,unschedulable,taints.{key,effect}}'] },
};
