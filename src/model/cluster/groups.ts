import { at, flag, list, numberAt, stringMap, text } from '../../inventory/fields';
import { ANNOTATION, LABEL } from '../../inventory/keys';
import { KINDS } from '../../inventory/kinds';
import { createdAt, hasPauseAnnotation, nameOf, ownerName, type KubeObject } from '../../inventory/object';
import { present } from '../../util/collections';
import { MINUTE } from '../../util/time';
import {
  allConditions,
  hasNewConditions,
  isV1beta2,
  newCondition,
  oldCondition,
  whenFalse,
  whenTrue,
  type Condition,
} from '../conditions';
import { readReference, type Reference } from '../references';
import { isUpdating, type Machine } from './machine';
import { runsVersion } from './runs-version';

/** A control plane, MachineDeployment or MachinePool, with its Machines. */
export interface Group {
  object: KubeObject;
  role: 'control-plane' | 'deployment' | 'pool';
  /** The name in the topology, if it has one there. */
  name: string;
  /** Whether the topology upgrades it. */
  managed: boolean;
  /** The version that it has been given. */
  version?: string;
  /** The version that it must reach. */
  target?: string;
  desired?: number;
  replicas: number;
  ready: number;
  upToDate: number;
  /** Whether its controller has seen its current spec. */
  observed: boolean;
  paused: boolean;
  /** The annotation that defers its upgrade. */
  deferredBy?: string;
  sets: KubeObject[];
  machines: Machine[];
  /** The Machines that it must replace to match its own spec. */
  outdated: Set<Machine>;
}

export interface WorkerEntry {
  role: 'deployment' | 'pool';
  name: string;
  className?: string;
  replicas?: number;
  overrides: unknown[];
  deferredBy?: string;
}

export function readWorkerEntries(cluster: KubeObject): WorkerEntry[] {
  const read = (role: WorkerEntry['role'], field: string) => {
    let held = false;
    return list(cluster, `spec.topology.workers.${field}`).map((entry): WorkerEntry => {
      const annotations = stringMap(entry, 'metadata.annotations');
      // hold-upgrade-sequence defers its own entry and all later ones.
      held ||= ANNOTATION.holdSequence in annotations;
      const deferred = ANNOTATION.deferUpgrade in annotations ? ANNOTATION.deferUpgrade : undefined;
      return {
        role,
        name: text(entry, 'name') ?? '',
        className: text(entry, 'class'),
        replicas: numberAt(entry, 'replicas'),
        overrides: list(entry, 'variables.overrides'),
        deferredBy: deferred ?? (held ? ANNOTATION.holdSequence : undefined),
      };
    });
  };
  return [...read('deployment', 'machineDeployments'), ...read('pool', 'machinePools')];
}

function counters(object: KubeObject) {
  const prefix = !isV1beta2(object) && at(object, 'status.v1beta2') ? 'status.v1beta2' : 'status';
  const observedGeneration = numberAt(object, 'status.observedGeneration');
  return {
    desired: numberAt(object, 'spec.replicas'),
    replicas: numberAt(object, 'status.replicas') ?? 0,
    // With external etcd, Cluster API 1.9 leaves the newer counter at zero. Each Machine is checked anyway.
    ready: Math.max(numberAt(object, `${prefix}.readyReplicas`) ?? 0, numberAt(object, 'status.readyReplicas') ?? 0),
    upToDate: numberAt(object, `${prefix}.upToDateReplicas`) ?? numberAt(object, 'status.updatedReplicas') ?? 0,
    observed: observedGeneration !== undefined && observedGeneration === object.metadata.generation,
  };
}

const TEMPLATE_FIELDS = ['infrastructureRef.name', 'bootstrap.configRef.name', 'version'];

/** Whether a MachineSet makes the machines that its MachineDeployment asks for now. */
export function isCurrentSet(set: KubeObject, deployment: KubeObject): boolean {
  return TEMPLATE_FIELDS.map((field) => `spec.template.spec.${field}`).every(
    (path) => text(set, path) === text(deployment, path),
  );
}

function findOutdated(machines: Machine[], version: string | undefined, oldSets: string[] = []): Set<Machine> {
  return new Set(
    machines.filter(
      (machine) =>
        (version !== undefined && machine.version !== undefined && machine.version !== version) ||
        (newCondition(machine.object, 'UpToDate')?.status === 'False' && !isUpdating(machine)) ||
        oldSets.includes(ownerName(machine.object, 'MachineSet') ?? ''),
    ),
  );
}

export function readControlPlane(object: KubeObject, target: string | undefined, all: Machine[]): Group {
  const version = text(object, 'spec.version');
  const machines = all.filter(
    (machine) =>
      LABEL.controlPlane in machine.object.metadata.labels || ownerName(machine.object, object.kind) === nameOf(object),
  );
  return {
    object,
    role: 'control-plane',
    name: 'control plane',
    managed: true,
    version,
    target: target ?? version,
    ...counters(object),
    paused: hasPauseAnnotation(object),
    sets: [],
    machines,
    outdated: findOutdated(machines, version),
  };
}

interface Members {
  entries: WorkerEntry[];
  sets: KubeObject[];
  machines: Machine[];
}

export function readWorkers(object: KubeObject, clusterVersion: string | undefined, members: Members): Group {
  const role = object.kind === KINDS.MachinePool.kind ? 'pool' : 'deployment';
  const [ownLabel, topologyLabel] =
    role === 'pool' ? [LABEL.pool, LABEL.topologyPool] : [LABEL.deployment, LABEL.topologyDeployment];
  const topologyName = object.metadata.labels[topologyLabel];
  const entry = members.entries.find((candidate) => candidate.role === role && candidate.name === topologyName);
  const sets = members.sets.filter((set) => ownerName(set, object.kind) === nameOf(object));
  const setNames = sets.map(nameOf);
  // Labels cover the case that the MachineSets were not read. A long name is hashed in them, so owners come first.
  const machines = members.machines.filter(
    ({ object: machine }) =>
      setNames.includes(ownerName(machine, 'MachineSet') ?? '') ||
      ownerName(machine, object.kind) === nameOf(object) ||
      machine.metadata.labels[ownLabel] === nameOf(object) ||
      (topologyName !== undefined && !sets.length && machine.metadata.labels[topologyLabel] === topologyName),
  );
  const version = text(object, 'spec.template.spec.version');
  const managed = entry !== undefined && LABEL.topologyOwned in object.metadata.labels;
  const outdated = findOutdated(machines, version, sets.filter((set) => !isCurrentSet(set, object)).map(nameOf));
  if (role === 'pool') {
    // A pool's Machines may have no spec.version, so their kubelets show which are old.
    for (const machine of machines) {
      if (version && machine.kubeletVersion && !runsVersion(machine.kubeletVersion, version)) outdated.add(machine);
    }
  }
  return {
    object,
    role,
    name: topologyName ?? nameOf(object),
    managed,
    version,
    target: managed ? clusterVersion : version,
    ...counters(object),
    paused: hasPauseAnnotation(object) || flag(object, 'spec.paused'),
    deferredBy: managed ? entry.deferredBy : undefined,
    sets,
    machines,
    outdated,
  };
}

export const isKubeadm = (group: Group): boolean => group.object.kind === KINDS.KubeadmControlPlane.kind;

export const hasStackedEtcd = (group: Group): boolean =>
  isKubeadm(group) && !at(group.object, 'spec.kubeadmConfigSpec.clusterConfiguration.etcd.external');

/** It replaces a Machine only when a person has deleted it. */
export const replacesOnDelete = ({ object }: Group): boolean =>
  (text(object, 'spec.rollout.strategy.type') ?? text(object, 'spec.strategy.type')) === 'OnDelete';

/** The topology controller has not given it the Cluster's version yet. */
export const awaitsVersion = (group: Group): boolean => group.target !== undefined && group.version !== group.target;

/**
 * With a surge of 0 the last old Machine goes before its replacement is up, and RollingOut ends with it. While that
 * replacement is still coming, this is the time at which it ended.
 */
export function lastReplacementSince({ object, machines }: Group): number | undefined {
  const coming = machines.filter(({ stage }) => stage === 'provisioning' || stage === 'joining');
  const ended = coming.length ? whenFalse(object, 'RollingOut')?.since : undefined;
  // A new group has that condition too.
  if (ended === undefined || ended - (createdAt(object) ?? ended) < MINUTE) return undefined;
  return coming.some((machine) => (createdAt(machine.object) ?? Infinity) < ended + MINUTE) ? ended : undefined;
}

/** It has machines to replace. Up to Cluster API 1.8 only the group's own status may show that. */
export function isRolling(group: Group): boolean {
  if (group.outdated.size > 0 || newCondition(group.object, 'RollingOut')?.status === 'True') return true;
  if (group.machines.some(isUpdating) || lastReplacementSince(group) !== undefined) return true;
  if (hasNewConditions(group.object) || group.role === 'pool') return false;
  const countsUpdates = group.role === 'deployment' || isKubeadm(group) || group.upToDate > 0;
  return (
    oldCondition(group.object, 'MachinesSpecUpToDate')?.status === 'False' ||
    (countsUpdates && group.upToDate < group.replicas)
  );
}

/** Since when it has been creating Machines, or trying to. */
export const scalesUpSince = ({ object, sets }: Group): number | undefined =>
  [object, ...sets].map((owner) => (whenTrue(owner, 'ScalingUp') ?? whenFalse(owner, 'Resized'))?.since).find(Boolean);

/** The condition that names a preflight check which keeps it from creating or deleting a Machine. */
export const scalingBlock = ({ object, sets }: Group): Condition | undefined =>
  [...sets, object]
    .flatMap(allConditions)
    .find(({ message }) => /blocked because|preflight (check )?failed/.test(message));

/** The conditions that must be True on a control plane Machine before kubeadm's controller takes a step. */
export function preflightConditions(group: Group): string[] {
  if (!isKubeadm(group)) return [];
  const pods = ['APIServerPodHealthy', 'ControllerManagerPodHealthy', 'SchedulerPodHealthy'];
  return hasStackedEtcd(group) ? [...pods, 'EtcdPodHealthy', 'EtcdMemberHealthy'] : pods;
}

/** The names in `apiServer.extraArgs`: a map in v1beta1, a list in v1beta2. */
export function apiServerFlags(controlPlane: Group | undefined): string[] {
  const path = 'spec.kubeadmConfigSpec.clusterConfiguration.apiServer.extraArgs';
  const listed = list(controlPlane?.object, path).map((arg) => text(arg, 'name') ?? '');
  return [...listed, ...Object.keys(stringMap(controlPlane?.object, path))];
}

/** The templates from which a control plane, MachineDeployment or MachineSet makes its Machines. */
export const templatesOf = (owner: KubeObject): Reference[] =>
  present(
    [
      'machineTemplate.infrastructureRef',
      'machineTemplate.spec.infrastructureRef',
      'template.spec.infrastructureRef',
      'template.spec.bootstrap.configRef',
    ].map((path) => readReference(at(owner, `spec.${path}`))),
  );

/** The template that a scaling condition reports as missing. The message gives only its kind. */
export function missingTemplate({ object, message }: Condition): Reference | undefined {
  return /do(es)? not exist/.test(message)
    ? templatesOf(object).find(({ kind }) => message.includes(kind.kind))
    : undefined;
}
