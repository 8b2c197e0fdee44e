// A stand-in for the controllers of several clusters: it notices a new class, and then shows the state that a test wants.
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { addMachine, addonApplied, finish, startRollout } from '../fixtures/upgrade';
import { world } from '../fixtures/world';

export const [V1_32, V1_33] = ['openstack-scs-1-32-v1', 'openstack-scs-1-33-v1'];

function laterMinors(w) {
  w.addRelease(V1_32, 'v1.32.1');
  w.addRelease(V1_33, 'v1.33.0');
  w.setImage('capi', 'v1.12.11');
}

/** Every machine is on what the Cluster asks for. */
export function completes(w) {
  const { version } = w.cluster.spec.topology;
  for (const machine of w.all('Machine')) machine.spec.version = machine.status.nodeInfo.kubeletVersion = version;
  for (const group of [w.deployment, ...w.all('MachineSet')]) group.spec.template.spec.version = version;
  w.controlPlane.spec.version = w.controlPlane.status.version = version;
  w.annotate(w.controlPlane, 'cluster.x-k8s.io/cloned-from-name', `${w.className}-control-plane`);
  addonApplied(w);
  finish(w);
}

/** The hook has passed, and the control plane has the new version. */
export function keepsRolling(w) {
  addonApplied(w);
  w.controlPlane.spec.version = w.cluster.spec.topology.version;
  finish(w);
}

export function neverJoins(w) {
  addonApplied(w, 30);
  startRollout(w, w.controlPlane, 30);
  addMachine(w, w.controlPlane, 'joining', 30);
}

export class Fleet {
  worlds = {};
  /** For each namespace, what its controllers make of a new class. */
  reactions = {};
  /** `namespace class`, in the order in which the patches arrived. */
  started = [];
  #queue = Promise.resolve();
  #isStopped = false;

  constructor(readonly server) {}

  /** `changes` maps each namespace to the change of its cluster. */
  static async start(server, changes, reactions = {}) {
    const fleet = new Fleet(server);
    for (const [namespace, change] of Object.entries(changes)) {
      fleet.worlds[namespace] = world('v1beta2', laterMinors, change ?? (() => {}));
      fleet.reactions[namespace] = reactions[namespace] ?? completes;
    }
    await server.reset(fleet.#objects());
    const loop = fleet.#run();
    onTestFinished(() => ((fleet.#isStopped = true), loop));
    return fleet;
  }

  change(namespace, change) {
    return this.#inTurn(async () => {
      // A patch that arrived since the last poll would be overwritten unseen.
      await this.#react(namespace);
      const w = this.worlds[namespace];
      w.cluster.metadata.annotations = (await this.#live(namespace)).metadata.annotations;
      change(w);
      await this.server.update(this.#objects());
    });
  }

  /** The Cluster with what the plugin has written to it. */
  #live(namespace) {
    return this.server.get({ ...this.worlds[namespace].cluster, metadata: { namespace, name: 'web' } });
  }

  #inTurn(work) {
    return (this.#queue = this.#queue.then(work));
  }

  #objects() {
    const [first] = Object.values(this.worlds);
    const isTenants = ({ metadata }) => metadata.namespace === 'team-a';
    const tenants = Object.entries(this.worlds).flatMap(([namespace, w]) =>
      JSON.parse(JSON.stringify(w.objects.filter(isTenants)).replaceAll('team-a', namespace)),
    );
    return [...first.objects.filter((object) => !isTenants(object)), ...tenants];
  }

  async #run() {
    while (!this.#isStopped) {
      for (const namespace of Object.keys(this.worlds)) await this.#inTurn(() => this.#react(namespace));
      await sleep(100);
    }
  }

  async #react(namespace) {
    const w = this.worlds[namespace];
    const { spec, metadata } = await this.#live(namespace);
    if (spec.topology.classRef.name === w.className) return;
    this.started.push(`${namespace} ${spec.topology.classRef.name}`);
    w.now = Date.now();
    w.cluster.metadata.annotations = metadata.annotations;
    w.cluster.spec.topology = spec.topology;
    w.edited(w.cluster);
    this.reactions[namespace](w);
    await this.server.update(this.#objects());
  }
}
