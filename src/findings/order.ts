/**
 * The order of causes. Of several errors the earliest is the root cause, because it has to be fixed first. Codes that
 * are not listed come last. An entry with more words than a code is a place that some findings of that code ask for.
 */
export const ORDER = [
  'cluster-paused by a move',
  'addon-spec-invalid',
  'crd-missing',
  'controller-down',
  'feature-gate-off',
  'webhook-stale',
  'webhook-unreachable',
  'crd-stored-version',
  'release-not-ready',
  'class-missing',
  'hook-unreachable',
  'addon-missing',
  'addon-deleted',
  'class-not-a-stack',
  'topology-failed',
  'workload-unreachable',
  'certificates-expiring',
  'addon-release-unavailable',
  'addon-config-invalid',
  'addon-template-failed',
  'workload-webhook-down before the addons',
  'addon-apply-failed',
  'addon-stage-waiting',
  'addon-applied-condition-lost',
  'addon-hook-lost',
  'cluster-paused',
  'hook-blocking',
  'addon-behind-stack',
  'addon-drifted',
  'hook-not-registered',
  'cloud-credential-rejected',
  'server-not-resumed',
  'replacement-loop',
  'infrastructure-failed',
  'machine-not-provisioned',
  'workload-webhook-down',
  'addon-unhealthy before the Nodes',
  'node-not-joined',
  'drain-blocked',
  'machine-delete-blocked',
  'node-not-ready',
  'control-plane-unhealthy',
  'remediation-blocked',
  'kubelet-version-mismatch',
  'control-plane-version-diverged',
  'workers-deferred',
  'machines-missing',
  'server-state-conflict',
  'addon-unhealthy',
  'drain-will-block',
  'upgrade-stalled',
  'version-check-disabled',
] as const;

export type Place = (typeof ORDER)[number];

const RANKS = new Map<string, number>(ORDER.map((place, index) => [place, index]));

export const rankOf = (place: string): number => RANKS.get(place) ?? ORDER.length;
