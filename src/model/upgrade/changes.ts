// What an upgrade will change, for the plan.
import type { Cluster } from '../cluster/cluster';
import type { Hop } from './target';
import type { VariableChanges } from './variables';

export interface ValueChange {
  from: string | null;
  to: string | null;
}

export interface GroupChange {
  /** `control plane`, or the worker group's name in the topology. */
  name: string;
  machines: number;
  /** `deferred`: an annotation keeps the new version from it. `unknown`: the templates could not be compared. */
  rolls: 'yes' | 'no' | 'deferred' | 'unknown';
  /** Null if it stays the same, or cannot be told. */
  image: ValueChange | null;
  flavor: ValueChange | null;
}

export interface Changes {
  kubernetesVersion: ValueChange | null;
  groups: GroupChange[];
  variables: VariableChanges;
}

export function groupChanges(cluster: Cluster, hop: Hop): GroupChange[] {
  return cluster.groups
    .filter(({ managed }) => managed)
    .map((group) => ({
      name: group.name,
      machines: group.desired ?? group.machines.length,
      rolls: hop.version === cluster.version ? 'unknown' : group.deferredBy ? 'deferred' : 'yes',
      image: null,
      flavor: null,
    }));
}
