import { sameExactVersion, sameVersion } from '../versions';

/**
 * Whether a reported version is the one that a spec asks for. A suffix counts where the spec has one. A vendor's suffix
 * that only the kubelet has, as in v1.31.6-eks-1, does not, but a pre-release of Kubernetes itself does.
 */
export function runsVersion(reported: string, wanted: string): boolean {
  if (/[-+]/.test(wanted)) return sameExactVersion(reported, wanted);
  return sameVersion(reported, wanted) && !/-(alpha|beta|rc)\.\d/.test(reported);
}
