import type { KindSpec } from '../kind';
import { POD_CONTROLLER } from '../workload-fields';

export const DaemonSet: KindSpec = {
  kind: 'DaemonSet',
  group: 'apps',
  version: 'v1',
  resource: 'daemonsets',
  namespaced: true,
  workload: {
    keep: [
      ...POD_CONTROLLER,
      'spec.{updateStrategy.type,template.metadata.labels.**,template.spec.volumes.hostPath.path}',
      'status.{desiredNumberScheduled,updatedNumberScheduled,numberAvailable}',
    ],
  },
};
