// From a command's argument and flags to the clusters that it is about.
import { keyOf, nameOf, namespaceOf, type KubeObject } from '../inventory/object';
import { parseSelector } from '../inventory/selector';
import type { Scope } from '../inventory/snapshot';
import { unique } from '../util/collections';
import { cannotTell, usageError, type UserError } from '../util/errors';
import { listOf, nearest } from '../util/words';
import type { ScopeOptions } from './options';

const OBJECT_NAME = /^[a-z0-9]([a-z0-9.-]{0,61}[a-z0-9])?$/;
/** As `kubectl get -o name` prints it, or as a person abbreviates that. */
const RESOURCE_PREFIX = /^clusters?(\.(v\w+\.)?cluster\.x-k8s\.io)?$/;

export const canBeAName = (name: string): boolean => OBJECT_NAME.test(name);

export interface ScopeChoice {
  scope: Scope;
  /** The other reading of `cluster/web`, which wins if a namespace of that name has the cluster. */
  asNamespace?: { namespace: string; name: string };
}

/** The argument is a name, `namespace/name` as the reports print it, or `cluster/name`. */
export function parseScope(
  argument: string | undefined,
  options: ScopeOptions,
  defaultNamespace?: string,
): ScopeChoice {
  // An unset shell variable must not turn one cluster into all.
  if (argument === '' || argument?.endsWith('/')) throw usageError('the name of the cluster is empty');
  if (argument && options.selector) throw usageError('give a cluster or -l, not both');
  const { selector } = options;
  parseSelector(selector);
  const namespace = options.allNamespaces ? undefined : options.namespace || defaultNamespace;
  const [, prefix, name] = /^([^/]+)\/(.+)$/s.exec(argument ?? '') ?? [];
  if (!prefix || !name) return { scope: { namespace, name: argument, selector } };
  if (RESOURCE_PREFIX.test(prefix)) {
    const mayBeNamespace = !prefix.includes('.') && !options.namespace;
    return { scope: { namespace, name }, asNamespace: mayBeNamespace ? { namespace: prefix, name } : undefined };
  }
  if (options.namespace && prefix !== options.namespace) {
    throw usageError(`${prefix}/${name} is not in namespace ${options.namespace}`);
  }
  return { scope: { namespace: prefix, name } };
}

export function noSuchCluster({ name = '', namespace }: Scope, known: KubeObject[]): UserError {
  const elsewhere = unique(known.filter((cluster) => nameOf(cluster) === name).map(namespaceOf));
  const near = nearest(name, known.map(nameOf)).flatMap((candidate) =>
    known.filter((cluster) => nameOf(cluster) === candidate),
  );
  const here = near.filter((cluster) => namespaceOf(cluster) === namespace).map(nameOf);
  const [other] = elsewhere;
  const hint = other
    ? `There is one in namespace ${listOf(elsewhere)}: add -n ${other}.`
    : near.length
      ? `Did you mean ${(here.length ? here : near.map(keyOf)).slice(0, 3).join(' or ')}?`
      : '`kubectl cso doctor -A` lists the clusters.';
  return cannotTell(`there is no cluster "${name}"${namespace ? ` in namespace ${namespace}` : ''}`, hint);
}
