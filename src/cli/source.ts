// From a command's argument and flags to the model of what it is about.
import { readFiles } from '../collect/files/read';
import type { Purpose } from '../collect/management/collect';
import { named } from '../collect/management/queries';
import { diagnose, type Diagnosis } from '../diagnosis/diagnose';
import { KINDS } from '../inventory/kinds';
import type { KubeObject } from '../inventory/object';
import { CLUSTER_SOURCES } from '../inventory/readings';
import type { Scope } from '../inventory/snapshot';
import { missingClusters } from '../model/missing-clusters';
import { buildModel, type Model } from '../model/model';
import { present } from '../util/collections';
import { cannotTell, usageError, type UserError } from '../util/errors';
import { listOf } from '../util/words';
import type { Management } from './management';
import type { ScopeOptions, SourceOptions } from './options';
import { canBeAName, noSuchCluster, parseScope } from './scope';
import { inspectionFor } from './settings';
import { isInteractive } from './terminal/print';
import { StatusLine } from './terminal/status-line';

export interface Diagnosed {
  diagnosis: Diagnosis;
  /** Absent for files. */
  management?: Management;
}

async function clustersToSuggest({ api }: Management, { namespace }: Scope): Promise<KubeObject[]> {
  const everywhere = await api.list({ kind: KINDS.Cluster, metadataOnly: true });
  return (
    everywhere.outcome === 'listed'
      ? everywhere
      : await api.list({ kind: KINDS.Cluster, namespace, metadataOnly: true })
  ).objects;
}

const lacksNamedCluster = ({ scope, clusters }: Model) => scope.name !== undefined && !clusters.length;

export async function requireNamedCluster(management: Management, model: Model): Promise<void> {
  const { scope, snapshot } = model;
  if (lacksNamedCluster(model) && snapshot.knows(KINDS.Cluster, scope.namespace)) {
    throw noSuchCluster(scope, await clustersToSuggest(management, scope));
  }
}

export async function diagnoseLive(management: Management, scope: Scope, purpose: Purpose): Promise<Diagnosis> {
  const diagnosis = await management.diagnose({ scope, purpose });
  await requireNamedCluster(management, diagnosis.model);
  return diagnosis;
}

export interface Connected {
  management: Management;
  scope: Scope;
}

/** `argument` is taken as written. `connectToCluster` also finds out what `cluster/web` means. */
export async function connect(options: ScopeOptions, argument?: string): Promise<Connected> {
  // Wrong usage is reported before a missing kubeconfig.
  parseScope(argument, options);
  // Only a live command loads the Kubernetes client.
  const { Management } = await import('./management');
  const management = new Management(options);
  return { management, scope: parseScope(argument, options, management.connection.namespace).scope };
}

export async function connectToCluster(argument: string | undefined, options: ScopeOptions): Promise<Connected> {
  const { asNamespace } = parseScope(argument, options);
  const { management, scope } = await connect(options, argument);
  // No Cluster can have such a name, and it would not fit into a selector.
  if (scope.name !== undefined && !canBeAName(scope.name)) {
    throw noSuchCluster(scope, await clustersToSuggest(management, scope));
  }
  if (!asNamespace) return { management, scope };
  const { objects } = await management.api.list({
    kind: KINDS.Cluster,
    namespace: asNamespace.namespace,
    fieldSelector: named(asNamespace.name),
    metadataOnly: true,
  });
  return { management, scope: objects.length ? asNamespace : scope };
}

async function modelFromFiles(argument: string | undefined, paths: string[], options: SourceOptions): Promise<Model> {
  const status = new StatusLine();
  const onLarge = (file: string) => (isInteractive(process.stderr) ? status.show(`Reading ${file}…`) : undefined);
  const { at, recursive } = options;
  const { snapshot, namespace } = await readFiles(paths, { at, recursive, onLarge }).finally(() => status.clear());
  const { access } = inspectionFor(options);
  const lacking = CLUSTER_SOURCES.findLast(({ id }) => access[id] && !snapshot.contents[id]);
  if (lacking) {
    throw usageError(
      `the input holds nothing about the ${lacking.resource}`,
      `Make a bundle with \`kubectl cso bundle ${lacking.flag}\`.`,
    );
  }
  const { scope, asNamespace } = parseScope(argument, options, namespace);
  const isInNamespace = asNamespace && snapshot.get(KINDS.Cluster, asNamespace.namespace, asNamespace.name);
  const model = buildModel(snapshot, isInNamespace ? asNamespace : scope);
  const wasUnreadable = snapshot.contents.source === 'bundle' && !snapshot.knows(KINDS.Cluster, model.scope.namespace);
  if (lacksNamedCluster(model) && !wasUnreadable && !missingClusters(model).length) {
    throw noSuchCluster(model.scope, snapshot.all(KINDS.Cluster));
  }
  return model;
}

export async function diagnoseSource(
  argument: string | undefined,
  options: SourceOptions,
  purpose: Purpose,
): Promise<Diagnosed> {
  if (options.filename) {
    const { charts, clouds } = inspectionFor(options).access;
    if (purpose === 'preflight' && (charts ?? clouds)) {
      throw cannotTell(
        "no file or bundle holds the target's charts, or the cloud's quotas and images",
        'Run this check against the management cluster, or leave out --charts, --cloud and --deep.',
      );
    }
    return { diagnosis: diagnose(await modelFromFiles(argument, options.filename, options), inspectionFor(options)) };
  }
  if (options.at !== undefined) throw usageError('--at goes with -f: a live cluster is judged as it is now');
  const { management, scope } = await connectToCluster(argument, options);
  return { management, diagnosis: await diagnoseLive(management, scope, purpose) };
}

/** For a command that works on exactly one cluster. */
export function theCluster({ clusters, scope, snapshot }: Model) {
  const [cluster, ...others] = clusters;
  if (others.length) {
    throw usageError(
      `"${scope.name ?? ''}" is in namespaces ${listOf(clusters.map(({ namespace }) => namespace))}`,
      'Choose one with -n.',
    );
  }
  if (!cluster) throw clustersUnreadable(snapshot.gap(KINDS.Cluster, scope.namespace));
  return cluster;
}

function clustersUnreadable(gap: { reason: string; message?: string } | undefined): UserError {
  return cannotTell(present(['the Clusters cannot be read', gap?.message ?? gap?.reason]).join(': '));
}
