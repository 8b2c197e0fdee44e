import { at } from '../../inventory/fields';
import { ANNOTATION, LABEL } from '../../inventory/keys';
import { KINDS } from '../../inventory/kinds';
import { createdAt, hasStatus, isDeleting, titleOf, type KubeObject } from '../../inventory/object';
import type { Gap, Snapshot } from '../../inventory/snapshot';
import { present } from '../../util/collections';
import { MINUTE } from '../../util/time';
import { whenFalse } from '../conditions';
import { addonWorkLeft, CREATION_HOOK, UPGRADE_HOOK } from './addon';
import type { Cluster } from './cluster';
import { controlPlaneTemplate, isReconciled } from './cluster-class';
import { assessGroup, type GroupProgress } from './group-progress';
import { isRolling } from './groups';

/** One thing that is not done yet. Logic goes by `kind`; `text` is only for people. */
export interface Pending {
  /** `expectation`: the Cluster does not ask yet for what the user expects of it. */
  kind: 'expectation' | 'topology' | 'addons' | 'machines';
  text: string;
}

export const pending = (kind: Pending['kind'], texts: (string | false | undefined)[]): Pending[] =>
  present(texts).map((text) => ({ kind, text }));

export const textsOf = (items: Pending[]): string[] => items.map(({ text }) => text);

/** What a cluster's objects show to be unfinished. A pause or a finding can also keep an upgrade from being complete. */
export interface Progress {
  /** The changes of version, class or template that are outstanding. */
  changes: Pending[];
  /** What is not ready, for reasons other than an upgrade. */
  unready: Pending[];
  /** The kinds that the answer rests on and that could not be read. */
  gaps: Gap[];
  /** The objects that the answer rests on and that have no status. */
  statusless: KubeObject[];
  groups: GroupProgress[];
  addonLeft?: string;
  /** The control plane, or the first install of the addons, is still to come. */
  creating: boolean;
}

function findGaps(cluster: Cluster, snapshot: Snapshot): Gap[] {
  const gap = (kind: Gap['kind']) => snapshot.gap(kind, cluster.namespace);
  // Files hold no MachineDeployment of a cluster that has none, and that is no gap.
  const unlessNoneExpected = (found: Gap | undefined, expected: boolean) =>
    found && (expected || found.reason === 'forbidden' || found.reason === 'failed') ? found : undefined;
  const declares = (role: string) => cluster.workerEntries.some((entry) => entry.role === role);
  const hosted =
    cluster.controlPlane && !at(cluster.controlPlane.object, 'spec.machineTemplate') && !cluster.workerEntries.length;
  return present([
    cluster.stack && gap(KINDS.ClusterAddon),
    gap(cluster.controlPlaneRef?.kind ?? KINDS.KubeadmControlPlane),
    unlessNoneExpected(gap(KINDS.MachineDeployment), declares('deployment')),
    declares('pool') && gap(KINDS.MachinePool),
    unlessNoneExpected(gap(KINDS.Machine), !hosted),
  ]);
}

function findStatusless(cluster: Cluster, snapshot: Snapshot): KubeObject[] {
  const { now, clock } = snapshot.contents;
  // In files without a status, the newest timestamp is the object's own, and its age says nothing.
  const isNew = (object: KubeObject) => clock !== 'newest-timestamp' && now - (createdAt(object) ?? 0) < MINUTE;
  const members = [...cluster.groups, ...cluster.machines].map(({ object }) => object);
  return present([cluster.object, cluster.stack && cluster.addon?.object, ...members]).filter(
    (object) => !hasStatus(object) && !isNew(object),
  );
}

function topologyChanges(cluster: Cluster, groups: GroupProgress[], snapshot: Snapshot): string[] {
  const { topology, clusterClass, className } = cluster;
  if (!at(cluster.object, 'spec.topology')) return [];
  const hooks = cluster.pendingHooks.filter((hook) => hook !== CREATION_HOOK);
  const step = cluster.object.metadata.annotations[ANNOTATION.upgradeStep];
  const madeFrom = cluster.controlPlane?.object.metadata.annotations[ANNOTATION.clonedFrom];
  const template = clusterClass && controlPlaneTemplate(clusterClass)?.name;
  // A pause freezes the condition, or overwrites it, so it then says nothing about a change.
  const isLive = !cluster.pausedBy;
  return present([
    (!className || !cluster.version) && 'the topology names no class or no version',
    isLive && !topology.current && 'Cluster API has not looked at the latest edit of the Cluster yet',
    ...topology.blockingHooks.map(({ hook }) => `hook ${hook} is blocking`),
    isLive &&
      // The condition is not True through a whole rollout, and the groups then say more.
      (topology.error !== undefined || !groups.some(({ group, change }) => change && isRolling(group))) &&
      !topology.blockingHooks.length &&
      topology.condition?.status !== 'True' &&
      'the topology is not reconciled',
    className &&
      !clusterClass &&
      snapshot.knows(KINDS.ClusterClass, cluster.classNamespace) &&
      `ClusterClass ${className} does not exist`,
    clusterClass && !isReconciled(clusterClass) && `${titleOf(clusterClass)} is not reconciled`,
    madeFrom && template && madeFrom !== template && `the control plane is still made from ${madeFrom}`,
    hooks.length > 0 && `lifecycle hooks are pending: ${hooks.join(', ')}`,
    step && `the step to ${step} is not finished`,
  ]);
}

function findAddonLeft({ stack, addon, namespace }: Cluster, snapshot: Snapshot): string | undefined {
  if (!stack) return undefined;
  if (addon) return addonWorkLeft(addon, stack.className);
  return snapshot.knows(KINDS.ClusterAddon, namespace) ? 'the ClusterAddon is missing' : undefined;
}

function findUnready(cluster: Cluster, gaps: Gap[]): Pending[] {
  const grouped = new Set(cluster.groups.flatMap(({ machines }) => machines));
  const entryProblem = ({ role, name, replicas }: Cluster['workerEntries'][number]) => {
    const group = cluster.workers.find((worker) => worker.role === role && worker.name === name && worker.managed);
    if (!group) return gaps.length === 0 && `worker group ${name} does not exist yet`;
    return (
      replicas !== undefined &&
      replicas !== group.desired &&
      `worker group ${name} has not been scaled to ${replicas} yet`
    );
  };
  const addon = cluster.stack && cluster.addon;
  const ofMachines = pending('machines', [
    !cluster.controlPlane && gaps.length === 0 && 'the control plane object does not exist',
    whenFalse(cluster.object, 'RemoteConnectionProbe') && "the workload cluster's API does not answer",
    ...cluster.workerEntries.map(entryProblem),
    ...cluster.workers.map(
      ({ managed, object }) =>
        !managed &&
        LABEL.topologyOwned in object.metadata.labels &&
        `${titleOf(object)} was removed from the topology, and still exists`,
    ),
    ...cluster.machines.map(
      (machine) => !grouped.has(machine) && machine.stage !== 'ready' && `Machine ${machine.name} is not ready`,
    ),
  ]);
  const ofAddons = pending('addons', [
    addon && whenFalse(addon.object, 'ClusterReady') && 'the operator cannot reach the workload cluster',
    addon && !addon.ready && 'the ClusterAddon is not ready',
    addon && isDeleting(addon.object) && 'the ClusterAddon is being deleted',
  ]);
  return [...ofMachines, ...ofAddons];
}

export function assessProgress(cluster: Cluster, snapshot: Snapshot): Progress {
  const gaps = findGaps(cluster, snapshot);
  const groups = cluster.groups.map(assessGroup);
  const addonLeft = findAddonLeft(cluster, snapshot);
  const { addon } = cluster;
  const awaitsFirstAddons =
    cluster.stack !== undefined && addon !== undefined && !addon.clusterStack && addon.hook !== UPGRADE_HOOK;
  const isUpgrading = groups.some(({ change }) => change) || cluster.topology.blockingHooks.length > 0;
  const seesMachines = snapshot.knows(KINDS.Machine, cluster.namespace);
  return {
    changes: [
      ...pending('topology', topologyChanges(cluster, groups, snapshot)),
      ...pending('addons', [addonLeft && `addons: ${addonLeft}`]),
      ...pending(
        'machines',
        groups.map(({ group, change }) => change && (isRolling(group) ? `${group.name}: ${change}` : change)),
      ),
    ],
    unready: [
      ...findUnready(cluster, gaps),
      ...pending(
        'machines',
        groups.map(({ unready }) => seesMachines && unready),
      ),
    ],
    gaps,
    statusless: findStatusless(cluster, snapshot),
    groups,
    addonLeft,
    creating:
      !cluster.initialized || ((awaitsFirstAddons || cluster.pendingHooks.includes(CREATION_HOOK)) && !isUpgrading),
  };
}

/** An upgrade, or another change, is under way on a cluster that is up. */
export function isChanging({ progress, initialized, object }: Cluster & { progress: Progress }): boolean {
  return initialized && !isDeleting(object) && progress.changes.length > 0;
}

export const hasMachinesToRoll = ({ progress }: { progress: Progress }): boolean =>
  progress.groups.some(({ change }) => change);

export const hasControlPlaneToRoll = ({ progress }: { progress: Progress }): boolean =>
  progress.groups.some(({ group, change }) => change && group.role === 'control-plane');
