import { at, flag, text } from '../../inventory/fields';
import { ANNOTATION, LABEL } from '../../inventory/keys';
import { KINDS, type Kind } from '../../inventory/kinds';
import { hasPauseAnnotation, keyOf, nameOf, namespaceOf, ownerName, type KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { groupBy, present } from '../../util/collections';
import { earliest } from '../../util/time';
import { isV1beta2, whenFalse, whenTrue } from '../conditions';
import { readReference, type Reference } from '../references';
import { findRelease, type Release } from '../stack/releases';
import { parseStackName, type StackName } from '../stack/stack-name';
import { lowestVersion } from '../versions';
import { addonName, clusterKeyOfAddon, readAddon, type Addon } from './addon';
import { readControlPlane, readWorkerEntries, readWorkers, type Group, type WorkerEntry } from './groups';
import { readMachine, type Machine } from './machine';
import { readResourceSets, type ResourceSet } from './resource-sets';
import { readTopology, type Topology } from './topology';

/** A Cluster with all that belongs to it, the same for every Cluster API version. */
export interface Cluster {
  object: KubeObject;
  key: string;
  namespace: string;
  name: string;
  className?: string;
  classNamespace: string;
  clusterClass?: KubeObject;
  /** Set if the class is a cluster stack's. */
  stack?: StackName;
  release?: Release;
  /** All releases in the namespace of its class. */
  releases: Release[];
  version?: string;
  /** The field that pauses it. */
  pausedBy?: string;
  /** When it was last unpaused, or else created. Cluster API 1.8 does not record that. */
  activeSince?: number;
  initialized: boolean;
  pendingHooks: string[];
  topology: Topology;
  addon?: Addon;
  /** Further ClusterAddons that name this Cluster, besides the one that the hook uses. */
  otherAddons: Addon[];
  infraRef?: Reference;
  /** These four are read only for a cluster in trouble. */
  infra?: KubeObject;
  healthChecks: KubeObject[];
  resourceSets: ResourceSet[];
  /** The OpenStackServers that belong to no Machine, such as a bastion's. */
  otherServers: KubeObject[];
  controlPlaneRef?: Reference;
  controlPlane?: Group;
  workerEntries: WorkerEntry[];
  workers: Group[];
  /** The control plane, then the workers. */
  groups: Group[];
  machines: Machine[];
}

export function pausedBy(cluster: KubeObject): string | undefined {
  if (flag(cluster, 'spec.paused')) return 'spec.paused';
  return hasPauseAnnotation(cluster) ? `metadata.annotations[${ANNOTATION.paused}]` : undefined;
}

function classNameOf(cluster: KubeObject): string | undefined {
  return text(cluster, 'spec.topology.classRef.name') ?? text(cluster, 'spec.topology.class');
}

export function classNamespaceOf(cluster: KubeObject): string {
  return (
    text(cluster, 'spec.topology.classRef.namespace') ??
    text(cluster, 'spec.topology.classNamespace') ??
    namespaceOf(cluster)
  );
}

/** The merge patch that moves a Cluster to a class, in the Cluster's own API version. */
export function upgradePatch(cluster: Cluster, className: string, version: string): object {
  const target = isV1beta2(cluster.object) ? { classRef: { name: className } } : { class: className };
  return { spec: { topology: { ...target, version } } };
}

/** `namespace/name` of the Cluster that an object belongs to. */
export function clusterKeyOf(object: KubeObject): string {
  return `${namespaceOf(object)}/${text(object, 'spec.clusterName') ?? object.metadata.labels[LABEL.cluster] ?? ''}`;
}

function stackOf(className: string | undefined, release: Release | undefined, addon: Addon | undefined) {
  const operatorRejectsName = whenFalse(addon?.object, 'ClusterStackReleaseDownloaded')?.message.includes(
    'invalid format',
  );
  return release || !operatorRejectsName ? parseStackName(className) : undefined;
}

function isInitialized(object: KubeObject): boolean {
  return (
    whenTrue(object, 'ControlPlaneInitialized') !== undefined ||
    flag(object, 'status.initialization.controlPlaneInitialized') ||
    flag(object, 'status.controlPlaneReady')
  );
}

function serversWithoutMachine(servers: KubeObject[], machines: Machine[]): KubeObject[] {
  if (!servers.length) return [];
  const taken = new Set(machines.map(({ infraRef }) => infraRef?.name));
  return servers.filter((server) => !taken.has(nameOf(server)) && !ownerName(server, KINDS.OpenStackMachine.kind));
}

/** Indexes the snapshot once, so that reading every cluster takes linear time. */
export function clusterReader(snapshot: Snapshot, releasesByNamespace: Map<string, Release[]>) {
  const index = (kind: Kind) => groupBy(snapshot.all(kind), clusterKeyOf);
  const deployments = index(KINDS.MachineDeployment);
  const pools = index(KINDS.MachinePool);
  const sets = index(KINDS.MachineSet);
  const machinesByCluster = index(KINDS.Machine);
  const healthChecks = index(KINDS.MachineHealthCheck);
  const servers = index(KINDS.OpenStackServer);
  const addons = groupBy(snapshot.all(KINDS.ClusterAddon), clusterKeyOfAddon);

  return (object: KubeObject): Cluster => {
    const key = keyOf(object);
    const namespace = namespaceOf(object);
    const className = classNameOf(object);
    const classNamespace = classNamespaceOf(object);
    const releases = releasesByNamespace.get(classNamespace) ?? [];
    const release = findRelease(releases, className);
    const allAddons = (addons.get(key) ?? []).map(readAddon);
    const addon = allAddons.find((candidate) => nameOf(candidate.object) === addonName(nameOf(object))) ?? allAddons[0];
    const topologyVersion = text(object, 'spec.topology.version');
    const machines = (machinesByCluster.get(key) ?? []).map((machine) => readMachine(machine, snapshot));
    const infraRef = readReference(at(object, 'spec.infrastructureRef'));
    const controlPlaneRef = readReference(at(object, 'spec.controlPlaneRef'));
    const controlPlaneObject = controlPlaneRef && snapshot.get(controlPlaneRef.kind, namespace, controlPlaneRef.name);
    const controlPlane = controlPlaneObject && readControlPlane(controlPlaneObject, topologyVersion, machines);
    const members = { entries: readWorkerEntries(object), sets: sets.get(key) ?? [], machines };
    const workers = [...(deployments.get(key) ?? []), ...(pools.get(key) ?? [])].map((group) =>
      readWorkers(group, topologyVersion, members),
    );
    return {
      object,
      key,
      namespace,
      name: nameOf(object),
      className,
      classNamespace,
      clusterClass: snapshot.get(KINDS.ClusterClass, classNamespace, className),
      stack: stackOf(className, release, addon),
      release,
      releases,
      version: at(object, 'spec.topology') ? topologyVersion : controlPlane?.version,
      pausedBy: pausedBy(object),
      activeSince: whenFalse(object, 'Paused')?.since,
      initialized: isInitialized(object),
      pendingHooks: present((object.metadata.annotations[ANNOTATION.pendingHooks] ?? '').split(',')),
      topology: readTopology(object),
      addon,
      otherAddons: allAddons.filter((other) => other !== addon),
      infraRef,
      infra: infraRef && snapshot.get(infraRef.kind, namespace, infraRef.name),
      healthChecks: healthChecks.get(key) ?? [],
      resourceSets: readResourceSets(namespace, nameOf(object), snapshot),
      otherServers: serversWithoutMachine(servers.get(key) ?? [], machines),
      controlPlaneRef,
      controlPlane,
      workerEntries: members.entries,
      workers,
      groups: present([controlPlane, ...workers]),
      machines,
    };
  };
}

export const groupOfMachine = ({ groups }: Cluster, machine: Machine): Group | undefined =>
  groups.find(({ machines }) => machines.includes(machine));

/** The oldest Kubernetes version that still runs in it. */
export function runningVersion(cluster: Cluster): string | undefined {
  const machines = cluster.groups.filter(({ managed }) => managed).flatMap((group) => group.machines);
  return lowestVersion([
    text(cluster.controlPlane?.object, 'status.version'),
    ...machines.map((machine) => machine.kubeletVersion?.replace(/[-+].*/, '') ?? machine.version),
  ]);
}

export const isSingleStage = (cluster: Cluster | undefined): boolean =>
  cluster?.stack !== undefined && cluster.addon?.multiStage === false;

/** When the first certificate of a control plane Machine ends. The kubeadm provider reads it from each API server. */
export const certificatesExpiry = ({ machines }: Cluster): number | undefined =>
  earliest(machines.map(({ certificatesExpireAt }) => certificatesExpireAt));

export const expiredMachines = ({ machines }: Cluster, now: number): Machine[] =>
  machines.filter(({ certificatesExpireAt = Infinity }) => certificatesExpireAt <= now);
