import type { KindSpec } from '../kind';

export const PodDisruptionBudget: KindSpec = {
  kind: 'PodDisruptionBudget',
  group: 'policy',
  version: 'v1',
  resource: 'poddisruptionbudgets',
  namespaced: true,
  workload: { keep: [] },
};
