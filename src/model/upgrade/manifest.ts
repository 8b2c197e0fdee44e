// What applying a Cluster manifest, whole or as a patch, would propose for the live Cluster.
import { at, list, record, text, type Fields } from '../../inventory/fields';
import { cannotTell } from '../../util/errors';
import { readVariables } from '../class/variable-lists';
import type { AssessedCluster, Model } from '../model';
import type { Proposal } from './proposal';
import { proposalFor } from './propose';
import { hopTo } from './target';
import { holdsDefault, planTypedVariables } from './variables';

/** The fields of a topology's entry that bear on an upgrade, in either API version. */
const JUDGED_FIELDS = ['name', 'class', 'replicas', 'metadata', 'variables', 'nodeDrainTimeout', 'deletion'];

function mergedEntry(live: unknown, proposed: unknown): Fields {
  const given = Object.entries(record(proposed, '')).filter(([key]) => JUDGED_FIELDS.includes(key));
  return { ...record(live, ''), ...Object.fromEntries(given) };
}

function mergedTopology(live: Fields, proposed: Fields): Fields {
  const topology = { ...live };
  if (proposed.controlPlane) topology.controlPlane = mergedEntry(live.controlPlane, proposed.controlPlane);
  for (const field of ['machineDeployments', 'machinePools']) {
    const path = `workers.${field}`;
    if (!at(proposed, path)) continue;
    const liveEntry = (entry: unknown) => list(live, path).find((item) => text(item, 'name') === text(entry, 'name'));
    const entries = list(proposed, path).map((entry) => mergedEntry(liveEntry(entry), entry));
    topology.workers = { ...record(topology, 'workers'), [field]: entries };
  }
  return topology;
}

export function proposeManifest(cluster: AssessedCluster, manifest: Fields, model: Model): Proposal {
  const live = record(cluster.object, 'spec.topology');
  const proposed = record(manifest, 'spec.topology');
  const className = text(proposed, 'classRef.name') ?? text(proposed, 'class') ?? cluster.className;
  const version = text(proposed, 'version') ?? cluster.version;
  const classNamespace = text(proposed, 'classRef.namespace') ?? text(proposed, 'classNamespace');
  if (!className) throw cannotTell(`Cluster ${cluster.key} has no topology, so there is no upgrade to check`);
  if (classNamespace && classNamespace !== cluster.classNamespace) {
    throw cannotTell(
      `the manifest moves ${cluster.key} to a class in namespace ${classNamespace}, which cannot be checked`,
    );
  }
  const hop = { ...hopTo(cluster, className, model), version };
  const set = readVariables(proposed, 'variables');
  // A manifest without the list leaves it alone. One with it removes what Git had set, but not Cluster API's defaults.
  const unset = ('variables' in proposed ? readVariables(live, 'variables') : [])
    .filter((variable) => !set.some(({ name }) => name === variable.name) && !holdsDefault(variable, cluster))
    .map(({ name }) => name);
  const variables = planTypedVariables(cluster, hop.clusterClass, { set, unset }, mergedTopology(live, proposed));
  return proposalFor(cluster, hop, variables, model);
}
