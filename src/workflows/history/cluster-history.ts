import type { ClusterRecord, Position, PreflightRecord, RecordEvent, StepRecord } from '../../contract/record';
import type { Finding } from '../../diagnosis/causes';
import type { Preflight } from '../../diagnosis/preflight';
import { codesAt } from '../../diagnosis/runner';
import { hasGaps, waitingFor, type Verdict } from '../../diagnosis/state';
import { WORKLOAD_FINDINGS } from '../../findings/workload';
import { runningVersion, type Cluster } from '../../model/cluster/cluster';
import { runningReleases } from '../../model/cluster/running-release';
import { assessmentOf, workloadOf } from '../../report/cluster';
import { stepsOf } from '../../report/steps';
import { present, unique } from '../../util/collections';
import { formatTime, MINUTE } from '../../util/time';

/** A wait that has not changed for this long gets a line, so that a log does not fall silent. */
const LONG_WAIT = 2 * MINUTE;

type Said = Pick<RecordEvent, 'type' | 'text'>;

/** Where the machines are, which during an upgrade is not what the Cluster asks for. */
function runningPosition(cluster: Cluster): Position {
  const version = runningVersion(cluster) ?? null;
  const [only, ...others] = runningReleases(cluster);
  const className = version === cluster.version ? cluster.className : others.length ? undefined : only?.id.className;
  return { class: className ?? null, version };
}

/** Compares each look at one cluster with the last, and keeps only the real steps. */
export class ClusterHistory {
  private readonly preflights = new Map<string, PreflightRecord>();
  private readonly from: Position;
  private readonly steps = new Map<string, StepRecord & { done: number }>();
  private readonly machinesReplaced: ClusterRecord['machinesReplaced'] = [];
  private incidents = new Map<string, Finding>();
  private state?: string;
  private wait?: { text: string | undefined; since: number; wasSaid: boolean };

  constructor(private last: Verdict) {
    this.from = runningPosition(last.cluster);
  }

  observe(verdict: Verdict, now: number): Said[] {
    const said = [...this.incidentChanges(verdict), ...this.stepChanges(verdict, now), this.longWait(verdict, now)];
    const state = this.stateChange(verdict);
    this.noteGoneMachines(verdict, now);
    this.last = verdict;
    // An upgrade starts before its steps, and ends after them.
    return present(verdict.state === 'upgrading' ? [state, ...said] : [...said, state]);
  }

  /** Keeps the last preflight of each hop. */
  notePreflight({ proposal, diagnosis, accepted }: Preflight): void {
    const raised = [...diagnosis.findings, ...diagnosis.ignored, ...accepted];
    const unread = proposal.cluster.workload ? [] : WORKLOAD_FINDINGS.map(({ code }) => code);
    const unchecked = unique([...diagnosis.unchecked.flatMap(({ codes }) => codes), ...unread]);
    const brief = ({ code, summary }: Finding) => ({ code, summary });
    this.preflights.set(proposal.className, {
      class: proposal.className,
      passed: codesAt('platform', 'cluster', 'preflight').filter(
        (code) => !unchecked.includes(code) && !raised.some((finding) => finding.code === code),
      ),
      unchecked,
      accepted: accepted.map(brief),
      raised: diagnosis.findings
        .filter(({ severity }) => severity !== 'info')
        .map(({ code, severity, summary }) => ({ code, severity, summary })),
    });
    this.last = diagnosis.verdicts[0] ?? this.last;
  }

  record(): ClusterRecord {
    const { cluster, findings } = this.last;
    const { state } = this.last;
    const [assessment, workload] = [assessmentOf(this.last, 'doctor'), workloadOf(cluster)];
    const notable = findings.filter(({ severity }) => severity !== 'info');
    return {
      cluster: cluster.key,
      from: this.from,
      to: { class: cluster.className ?? null, version: cluster.version ?? null },
      preflights: [...this.preflights.values()],
      steps: [...this.steps.values()].map(({ class: className, name, startedAt, endedAt }) => ({
        class: className,
        name,
        startedAt,
        endedAt,
      })),
      machinesReplaced: this.machinesReplaced,
      finalHealth: {
        state,
        assessment,
        workload,
        findings: notable.map(({ code, severity, summary }) => ({ code, severity, summary })),
      },
    };
  }

  private stateChange(verdict: Verdict): Said | undefined {
    if (verdict.state === this.state) return undefined;
    this.state = verdict.state;
    return { type: 'state', text: present([verdict.state, waitingFor(verdict)]).join(': ') };
  }

  private stepChanges(verdict: Verdict, now: number): (Said | undefined)[] {
    const className = verdict.cluster.className ?? null;
    return stepsOf(verdict).map(({ name, status, detail, done = 0 }) => {
      const key = `${className ?? ''} ${name}`;
      const known = this.steps.get(key);
      const text = `${name}: ${status}, ${detail}`;
      if (!known) {
        if (status !== 'active' && status !== 'failed') return undefined;
        this.steps.set(key, { class: className, name, startedAt: formatTime(now), endedAt: null, done });
        return { type: 'step', text };
      }
      const ends = status === 'done' && !known.endedAt;
      if (!ends && done <= known.done) return undefined;
      known.done = Math.max(done, known.done);
      if (ends) known.endedAt = formatTime(now);
      return { type: 'step', text };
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

  private noteGoneMachines({ cluster }: Verdict, now: number): void {
    if (hasGaps(cluster)) return;
    // A watch that lags behind a list can show a Machine once more.
    const accounted = new Set([...cluster.machines, ...this.machinesReplaced].map(({ name }) => name));
    for (const { name, version } of this.last.cluster.machines) {
      if (!accounted.has(name)) this.machinesReplaced.push({ name, version: version ?? null, goneAt: formatTime(now) });
    }
  }
}
