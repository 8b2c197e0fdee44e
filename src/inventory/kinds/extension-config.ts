import { CLIENT_CONFIG, SELECTOR } from '../field-patterns';
import { GROUP, type KindSpec } from '../kind';

export const ExtensionConfig: KindSpec = {
  kind: 'ExtensionConfig',
  group: GROUP.runtime,
  resource: 'extensionconfigs',
  namespaced: false,
  management: {
    read: 'platform',
    keep: [
      `spec.{${CLIENT_CONFIG},namespaceSelector.${SELECTOR}}`,
      'status.handlers.{name,failurePolicy,requestHook.hook}',
    ],
    keepWhole: ['spec.namespaceSelector.matchLabels'],
  },
};
