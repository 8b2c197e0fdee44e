import type { KindSpec } from '../kind';

export const Service: KindSpec = {
  kind: 'Service',
  group: '',
  version: 'v1',
  resource: 'services',
  namespaced: true,
  management: { read: 'provider', keep: ['spec.type'], keepWhole: ['spec.selector'] },
  workload: { keep: ['spec.{type,selector.**}'] },
};
