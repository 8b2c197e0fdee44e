import { isNamedIn, type Finding } from '../../diagnosis/causes';
import { isFailure, type ClusterUpgrade, type Standing } from '../../diagnosis/cluster-upgrade';
import type { Diagnosis } from '../../diagnosis/diagnose';
import { lastActivity } from '../../model/cluster/activity';
import { describeHalt, nameOfWave, type Halt } from '../../report/upgrade';
import { present } from '../../util/collections';
import { EXIT, UserError } from '../../util/errors';
import { unlessAborted } from '../../util/signals';
import { formatTime, SECOND } from '../../util/time';
import type { Observer } from '../wait/observer';
import { ClusterRun, type RunOptions, type RunTools } from './cluster-run';
import { SharedObserver } from './fleet-observer';
import { findUnhealthy } from './soak';
import {
  haltReason,
  isActive,
  nextStep,
  type FleetState,
  type Member,
  type NextStep,
  type WaveRules,
} from './wave-policy';

export interface DriverResult {
  upgrades: ClusterUpgrade[];
  halt?: Halt;
}

export type DriverTools = Pick<RunTools, 'inspector' | 'session' | 'timeline' | 'clock' | 'signal' | 'onPreflight'> & {
  observer: Observer;
  /** How the run as a whole stands, whenever that changes. */
  onProgress(members: Member[], step: NextStep): void;
};

/** A fault of a provider or a webhook would stop every cluster that is started now. */
const isPlatformFault = ({ severity, cluster, spec, isOutage, cause }: Finding) =>
  severity === 'error' && !cause && (isOutage === true || (!cluster && spec.checks.platform !== undefined));

function memberOf({ key, wave = 0, standing, verdict }: ClusterUpgrade): Member {
  // An earlier run's soak is not repeated: it counts from the cluster's last change.
  if (standing.status === 'at-target') return { key, wave, status: 'done', doneAt: lastActivity(verdict.cluster) ?? 0 };
  if (standing.status !== 'under-way') return { key, wave, status: 'waiting' };
  return { key, wave, status: standing.cause ? 'recovering' : 'running' };
}

/** Carries out a plan: starts each cluster when the wave policy says so, and follows all that have started. */
export class Driver {
  private readonly upgrades: Map<string, ClusterUpgrade>;
  private readonly members: Member[];
  private readonly soaked: number[] = [];
  private readonly running = new Map<string, Promise<void>>();
  private readonly watches: SharedObserver;
  private platformFault?: Finding;
  private soaking?: number;
  private halt?: Halt;

  constructor(
    plan: ClusterUpgrade[],
    private readonly diagnosis: Diagnosis,
    private readonly options: RunOptions & WaveRules,
    private readonly tools: DriverTools,
  ) {
    this.upgrades = new Map(plan.map((upgrade) => [upgrade.key, upgrade]));
    this.members = plan.filter(({ wave }) => wave !== undefined).map(memberOf);
    this.watches = new SharedObserver(tools.observer, diagnosis.model.scope);
  }

  async run(): Promise<DriverResult> {
    const watching = new AbortController();
    this.see(this.diagnosis);
    // A dry run follows nothing.
    const watches =
      this.tools.session.dryRun === 'none'
        ? [this.watches.run(watching.signal, ({ diagnosis }) => diagnosis && this.see(diagnosis))]
        : [];
    try {
      await Promise.race([...watches, this.drive()]);
    } finally {
      watching.abort();
    }
    return { upgrades: [...this.upgrades.values()].map((upgrade) => this.concluded(upgrade)), halt: this.halt };
  }

  private get state(): FleetState {
    return { members: this.members, soaked: this.soaked, hasPlatformFault: this.platformFault !== undefined };
  }

  private get isFleet(): boolean {
    return this.diagnosis.model.scope.name === undefined;
  }

  private async drive(): Promise<void> {
    const { signal, clock, session } = this.tools;
    for (const member of this.members.filter(isActive)) this.launch(member);
    while (!signal.aborted) {
      this.noteHalt();
      const step = nextStep(this.state, this.options, session.api.now());
      this.tools.onProgress(this.members, step);
      if (step.action === 'end') return;
      if (step.action === 'soak' && this.soaking !== step.wave) {
        this.soaking = step.wave;
        this.tools.timeline.add('note', null, `${nameOfWave(step.wave)} soaks until ${formatTime(step.until)}`);
      }
      const next = step.action === 'start' && this.members.find(({ key }) => key === step.key);
      if (next) this.launch(next);
      else if (step.action === 'check-health') await unlessAborted(this.checkHealth(step.wave), signal);
      else await Promise.race([...this.running.values(), clock.sleep(SECOND)]);
    }
    // Each wait ends on the signal with its last look. A question or a slow request is not waited for.
    await Promise.race([Promise.all(this.running.values()), clock.sleep(SECOND)]);
  }

  private see({ findings, verdicts }: Diagnosis): void {
    // For one cluster, the preflight and the wait name the fault.
    if (this.isFleet) {
      this.platformFault ??= findings.find(
        (finding) => isPlatformFault(finding) && !isNamedIn(this.options.accept ?? [], finding),
      );
    }
    const moving = new Set(verdicts.filter(({ state }) => state === 'upgrading').map(({ cluster }) => cluster.key));
    for (const member of this.members) {
      if (member.status === 'recovering' && moving.has(member.key)) member.status = 'running';
    }
  }

  private noteHalt(): void {
    const reason = haltReason(this.state, this.options);
    if (!reason || this.halt || !this.isFleet) return;
    this.halt = { reason, cause: this.platformFault };
    this.tools.timeline.add('incident', null, `halted: ${describeHalt(this.halt)}. No further hop is started.`);
  }

  private launch(member: Member): void {
    const upgrade = this.upgrades.get(member.key);
    if (!upgrade) return;
    if (member.status === 'waiting') member.status = 'running';
    const mayStart = () => !this.tools.signal.aborted && !haltReason(this.state, this.options);
    const run = new ClusterRun(upgrade, this.options, { ...this.tools, watches: this.watches, mayStart });
    this.running.set(
      member.key,
      run
        .run()
        .catch(standingAfterError)
        .then((standing) => this.conclude(member, standing)),
    );
  }

  private conclude(member: Member, standing: Standing): void {
    const upgrade = this.upgrades.get(member.key);
    if (upgrade) this.upgrades.set(member.key, { ...upgrade, standing });
    this.running.delete(member.key);
    member.status = isFailure(standing) ? 'failed' : 'done';
    member.doneAt = standing.status === 'upgraded' ? this.tools.session.api.now() : undefined;
    if (this.isFleet) {
      this.tools.timeline.add(
        isFailure(standing) ? 'incident' : 'note',
        member.key,
        present([isFailure(standing) && 'failed', standing.status, standing.why]).join(': '),
      );
    }
  }

  private async checkHealth(wave: number): Promise<void> {
    const soaked = this.members.filter((member) => member.wave === wave && member.doneAt !== undefined);
    const unhealthy = await findUnhealthy(
      soaked.map(({ key }) => key),
      this.diagnosis.model.scope,
      this.options.stuckAfter,
      this.tools,
    );
    for (const member of soaked) {
      const standing = unhealthy.get(member.key);
      if (standing) this.conclude(member, standing);
    }
    this.soaked.push(wave);
    this.tools.timeline.add(
      'note',
      null,
      `${nameOfWave(wave)} has soaked: ${soaked.length - unhealthy.size} of ${soaked.length} healthy`,
    );
  }

  /** What is left of the plan once the run is over. */
  private concluded(upgrade: ClusterUpgrade): ClusterUpgrade {
    const { key, standing } = upgrade;
    const status = this.members.find((member) => member.key === key)?.status;
    if (this.running.has(key)) {
      return {
        ...upgrade,
        standing: {
          status: 'unknown',
          exitCode: EXIT.unknown,
          why: 'the run was stopped while it checked or patched this cluster',
        },
      };
    }
    if (status !== 'waiting') return upgrade;
    const why = isFailure(standing) ? `it was not ready when the plan was made: ${String(standing.why)}` : undefined;
    return { ...upgrade, standing: { status: 'not-started', exitCode: EXIT.incomplete, why } };
  }
}

/** A cluster that cannot be read is that cluster's failure. Wrong usage, such as a missing terminal, ends the run. */
function standingAfterError(error: unknown): Standing {
  if (!(error instanceof UserError) || error.exitCode === EXIT.usage) throw error;
  return {
    status: error.exitCode === EXIT.problems ? 'refused' : 'unknown',
    exitCode: error.exitCode,
    why: present([error.message, error.hint]).join('. '),
  };
}
