import { list, record, type Fields } from '../../inventory/fields';
import { defaultedVariables } from '../class/defaults';
import { renderClass } from '../class/render';
import type { Cluster } from '../cluster/cluster';
import { variableDefinitions } from '../cluster/cluster-class';
import type { AssessedCluster, Model } from '../model';
import { classSpelling, parseStackName } from '../stack/stack-name';
import { groupChanges } from './changes';
import { classAndVersion, variablesPatch, type ClusterPatch } from './patch';
import type { Proposal } from './proposal';
import { hopTo, parseTarget, resolveTarget, type Hop } from './target';
import { planVariables, type VariableEdits, type VariablePlan } from './variables';

function patchFor(cluster: Cluster, { className, version }: Hop, topology: Fields): ClusterPatch | undefined {
  const variables = variablesPatch(record(cluster.object, 'spec.topology'), topology);
  const isSame = className === cluster.className && version === cluster.version && !Object.keys(variables).length;
  if (!version || isSame) return undefined;
  return { spec: { topology: { ...classAndVersion(cluster.object, className, version), ...variables } } };
}

export function proposalFor(cluster: AssessedCluster, hop: Hop, variables: VariablePlan, model: Model): Proposal {
  const { topology } = variables;
  const isNewVersion = hop.version !== undefined && hop.version !== cluster.version;
  const running = { ...hopTo(cluster, cluster.className ?? hop.className, model), version: cluster.version };
  const rendered = {
    before: renderClass(cluster, running, record(cluster.object, 'spec.topology'), model.snapshot),
    after: renderClass(cluster, hop, topology, model.snapshot),
  };
  return {
    ...hop,
    cluster,
    patch: patchFor(cluster, hop, topology),
    topology,
    rendered,
    changes: {
      kubernetesVersion: isNewVersion ? { from: cluster.version ?? null, to: hop.version ?? null } : null,
      groups: groupChanges(cluster, hop, rendered),
      variables: variables.changes,
    },
    variableProblems: variables.problems,
    later: [],
  };
}

/** One hop, straight to a class. */
export function propose(
  cluster: AssessedCluster,
  className: string,
  model: Model,
  edits: VariableEdits = {},
): Proposal {
  const hop = hopTo(cluster, classSpelling(className), model);
  return proposalFor(cluster, hop, planVariables(cluster, hop.clusterClass, edits), model);
}

/** The cluster as it will be once the hop is complete, as far as a later hop depends on it. */
function clusterAfter({ cluster, className, version, release, clusterClass, topology }: Proposal): AssessedCluster {
  const defaulted = clusterClass ? defaultedVariables(topology, clusterClass) : [];
  const variables = [...list(topology, 'variables'), ...defaulted];
  const spec = { ...record(cluster.object, 'spec'), topology: { ...topology, variables } };
  const object = { ...cluster.object, spec };
  return { ...cluster, object, className, version, release, clusterClass, stack: parseStackName(className) };
}

/** A variable is set at the first hop whose class defines it, and unset at the first whose class drops it. */
function editsDueAt(hop: Hop, later: Hop[], { set = {}, unset = [] }: VariableEdits): VariableEdits {
  const defines = ({ clusterClass }: Hop, name: string) =>
    clusterClass !== undefined && variableDefinitions(clusterClass).has(name);
  const isDefinedLater = (name: string) => !defines(hop, name) && later.some((next) => defines(next, name));
  const isDroppedLater = (name: string) => defines(hop, name) && later.some((next) => !defines(next, name));
  return {
    set: Object.fromEntries(Object.entries(set).filter(([name]) => !isDefinedLater(name))),
    unset: unset.filter((name) => !isDroppedLater(name)),
  };
}

/** The first of these hops, with the others in `later`. Call it again with the remaining hops before each one. */
export function proposeRoute(
  cluster: AssessedCluster,
  [{ className }, ...rest]: [Pick<Hop, 'className'>, ...Pick<Hop, 'className'>[]],
  model: Model,
  edits: VariableEdits = {},
): Proposal {
  const [hop, later] = [hopTo(cluster, className, model), rest.map((next) => hopTo(cluster, next.className, model))];
  const first = propose(cluster, className, model, editsDueAt(hop, later, edits));
  const [next, ...others] = later;
  if (!next) return first;
  const second = proposeRoute(clusterAfter(first), [next, ...others], model, edits);
  return { ...first, later: [{ ...second, isLaterHop: true, later: [] }, ...second.later] };
}

/** The proposal for whatever the user typed after --to. Where that leads nowhere, the preflight says why. */
export function proposeTarget(
  cluster: AssessedCluster,
  word: string,
  model: Model,
  edits: VariableEdits = {},
): Proposal {
  const route = resolveTarget(cluster, word, model);
  if (route.outcome === 'hops') return proposeRoute(cluster, route.hops, model, edits);
  if (route.outcome === 'already-there') {
    const hop = { ...hopTo(cluster, cluster.className ?? word, model), version: cluster.version };
    return proposalFor(cluster, hop, planVariables(cluster, hop.clusterClass, edits), model);
  }
  const isClass = parseTarget(word).kind === 'class';
  if (isClass && route.outcome === 'beyond') return propose(cluster, word, model, edits);
  const nowhere = { className: isClass ? classSpelling(word) : word };
  return { ...proposalFor(cluster, nowhere, planVariables(cluster, undefined, {}), model), noRoute: route };
}
