// One run of the plugin: its real workflows, diagnosis and repair engine, connected to the world in memory.
import { kindKey, KINDS } from '../../src/inventory/kinds';
import { splitKey, toKubeObject } from '../../src/inventory/object';
import { parseSelector, selects } from '../../src/inventory/selector';
import { ApiError, NetworkError } from '../../src/kube/api/errors';
import { quietDialog } from '../../src/repairs/engine/session';
import { Journal } from '../../src/repairs/journal';
import { upgradeReport } from '../../src/report/upgrade';
import { Commands } from '../../src/util/shell';
import { abort } from '../../src/workflows/abort';
import { Timeline } from '../../src/workflows/history/timeline';
import { Inspector } from '../../src/workflows/inspector';
import { replace } from '../../src/workflows/replace';
import { Driver } from '../../src/workflows/upgrade/driver';
import { isWorthRunning, planUpgrade } from '../../src/workflows/upgrade/plan';
import { observerOf } from '../../src/workflows/wait/observer';
import { crds } from '../fixtures/platform';
import { MINUTE, SECOND } from './clock';
import { insideOf } from './objects';
import { TICK } from './world';

export const STUCK_AFTER = 3 * MINUTE;
const NEVER = new Promise(() => {});
const DISCOVERY = { groups: [...new Set(crds('v1beta2').map(({ spec }) => spec.group))], locate: () => ({}) };
const INSIDE_KINDS = Object.values(KINDS)
  .filter(({ workload }) => workload)
  .map((kind) => ({ kind: kindKey(kind), outcome: 'listed' }));

/** It outlives a process, as the one on disk does. */
export class MemoryJournal extends Journal {
  entries = new Map();
  save = (entry) => this.entries.set(entry.id, entry);
  discard = (entry) => void this.entries.delete(entry.id);
  list = () => ({ entries: [...this.entries.values()], problems: [] });
}

export class Process {
  isKilled = false;
  /** What it has told the user. */
  events = [];
  #die;

  /** `network` decides the fate of each request, and tells the checker of it. */
  constructor(
    readonly name,
    readonly world,
    readonly network,
    journal,
  ) {
    this.death = new Promise((resolve) => (this.#die = resolve));
    const connection = { serverName: 'https://simulated', server: new URL('https://simulated') };
    const write = (verb) => (path, body, options) => this.#write({ verb, ...this.#parse(path), body, ...options });
    const get = async (kind, namespace, name) =>
      (await this.#read(kind.kind, namespace)).find(({ metadata }) => metadata.name === name);
    this.api = {
      ...this.#reader((query) => query.mayLag),
      client: { transport: { connection }, patch: write('patch'), delete: write('delete'), create: async () => ({}) },
      path: async (kind, namespace, name = '') => [kind.kind, namespace, name].join('/'),
      get,
      getRaw: get,
      forgetDiscovery: () => {},
    };
    const commands = new Commands();
    const inspection = { commands, stuckAfter: STUCK_AFTER, ignore: [], access: { workloads: {} } };
    this.inspector = new Inspector(this.api, inspection, [this.#workloadSource()]);
    // Nothing changes between two steps of the controllers, so a sleep lasts until just after one.
    const untilStep = (ms) => Math.ceil((world.clock.now + ms - SECOND) / TICK) * TICK + SECOND - world.clock.now;
    const clock = {
      elapsed: () => world.clock.now,
      sleep: (ms) => this.#alive(world.clock.sleep(ms && untilStep(ms))),
    };
    const diagnose = (scope) => this.inspector.diagnose({ scope, purpose: 'diagnosis' });
    this.session = {
      api: this.api,
      connection,
      commands,
      journal,
      dialog: quietDialog(),
      clock,
      dryRun: 'none',
      timeout: 5 * MINUTE,
      diagnose,
    };
  }

  /** Nothing that it is waiting for ever returns. */
  kill() {
    if (!this.isKilled) this.world.say(`${this.name} is killed`);
    this.isKilled = true;
    this.#die();
  }

  /** Resolves to nothing if it is killed. */
  async until(work) {
    try {
      return await Promise.race([work, this.death]);
    } finally {
      this.isKilled = true;
    }
  }

  /** As the command does it. `confirm` gets the plan, and takes the time of a person's answer. */
  async upgrade(scope, flags, confirm, smokeTest) {
    const { inspector, session, world } = this;
    const options = {
      ...inspector.inspection,
      failOn: 'error',
      strict: false,
      startedBy: 'upgrade',
      timeout: 12 * MINUTE,
      wait: true,
      ...flags,
      selector: scope.selector,
    };
    const diagnosis = await inspector.diagnose({ scope, purpose: 'preflight' });
    const upgrades = await planUpgrade(diagnosis, options, { inspector, dryRun: false });
    const report = (result) =>
      upgradeReport({ command: 'upgrade', target: flags.target, upgrades, diagnosis, now: world.clock.now, ...result });
    const plan = report({ wasRun: false });
    await this.#alive(confirm(plan.upgrade));
    if (!isWorthRunning(upgrades)) return plan;
    const event = ({ cluster, type, text }) => {
      this.events.push({ cluster, type, text });
      world.say(`${this.name}: ${cluster ?? ''} ${text}`);
    };
    const driver = new Driver(upgrades, diagnosis, options, {
      inspector,
      session,
      observer: { list: observerOf(inspector).list, watch: (scopeNow, signal) => this.#watch(scopeNow, signal) },
      timeline: new Timeline([{ event }], this.api.now),
      signal: new AbortController().signal,
      smokeTest: smokeTest && ((cluster) => this.#alive(smokeTest(cluster))),
      onPreflight: () => {},
      onProgress: () => {},
    });
    return report({ ...(await driver.run()), wasRun: true });
  }

  abort(key) {
    return abort(key, undefined, this.session);
  }

  replace(namespace, name) {
    return replace({ namespace, name }, this.session, () => {});
  }

  async #alive(work) {
    const result = await work;
    return this.isKilled ? NEVER : result;
  }

  async *#watch(scope, signal) {
    const reader = this.#reader(() => true);
    let [last, idle] = ['', 0];
    while (!signal.aborted) {
      const state = [
        this.world.revision,
        scope().keys,
        this.network.lagOf('', 'Cluster'),
        this.network.lagOf('', 'ClusterAddon'),
        this.network.lagOf('', 'Machine'),
      ].join();
      [last, idle] = [state, state === last ? idle + 1 : 0];
      // While nothing changes, only time is judged, and once a minute is enough for that.
      if (idle % 4 === 0 || (idle === 1 && scope().keys.length)) {
        yield { diagnosis: await this.inspector.diagnose({ scope: scope(), purpose: 'diagnosis', reader }) };
      }
      await this.session.clock.sleep(SECOND);
    }
  }

  #read(kind, namespace, mayLag?) {
    return this.isKilled ? NEVER : this.world.list(kind, namespace, mayLag ? this.network.lagOf : undefined);
  }

  #reader(mayLag) {
    return {
      discovery: async () => DISCOVERY,
      serverVersion: async () => 'v1.31.0',
      now: () => this.world.clock.now,
      clockNote: () => undefined,
      list: async (query) => {
        if (this.isKilled) return NEVER;
        const all = this.#read(query.kind.kind, query.namespace, mayLag(query));
        if (!all.length) return { objects: all, outcome: 'listed' };
        if (!mayLag(query) && this.network.failsRead(query.kind.kind)) {
          return { objects: [], outcome: 'failed', message: 'etcd timed out' };
        }
        const selector = parseSelector(query.labelSelector);
        return { objects: all.filter(({ metadata }) => selects(selector, metadata.labels)), outcome: 'listed' };
      },
    };
  }

  #workloadSource() {
    const reading = (key) => {
      const objects = insideOf(this.world.sites.get(splitKey(key).namespace)).map((object) => toKubeObject(object));
      return { cluster: key, objects, coverage: INSIDE_KINDS, deprecatedApis: { outcome: 'listed', used: [] } };
    };
    const wanted = ({ clusters }) => clusters.map(({ key }) => ({ key, read: async () => [reading(key)] }));
    return { id: 'workloads', open: async () => ({ reuseFor: 30 * SECOND, wanted }) };
  }

  #parse(path) {
    const [kind, namespace, name, subresource] = path.split('/');
    return { kind, namespace, name, subresource };
  }

  async #write(sent) {
    if (this.isKilled) return NEVER;
    const { world, network } = this;
    const request = { ...sent, process: this, preconditions: sent.verb === 'delete' ? sent.body : sent.body.metadata };
    const fate = network.send(request);
    if (fate === 'kill-before') this.kill();
    if (fate === 'slow') await world.clock.sleep(TICK + SECOND);
    if (this.isKilled) return NEVER;
    if (fate === 'throttled') throw new ApiError(429, 'too many requests');
    if (fate === 'webhook-down') {
      throw new ApiError(500, 'failed calling webhook "validation.cluster.cluster.x-k8s.io": connection refused');
    }
    if (fate === 'fails') {
      world.publish(world.sites.get(request.namespace), request.kind);
      throw new ApiError(500, 'etcdserver: request timed out');
    }
    const store = world.admit(request);
    if (request.dryRun) return {};
    network.store(request, store);
    if (fate === 'kill-after') this.kill();
    if (fate === 'answer-lost') throw new NetworkError('ECONNRESET', 'the connection was reset');
    return this.#alive({});
  }
}
