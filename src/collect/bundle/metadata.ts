// Which labels and annotations a bundle keeps.
import { at } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import { KINDS } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import { readSelector } from '../../inventory/selector';
import type { Snapshot } from '../../inventory/snapshot';
import { WORKLOAD_ANNOTATIONS } from '../../inventory/workload';
import { GITOPS_MARKERS } from '../../model/gitops';
import { namespaceSelectorOf } from '../../model/platform/extensions';
import { selectedLabelKeys } from '../../model/workload/label-keys';

/** The keys of Cluster API, the operator, Kubernetes itself and this plugin. */
const KNOWN_KEY = /^([\w.-]+\.)?(cluster(stack)?\.x-k8s\.io|kubernetes\.io|kubectl-cso)(\/|$)/;
const PLUGIN = 'kubectl-cso';

/** These show which tool applies a Cluster. */
const GITOPS_KEYS = new Set(GITOPS_MARKERS.map(({ key }) => key));

const ANNOTATIONS_WITH_VALUE = new Set<string>([
  ANNOTATION.pendingHooks,
  ANNOTATION.upgradeStep,
  ANNOTATION.clonedFrom,
  ANNOTATION.remediationFor,
  ANNOTATION.remediationInProgress,
  ANNOTATION.endpointsChanged,
  ANNOTATION.ownGate,
  ...WORKLOAD_ANNOTATIONS,
]);

/** The keys by which the providers' Deployments, Services and ExtensionConfigs select. */
function platformLabelKeys(snapshot: Snapshot): string[] {
  const requirements = [
    ...snapshot.all(KINDS.Deployment).flatMap((deployment) => readSelector(at(deployment, 'spec.selector'))),
    ...snapshot.all(KINDS.Service).flatMap((service) => readSelector({ matchLabels: at(service, 'spec.selector') })),
    ...snapshot.all(KINDS.ExtensionConfig).flatMap(namespaceSelectorOf),
  ];
  return requirements.map(({ key }) => key);
}

export type LabelFilter = (labels: Record<string, string>) => Record<string, string>;

/** Keeps the known labels, and those that a selector which the diagnosis reads asks for. */
export function labelFilter(snapshot: Snapshot): LabelFilter {
  const selected = new Set([...platformLabelKeys(snapshot), ...selectedLabelKeys(snapshot)]);
  const isKept = (key: string) => KNOWN_KEY.test(key) || GITOPS_KEYS.has(key) || selected.has(key);
  return (labels) => Object.fromEntries(Object.entries(labels).filter(([key]) => isKept(key)));
}

/** Of most known annotations, it is enough that they are set. */
export function keptAnnotations({ metadata }: KubeObject): Record<string, string> {
  // The plugin writes its own name into an annotation of Cluster API, to tell its leftover from a user's.
  const keepsValue = (key: string, value: string) =>
    ANNOTATIONS_WITH_VALUE.has(key) || key.startsWith(`${PLUGIN}/`) || value === PLUGIN;
  const known = Object.entries(metadata.annotations).filter(([key]) => KNOWN_KEY.test(key) || GITOPS_KEYS.has(key));
  return Object.fromEntries(known.map(([key, value]) => [key, keepsValue(key, value) ? value : '']));
}
