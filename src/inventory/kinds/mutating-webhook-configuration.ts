import { WEBHOOKS } from '../field-patterns';
import { GROUP, type KindSpec } from '../kind';

export const MutatingWebhookConfiguration: KindSpec = {
  kind: 'MutatingWebhookConfiguration',
  group: GROUP.admission,
  version: 'v1',
  resource: 'mutatingwebhookconfigurations',
  namespaced: false,
  management: { read: 'platform', keep: [WEBHOOKS] },
};
