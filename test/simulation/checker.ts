// The promises of a run, judged by what really happened. It imports nothing of the plugin.
import { MINUTE, SECOND } from './clock';
import { GATE, UNSAFE } from './site';

/** Nobody can act on what happened just now: a check takes time, and a hop starts after it. */
const REACTION = MINUTE + 15 * SECOND;
/** Objects date the end of an upgrade only to the controllers' last step. */
const DATING = 16 * SECOND;

export class Checker {
  broken = [];
  /** The run of `upgrade` that is going on. */
  run;
  #stored = new Set();
  /** For each site, when it was last at the target, complete and healthy, and when it last was not. */
  #records = new Map();
  /** The sites on which the plugin has started a hop that has not ended, with the goal of that run. */
  #travelling = new Map();
  #begun = new Set();

  constructor(
    readonly world,
    readonly flags,
  ) {
    world.observers.push(() => this.look());
  }

  demand(holds, promise, text) {
    if (holds) return;
    this.broken.push(`${promise}: ${text}`);
    this.world.say(`BROKEN ${promise}: ${text}`);
  }

  /** Why a site is not where an upgrade should leave it. */
  shortcomingOf(site, goal = this.run?.goal) {
    const { edits, reapply } = this.flags;
    const value = (name) => site.spec.variables.find((variable) => variable.name === name)?.value;
    const mustBeFresh = site.addon.isMultiStage ? this.#begun.has(site) && !site.wasMovedByHand : reapply;
    if (site.spec.className !== goal) return `it is on ${site.spec.className}`;
    if (!site.hasArrived) return 'it is not complete';
    if (!site.isHealthy) return 'it is not healthy';
    if ((edits?.set && value('tier') !== 'gold') || (edits?.unset && value('legacy'))) {
      return 'it lacks --set or --unset';
    }
    if (mustBeFresh && (site.content.cni !== goal || site.content.csi !== goal)) return 'its addons have old content';
    return GATE in site.annotations ? 'it still has the gate' : undefined;
  }

  look() {
    const { now } = this.world.clock;
    for (const site of this.world.sites.values()) {
      const record = this.#records.get(site) ?? this.#records.set(site, {}).get(site);
      const isGood = !this.shortcomingOf(site);
      if (isGood || record.isGood) record.goodAt = now;
      record.isGood = isGood;
      if (site.hasArrived && !(GATE in site.annotations)) this.#travelling.delete(site);
    }
  }

  #wasGoodLately(site) {
    const { isGood, goodAt = -Infinity } = this.#records.get(site);
    return isGood || this.world.clock.now - goodAt <= REACTION;
  }

  /** Whether it is good, and has been for the whole soak. A change that begins only now cannot be known. */
  #isProven(site) {
    const { soakMinutes, verifies } = this.flags;
    const { now } = this.world.clock;
    const soakedAt = this.run.arrivals.get(site) + soakMinutes * MINUTE - DATING;
    const test = this.run.tests.get(site);
    return this.#wasGoodLately(site) && now >= soakedAt && (!verifies || (test?.passed && test.at >= soakedAt));
  }

  #waveOf({ labels }) {
    return this.flags.hasWaves && this.flags.isFleet && labels.env !== 'staging' ? 2 : 1;
  }

  /** `sites` are those in scope, as the API showed them when the plan was made. */
  beginRun(process, plan, sites, notAfter) {
    const goal = this.world.catalog.goal;
    const mustTakePart = (site) =>
      !site.paused || (site.annotations['kubectl-cso/upgrade-to'] === goal && this.#begun.has(site));
    const rows = new Map(plan.clusters.map((row) => [row.cluster, row]));
    const members = sites.filter((site) => mustTakePart(site) || rows.get(site.key).wave !== null);
    const waves = new Map(members.map((site) => [site, this.#waveOf(site)]));
    const canary = members.find((site) => rows.get(site.key).wave === 0);
    this.run = {
      process,
      goal,
      rows,
      members,
      waves,
      canary,
      notAfter,
      tests: new Map(),
      arrivals: new Map(),
      dryRuns: new Map(),
    };
    this.demand(
      !members.length || waves.get(canary) === Math.min(...waves.values()),
      'promise 2',
      'the canary is not of the first wave',
    );
    this.look();
    this.world.observers[1] = () => this.#noteArrivals();
    this.#noteArrivals();
  }

  /** A site's first arrival at the target in this run. Its soak cannot begin earlier. */
  #noteArrivals() {
    const { members, arrivals, goal } = this.run;
    for (const site of members) {
      if (!arrivals.has(site) && site.hasArrived && site.spec.className === goal) arrivals.set(site, site.arrivedAt);
    }
  }

  noteTest(site, passed) {
    this.run.tests.set(site, { passed, at: this.world.clock.now });
  }

  noteSent({ process, kind, namespace, body, dryRun }) {
    const { run } = this;
    if (process !== run?.process || kind !== 'Cluster') return;
    if (dryRun) run.dryRuns.set(namespace, this.world.clock.now);
    else if (isStart(body) && !run.sent?.has(body.metadata.annotations)) {
      (run.sent ??= new Set()).add(body.metadata.annotations);
      const hasHalted = process.events.some(({ text }) => text.startsWith('halted'));
      this.demand(!hasHalted, 'promise 2', `${namespace} is started after a halt`);
      this.demand(!(this.world.clock.now > run.notAfter), '--not-after', `${namespace} is started after the window`);
    }
  }

  /** Called just before the server stores a write. */
  noteStored(request) {
    const { process, verb, kind, namespace, name, body, preconditions } = request;
    const site = this.world.sites.get(namespace);
    this.#stored.add([kind, namespace, name, preconditions.resourceVersion].join());
    this.demand(
      preconditions.uid && preconditions.resourceVersion,
      'promise 1',
      `a write to ${kind} ${name} has no preconditions`,
    );
    if (verb === 'delete') this.#checkDeletion(site, name, process);
    if (process !== this.run?.process) return;
    this.demand(
      this.run.members.includes(site),
      'promise 1',
      `${kind} of ${site.uid} is written, which is not in the plan`,
    );
    if (kind !== 'Cluster') return;
    if (isStart(body)) this.#checkStart(site, body);
    else this.demand(!body.spec, 'promise 1', `the spec of ${site.key} is changed outside a hop`);
    if (body.metadata.annotations[GATE] === null && site.controlPlane.version !== site.spec.version) {
      const downFor = this.world.clock.now - (site.cniDownSince ?? Infinity);
      this.demand(downFor <= DATING, 'the gate', `it is lifted on ${site.key}, whose CNI is down`);
    }
  }

  #checkStart(site, body) {
    const { rows, members, waves, canary, dryRuns, process, goal } = this.run;
    const { now } = this.world.clock;
    const className = body.spec?.topology.classRef.name ?? site.spec.className;
    this.demand(
      rows.get(site.key)?.hops.some((hop) => hop.class === className),
      'promise 1',
      `${site.key} is patched to ${className}, which was not confirmed`,
    );
    const isInPlace = (site.labels.fleet === 'main' || !this.flags.isFleet) && this.#waveOf(site) === waves.get(site);
    this.demand(
      isInPlace && !site.paused,
      'promise 1',
      `${site.key} is patched outside its selector or wave, or under a pause`,
    );
    this.demand(
      !body.spec || now - dryRuns.get(site.namespace) <= REACTION,
      'promise 1',
      `${site.key} is patched without a fresh preflight`,
    );

    const earlier =
      site === canary ? [] : members.filter((other) => other === canary || waves.get(other) < waves.get(site));
    const unproven = earlier.filter((other) => !this.#isProven(other));
    const isTolerated = !unproven.includes(canary) && unproven.length <= this.flags.maxFailures;
    this.demand(
      isTolerated,
      'promise 2',
      `${site.key} is started before ${unproven.map(({ key }) => key)} is healthy and soaked`,
    );
    const hasFailed = ({ key }) =>
      process.events.some(({ cluster, text }) => cluster === key && text.startsWith('failed'));
    const others = members.filter(
      (other) => other !== site && this.#travelling.get(other) === goal && !other.wasMovedByHand && !hasFailed(other),
    );
    this.demand(
      others.length < (site === canary ? 1 : this.flags.concurrency),
      'promise 2',
      `${site.key} is started beside ${others.map(({ key }) => key)}`,
    );
    this.#travelling.set(site, goal);
    this.#begun.add(site);
  }

  #checkDeletion(site, name, process) {
    const machine = site.machines.find((candidate) => candidate.name === name);
    const isOldNews = (time) => this.world.clock.now - time > DATING + SECOND;
    if (machine.role !== 'control-plane') return;
    if (process.name === 'abort') {
      const isMember = machine.isMember && isOldNews(machine.hasNode ? machine.since : machine.createdAt + 15 * SECOND);
      this.demand(!isMember, 'quorum', `the abort deletes ${name}, whose etcd member has joined`);
    }
    const voters = site.machines.filter(({ isMember }) => isMember);
    const alive = voters.filter((other) => other !== machine && (!other.diedAt || !isOldNews(other.diedAt)));
    this.demand(
      alive.length > voters.length / 2,
      'quorum',
      `${name} is deleted with ${alive.length} of ${voters.length} members left`,
    );
  }

  endRun({ exitCode }) {
    const { members } = this.run;
    for (const site of exitCode === 0 ? members : []) {
      const why = this.shortcomingOf(site) ?? 'it has not been soaked and tested';
      this.demand(this.#isProven(site), 'promise 3', `exit 0, although for ${site.key} ${why}`);
    }
  }

  /** For a command that has ended by itself, with what it told the user. */
  endCommand(sites, output) {
    for (const site of sites.filter(({ annotations }) => UNSAFE in annotations)) {
      this.demand(output.includes(UNSAFE), 'the unsafe annotation', `it is left on ${site.key} without a word`);
    }
  }

  checkJournal(entries) {
    for (const { plan, started } of entries.filter(({ state }) => state === 'verified')) {
      for (const { target } of plan.steps.slice(0, started).filter(({ role }) => role === 'change')) {
        const wasStored = this.#stored.has([target.kind, target.namespace, target.name, target.resourceVersion].join());
        this.demand(
          wasStored,
          'promise 5',
          `"${plan.title}" is verified, and its write to ${target.kind} was never stored`,
        );
      }
    }
  }
}

const isStart = ({ metadata }) => typeof metadata?.annotations?.['kubectl-cso/upgrade-to'] === 'string';
