import { WEBHOOKS } from '../field-patterns';
import { GROUP, type KindSpec } from '../kind';
import { ADMISSION_WEBHOOKS } from '../workload-fields';

export const ValidatingWebhookConfiguration: KindSpec = {
  kind: 'ValidatingWebhookConfiguration',
  group: GROUP.admission,
  version: 'v1',
  resource: 'validatingwebhookconfigurations',
  namespaced: false,
  management: { read: 'platform', keep: [WEBHOOKS] },
  workload: { keep: ADMISSION_WEBHOOKS },
};
