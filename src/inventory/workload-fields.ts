// Field patterns that several of a workload cluster's kinds share.
import { SELECTOR } from './field-patterns';

export const LABEL_SELECTOR = `{matchLabels.**,${SELECTOR}}`;

/** Of a Deployment, DaemonSet or StatefulSet. */
export const POD_CONTROLLER = [`spec.selector.${LABEL_SELECTOR}`, 'spec.template.spec.nodeName'];

/** A webhook's URL is left out, because it can hold a token. */
export const ADMISSION_WEBHOOKS = [
  'webhooks.{name,failurePolicy,clientConfig.service.{namespace,name},matchConditions.name}',
  'webhooks.rules.{apiGroups,apiVersions,operations,resources,scope}',
  `webhooks.{namespaceSelector,objectSelector}.${LABEL_SELECTOR}`,
];
