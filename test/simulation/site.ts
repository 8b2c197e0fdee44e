// One workload cluster as it really is, and the controllers that work on it. Nothing here comes from the plugin.
import { MINUTE, START } from './clock';
import { FIRST, minorOf, orderOf } from './releases';

export const GATE = 'before-upgrade.hook.cluster.cluster.x-k8s.io/kubectl-cso';
export const UNSAFE = 'unsafe.topology.cluster.x-k8s.io/disable-update-version-check';
const HOOK = 'BeforeClusterUpgrade';
const LONG_AGO = START - 30 * 24 * 60 * MINUTE;

export class Site {
  annotations = {};
  paused = false;
  generation = 1;
  seenGeneration = 1;
  topology = { status: 'True', reason: 'ReconcileSucceeded', message: '', since: LONG_AGO };
  machines = [];
  /** The classes for which the operator remembers a call of its hook. */
  hookCalls = new Set();
  /** Since when someone has broken the CNI by hand. */
  brokenCniSince;
  /** What becomes of new machines: `slow`, `never-joins`, or `half-joins` with an etcd member and no Node. */
  machineFault;
  /** When its machines and addons last reached what its spec asks for. */
  arrivedAt = LONG_AGO;
  #made = 0;

  constructor(world, { namespace, env, isMultiStage, controlPlanes, className = FIRST }, life = 1) {
    Object.assign(this, { world, namespace, key: `${namespace}/web`, uid: `${namespace}-${life}` });
    this.labels = { fleet: 'main', env };
    const version = world.catalog.versions[className];
    this.spec = { className, version, variables: [{ name: 'legacy', value: 'on' }] };
    this.groups = [
      { role: 'control-plane', replicas: controlPlanes },
      { role: 'worker', replicas: 1 },
    ].map((group) => ({ ...group, version, className, template: this.#templateOf(group), since: LONG_AGO }));
    for (const group of this.groups) {
      for (let n = 0; n < group.replicas; n++) this.#join(this.#addMachine(group, LONG_AGO), LONG_AGO);
    }
    const applied = { status: 'True', since: LONG_AGO };
    this.addon = { isMultiStage, clusterStack: className, version: 'v1', ready: true, applied, synced: true };
    // As an earlier upgrade leaves it.
    this.addon.annotations = { 'kubectl-cso/retriggered-at': new Date(LONG_AGO).toISOString() };
    /** The release whose content each chart has in the workload cluster, and since when. */
    this.content = { cni: className, csi: className, since: LONG_AGO };
  }

  get now() {
    return this.world.clock.now;
  }

  get controlPlane() {
    return this.groups[0];
  }

  machinesOf({ role }) {
    return this.machines.filter((machine) => machine.role === role);
  }

  get cniDownSince() {
    return (
      this.brokenCniSince ?? (this.world.catalog.flawOf(this.content.cni) === 'crash' ? this.content.since : undefined)
    );
  }

  /** Every machine and the addon are what the spec asks for. */
  get hasArrived() {
    const isDone = (group) =>
      group.version === this.spec.version &&
      group.template === this.#templateOf(group) &&
      this.machinesOf(group).length === group.replicas &&
      this.machinesOf(group).every((machine) => !this.isOld(machine) && machine.stage === 'ready');
    return this.groups.every(isDone) && !this.addon.hook && this.addon.clusterStack === this.spec.className;
  }

  get isHealthy() {
    return !this.paused && this.cniDownSince === undefined && this.machines.every(({ diedAt }) => !diedAt);
  }

  isOld({ role, version, template }) {
    const group = this.groups.find((candidate) => candidate.role === role);
    return version !== group.version || template !== group.template;
  }

  /** What the webhooks of Cluster API and of the operator say against a new spec. */
  objectionTo({ className, version }, annotations) {
    const step = minorOf(version) - minorOf(this.spec.version);
    if (version !== this.world.catalog.versions[className] || step < 0 || step > 1) {
      return 'the operator rejects this class';
    }
    if (version === this.spec.version || UNSAFE in annotations) return undefined;
    if (orderOf(version) < orderOf(this.spec.version)) return 'version cannot be decreased';
    const isUpgrading = [...this.groups, ...this.machines].some((part) => part.version !== this.spec.version);
    return isUpgrading ? 'version cannot be changed: a previous upgrade is not complete' : undefined;
  }

  edit(spec) {
    this.spec = { ...this.spec, ...spec };
    this.generation++;
  }

  reconcile() {
    const hadArrived = this.hasArrived;
    if (this.paused) this.#report('Paused', 'Cluster spec.paused is set to true');
    else {
      if (this.addon.isMultiStage) this.#runStages();
      else this.#applyChart();
      for (const group of this.groups) this.#roll(group);
      this.#reconcileTopology();
    }
    if (!hadArrived && this.hasArrived) this.arrivedAt = this.now;
  }

  #templateOf({ role }) {
    const tier = role === 'worker' ? this.spec.variables.find(({ name }) => name === 'tier')?.value : undefined;
    return [this.spec.className, tier].filter(Boolean).join('-');
  }

  #setApplied(status) {
    if (this.addon.applied?.status !== status) this.addon.applied = { status, since: this.now };
  }

  #apply(chart) {
    if (chart === 'cni' && this.content.cni !== this.spec.className) this.content.since = this.now;
    this.content[chart] = this.spec.className;
  }

  /** It rewrites only the objects that it does not list as synced. */
  #applyChart() {
    const { addon, spec } = this;
    if ((addon.clusterStack !== spec.className && addon.version !== 'v1') || addon.applied?.status === 'False') {
      for (const chart of addon.synced ? [] : ['cni', 'csi']) this.#apply(chart);
      Object.assign(addon, { version: 'v1', synced: true });
      this.#setApplied('True');
    }
    Object.assign(addon, { clusterStack: spec.className, hook: undefined, ready: true });
  }

  /** It skips the stages that are done, also if the class has changed since. */
  #runStages() {
    const { addon, spec, world } = this;
    const isSameVersion = world.catalog.versions[addon.clusterStack] === spec.version;
    if (addon.clusterStack !== spec.className && isSameVersion) addon.hook = HOOK;
    if (!addon.hook) return;
    if (addon.ready || !addon.stages?.length) {
      this.#apply('cni');
      addon.stages = [
        { name: 'cni', phase: 'done' },
        { name: 'csi', phase: 'applyingOrDeleting' },
      ];
      addon.ready = false;
    } else if (world.catalog.flawOf(spec.className) === 'template') addon.templateFailsSince ??= this.now;
    else {
      this.#apply('csi');
      Object.assign(addon, {
        clusterStack: spec.className,
        hook: undefined,
        ready: true,
        stages: undefined,
        templateFailsSince: undefined,
      });
      this.#setApplied('True');
    }
  }

  #report(reason, message = '') {
    const status = reason === 'ReconcileSucceeded' ? 'True' : 'False';
    this.topology = {
      status,
      reason,
      message,
      since: status === this.topology.status ? this.topology.since : this.now,
    };
    this.seenGeneration = this.generation;
  }

  /** Whether BeforeClusterUpgrade holds the upgrade. */
  #callHook() {
    const { core } = this.world;
    const blocks = (why) => {
      this.#report('ClusterUpgrading', `Cluster is upgrading\n  * Following hooks are blocking upgrade: ${HOOK}${why}`);
      return true;
    };
    if (GATE in this.annotations && core !== 'v1.9.11') return blocks(`: annotation ${GATE} is set`);
    const remembered = core.startsWith('v1.13') ? 'any' : this.spec.className;
    if (this.hookCalls.has(remembered)) return this.addon.applied?.status !== 'True' && blocks('');
    this.hookCalls.add(remembered);
    // The operator writes the ClusterAddon before Cluster API has reported anything.
    Object.assign(this.addon, { hook: HOOK, applied: undefined });
    return true;
  }

  #reconcileTopology() {
    const { className, version } = this.spec;
    if (orderOf(this.controlPlane.version) > orderOf(version)) {
      return this.#report('ReconcileFailed', 'invalid ControlPlane upgrade plan');
    }
    if (this.controlPlane.version !== version && this.#callHook()) return;
    for (const group of this.groups) {
      const template = this.#templateOf(group);
      if (group.version !== version || group.template !== template) {
        Object.assign(group, { version, className, template, since: this.now });
      }
      if (this.machinesOf(group).some((machine) => machine.version !== version)) {
        return this.#report('ClusterUpgrading', 'Cluster is upgrading');
      }
    }
    this.#report('ReconcileSucceeded');
  }

  #addMachine({ role, version, template }, createdAt) {
    const machine = {
      name: `web-${role}-${this.#made++}`,
      role,
      version,
      template,
      stage: 'joining',
      createdAt,
      since: createdAt,
    };
    this.machines.push(Object.assign(machine, { fault: this.machineFault }));
    return machine;
  }

  #join(machine, since) {
    Object.assign(machine, { stage: 'ready', hasNode: true, isMember: machine.role === 'control-plane', since });
  }

  /** With a surge of one, and for the control plane only while all its Nodes are alive. */
  #roll(group) {
    const before = this.machinesOf(group);
    this.machines = this.machines.filter((machine) => !before.includes(machine) || machine.stage !== 'deleting');
    const own = this.machinesOf(group);
    if (own.length < before.length) group.since = this.now;
    const joining = own.find(({ stage }) => stage === 'joining');
    const old = own.find((machine) => this.isOld(machine));
    if (joining?.fault === 'half-joins') joining.isMember = group.role === 'control-plane';
    else if (joining) {
      const isReady = joining.fault === 'slow' ? this.now - joining.createdAt >= MINUTE : !joining.fault;
      if (!isReady) return;
      this.#join(joining, this.now);
      this.#roll(group);
    } else if (group.role === 'control-plane' && own.some(({ diedAt }) => diedAt) && own.length >= group.replicas) {
      return;
    } else if (own.length > group.replicas) {
      this.machines = this.machines.filter((machine) => machine !== (old ?? own[0]));
      group.since = this.now;
    } else if (old || own.length < group.replicas) this.#addMachine(group, this.now);
  }
}
