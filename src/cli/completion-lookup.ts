import { setTimeout as sleep } from 'node:timers/promises';
import { KINDS, type Kind } from '../inventory/kinds';
import { nameOf } from '../inventory/object';
import { loadKubeconfig } from '../kube/connection/kubeconfig';
import { Journal } from '../repairs/journal';
import { unique } from '../util/collections';
import { SECOND } from '../util/time';
import type { Candidate } from './completion';
import type { ScopeOptions } from './options';
import { connect } from './source';

/** A shell must not freeze on a server that is away. */
const PATIENCE = 3 * SECOND;

const LISTED: Record<string, Kind> = {
  namespaces: KINDS.Namespace,
  clusters: KINDS.Cluster,
  classes: KINDS.ClusterClass,
};

async function names(kind: Kind, options: ScopeOptions): Promise<Candidate[]> {
  const { management, scope } = await connect({ ...options, verbose: undefined });
  const { objects } = await management.api.list({
    kind,
    namespace: kind.namespaced ? scope.namespace : undefined,
    metadataOnly: true,
  });
  return unique(objects.map(nameOf)).map((name) => [name]);
}

/** The candidates that come from the cluster, the kubeconfig or the journal. */
export async function lookUp(what: string, options: ScopeOptions): Promise<Candidate[]> {
  if (what === 'contexts') return [...loadKubeconfig(options.kubeconfig).contexts.keys()].map((name) => [name]);
  if (what === 'ids') return new Journal().list().entries.map(({ id, plan }) => [id, plan.title]);
  const kind = LISTED[what];
  return kind ? Promise.race([names(kind, options), sleep(PATIENCE, [])]) : [];
}
