// When an unfinished upgrade may be switched to a corrected release.
import type { Code } from '../findings';
import { addonFault, isAddonFailure } from '../model/cluster/addon-fault';
import { awaitsVersion } from '../model/cluster/groups';
import { isChanging } from '../model/cluster/progress';
import { isOtherReleaseOfMinor } from '../model/upgrade/correction';
import type { Hop } from '../model/upgrade/target';
import { rootOf, type Finding } from './causes';
import type { Verdict } from './state';

/** Faults that a release can bring with its charts, its class or its node image. */
const OF_A_RELEASE: Code[] = [
  'addon-apply-failed',
  'addon-config-invalid',
  'addon-stage-waiting',
  'addon-template-failed',
  'addon-unhealthy',
  'class-missing',
  'kubelet-version-mismatch',
  'machine-not-provisioned',
  'node-not-joined',
  'release-not-ready',
  'topology-failed',
];

/** The findings that stop an unfinished upgrade, and that the release may be to blame for. */
export function releaseFaults({ cluster, findings }: Verdict): Finding[] {
  if (!isChanging(cluster) || cluster.pausedBy || cluster.progress.creating) return [];
  const hasFailed = cluster.addon && isAddonFailure(addonFault(cluster.addon, cluster));
  const isDefinite = ({ severity, hasOwnCause, spec }: Finding) =>
    severity === 'error' || (spec.steps.includes('addons') && (hasOwnCause ?? hasFailed));
  return findings.filter((finding) => OF_A_RELEASE.includes(finding.code) && !finding.cause && isDefinite(finding));
}

/** If the hop leaves a faulty release for another of the same minor: the findings that it leaves behind. */
export function faultsLeftBehind(verdict: Verdict | undefined, hop: Pick<Hop, 'className'>): Finding[] {
  const faults = verdict && isOtherReleaseOfMinor(verdict.cluster, hop.className) ? releaseFaults(verdict) : [];
  if (!verdict || !faults.length) return [];
  return verdict.findings.filter((finding) => faults.includes(rootOf(finding)) || finding.reason === 'own-gate');
}

/** What would also stop the machines that an abort replaces. Before the control plane rolls, an abort replaces none. */
export function obstacleOnTheWayBack({ cluster: { controlPlane }, findings }: Verdict): Finding | undefined {
  if (!controlPlane || awaitsVersion(controlPlane)) return undefined;
  return findings.find(({ severity, stopsEveryMachine }) => severity === 'error' && stopsEveryMachine);
}
