// The groups that a hop replaces, in Cluster API's order, and how many extra machines each makes meanwhile.
import { at, list, numberAt, text } from '../../inventory/fields';
import type { KubeObject } from '../../inventory/object';
import type { RenderedClass } from '../class/render';
import { workerClasses } from '../cluster/cluster-class';
import type { Group } from '../cluster/groups';
import type { Proposal } from '../upgrade/proposal';
import { readTemplate, type ServerTemplate } from './template';

export interface RollingGroup {
  group: Group;
  machines: number;
  surge: number;
  /** The old or the new class sets the surge. For a control plane, nothing can override that. */
  isSurgeFromClass: boolean;
  /** False if the templates could not be compared, so that the group may stay as it is. */
  isCertain: boolean;
  before: ServerTemplate;
  after: ServerTemplate;
}

/** In a spec, a topology or a class of either API version. */
export const strategyIn = (holder: unknown): unknown =>
  at(holder, 'rollout.strategy') ?? at(holder, 'rolloutStrategy') ?? at(holder, 'strategy');

function surgeOf(strategy: unknown, machines: number): number {
  if (text(strategy, 'type') === 'OnDelete') return 0;
  const percent = /^(\d+)%$/.exec(text(strategy, 'rollingUpdate.maxSurge') ?? '')?.[1];
  const surge = percent ? Math.ceil((machines * Number(percent)) / 100) : numberAt(strategy, 'rollingUpdate.maxSurge');
  return Math.min(surge ?? 1, machines);
}

export const topologyEntries = ({ topology }: Proposal): unknown[] => list(topology, 'workers.machineDeployments');

function strategyOf(group: Group, hop: Proposal): { strategy: unknown; isFromClass: boolean } {
  const entry = topologyEntries(hop).find((candidate) => text(candidate, 'name') === group.name);
  const ofClass = (clusterClass: KubeObject | undefined, rendered: RenderedClass) =>
    strategyIn(
      group.role === 'control-plane'
        ? rendered.groups.get(group)?.config
        : clusterClass &&
            workerClasses(clusterClass, group.role).find((each) => text(each, 'class') === text(entry, 'class')),
    );
  const own = group.role === 'control-plane' ? undefined : strategyIn(entry);
  const next = ofClass(hop.clusterClass, hop.rendered.after);
  // What only the old class has set goes back to the default.
  const old = ofClass(hop.cluster.clusterClass, hop.rendered.before);
  const kept = old ? undefined : strategyIn(group.object.spec);
  return { strategy: own ?? next ?? kept, isFromClass: !own && (next ?? old) !== undefined };
}

export function rollingGroups(hop: Proposal): RollingGroup[] {
  const { cluster, changes, rendered } = hop;
  const order = topologyEntries(hop).map((entry) => text(entry, 'name'));
  const placeOf = ({ role, name }: Group) => (role === 'control-plane' ? -1 : order.indexOf(name));
  const templateOf = (group: Group, { groups, infrastructure, hasExternalPatches }: RenderedClass) =>
    hasExternalPatches ? {} : readTemplate(groups.get(group)?.machine, infrastructure);
  return cluster.groups
    .filter(({ managed, role }) => managed && role !== 'pool')
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .flatMap((group) => {
      const { rolls, machines = 0 } = changes.groups.find(({ name }) => name === group.name) ?? {};
      if (!machines || (rolls !== 'yes' && rolls !== 'unknown')) return [];
      const { strategy, isFromClass } = strategyOf(group, hop);
      return {
        group,
        machines,
        surge: surgeOf(strategy, machines),
        isSurgeFromClass: isFromClass,
        isCertain: rolls === 'yes',
        before: templateOf(group, rendered.before),
        after: templateOf(group, rendered.after),
      };
    });
}
