import type { ClusterRecord, Position, PreflightRecord, RecordEvent } from '../../contract/record';
import type { Finding } from '../../diagnosis/causes';
import type { Preflight } from '../../diagnosis/preflight';
import { codesAt } from '../../diagnosis/runner';
import { hasGaps, waitingFor, type Verdict } from '../../diagnosis/state';
import { codesNeeding } from '../../findings';
import { CLUSTER_SOURCES } from '../../inventory/readings';
import { runningVersion, type Cluster } from '../../model/cluster/cluster';
import { runningReleases } from '../../model/cluster/running-release';
import type { Release } from '../../model/stack/releases';
import { releasesInChannel } from '../../model/upgrade/target';
import { assessmentOf, workloadOf } from '../../report/cluster';
import { stepsOf } from '../../report/steps';
import { present, unique } from '../../util/collections';
import { formatTime, MINUTE } from '../../util/time';

/** A wait that has not changed for this long gets a line, so that a log does not fall silent. */
const LONG_WAIT = 2 * MINUTE;

type Said = Pick<RecordEvent, 'type' | 'text'>;

/** Where the oldest machines are, which during an upgrade is not what the Cluster asks for. */
function runningPosition(cluster: Cluster): Position {
  const version = runningVersion(cluster) ?? null;
  const ofVersion = (releases: Release[]) => releases.filter(({ kubernetesVersion }) => kubernetesVersion === version);
  const surest = ofVersion(runningReleases(cluster));
  const [only, ...others] = surest.length ? surest : ofVersion(releasesInChannel(cluster));
  return {
    class:
      only && !others.length ? only.id.className : version === cluster.version ? (cluster.className ?? null) : null,
    version,
  };
}

function finalHealthOf(verdict: Verdict): ClusterRecord['finalHealth'] {
  const notable = verdict.findings.filter(({ severity }) => severity !== 'info');
  return {
    state: verdict.state,
    assessment: assessmentOf(verdict, 'doctor'),
    workload: workloadOf(verdict.cluster),
    findings: notable.map(({ code, severity, summary }) => ({ code, severity, summary })),
  };
}

const positionAskedFor = ({ className, version }: Cluster): Position => ({
  class: className ?? null,
  version: version ?? null,
});
const machinesOf = ({ machines }: Cluster) => machines.map(({ name, version }) => ({ name, version: version ?? null }));

function newRecord(verdict: Verdict): ClusterRecord {
  const { cluster } = verdict;
  const lists = { preflights: [], steps: [], machinesReplaced: [], smokeTests: [], machines: machinesOf(cluster) };
  return {
    cluster: cluster.key,
    from: runningPosition(cluster),
    to: positionAskedFor(cluster),
    ...lists,
    finalHealth: finalHealthOf(verdict),
  };
}

/** Compares each look at one cluster with the last, and keeps only the real steps. */
export class ClusterHistory {
  readonly record: ClusterRecord;
  /** This run has looked at the cluster just before, so what has changed since has changed just now. */
  private isWatching = false;
  private incidents = new Map<string, Finding>();
  private state?: string;
  private wait?: { text: string | undefined; since: number; wasSaid: boolean };

  constructor(first: Verdict, earlier?: ClusterRecord) {
    this.record = earlier ?? newRecord(first);
  }

  observe(verdict: Verdict, now: number): Said[] {
    const said = [...this.incidentChanges(verdict), ...this.stepChanges(verdict, now), this.longWait(verdict, now)];
    const state = this.stateChange(verdict);
    this.noteMachines(verdict, now);
    Object.assign(this.record, { to: positionAskedFor(verdict.cluster), finalHealth: finalHealthOf(verdict) });
    this.isWatching = true;
    // An upgrade starts before its steps, and ends after them.
    return present(verdict.state === 'upgrading' ? [state, ...said] : [...said, state]);
  }

  lookAway(): void {
    this.isWatching = false;
  }

  /** Keeps the last preflight of each hop. */
  notePreflight({ proposal, diagnosis, accepted }: Preflight): void {
    const raised = [...diagnosis.findings, ...diagnosis.ignored, ...accepted];
    const unread = CLUSTER_SOURCES.filter(({ id }) => !diagnosis.model.snapshot.contents[id]).flatMap(codesNeeding);
    const unchecked = unique([...diagnosis.unchecked.flatMap(({ codes }) => codes), ...unread]);
    const preflight: PreflightRecord = {
      class: proposal.className,
      passed: codesAt('platform', 'cluster', 'preflight').filter(
        (code) => !unchecked.includes(code) && !raised.some((finding) => finding.code === code),
      ),
      unchecked,
      accepted: accepted.map(({ code, summary }) => ({ code, summary })),
      raised: diagnosis.findings
        .filter(({ severity }) => severity !== 'info')
        .map(({ code, severity, summary }) => ({ code, severity, summary })),
    };
    this.record.preflights = [...this.record.preflights.filter((other) => other.class !== preflight.class), preflight];
    this.isWatching = true;
  }

  private stateChange(verdict: Verdict): Said | undefined {
    if (verdict.state === this.state) return undefined;
    this.state = verdict.state;
    return { type: 'state', text: present([verdict.state, waitingFor(verdict)]).join(': ') };
  }

  private stepChanges(verdict: Verdict, now: number): (Said | undefined)[] {
    const className = verdict.cluster.className ?? null;
    return stepsOf(verdict).map(({ name, status, detail, done = 0 }) => {
      const known = this.record.steps.find((step) => step.class === className && step.name === name);
      const said: Said = { type: 'step', text: `${name}: ${status}, ${detail}` };
      const time = formatTime(now);
      if (!known) {
        if (status !== 'active' && status !== 'failed') return undefined;
        const seen = { startedAt: time, lastSeenAt: time, endedAt: null, sawStart: this.isWatching, sawEnd: false };
        this.record.steps.push({ class: className, name, ...seen, done });
        return said;
      }
      if (known.endedAt) return undefined;
      const hasMoved = status === 'done' || done > known.done;
      known.done = Math.max(done, known.done);
      Object.assign(known, status === 'done' ? { endedAt: time, sawEnd: this.isWatching } : { lastSeenAt: time });
      return hasMoved ? said : undefined;
    });
  }

  private incidentChanges({ findings }: Verdict): Said[] {
    const before = this.incidents;
    this.incidents = new Map(
      findings.filter(({ severity, cause }) => severity !== 'info' && !cause).map((finding) => [finding.id, finding]),
    );
    const begun = [...this.incidents.values()].filter(({ id, severity }) => before.get(id)?.severity !== severity);
    const over = [...before.values()].filter(({ id }) => !this.incidents.has(id));
    return [
      ...over.map(({ code }): Said => ({ type: 'resolved', text: `resolved: ${code}` })),
      ...begun.map(({ severity, code, summary }): Said => ({
        type: 'incident',
        text: `${severity}[${code}]: ${summary}`,
      })),
    ];
  }

  private longWait(verdict: Verdict, now: number): Said | undefined {
    const text = verdict.root ? undefined : waitingFor(verdict);
    if (!this.wait || this.wait.text !== text) this.wait = { text, since: now, wasSaid: false };
    if (!text || this.wait.wasSaid || now - this.wait.since < LONG_WAIT) return undefined;
    this.wait.wasSaid = true;
    return { type: 'note', text: `still waiting: ${text}` };
  }

  private noteMachines({ cluster }: Verdict, now: number): void {
    if (hasGaps(cluster)) return;
    const { record } = this;
    // A watch that lags behind a list can show a Machine once more.
    const accounted = new Set([...cluster.machines, ...record.machinesReplaced].map(({ name }) => name));
    const gone = record.machines.filter(({ name }) => !accounted.has(name));
    record.machinesReplaced.push(
      ...gone.map((machine) => ({ ...machine, goneAt: formatTime(now), sawGo: this.isWatching })),
    );
    record.machines = machinesOf(cluster);
  }
}
