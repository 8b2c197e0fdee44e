import { CLIENT_CONFIG } from '../field-patterns';
import type { KindSpec } from '../kind';

export const CustomResourceDefinition: KindSpec = {
  kind: 'CustomResourceDefinition',
  group: 'apiextensions.k8s.io',
  version: 'v1',
  resource: 'customresourcedefinitions',
  namespaced: false,
  management: {
    read: 'provider',
    keep: [
      `spec.{group,names.kind,versions.{name,served,storage},conversion.{strategy,webhook.${CLIENT_CONFIG}}}`,
      'status.storedVersions',
    ],
  },
};
