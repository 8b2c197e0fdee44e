// Whether an upgrade can still be called off. docs/ways-out.md has the rules.
import type { PointOfNoReturn } from '../../contract/preflight';
import { text, texts } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { isDeleting, titleOf } from '../../inventory/object';
import { listOf } from '../../util/words';
import type { Cluster } from '../cluster/cluster';
import { holdsMember, readEtcd, straysOf } from '../cluster/etcd';
import { isKubeadm, isRolling, type Group } from '../cluster/groups';
import type { Machine } from '../cluster/machine';
import { controlPlaneObjection } from '../cluster/replaceable';
import type { AssessedCluster, Model } from '../model';
import { findRelease } from '../stack/releases';
import { classSpelling, isNewer, parseStackName } from '../stack/stack-name';
import type { Stack } from '../stack/stacks';
import { lowestVersion, minorOf } from '../versions';
import { barred, isAbove, wayForward, type BarredWay } from './way-back/barred';
import { classesFor, clonedFrom, madeFrom, named, type OldClass } from './way-back/old-class';

export interface OpenWay {
  state: 'open';
  className: string;
  version: string;
  clusterClass: OldClass['object'];
  /** The control plane Machines of the new version. None has joined, and all must be deleted. */
  unjoined: Machine[];
}

/** `none`: no change of class or version is outstanding. */
export type WayBack = { state: 'none' } | OpenWay | BarredWay;

/** The ClusterStack that has stopped listing the cluster's release. The operator deletes it once no Cluster names it. */
function stackDroppingRelease({ release }: Cluster, { stacks }: Model): Stack | undefined {
  const stack = stacks.find(({ releases }) => release && releases.includes(release));
  const listed = texts(stack?.object, 'spec.versions');
  return release && !listed.includes(release.id.version) ? stack : undefined;
}

/** For a preflight: until when an upgrade to this version can be called off. */
export function pointOfNoReturn(cluster: Cluster, from: string, to: string, model: Model): PointOfNoReturn {
  if (!isSameMinor(from, to)) {
    const description =
      'This upgrade cannot be called off once the Cluster is changed, because the operator rejects an older minor.';
    return { at: 'patch', description };
  }
  const stack = stackDroppingRelease(cluster, model);
  if (stack) {
    const description = `This upgrade cannot be called off once the operator has deleted ${String(cluster.className)}, which it does as soon as no Cluster names it. To keep a way back, first add ${String(cluster.release?.id.version)} to spec.versions of ${titleOf(stack.object)}.`;
    return { at: 'patch', description };
  }
  return from === to
    ? {
        at: 'none',
        description: 'The Kubernetes version stays the same, so you can return to the old class while it exists.',
      }
    : {
        at: 'first-control-plane-machine',
        description:
          'You can call this upgrade off until the first new control plane Machine joins. Addon stages that have run stay applied.',
      };
}

const isSameMinor = (a: string | undefined, b: string) => minorOf(a) === minorOf(b);

/** Whether the multi-stage addon has already run the stages of a release that is later than the Cluster's. */
export function isAddonAhead({ addon, releases, stack }: Cluster, className: string, version: string): boolean {
  if (!addon?.multiStage || addon.hook || !stack) return false;
  const release = findRelease(releases, addon.clusterStack);
  if (release) return isAbove(release.kubernetesVersion, version);
  const [applied, old] = [parseStackName(addon.clusterStack), parseStackName(className)];
  return applied !== undefined && applied.minor === old?.minor && isNewer(applied, old);
}

function newMachineObstacle(cluster: Cluster, controlPlane: Group, newMachines: Machine[]): BarredWay | undefined {
  const joined = newMachines.find(({ nodeName }) => nodeName);
  if (joined) {
    return barred(cluster, 'closed', 'machine-joined', `the new control plane Machine ${joined.name} has joined`);
  }
  const etcd = readEtcd(controlPlane);
  for (const machine of newMachines.filter(({ stage }) => stage !== 'deleting')) {
    if (etcd && (holdsMember(etcd, machine) === 'yes' || straysOf(etcd, machine).length > 0)) {
      const why = `the new control plane Machine ${machine.name} has added an etcd member`;
      return barred(cluster, 'closed', 'etcd-member', why);
    }
    const objection = controlPlaneObjection(machine, cluster, controlPlane);
    if (objection) return barred(cluster, 'unknown', 'control-plane-unsafe', objection.reason, objection.help);
  }
  return undefined;
}

function chooseClass(cluster: Cluster, version: string, candidates: OldClass[], unjoined: Machine[]): WayBack {
  const [only, ...others] = candidates;
  if (!only) {
    const why = `the release that the machines were made from, for ${version}, or its ClusterClass, is gone or not ready`;
    const restore = 'The class returns only if you list its release in the ClusterStack again.';
    return barred(cluster, 'closed', 'class-gone', why, `${restore} ${wayForward(cluster)}`);
  }
  if (others.length) return unclear(cluster, candidates);
  return { state: 'open', className: only.id.className, version, clusterClass: only.object, unjoined };
}

function toChosenClass(
  cluster: Cluster,
  version: string,
  classes: OldClass[],
  chosen: string,
  unjoined: Machine[],
): WayBack {
  const matching = named(chosen, classes);
  if (matching.length || !classes.length) return chooseClass(cluster, version, matching, unjoined);
  const names = listOf(
    classes.map(({ id }) => id.className),
    Infinity,
  );
  const why = `${chosen} is not a class of this stack for ${version}, which the machines run`;
  return barred(cluster, 'unknown', 'class-unclear', why, `The classes for that version are ${names}.`);
}

function unclear(cluster: Cluster, candidates: OldClass[]): BarredWay {
  const names = candidates.map(({ id }) => id.className);
  const why = `the objects do not show which class the machines were made from; it could be ${listOf(names, Infinity)}`;
  return barred(cluster, 'unknown', 'class-unclear', why, 'Name the class with `abort-upgrade --to CLASS`.');
}

/** The classes that the machines may have been made from, by the surest sign that there is. */
function oldClasses(cluster: Cluster, running: string, classes: OldClass[]): OldClass[] {
  if (cluster.version === running) return named(cluster.stack?.className, classes);
  if (cluster.controlPlane?.version === running && clonedFrom(cluster)) return madeFrom(cluster, classes);
  const applied = named(cluster.addon?.clusterStack, classes);
  return applied.length ? applied : classes;
}

/** Another release of the same Kubernetes version. Cluster API keeps no record of the class before it. */
function backToSameVersion(cluster: Cluster, running: string, classes: OldClass[], chosen?: string): WayBack {
  const { stack } = cluster;
  const others = classes.filter(({ id }) => id.className !== stack?.className);
  const shown = [...madeFrom(cluster, others), ...named(cluster.addon?.clusterStack, others)];
  const isChanging = shown.length > 0 || cluster.groups.some(isRolling);
  if (!isChanging || !stack || chosen === stack.className) return { state: 'none' };
  if (chosen) return toChosenClass(cluster, running, others, chosen, []);
  // Never a newer class unasked: just after a return, the same signs point to the release that was left.
  const older = shown.filter(({ id }) => isNewer(stack, id)).slice(0, 1);
  if (older.length) return chooseClass(cluster, running, older, []);
  const possible = others.filter(({ id }) => !isNewer(id, stack));
  return possible.length ? unclear(cluster, possible) : { state: 'none' };
}

/** Whether the control plane is ahead of the workers, the addons or a reverted Cluster. */
function isControlPlaneAhead({ version: asked, workers, addon, releases }: Cluster, running: string): boolean {
  const versions = workers
    .filter(({ managed }) => managed)
    .flatMap((group) => [group.version, ...group.machines.map(({ version }) => version)]);
  const applied = findRelease(releases, addon?.clusterStack)?.kubernetesVersion;
  return [...versions, applied, asked].some((version) => isAbove(running, version));
}

/** `chosenClass` is the user's word on which class the machines run. */
export function wayBack(cluster: AssessedCluster, { snapshot }: Model, chosenClass?: string): WayBack {
  const { stack, controlPlane } = cluster;
  if (!stack || !cluster.initialized || isDeleting(cluster.object)) return { state: 'none' };
  const [gap] = [
    ...cluster.progress.gaps,
    ...[KINDS.ClusterClass, KINDS.ClusterStackRelease].flatMap(
      (kind) => snapshot.gap(kind, cluster.classNamespace) ?? [],
    ),
  ];
  const joined = controlPlane?.machines.filter(({ nodeName }) => nodeName) ?? [];
  const reported = text(controlPlane?.object, 'status.version');
  const running = lowestVersion([...joined.map(({ version }) => version), reported]);
  if (gap || !controlPlane || !running) {
    const why = gap
      ? `${gap.kind.resource} ${gap.reason === 'not-in-files' ? 'are not in the files' : 'cannot be read'}`
      : 'the control plane reports no version';
    return barred(cluster, 'unknown', 'unreadable', why, '`kubectl cso doctor` says what is missing.');
  }

  const chosen = chosenClass && classSpelling(chosenClass);
  const classes = classesFor(running, cluster, snapshot);
  const newMachines = controlPlane.machines.filter(({ version }) => isAbove(version, running));
  const asked = [cluster.version, controlPlane.version].filter((version) => isAbove(version, running));
  if (!asked.length && !newMachines.length && !isAddonAhead(cluster, stack.className, running)) {
    return isControlPlaneAhead(cluster, running)
      ? barred(cluster, 'closed', 'machine-joined', `the control plane already runs ${running}`)
      : backToSameVersion(cluster, running, classes, chosen);
  }
  if (asked.some((version) => !isSameMinor(version, running))) {
    const why = `the operator's webhook rejects a return from ${stack.minor} to the older minor of ${running}`;
    return barred(cluster, 'closed', 'other-minor', why);
  }
  if (controlPlane.version !== running && !isKubeadm(controlPlane)) {
    const why = `the ${controlPlane.object.kind} has the new version, and the plugin sets only a KubeadmControlPlane back`;
    return barred(cluster, 'unknown', 'control-plane-unsafe', why);
  }
  const unjoined = newMachines.filter(({ stage }) => stage !== 'deleting');
  const obstacle = newMachineObstacle(cluster, controlPlane, newMachines);
  if (obstacle) return obstacle;
  return chosen
    ? toChosenClass(cluster, running, classes, chosen, unjoined)
    : chooseClass(cluster, running, oldClasses(cluster, running, classes), unjoined);
}
