import type { ClusterUpgrade, Standing } from '../../diagnosis/cluster-upgrade';
import { clusterExit } from '../../diagnosis/exit-code';
import { asUpgradeCheck } from '../../diagnosis/expectation';
import { judgePreflight, type Preflight } from '../../diagnosis/preflight';
import { blockerOf, waitingFor, type Verdict } from '../../diagnosis/state';
import { splitKey } from '../../inventory/object';
import { addonFault } from '../../model/cluster/addon-fault';
import { isSingleStage, type Cluster } from '../../model/cluster/cluster';
import { awaitsVersion } from '../../model/cluster/groups';
import { hasOwnGate } from '../../model/upgrade/gate';
import { proposeRoute, proposeTarget } from '../../model/upgrade/propose';
import { carryOut } from '../../repairs/engine/carry-out';
import { nothingToDo, refuse, type Decision } from '../../repairs/engine/plan';
import type { FindingTask } from '../../repairs/engine/repair';
import { quietDialog, type Session } from '../../repairs/engine/session';
import { releaseGate } from '../../repairs/release-gate';
import { planStart, startUpgrade } from '../../repairs/start-upgrade';
import { whatIsLeft } from '../../report/cluster';
import { EXIT, worstExit } from '../../util/errors';
import type { Stopwatch } from '../../util/signals';
import type { Timeline } from '../history/timeline';
import type { Inspector } from '../inspector';
import { runPreflight } from '../preflight';
import { retrigger } from '../retrigger';
import { describeResult, selfHealing } from '../wait/self-healing';
import { waitForUpgrade, type WaitResult } from '../wait/wait';
import type { SharedObserver } from './fleet-observer';
import { standingAfter, type UpgradeRequest } from './plan';

export interface RunOptions extends UpgradeRequest {
  /** For each hop, in milliseconds; 0 for none. */
  timeout: number;
  fix: boolean;
  wait: boolean;
}

export interface RunTools {
  inspector: Inspector;
  /** Its dialog shows each hop's patch and asks. In a fleet, the whole plan has been agreed to instead. */
  session: Session;
  watches: SharedObserver;
  timeline: Timeline;
  clock: Stopwatch;
  signal: AbortSignal;
  /** False once the run has halted. */
  mayStart(): boolean;
  onPreflight(preflight: Preflight): void;
}

/** These prevent the two known faults of the hook, so they belong to the upgrade itself, also with `--no-fix`. */
function isPrecaution({ repair, finding: { cluster } }: FindingTask): boolean {
  return (
    repair.name === releaseGate.name ||
    (cluster?.addon !== undefined && addonFault(cluster.addon, cluster) === 'applied-condition-lost')
  );
}

/** From here on, the upgrade needs nothing more from the plugin. */
const hasPassedHook = ({ cluster }: Verdict) =>
  !hasOwnGate(cluster) && cluster.controlPlane !== undefined && !awaitsVersion(cluster.controlPlane);

export function standingAfterWait({ diagnosis: seen, trouble, ended }: WaitResult): Standing {
  const diagnosis = seen && asUpgradeCheck(seen);
  const verdict = diagnosis?.verdicts[0];
  if (ended === 'terminated') {
    return { status: 'under-way', exitCode: EXIT.incomplete, diagnosis, why: verdict && waitingFor(verdict) };
  }
  if (!diagnosis || !verdict) {
    return {
      status: 'unknown',
      exitCode: EXIT.unknown,
      diagnosis,
      why: trouble?.message ?? 'the Cluster is gone, or cannot be read',
    };
  }
  const exitCode = clusterExit(verdict, diagnosis.model.scope, { failOn: 'error', strict: false });
  const cause = blockerOf(verdict);
  if (exitCode === EXIT.ok && !ended) return { status: 'upgraded', exitCode, diagnosis };
  const why = cause?.summary ?? whatIsLeft(verdict).at(exitCode === EXIT.unknown ? -1 : 0) ?? verdict.state;
  if (exitCode === EXIT.unknown) return { status: 'unknown', exitCode, diagnosis, why };
  if (cause ?? !ended) return { status: 'stuck', exitCode, diagnosis, cause, why };
  return {
    status: 'timed-out',
    exitCode: worstExit([exitCode, EXIT.incomplete]),
    diagnosis,
    cause: verdict.root,
    why: waitingFor(verdict) ?? why,
  };
}

/** Takes one cluster through its hops. It goes by what the Cluster shows, so that a second run can do the same steps. */
export class ClusterRun {
  /** The index of the next hop to start. */
  private next = 0;
  private generation = 0;
  private standing: Standing;

  constructor(
    private readonly upgrade: ClusterUpgrade,
    private readonly options: RunOptions,
    private readonly tools: RunTools,
  ) {
    this.standing = upgrade.standing;
  }

  async run(): Promise<Standing> {
    const { hops, verdict } = this.upgrade;
    this.tools.timeline.historyOf(verdict);
    let isUnderWay = this.standing.status === 'under-way';
    for (;;) {
      const stop = isUnderWay ? ((await this.follow()) ?? (await this.reapply())) : await this.start();
      if (stop) return stop;
      if (isUnderWay && this.next === hops.length) return this.standing;
      isUnderWay = !isUnderWay;
    }
  }

  /** Catches up with another run that has started hops. Says why not, if the Cluster has left the route. */
  private locate({ className = 'no class' }: Cluster): string | undefined {
    const route = [this.upgrade.verdict.cluster.className, ...this.upgrade.hops.map((hop) => hop.className)];
    const position = route.indexOf(className, this.next);
    if (position < 0) return `someone has set its class to ${className}, which this upgrade did not plan`;
    this.next = position;
    return undefined;
  }

  /** Returns nothing if a hop is now under way, whoever started it. */
  private async start(): Promise<Standing | undefined> {
    const { session, timeline } = this.tools;
    const { key } = this.upgrade;
    const result = await carryOut(
      { repair: startUpgrade, code: 'upgrade', cluster: key, decide: () => this.decide() },
      session,
    );
    const { outcome, message, plan, journalId } = result;
    const { diagnosis } = this.standing;
    if (outcome === 'not-needed') return undefined;
    if (outcome === 'verified') {
      timeline.add('note', key, `${String(plan?.title)} (journal entry ${String(journalId)})`);
      this.next++;
      this.generation++;
      return undefined;
    }
    if (outcome === 'planned' || this.standing.status !== 'ready') return this.standing;
    if (outcome === 'declined') return { status: 'declined', exitCode: EXIT.problems, diagnosis, why: message };
    return outcome === 'unknown'
      ? { status: 'unknown', exitCode: EXIT.unknown, diagnosis, why: message }
      : { status: 'refused', exitCode: EXIT.problems, diagnosis, why: message };
  }

  private async decide(): Promise<Decision> {
    const { inspector, session, timeline } = this.tools;
    const { key, hops } = this.upgrade;
    const diagnosis = await inspector.diagnose({ scope: splitKey(key), purpose: 'preflight' });
    const [verdict] = diagnosis.verdicts;
    if (!verdict) {
      return this.stopAt({
        status: 'unknown',
        exitCode: EXIT.unknown,
        diagnosis,
        why: 'the Cluster is gone, or cannot be read',
      });
    }
    const { cluster } = verdict;
    const planned = this.next;
    const offRoute = this.locate(cluster);
    if (offRoute) return this.stopAt({ status: 'refused', exitCode: EXIT.problems, diagnosis, why: offRoute });
    this.generation = cluster.object.metadata.generation ?? 0;
    if (this.next > planned) return nothingToDo('another run has started this hop');

    const [hop, ...later] = hops.slice(this.next);
    const { target, edits } = this.options;
    // Without a hop, the preflight says why the target leads nowhere.
    const proposal = hop
      ? proposeRoute(cluster, [hop, ...later], diagnosis.model, edits)
      : proposeTarget(cluster, target, diagnosis.model, edits);
    const preflight =
      session.dryRun === 'client'
        ? judgePreflight(diagnosis, { ...proposal, dryRun: { outcome: 'deferred' } }, this.options)
        : await runPreflight(inspector.api, diagnosis, proposal, this.options);
    timeline.historyOf(verdict).notePreflight(preflight);
    this.tools.onPreflight(preflight);
    this.standing = standingAfter(preflight);
    if (this.standing.status !== 'ready') return this.stopAt(this.standing);
    if (!hop) return this.stopAt({ ...this.upgrade.standing, diagnosis });
    if (!this.tools.mayStart()) {
      return this.stopAt({
        status: 'not-started',
        exitCode: EXIT.incomplete,
        diagnosis,
        why: `the run halted before ${hop.className}`,
      });
    }
    return planStart(proposal, (later.at(-1) ?? hop).className, diagnosis.model, this.options.reapply);
  }

  private stopAt(standing: Standing): Decision {
    this.standing = standing;
    return refuse(standing.why ?? standing.status, '');
  }

  /** With `--reapply`, after a hop. Returns nothing if the cluster is complete again. */
  private async reapply(): Promise<Standing | undefined> {
    const { session, timeline } = this.tools;
    const { diagnosis } = this.standing;
    if (!this.options.reapply || !isSingleStage(diagnosis?.verdicts[0]?.cluster)) return undefined;
    const result = await retrigger(this.upgrade.key, true, { ...session, dialog: quietDialog() });
    timeline.addRepair(result, describeResult(result));
    if (result.outcome !== 'verified') {
      const why = `its addon was not rewritten: ${result.message}`;
      return result.outcome === 'unknown'
        ? { status: 'unknown', exitCode: EXIT.unknown, diagnosis, why }
        : { status: 'unhealthy', exitCode: EXIT.problems, diagnosis, why };
    }
    const stop = await this.follow();
    this.standing = { ...this.standing, wasReapplied: true };
    return stop;
  }

  /** Returns nothing if the hop is complete. */
  private async follow(): Promise<Standing | undefined> {
    const { session, watches, timeline, clock, signal } = this.tools;
    const { key } = this.upgrade;
    const { timeout, fix, wait } = this.options;
    const repair = selfHealing(session, timeline, (task) => fix || isPrecaution(task));
    const request = { scope: splitKey(key), timeout, isEnough: wait ? undefined : hasPassedHook };
    const result = await waitForUpgrade(request, {
      observer: watches.of(key, this.generation),
      timeline,
      clock,
      signal,
      repair,
    });
    timeline.unfollow(key);
    this.standing = standingAfterWait(result);
    const { status, diagnosis } = this.standing;
    const verdict = diagnosis?.verdicts[0];
    const offRoute = verdict && this.locate(verdict.cluster);
    if (offRoute) return { status: 'refused', exitCode: EXIT.problems, diagnosis, why: offRoute };
    const isLeftRunning = !wait && verdict?.state === 'upgrading' && !result.ended;
    if (isLeftRunning) return { status: 'under-way', exitCode: EXIT.ok, diagnosis, why: waitingFor(verdict) };
    return status === 'upgraded' ? undefined : this.standing;
  }
}
