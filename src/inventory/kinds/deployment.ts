import { SELECTOR } from '../field-patterns';
import type { KindSpec } from '../kind';
import { POD_CONTROLLER } from '../workload-fields';

export const Deployment: KindSpec = {
  kind: 'Deployment',
  group: 'apps',
  version: 'v1',
  resource: 'deployments',
  namespaced: true,
  management: {
    read: 'platform',
    keep: [`spec.{selector.${SELECTOR},template.spec.containers.{name,image}}`],
    keepWhole: ['spec.selector.matchLabels'],
  },
  workload: { keep: POD_CONTROLLER },
};
