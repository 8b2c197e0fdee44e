import type { KindSpec } from '../kind';
import { LABEL_SELECTOR } from '../workload-fields';

export const PodDisruptionBudget: KindSpec = {
  kind: 'PodDisruptionBudget',
  group: 'policy',
  version: 'v1',
  resource: 'poddisruptionbudgets',
  namespaced: true,
  workload: {
    keep: [
      `spec.{minAvailable,maxUnavailable,unhealthyPodEvictionPolicy,selector.${LABEL_SELECTOR}}`,
      'status.{disruptionsAllowed,currentHealthy,desiredHealthy,expectedPods}',
    ],
  },
};
