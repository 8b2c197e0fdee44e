import type { Code } from '../catalog/codes';
import type { Draft } from '../checks/check';
import type { AssessedCluster } from '../model/model';
import type { ProviderId } from '../model/platform/providers';

/** A finding with its place among the others. */
export interface Issue extends Draft {
  cluster?: AssessedCluster;
  cause?: Issue;
}

/** Of several errors, the first here is the root cause: it has to be mended before the later ones can be. */
const ORDER: Code[] = [
  'addon-spec-invalid',
  'crd-missing',
  'controller-down',
  'feature-gate-off',
  'webhook-stale',
  'webhook-unreachable',
  'release-not-ready',
  'class-missing',
  'hook-unreachable',
  'addon-missing',
  'class-not-a-stack',
  'topology-failed',
  'workload-unreachable',
  'addon-release-unavailable',
  'addon-config-invalid',
  'addon-template-failed',
  'addon-apply-failed',
  'addon-stage-waiting',
  'addon-applied-condition-lost',
  'addon-hook-lost',
  'cluster-paused',
  'hook-blocking',
  'addon-behind-stack',
  'hook-not-registered',
  'server-not-resumed',
  'machine-not-provisioned',
  'node-not-joined',
  'drain-blocked',
  'machine-delete-blocked',
  'node-not-ready',
  'control-plane-unhealthy',
  'kubelet-version-mismatch',
  'workers-deferred',
  'upgrade-stalled',
];

const rank = ({ code }: Draft) => (ORDER.includes(code) ? ORDER.indexOf(code) : ORDER.length);
export const byCausalOrder = (a: Draft, b: Draft): number => rank(a) - rank(b);

const NODE_WAITS: Code[] = [
  'node-not-joined',
  'node-not-ready',
  'drain-blocked',
  'machine-delete-blocked',
  'control-plane-unhealthy',
];

/** What follows when a provider's controller is down, beside the calls to it that fail. */
const WITHOUT: Record<ProviderId, Code[]> = {
  core: [...NODE_WAITS, 'machine-not-provisioned', 'hook-blocking', 'topology-failed', 'hook-not-registered'],
  controlPlane: ['control-plane-unhealthy', 'machine-delete-blocked'],
  bootstrap: ['machine-not-provisioned'],
  capo: ['machine-not-provisioned', 'machine-delete-blocked', 'server-not-resumed'],
  cso: [
    'addon-missing',
    'addon-stage-waiting',
    'addon-release-unavailable',
    'hook-not-registered',
    'stack-status-wrong',
  ],
  cspo: [],
};

/** What follows from a finding in the clusters that it belongs to or stops. */
const WITHIN_CLUSTER: Partial<Record<Code, Code[]>> = {
  'feature-gate-off': ['topology-failed'],
  'webhook-stale': ['machine-not-provisioned', 'machine-delete-blocked', 'server-not-resumed'],
  'webhook-unreachable': [
    'machine-not-provisioned',
    'machine-delete-blocked',
    'server-not-resumed',
    'hook-unreachable',
  ],
  'release-not-ready': ['class-missing', 'addon-release-unavailable', 'machine-not-provisioned'],
  'class-missing': ['addon-release-unavailable'],
  'workload-unreachable': NODE_WAITS,
};

function explains(cause: Issue, effect: Issue): boolean {
  if (effect.selfEvident || rank(cause) >= rank(effect)) return false;
  const takesProviderDown = ['addon-spec-invalid', 'crd-missing', 'controller-down'].includes(cause.code);
  if (takesProviderDown && cause.provider) {
    return effect.provider === cause.provider || WITHOUT[cause.provider].includes(effect.code);
  }
  const { cluster } = effect;
  const reaches = cluster !== undefined && (cause.cluster === cluster || cause.stops?.includes(cluster) === true);
  return reaches && (WITHIN_CLUSTER[cause.code]?.includes(effect.code) ?? false);
}

/** Gives each of `effects` its nearest cause among `candidates`. Only an error can be a cause. */
export function linkCauses(effects: Issue[], candidates: Issue[]): void {
  const errors = candidates.filter(({ severity }) => severity === 'error').sort(byCausalOrder);
  for (const effect of effects) effect.cause = errors.findLast((cause) => explains(cause, effect));
}

export function rootOf(issue: Issue): Issue {
  return issue.cause ? rootOf(issue.cause) : issue;
}
