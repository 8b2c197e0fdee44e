import type { KindSpec } from '../kind';

export const EndpointSlice: KindSpec = {
  kind: 'EndpointSlice',
  group: 'discovery.k8s.io',
  version: 'v1',
  resource: 'endpointslices',
  namespaced: true,
  management: { read: 'provider', keep: ['endpoints.conditions.ready'] },
  workload: { keep: ['endpoints.conditions.ready'] },
};
