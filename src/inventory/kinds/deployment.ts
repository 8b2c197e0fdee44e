import { SELECTOR } from '../field-patterns';
import type { KindSpec } from '../kind';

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
};
