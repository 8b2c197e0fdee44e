// Plays one scenario: runs under faults, then the faults stop, then a last run.
import { UserError } from '../../src/util/errors';
import { Checker } from './checker';
import { MINUTE, SECOND, START } from './clock';
import { MemoryJournal, Process } from './process';
import { FIRST, minorOf, RELEASES } from './releases';
import { GATE, UNSAFE } from './site';
import { TICK, World } from './world';

const setVariable = (site, name, value) =>
  site.edit({
    variables: [
      ...site.spec.variables.filter((variable) => variable.name !== name),
      ...(value ? [{ name, value }] : []),
    ],
  });

function setPaused(site, paused) {
  if (site.paused === paused) return;
  Object.assign(site, { paused, pauseChangedAt: site.now });
  site.edit({});
}

/** What people and machines do to a site, apart from running the plugin. */
const DEEDS = {
  pause: (site) => setPaused(site, true),
  relabel: (site) => (site.labels = { ...site.labels, env: site.labels.env === 'prod' ? 'staging' : 'prod' }),
  deselect: (site) => (site.labels = { ...site.labels, fleet: 'other' }),
  edit: (site) => setVariable(site, 'tier', 'silver'),
  'revert-edits': (site) => site.edit({ variables: [{ name: 'legacy', value: 'on' }] }),
  'break-cni': (site) => (site.brokenCniSince ??= site.now),
  'kill-node': (site) => (site.machines.findLast(({ hasNode }) => hasNode).diedAt ??= site.now),
  'fail-smoke-test': (site) => (site.failsSmokeTest = true),
  'slow-machines': (site) => (site.machineFault = 'slow'),
  'machines-never-join': (site) => (site.machineFault = 'never-joins'),
  'machines-half-join': (site) => (site.machineFault = 'half-joins'),
  'upgrade-by-hand'(site) {
    const { versions, minor, goal } = site.world.catalog;
    const next = minorOf(site.spec.version) + 1;
    const className = next < minor ? Object.keys(RELEASES).find((name) => minorOf(RELEASES[name]) === next) : goal;
    const spec = { className, version: versions[className] };
    if (site.objectionTo(spec, {}) || className === site.spec.className) return;
    site.edit(spec);
    site.wasMovedByHand = true;
  },
  'lose-control-plane-servers'(site) {
    for (const machine of site
      .machinesOf(site.controlPlane)
      .filter(({ hasNode }) => hasNode)
      .slice(0, 2)) {
      Object.assign(machine, { diedAt: machine.diedAt ?? site.now, hasFailedServer: true });
    }
  },
};

class Play {
  journal = new MemoryJournal('none');
  processes = [];
  exits = [];
  hasFaults = true;
  #writes = 0;

  constructor(readonly scenario) {
    const { clusters, flags } = scenario;
    // Cluster API 1.9 does not support Kubernetes 1.33.
    const minor = scenario.core === 'v1.9.11' ? Math.min(scenario.minor, 32) : scenario.minor;
    this.world = new World({ ...scenario, minor });
    this.descriptions = clusters.slice(0, flags.isFleet ? undefined : 1).map((cluster, index) => ({
      ...cluster,
      namespace: 'abcd'[index],
      className: cluster.isAtTarget ? this.world.catalog.goal : FIRST,
    }));
    for (const description of this.descriptions) this.world.add(description);
    this.checker = new Checker(this.world, { ...flags, maxFailures: flags.isFleet ? flags.maxFailures : 0 });
    for (const { namespace, trouble } of this.descriptions) if (trouble) this.do(trouble, namespace);
  }

  get sites() {
    return [...this.world.sites.values()];
  }

  #active(test, lasts) {
    const since = ({ at }) => this.world.clock.now - START - at * SECOND;
    return (
      this.hasFaults && this.scenario.faults.find((fault) => test(fault) && since(fault) >= 0 && since(fault) < lasts)
    );
  }

  network = {
    lagOf: (_, kind) => {
      const fault = this.#active(({ staleKind }) => staleKind === kind || staleKind === 'all', 2 * MINUTE);
      return fault ? (fault.isMissed ? this.world.clock.now - START - fault.at * SECOND : 2 * TICK) : 0;
    },
    failsRead: (kind) => this.#active(({ unreadableKind }) => unreadableKind === kind, 8 * SECOND),
    send: (request) => {
      this.checker.noteSent(request);
      if (request.dryRun || !this.hasFaults) return undefined;
      const number = this.#writes++;
      const fate = this.scenario.faults.find(({ write }) => write === number)?.fate;
      if (fate) this.world.say(`the next write's fate: ${fate}`);
      return fate;
    },
    store: (request, store) => {
      const { process, verb, kind, namespace, name, body } = request;
      const content =
        verb === 'delete'
          ? name
          : JSON.stringify({ ...body.spec, ...body.status, ...body.metadata.annotations }).replaceAll(
              /"|openstack-scs-|[\w.-]+\//g,
              '',
            );
      this.world.say(`${process.name} writes ${namespace}/${kind}: ${verb} ${content}`);
      this.checker.noteStored(request);
      store();
    },
  };

  do(deed, namespace) {
    const { world } = this;
    const site = world.sites.get(namespace);
    world.say(`${namespace}: ${deed}`);
    if (deed === 'recreate') {
      world.add(
        { ...this.descriptions.find((each) => each.namespace === namespace), className: FIRST },
        this.world.clock.now,
      );
    } else if (deed === 'abort') {
      site.wasMovedByHand = true;
      void this.command('abort', site, (process) => process.abort(site.key));
    } else if (deed !== 'replace-machine') {
      DEEDS[deed](site);
      world.publish(site);
    }
    if (deed === 'replace-machine' || deed === 'lose-control-plane-servers') {
      const { name } = site.machines.find(({ hasNode, diedAt }) => !hasNode || diedAt) ?? site.machines[0];
      world.clock.at(world.clock.now + 2 * TICK, () =>
        this.command('replace-machine', site, (process) => process.replace(namespace, name)),
      );
    }
  }

  /** Resolves to nothing if the process is killed, and to its exit code alone if it cannot read what it needs. */
  async spawn(name, work) {
    const process = new Process(name, this.world, this.network, this.journal);
    this.processes.push(process);
    try {
      return await process.until(work(process));
    } catch (error) {
      if (!(error instanceof UserError)) this.checker.demand(false, 'a crash', error.stack);
      return { exitCode: error.exitCode, outcome: 'error', message: error.message };
    }
  }

  async command(name, site, work) {
    const result = await this.spawn(name, work);
    if (result) this.world.say(`${name} ends: ${result.outcome}: ${result.message}`);
    if (result?.journalId && name === 'abort') {
      this.checker.endCommand([site], JSON.stringify([result.message, result.help]));
    }
  }

  async upgrade(moreFlags = {}) {
    const { world, checker } = this;
    const {
      isFleet,
      hasWaves,
      soakMinutes,
      maxFailures,
      edits = {},
      windowMinutes,
      verifies,
      ...rest
    } = { ...this.scenario.flags, ...moreFlags };
    const sites = this.sites.filter(({ labels }) => !isFleet || labels.fleet === 'main');
    const notAfter = windowMinutes && !this.exits.length ? world.clock.now + windowMinutes * MINUTE : undefined;
    const waves = isFleet && hasWaves && sites.some(({ labels }) => labels.env === 'staging') ? ['env=staging'] : [];
    const flags = {
      ...rest,
      target: `1.${world.catalog.minor}`,
      waves,
      edits,
      soak: soakMinutes * MINUTE,
      maxFailures: String(maxFailures),
      notAfter,
    };
    const smokeTest = async ({ namespace }) => {
      await world.clock.sleep(2 * SECOND);
      const site = world.sites.get(namespace);
      checker.noteTest(site, !site.failsSmokeTest);
      return { passed: !site.failsSmokeTest, summary: site.failsSmokeTest ? 'exited with 1' : 'passed', lastLines: [] };
    };
    const lagOf = this.network.lagOf;
    // The checker compares the plan with the present, so only the run reads stale objects.
    this.network.lagOf = () => 0;
    checker.flags.hasWaves = waves.length > 0;
    checker.run = undefined;
    const report = await this.spawn(`run ${this.exits.length + 1}`, (process) => {
      const confirm = (plan) => {
        this.network.lagOf = lagOf;
        world.say(
          `${process.name} plans: ${plan.clusters.map(({ cluster, wave, status, why }) => `${cluster} wave ${wave} ${status}${why ? ` (${why})` : ''}`).join(', ')}`,
        );
        checker.beginRun(
          process,
          plan,
          sites.filter(({ key }) => plan.clusters.some(({ cluster }) => cluster === key)),
          notAfter,
        );
        return world.clock.sleep(2 * SECOND);
      };
      return process.upgrade(
        isFleet ? { selector: 'fleet=main' } : { namespace: 'a', name: 'web' },
        flags,
        confirm,
        verifies ? smokeTest : undefined,
      );
    });
    this.network.lagOf = lagOf;
    if (report) {
      world.say(
        `exit ${report.exitCode}: ${report.upgrade?.clusters.map(({ cluster, status, why }) => `${cluster} ${status}${why ? ` (${why})` : ''}`).join(', ') ?? report.message}`,
      );
    }
    if (report?.upgrade) checker.endRun(report);
    this.exits.push(report?.exitCode ?? 'killed');
    return report?.exitCode;
  }

  async stopFaults() {
    const { world } = this;
    this.hasFaults = false;
    world.say('the faults stop');
    for (const process of this.processes) process.kill();
    // A corrected release has a new Kubernetes version only where that can still be reached.
    const hasFaultyMachines = this.sites.some(({ controlPlane }) => controlPlane.className === world.catalog.faulty);
    if (world.catalog.flaw) world.catalog.publishCorrection(this.scenario.hasNewVersion && !hasFaultyMachines);
    for (const site of this.sites) {
      setPaused(site, false);
      Object.assign(site, {
        machineFault: undefined,
        brokenCniSince: undefined,
        failsSmokeTest: false,
        labels: { ...site.labels, fleet: 'main' },
      });
      for (const machine of site.machines) {
        Object.assign(machine, {
          fault: undefined,
          diedAt: undefined,
          since: machine.diedAt ? world.clock.now : machine.since,
        });
      }
      world.publishReleases(site);
    }
    await world.clock.sleep(2 * TICK);
    // An abort that was cut short is finished by the same command, or if a Machine has joined, by going forward.
    for (const site of this.sites.filter(({ topology }) => topology.reason === 'ReconcileFailed')) {
      site.edit({ className: site.controlPlane.className, version: site.controlPlane.version });
      world.publish(site);
    }
  }

  async underFaults() {
    const { world, scenario } = this;
    world.runControllers();
    for (const { at, deed, cluster } of scenario.faults.filter((fault) => fault.deed)) {
      const { namespace } = this.descriptions[(cluster ?? 0) % this.descriptions.length];
      const act = () =>
        deed === 'kill' ? this.processes.findLast(({ isKilled }) => !isKilled)?.kill() : this.do(deed, namespace);
      world.clock.at(START + at * SECOND + 1, () => this.hasFaults && act());
    }
    while ((await this.upgrade()) === undefined) await world.clock.sleep(20 * SECOND);
    this.first = { exitCode: this.exits.at(-1), classes: this.sites.map(({ spec }) => spec.className).join() };
  }

  async toTheEnd() {
    const { checker } = this;
    await this.underFaults();
    if (this.first.exitCode !== 0 && (await this.upgrade()) !== 0) {
      await this.stopFaults();
      // A cluster that has finished on a release with a crashing CNI is refused, unless the user takes that risk.
      const hasFinishedBadly = this.sites.some((site) => site.cniDownSince && !(GATE in site.annotations));
      // An abort can leave the addons on another release, which takes a repair that --no-fix forbids.
      const wasAborted = this.scenario.faults.some(({ deed }) => deed === 'abort');
      const moreFlags = {
        ...(hasFinishedBadly && { accept: ['addon-unhealthy'], reapply: true }),
        ...(wasAborted && { fix: true }),
      };
      checker.demand(
        (await this.upgrade(moreFlags)) === 0,
        'promise 6',
        'the faults have stopped, and a rerun does not finish',
      );
      checker.demand(
        this.sites.every(({ annotations }) => !(UNSAFE in annotations)),
        'the unsafe annotation',
        'it is still there at the end',
      );
    }
    checker.checkJournal([...this.journal.entries.values()]);
  }
}

const isKill = ({ deed, fate }) => deed === 'kill' || fate?.startsWith('kill');
const passes = ({ deed, fate }) => (deed ? deed === 'slow-machines' : !isKill({ fate }));

/** Returns the promises that were broken, and the log. */
export async function play(scenario) {
  const game = new Play(scenario);
  const { world, checker } = game;
  await world.clock.run(game.toTheEnd()).catch((error) => checker.demand(false, 'a crash', error.stack));
  const { faults, flaw, flags, clusters } = scenario;
  const isSound = !flaw && clusters.every(({ trouble }) => !trouble);
  if (
    isSound &&
    !flags.windowMinutes &&
    faults.length <= 2 &&
    faults.every((fault) => passes(fault) || isKill(fault))
  ) {
    // A rerun that begins while a kind cannot be read has no plan, and says so.
    const mayBeginBlind = faults.some(isKill) && faults.some(({ unreadableKind }) => unreadableKind);
    const exitCode = game.first?.exitCode;
    checker.demand(
      exitCode === 0 || (mayBeginBlind && exitCode === 3),
      'passing faults',
      `the run ends with ${exitCode}`,
    );
    const alarm = game.processes
      .flatMap(({ events }) => events)
      .find(({ type, text }) => type === 'state' && text.startsWith('stuck'));
    // A single-stage addon really blocks the hook until it is retriggered, which a fault can delay.
    const isDelayed = faults.some(isKill) || (faults.length > 0 && clusters.some(({ isMultiStage }) => !isMultiStage));
    // A watch that misses events shows an old state, until a list corrects it.
    const isMisled = faults.some(({ isMissed }) => isMissed);
    checker.demand(!alarm || isDelayed || isMisled, 'passing faults', `a healthy upgrade is shown as ${alarm?.text}`);
  }
  if (game.exits.includes('killed') && faults.every(isKill) && !flags.windowMinutes && !checker.broken.length) {
    const twin = new Play({ ...scenario, faults: [] });
    await twin.world.clock.run(twin.underFaults());
    // With several at once, the time of a halt decides which clusters have been started.
    const compared = ({ exitCode, classes }) =>
      JSON.stringify(exitCode === 0 || flags.concurrency === 1 ? [exitCode, classes] : exitCode);
    checker.demand(
      compared(game.first) === compared(twin.first),
      'promise 4',
      `it ends as ${compared(game.first)}, and without the kill as ${compared(twin.first)}`,
    );
  }
  return { broken: checker.broken, log: world.log, exits: game.exits };
}
