// CAPO refuses a change of an OpenStackCluster with "spec: Forbidden: cannot be modified", and names no field.
import { record } from '../../inventory/fields';
import type { RefusedChange } from '../../inventory/refused-change';
import type { Snapshot } from '../../inventory/snapshot';
import type { Cluster } from '../cluster/cluster';
import { refusedChanges } from './immutable-fields';
import { refusedInfrastructure } from './refused-field';
import { renderClass } from './render';

/** Finds the fields by rendering the class. `snapshot` must hold its templates. */
export function findRefusedChange(cluster: Cluster, snapshot: Snapshot, capoVersion?: string): RefusedChange[] {
  const { key, className, version, clusterClass, object } = cluster;
  const live = refusedInfrastructure(cluster);
  if (!live || !className) return [];
  const topology = record(object, 'spec.topology');
  const { infrastructure, hasExternalPatches } = renderClass(
    cluster,
    { className, version, clusterClass },
    topology,
    snapshot,
  );
  if (!infrastructure || hasExternalPatches) return [];
  // CAPO fills in the endpoint itself.
  const spec = record(live, 'spec');
  const wanted = { controlPlaneEndpoint: spec.controlPlaneEndpoint, ...infrastructure };
  const fields = refusedChanges(spec, wanted, capoVersion)
    .filter(({ doubt }) => doubt !== 'unknown-value')
    .map(({ path }) => path);
  return fields.length ? [{ cluster: key, fields }] : [];
}
