// Carries out a plan. It keeps the state and does the work; the hop policy and the fleet policy decide.
import type { SmokeTest } from '../../contract/record';
import { isNamedIn, type Finding } from '../../diagnosis/causes';
import { goalOf, isFailure, type ClusterResult, type ClusterUpgrade, type Halt } from '../../diagnosis/cluster-upgrade';
import type { Diagnosis } from '../../diagnosis/diagnose';
import { asUpgradeCheck } from '../../diagnosis/expectation';
import { outcomeOf, type Outcome } from '../../diagnosis/outcome';
import { forCluster } from '../../diagnosis/slice';
import { isFleet } from '../../inventory/snapshot';
import { lastActivity } from '../../model/cluster/activity';
import { lastOwnWrite } from '../../model/upgrade/gate';
import { describeHalt, nameOfWave } from '../../report/upgrade';
import { present } from '../../util/collections';
import { unlessAborted } from '../../util/signals';
import { formatTime, latest, SECOND } from '../../util/time';
import type { Observer } from '../wait/observer';
import { ClusterTurns, endAfterError, type TurnEnd, type TurnTools } from './cluster-turns';
import { FleetObserver } from './fleet-observer';
import {
  afterCheck,
  CANARY,
  failuresAllowed,
  haltReason,
  isWindowClosed,
  nextStep,
  type FleetRules,
  type FleetState,
  type Member,
  type NextStep,
} from './fleet-policy';
import { healthOf, isUnderWay, type Health } from './hop-policy';
import { hasBegun } from './plan';
import type { RunOptions } from './request';

export interface RunResult {
  upgrades: ClusterUpgrade[];
  halt?: Halt;
  /** `--not-after` has kept a hop from starting. */
  hasWindowClosed?: boolean;
}

export type DriverTools = Pick<TurnTools, 'inspector' | 'session' | 'timeline' | 'signal' | 'onPreflight'> & {
  observer: Observer;
  /** The command of `--verify`. */
  smokeTest?: (cluster: { namespace: string; name: string; release: string; version: string }) => Promise<SmokeTest>;
  /** How the run as a whole stands. */
  onProgress: (members: Member[], step: NextStep) => void;
};

/** All that the run knows of one cluster. */
interface Entry {
  upgrade: ClusterUpgrade;
  turns: ClusterTurns;
  member: Member;
  result: ClusterResult;
  /** The run has followed a change of it. */
  hasMoved?: boolean;
}

/** A fault of a provider or a webhook would stop every cluster that is started now. */
const isPlatformFault = ({ severity, cluster, spec, isOutage, cause }: Finding) =>
  severity === 'error' && !cause && (isOutage === true || (!cluster && spec.checks.platform !== undefined));

const isInDoubt = ({ is }: Outcome) => is !== 'moving' && is !== 'complete';

/** A cluster is followed from the start if it is on its way to the target. An unrelated change waits for its turn. */
function memberFor(upgrade: ClusterUpgrade, now: number): Member {
  const { key, verdict, hops, preflight, result, isCanary, wave = 0 } = upgrade;
  const { cluster } = verdict;
  const member = { key, wave: isCanary ? CANARY : wave };
  const isAtTarget = hops.every(({ className }) => className === cluster.className);
  if (!preflight && !cluster.pausedBy && isUnderWay(verdict) && (isAtTarget || hasBegun(cluster, goalOf(upgrade)))) {
    return { ...member, phase: 'following', isInDoubt: isInDoubt(outcomeOf(verdict, 'is-it-over')) };
  }
  if (hops.length || (preflight && isFailure(result))) return { ...member, phase: 'waiting' };
  // The soak that has passed is not repeated: it counts from the cluster's last change.
  const changedAt = latest([lastActivity(cluster), lastOwnWrite(cluster)]) ?? 0;
  return { ...member, phase: 'arrived', arrivedAt: Math.min(changedAt, now) };
}

export class Driver {
  private readonly entries = new Map<string, Entry>();
  private readonly work = new Set<Promise<void>>();
  private readonly watches: FleetObserver;
  private readonly rules: FleetRules;
  private readonly said = new Set<string>();
  private platformFault?: Finding;
  private halt?: Halt;

  constructor(
    private readonly plan: ClusterUpgrade[],
    private readonly diagnosis: Diagnosis,
    private readonly options: RunOptions,
    private readonly tools: DriverTools,
  ) {
    this.watches = new FleetObserver(tools.observer, diagnosis.model.scope);
    const mayStart = () => !tools.signal.aborted && !this.halt && !isWindowClosed(this.rules, this.now);
    for (const upgrade of plan.filter(({ wave }) => wave !== undefined)) {
      const turns = new ClusterTurns(upgrade, options, { ...tools, watches: this.watches, mayStart });
      this.entries.set(upgrade.key, { upgrade, turns, member: memberFor(upgrade, this.now), result: upgrade.result });
    }
    const maxFailures = failuresAllowed(options.maxFailures, this.entries.size);
    this.rules = { ...options, maxFailures, verifies: tools.smokeTest !== undefined };
  }

  async run(): Promise<RunResult> {
    const watching = new AbortController();
    this.seePlatform(this.diagnosis);
    try {
      const watches = this.watches.run(watching.signal, ({ diagnosis }) => diagnosis && this.seePlatform(diagnosis));
      await Promise.race([watches, this.drive()]);
    } finally {
      watching.abort();
    }
    const upgrades = this.plan.map((upgrade) => {
      const entry = this.entries.get(upgrade.key);
      return entry ? { ...upgrade, result: this.finalResult(entry) } : upgrade;
    });
    const isLeft = upgrades.some(({ result }) => result.status === 'not-started');
    const hasWindowClosed = isLeft && !this.halt && !this.tools.signal.aborted && this.options.notAfter !== undefined;
    return { upgrades, halt: this.isForFleet ? this.halt : undefined, hasWindowClosed };
  }

  private get now(): number {
    return this.tools.session.api.now();
  }

  private get isForFleet(): boolean {
    return isFleet(this.diagnosis.model.scope);
  }

  private get state(): FleetState {
    const members = [...this.entries.values()].map(({ member }) => member);
    return { members, hasPlatformFault: this.platformFault !== undefined };
  }

  private async drive(): Promise<void> {
    const { signal, session, onProgress } = this.tools;
    for (const entry of this.entries.values()) if (entry.member.phase === 'following') this.launch(this.follow(entry));
    while (!signal.aborted) {
      const { state } = this;
      const step = nextStep(state, this.rules, this.now);
      onProgress(state.members, step);
      if (step.do === 'end') return;
      if (step.do === 'soak') this.sayOnce(`${nameOfWave(step.wave)} soaks until ${formatTime(step.until)}`);
      const entry = 'key' in step && this.entries.get(step.key);
      if (entry) this.launch(step.do === 'start' ? this.start(entry) : this.verify(entry));
      else if (step.do === 'check-health') await unlessAborted(this.checkHealth(step.keys), signal);
      else await Promise.race([...this.work, session.clock.sleep(SECOND)]);
    }
    // Each wait ends on the signal with its last look. A slow request is not waited for.
    await Promise.race([Promise.all(this.work), session.clock.sleep(SECOND)]);
  }

  /** Work that throws stays in the set, so that the loop meets its error. */
  private launch(work: Promise<void>): void {
    const tracked: Promise<void> = work.then(() => void this.work.delete(tracked));
    tracked.catch(() => undefined);
    this.work.add(tracked);
  }

  private async start(entry: Entry): Promise<void> {
    this.update(entry, { phase: 'starting' });
    this.endTurn(entry, await entry.turns.start());
  }

  private async follow(entry: Entry): Promise<void> {
    entry.hasMoved = true;
    const onOutcome = (outcome: Outcome) => this.update(entry, { isInDoubt: isInDoubt(outcome) });
    const end = await entry.turns.follow(onOutcome).catch(endAfterError);
    for (const other of this.entries.values()) other.member = { ...other.member, isCheckOutdated: true };
    this.endTurn(entry, end);
  }

  private endTurn(entry: Entry, end: TurnEnd): void {
    if (end.phase === 'ended') {
      this.conclude(entry, end.result);
      return;
    }
    entry.result = { status: 'under-way', diagnosis: end.diagnosis };
    this.update(entry, { phase: end.phase, isInDoubt: undefined });
    if (end.phase === 'following') this.launch(this.follow(entry));
  }

  private async checkHealth(keys: string[]): Promise<void> {
    const { timeline } = this.tools;
    const { diagnosis: all, trouble } = await this.watches.list(keys);
    for (const entry of present(keys.map((key) => this.entries.get(key)))) {
      const { upgrade, member } = entry;
      const diagnosis = all && asUpgradeCheck(forCluster(all, upgrade.key));
      const health: Health = diagnosis
        ? healthOf(upgrade, this.options, diagnosis)
        : { is: 'unsettled', result: { status: 'unknown', why: trouble?.message } };
      if (diagnosis) timeline.recheck(diagnosis, health.is !== 'healthy');
      const checked = afterCheck(member, health.is, this.now, this.options.stuckAfter);
      entry.member = checked;
      if (health.is === 'healthy') {
        entry.result = { status: entry.hasMoved ? 'upgraded' : 'at-target', diagnosis };
        if (entry.hasMoved && this.isForFleet) this.sayOnce('upgraded', upgrade.key);
      } else if (checked.phase === 'failed') this.conclude(entry, health.result);
      else {
        entry.result = { ...health.result, status: 'under-way' };
        if (member.unsettledSince === undefined) {
          timeline.add('note', upgrade.key, present(['it is not healthy yet', health.result.why]).join(': '));
        }
      }
    }
  }

  private async verify(entry: Entry): Promise<void> {
    const { upgrade, result } = entry;
    const {
      namespace,
      name,
      className = '',
      version = '',
    } = (result.diagnosis?.verdicts[0] ?? upgrade.verdict).cluster;
    const verifiedAt = this.now;
    this.update(entry, { phase: 'verifying' });
    const test = await this.tools.smokeTest?.({ namespace, name, release: className, version });
    if (!test || this.tools.signal.aborted) return;
    this.tools.timeline.addSmokeTest(upgrade.verdict, test);
    if (test.passed) this.update(entry, { phase: 'arrived', verifiedAt, isCheckOutdated: true });
    else this.conclude(entry, { ...result, status: 'unhealthy', why: `the command of --verify ${test.summary}` });
  }

  private conclude(entry: Entry, result: ClusterResult): void {
    entry.result = result;
    if (this.isForFleet && isFailure(result)) {
      this.tools.timeline.add('incident', entry.upgrade.key, present(['failed', result.status, result.why]).join(': '));
    }
    this.update(entry, { phase: isFailure(result) ? 'failed' : 'left' });
    this.noteHalt();
  }

  private update(entry: Entry, change: Partial<Member>): void {
    entry.member = { ...entry.member, ...change };
  }

  private seePlatform({ findings }: Diagnosis): void {
    // For one cluster, the preflight and the wait name the fault.
    if (!this.isForFleet || this.platformFault) return;
    this.platformFault = findings.find((each) => isPlatformFault(each) && !isNamedIn(this.options.accept ?? [], each));
    if (this.platformFault) this.noteHalt();
  }

  private noteHalt(): void {
    const reason = haltReason(this.state, this.rules);
    if (!reason || this.halt) return;
    this.halt = { reason, cause: this.platformFault };
    if (this.isForFleet) {
      this.tools.timeline.add('incident', null, `halted: ${describeHalt(this.halt)}. No further hop is started.`);
    }
  }

  private sayOnce(text: string, key: string | null = null): void {
    if (!this.said.has(`${String(key)} ${text}`)) this.tools.timeline.add('note', key, text);
    this.said.add(`${String(key)} ${text}`);
  }

  private finalResult({ member, result, hasMoved }: Entry): ClusterResult {
    if (member.phase === 'starting') {
      return { status: 'unknown', why: 'the run was stopped while it checked or patched this cluster' };
    }
    if (member.phase === 'verifying') {
      return { ...result, status: 'under-way', why: 'the command of --verify was stopped' };
    }
    if (member.phase !== 'waiting') return result;
    const why = isFailure(result)
      ? `it was not ready when the plan was made: ${String(result.why)}`
      : hasMoved && 'its next hop was not started';
    return { status: 'not-started', why: why || undefined, diagnosis: hasMoved ? result.diagnosis : undefined };
  }
}
