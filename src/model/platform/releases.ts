// What the minors of Cluster API and CAPO need and drop. support.ts has the Kubernetes versions of Cluster API.
import { isAtLeast, minorOf } from '../versions';
import type { ProviderId } from './providers';

export interface ProviderRelease {
  /** The newest release of its minor that the plugin knows. */
  version: string;
  /** The oldest Cluster API that it runs on. */
  needsCore?: string;
  /** The minor of ORC that it is built with, where that is a separate install. */
  orc?: string;
  /** From this minor on, the CRDs do not serve these API versions. */
  stopsServing?: string[];
  /** From this minor on, the CRDs do not list these API versions at all. */
  removes?: string[];
}

const CLUSTER_API: ProviderRelease[] = [
  { version: 'v1.8.12', stopsServing: ['v1alpha3', 'v1alpha4'] },
  { version: 'v1.9.11' },
  { version: 'v1.10.10' },
  { version: 'v1.11.11' },
  { version: 'v1.12.11' },
  { version: 'v1.13.5', removes: ['v1alpha3', 'v1alpha4'] },
  { version: 'v1.14.0' },
];

const CAPO: ProviderRelease[] = [
  { version: 'v0.9.2' },
  { version: 'v0.10.8', stopsServing: ['v1alpha5'] },
  { version: 'v0.11.8', needsCore: 'v1.8.0', stopsServing: ['v1alpha6'], removes: ['v1alpha5'] },
  { version: 'v0.12.7', needsCore: 'v1.9.0', orc: '1.0', stopsServing: ['v1alpha7'], removes: ['v1alpha6'] },
  { version: 'v0.13.9', needsCore: 'v1.11.0', orc: '2.3', removes: ['v1alpha7'] },
  { version: 'v0.14.7', needsCore: 'v1.12.0', orc: '2.4' },
  { version: 'v0.15.0-beta.0', needsCore: 'v1.13.0', orc: '2.6' },
];

/** The oldest first. The operator and CSPO state no compatibility, and so have no table. */
export const RELEASES: Record<ProviderId, ProviderRelease[]> = {
  core: CLUSTER_API,
  bootstrap: CLUSTER_API,
  controlPlane: CLUSTER_API,
  capo: CAPO,
  cso: [],
  cspo: [],
};

export const releaseOf = (id: ProviderId, version: string | undefined): ProviderRelease | undefined =>
  RELEASES[id].find((release) => minorOf(release.version) === minorOf(version));

/** The API versions that a provider has stopped serving, or has removed, by this version of it. */
export function apiVersionsGone(
  id: ProviderId,
  version: string | undefined,
  how: 'stopsServing' | 'removes',
): string[] {
  return RELEASES[id]
    .filter((release) => isAtLeast(version, `${minorOf(release.version) ?? ''}.0`))
    .flatMap((release) => release[how] ?? []);
}
