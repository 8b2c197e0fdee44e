// A stand-in for the Cluster Stack Operator's addon controller and hook, and for Cluster API's call of that hook.
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { startRollout, topologyBlocks } from '../fixtures/upgrade';

const APPLIED = 'HelmChartApplied';
const conditionOf = (addon, type) => addon.status.conditions.find((entry) => entry.type === type);

/** As the real one, it only ever touches the first condition of a type. */
function setApplied(addon, status) {
  const entry =
    conditionOf(addon, APPLIED) ?? addon.status.conditions[addon.status.conditions.push({ type: APPLIED }) - 1];
  if (entry.status !== status) {
    Object.assign(entry, { status, reason: undefined, lastTransitionTime: new Date().toISOString() });
  }
}

export class Operator {
  /** The addon version of every release. */
  addonVersion = 'v1';
  /** The names of the objects that it wrote in the workload cluster. */
  rewritten = [];
  crashed = false;
  paused = false;
  rounds = 0;
  #hookSeen;
  #stopped = false;

  constructor(
    readonly server,
    readonly w,
    { hookWasCalled = true, paused = false } = {},
  ) {
    this.#hookSeen = hookWasCalled;
    this.paused = paused;
    const loop = this.#run();
    onTestFinished(() => {
      this.#stopped = true;
      return loop;
    });
  }

  /** Resolves once it has had several looks at the present state. */
  async settle() {
    for (const enough = this.rounds + 6; this.rounds < enough;) await sleep(20);
  }

  /** A restart forgets that the hook was called. */
  restart() {
    this.#hookSeen = false;
  }

  async #run() {
    while (!this.#stopped) {
      await sleep(40);
      if (this.paused) continue;
      await this.#edit((addon) => this.#reconcile(addon));
      await this.#callHook();
      this.rounds++;
    }
  }

  async #edit(change) {
    const before = await this.server.get(this.w.addon);
    const addon = structuredClone(before);
    change(addon);
    let { resourceVersion } = before.metadata;
    for (const [part, suffix] of [
      ['status', '/status'],
      ['spec', ''],
    ]) {
      if (JSON.stringify(addon[part]) === JSON.stringify(before[part])) continue;
      const removed = Object.fromEntries(Object.keys(before[part]).map((key) => [key, null]));
      const { status, body } = await this.server.patch(
        addon,
        { metadata: { resourceVersion }, [part]: { ...removed, ...addon[part] } },
        suffix,
      );
      if (status !== 200) return;
      ({ resourceVersion } = body.metadata);
    }
  }

  #reconcile(addon) {
    if (conditionOf(addon, 'ClusterAddonConfigValidated')) this.#runStages(addon);
    else this.#applyChart(addon);
  }

  #applyChart(addon) {
    const { spec, status } = addon;
    const bothDiffer = spec.clusterStack !== this.w.className && spec.version !== this.addonVersion;
    if (bothDiffer || conditionOf(addon, APPLIED)?.status === 'False') {
      for (const resource of status.resources.filter((entry) => entry.status !== 'synced')) {
        this.rewritten.push(resource.name);
        resource.status = 'synced';
      }
      spec.version = this.addonVersion;
      setApplied(addon, 'True');
    }
    spec.clusterStack = this.w.className;
    delete spec.hook;
    status.ready = true;
  }

  #runStages(addon) {
    const { spec, status } = addon;
    this.crashed = Boolean(spec.hook && !spec.clusterStack);
    if (this.crashed) return;
    spec.version = this.addonVersion;
    if (!spec.hook) return;
    if (status.stages?.[0].phase !== 'applyingOrDeleting') {
      Object.assign(status, { ready: false, stages: [{ name: 'cni', phase: 'applyingOrDeleting' }] });
      return;
    }
    this.rewritten.push('cni');
    Object.assign(spec, { clusterStack: this.w.className, hook: null });
    Object.assign(status, { ready: true, stages: null });
    setApplied(addon, 'True');
  }

  async #callHook() {
    const { w } = this;
    if (this.crashed || w.controlPlane.spec.version === w.cluster.spec.topology.version) return;
    w.now = Date.now();
    if (!this.#hookSeen) {
      this.#hookSeen = true;
      await this.#edit((addon) => {
        addon.spec.hook = 'BeforeClusterUpgrade';
        addon.status.conditions = addon.status.conditions.filter(({ type }) => type !== APPLIED);
      });
      topologyBlocks(w, { minutes: 0 });
    } else if (conditionOf(await this.server.get(w.addon), APPLIED)?.status === 'True') startRollout(w, w.controlPlane);
    else return;
    await this.server.update(w.objects);
  }
}
