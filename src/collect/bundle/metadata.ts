// Which labels and annotations a bundle keeps.
import { isRecord, list, record, text } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import { KINDS } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';

/** The keys of Cluster API, the operator, Kubernetes itself and this plugin. */
const KNOWN_KEY = /^([\w.-]+\.)?(cluster(stack)?\.x-k8s\.io|kubernetes\.io|kubectl-cso)(\/|$)/;
/** By these, the addons' workloads are recognised. */
const ADDON_LABELS = new Set(['app', 'k8s-app', 'component', 'chart', 'helm.sh/chart']);

const ANNOTATIONS_WITH_VALUE = new Set<string>([
  ANNOTATION.pendingHooks,
  ANNOTATION.upgradeStep,
  ANNOTATION.clonedFrom,
  ANNOTATION.remediationFor,
  ANNOTATION.remediationInProgress,
  ANNOTATION.endpointsChanged,
  ANNOTATION.ownGate,
]);

function keysInSelectors(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(keysInSelectors);
  if (!isRecord(value)) return [];
  return [
    ...Object.keys(record(value, 'matchLabels')),
    ...list(value, 'matchExpressions').flatMap((expression) => text(expression, 'key') ?? []),
    ...Object.values(value).flatMap(keysInSelectors),
  ];
}

/** Returns a function that keeps the known labels, and those by which one of these objects selects others. */
export function labelFilter(selecting: KubeObject[]): (labels: Record<string, string>) => Record<string, string> {
  const selected = new Set(
    selecting.flatMap((object) =>
      object.kind === KINDS.Service.kind ? Object.keys(record(object, 'spec.selector')) : keysInSelectors(object),
    ),
  );
  const isKept = (key: string) => KNOWN_KEY.test(key) || ADDON_LABELS.has(key) || selected.has(key);
  return (labels) => Object.fromEntries(Object.entries(labels).filter(([key]) => isKept(key)));
}

/** Of most known annotations, it is enough that they are set. */
export function keptAnnotations({ metadata }: KubeObject): Record<string, string> {
  const keepsValue = (key: string) => ANNOTATIONS_WITH_VALUE.has(key) || key.startsWith('kubectl-cso/');
  const known = Object.entries(metadata.annotations).filter(([key]) => KNOWN_KEY.test(key));
  return Object.fromEntries(known.map(([key, value]) => [key, keepsValue(key) ? value : '']));
}
