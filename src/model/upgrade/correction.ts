// The switch of an unfinished upgrade to another release of the same minor.
import { ANNOTATION } from '../../inventory/keys';
import type { Cluster } from '../cluster/cluster';
import { awaitsVersion } from '../cluster/groups';
import type { Release } from '../stack/releases';
import { isNewer, parseStackName, sameFamily } from '../stack/stack-name';
import type { Proposal } from './proposal';
import { isLaterRelease, releasesInChannel } from './target';
import { isAbove } from './way-back/barred';

export function isOtherReleaseOfMinor({ stack }: Cluster, className: string): boolean {
  const other = parseStackName(className);
  return (
    !!stack && !!other && sameFamily(stack, other) && other.minor === stack.minor && other.className !== stack.className
  );
}

/**
 * What a switch to this version takes. Cluster API refuses a new version until the last one has reached every machine.
 * While the control plane has not been given that one, skipping the check is the same as having asked for the new
 * version in the first place.
 */
export function versionSwitch(cluster: Cluster, version: string | undefined): 'plain' | 'skips-check' | 'impossible' {
  const { controlPlane, pendingHooks } = cluster;
  if (version === cluster.version) return 'plain';
  const isUntouched = controlPlane !== undefined && awaitsVersion(controlPlane) && !pendingHooks.length;
  return isUntouched && isAbove(version, controlPlane.version) ? 'skips-check' : 'impossible';
}

/** The newest ready release that the upgrade can be switched to. */
export function correctedRelease(cluster: Cluster): Release | undefined {
  const { stack, release: own } = cluster;
  const isLater = (release: Release) => (own ? isLaterRelease(release, own) : stack && isNewer(release.id, stack));
  const candidates = releasesInChannel(cluster).filter(
    (release) =>
      release.ready &&
      isOtherReleaseOfMinor(cluster, release.id.className) &&
      isLater(release) &&
      !isAbove(cluster.version, release.kubernetesVersion) &&
      versionSwitch(cluster, release.kubernetesVersion) !== 'impossible',
  );
  // One of the same Kubernetes version is the smaller step.
  const same = candidates.filter(({ kubernetesVersion }) => kubernetesVersion === cluster.version);
  return (same.length ? same : candidates).at(-1);
}

export const skipsVersionCheck = ({ cluster, version, isCorrection }: Proposal): boolean =>
  isCorrection === true &&
  versionSwitch(cluster, version) === 'skips-check' &&
  !(ANNOTATION.skipVersionCheck in cluster.object.metadata.annotations);
