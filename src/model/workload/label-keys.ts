import { at, list } from '../../inventory/fields';
import { LABEL } from '../../inventory/keys';
import { KINDS } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import { readSelector } from '../../inventory/selector';
import type { Snapshot } from '../../inventory/snapshot';
import { WORKLOAD_LABEL } from '../../inventory/workload';

function drainRuleSelectors(rule: KubeObject): unknown[] {
  const entries = [...list(rule, 'spec.machines'), ...list(rule, 'spec.pods')];
  return entries.flatMap((entry) =>
    ['selector', 'clusterSelector', 'namespaceSelector'].map((field) => at(entry, field)),
  );
}

function selectorsOf(object: KubeObject): unknown[] {
  const selector = at(object, 'spec.selector');
  return [
    object.kind === KINDS.Service.kind ? { matchLabels: selector } : selector,
    ...list(object, 'webhooks').flatMap((webhook) => [at(webhook, 'namespaceSelector'), at(webhook, 'objectSelector')]),
  ];
}

/** The label keys that the findings inside workload clusters read, on objects there and on Machines and Clusters. */
export function selectedLabelKeys(management: Snapshot): Set<string> {
  const selectors = [
    ...management.all(KINDS.MachineDrainRule).flatMap(drainRuleSelectors),
    ...(management.contents.workloads ?? []).flatMap(({ objects }) => objects.flatMap(selectorsOf)),
  ];
  const selected = selectors.flatMap((selector) => readSelector(selector)).map(({ key }) => key);
  return new Set([...Object.values(WORKLOAD_LABEL), LABEL.service, ...selected]);
}
