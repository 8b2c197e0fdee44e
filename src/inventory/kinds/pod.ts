import type { KindSpec } from '../kind';

export const Pod: KindSpec = {
  kind: 'Pod',
  group: '',
  version: 'v1',
  resource: 'pods',
  namespaced: true,
  management: {
    read: 'provider',
    keep: [
      'spec.containers.{name,image}',
      'status.containerStatuses.{name,ready,restartCount,{state,lastState}.{waiting.reason,running.startedAt,terminated.{reason,exitCode,startedAt,finishedAt}}}',
    ],
  },
  workload: {
    keep: [
      'spec.{nodeName,nodeSelector.**,tolerations.{key,operator,value,effect}}',
      'status.{initContainerStatuses,containerStatuses}.{name,ready,restartCount,state.waiting.{reason,message},{state,lastState}.terminated.{reason,exitCode}}',
    ],
  },
};
