import type { KindSpec } from '../kind';
import { POD_CONTROLLER } from '../workload-fields';

export const StatefulSet: KindSpec = {
  kind: 'StatefulSet',
  group: 'apps',
  version: 'v1',
  resource: 'statefulsets',
  namespaced: true,
  workload: { keep: [...POD_CONTROLLER, 'spec.updateStrategy.{type,rollingUpdate.partition}'] },
};
