import { WEBHOOKS } from '../field-patterns';
import { GROUP, type KindSpec } from '../kind';

export const ValidatingWebhookConfiguration: KindSpec = {
  kind: 'ValidatingWebhookConfiguration',
  group: GROUP.admission,
  version: 'v1',
  resource: 'validatingwebhookconfigurations',
  namespaced: false,
  management: { read: 'platform', keep: [WEBHOOKS] },
};
