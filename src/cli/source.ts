// From a command's argument and flags to the model of what it is about.
import { readFiles } from '../collect/files/read';
import type { Purpose } from '../collect/management/collect';
import { diagnose, type Diagnosis } from '../diagnosis/diagnose';
import { KINDS } from '../inventory/kinds';
import { keyOf, nameOf, namespaceOf, type KubeObject } from '../inventory/object';
import { parseSelector } from '../inventory/selector';
import type { Scope } from '../inventory/snapshot';
import { buildModel, type Model } from '../model/model';
import { present, unique } from '../util/collections';
import { cannotTell, usageError, type UserError } from '../util/errors';
import { listOf, nearest } from '../util/words';
import { Management } from './management';
import type { ScopeOptions, SourceOptions } from './options';
import { inspectionFor } from './settings';
import { isInteractive } from './terminal/print';
import { StatusLine } from './terminal/status-line';

export interface Diagnosed {
  diagnosis: Diagnosis;
  /** Absent for files. */
  management?: Management;
}

const OBJECT_NAME = /^[a-z0-9]([a-z0-9.-]{0,61}[a-z0-9])?$/;

/** The argument is a name, or `namespace/name` as the reports print it. */
function scopeOf(argument: string | undefined, options: ScopeOptions, defaultNamespace: string | undefined): Scope {
  // An unset shell variable must not turn one cluster into all.
  if (argument === '' || argument?.endsWith('/')) throw usageError('the name of the cluster is empty');
  if (argument && options.selector) throw usageError('give a cluster or -l, not both');
  parseSelector(options.selector);
  const [, prefix, name = argument] = /^([^/]+)\/(.+)$/s.exec(argument ?? '') ?? [];
  if (prefix && options.namespace && prefix !== options.namespace) {
    throw usageError(`${argument ?? ''} is not in namespace ${options.namespace}`);
  }
  const namespace = prefix ?? (options.allNamespaces ? undefined : options.namespace || defaultNamespace);
  return { namespace, name, selector: options.selector };
}

function noSuchCluster({ name = '', namespace }: Scope, known: KubeObject[]): UserError {
  const elsewhere = unique(known.filter((cluster) => nameOf(cluster) === name).map(namespaceOf));
  const near = nearest(name, known.map(nameOf)).flatMap((candidate) =>
    known.filter((cluster) => nameOf(cluster) === candidate),
  );
  const here = near.filter((cluster) => namespaceOf(cluster) === namespace).map(nameOf);
  const hint = elsewhere.length
    ? `There is one in namespace ${listOf(elsewhere)}: add -n ${elsewhere[0] ?? ''}.`
    : near.length
      ? `Did you mean ${(here.length ? here : near.map(keyOf)).slice(0, 3).join(' or ')}?`
      : '`kubectl cso doctor -A` lists the clusters.';
  return cannotTell(`there is no cluster "${name}"${namespace ? ` in namespace ${namespace}` : ''}`, hint);
}

async function clustersToSuggest({ api }: Management, { namespace }: Scope): Promise<KubeObject[]> {
  const everywhere = await api.list({ kind: KINDS.Cluster, metadataOnly: true });
  return (
    everywhere.outcome === 'listed'
      ? everywhere
      : await api.list({ kind: KINDS.Cluster, namespace, metadataOnly: true })
  ).objects;
}

const lacksNamedCluster = ({ scope, clusters, snapshot }: Model) =>
  scope.name !== undefined &&
  !clusters.length &&
  (snapshot.contents.source !== 'live' || snapshot.knows(KINDS.Cluster, scope.namespace));

export async function diagnoseLive(management: Management, scope: Scope, purpose: Purpose): Promise<Diagnosis> {
  // No Cluster can have another name, and it would not fit into a selector.
  const diagnosis = OBJECT_NAME.test(scope.name ?? 'all') ? await management.diagnose({ scope, purpose }) : undefined;
  if (!diagnosis || lacksNamedCluster(diagnosis.model))
    throw noSuchCluster(scope, await clustersToSuggest(management, scope));
  return diagnosis;
}

export function connect(argument: string | undefined, options: ScopeOptions): { management: Management; scope: Scope } {
  // Wrong usage is reported before a missing kubeconfig.
  scopeOf(argument, options, undefined);
  const management = new Management(options);
  return { management, scope: scopeOf(argument, options, management.connection.namespace) };
}

export async function diagnoseSource(
  argument: string | undefined,
  options: SourceOptions,
  purpose: Purpose,
): Promise<Diagnosed> {
  if (!options.filename) {
    if (options.at !== undefined) throw usageError('--at goes with -f: a live cluster is judged as it is now');
    const { management, scope } = connect(argument, options);
    return { management, diagnosis: await diagnoseLive(management, scope, purpose) };
  }
  const status = new StatusLine();
  const onLarge = (file: string) => (isInteractive(process.stderr) ? status.show(`Reading ${file}…`) : undefined);
  const { snapshot, namespace } = await readFiles(options.filename, options.at, onLarge).finally(() => status.clear());
  const model = buildModel(snapshot, scopeOf(argument, options, namespace));
  const wasUnreadable = snapshot.contents.source === 'bundle' && !snapshot.knows(KINDS.Cluster, model.scope.namespace);
  if (lacksNamedCluster(model) && !wasUnreadable) throw noSuchCluster(model.scope, snapshot.all(KINDS.Cluster));
  return { diagnosis: diagnose(model, inspectionFor(options)) };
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
