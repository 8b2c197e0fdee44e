import type { ClusterReport } from '../../contract/cluster';
import type { ClusterRecord, RecordEvent, RunRecord, SmokeTest, UpgradeRecord } from '../../contract/record';
import type { RepairResult } from '../../contract/repair';
import type { Diagnosis } from '../../diagnosis/diagnose';
import type { Preflight } from '../../diagnosis/preflight';
import { isComplete, type Verdict } from '../../diagnosis/state';
import { cleanText } from '../../report/clean-text';
import { describeCluster } from '../../report/cluster';
import { present, uniqueBy } from '../../util/collections';
import { UserError } from '../../util/errors';
import { formatTime } from '../../util/time';
import { ClusterHistory } from './cluster-history';

/** Whoever shows or saves a running workflow. */
export interface Listener {
  /** A real step, which happens once. */
  event?(event: RecordEvent): void;
  /** How the clusters that are being followed stand now. */
  status?(clusters: ClusterReport[]): void;
}

/** Collects what happens during a wait or an upgrade, and tells the listeners. */
export class Timeline {
  private readonly startedAt: string;
  private readonly histories = new Map<string, ClusterHistory>();
  private readonly followed = new Map<string, ClusterReport>();
  private readonly events: RecordEvent[];
  private readonly repairs: RepairResult[];
  private trouble?: string;

  constructor(
    private readonly listeners: Listener[],
    private readonly now: () => number,
    /** The record that this run continues. */
    private readonly earlier?: UpgradeRecord,
  ) {
    this.startedAt = formatTime(now());
    this.events = [...(earlier?.events ?? [])];
    this.repairs = [...(earlier?.repairs ?? [])];
  }

  add(type: RecordEvent['type'], cluster: string | null, text: string): void {
    const event = cleanText({ time: formatTime(this.now()), cluster, type, text });
    this.events.push(event);
    for (const listener of this.listeners) listener.event?.(event);
  }

  addRepair(result: RepairResult, text: string): void {
    this.repairs.push(result);
    this.add('repair', result.cluster, text);
  }

  addSmokeTest(verdict: Verdict, test: SmokeTest): void {
    this.historyOf(verdict).record.smokeTests.push({ ...test, time: formatTime(this.now()) });
    const output = test.passed ? undefined : test.lastLines.at(-1);
    this.add(
      test.passed ? 'note' : 'incident',
      verdict.cluster.key,
      present([`the command of --verify ${test.summary}`, output]).join(': '),
    );
  }

  notePreflight(preflight: Preflight): void {
    for (const verdict of preflight.diagnosis.verdicts) this.historyOf(verdict).notePreflight(preflight);
  }

  observe(diagnosis: Diagnosis): void {
    const isShown = this.listeners.some((listener) => listener.status !== undefined);
    for (const verdict of diagnosis.verdicts) {
      const { key } = verdict.cluster;
      // In a fleet, the record leaves out the clusters that were complete all along.
      if (diagnosis.verdicts.length > 1 && isComplete(verdict) && !this.knows(key)) continue;
      for (const { type, text } of this.historyOf(verdict).observe(verdict, this.now())) this.add(type, key, text);
      if (isShown) this.followed.set(key, cleanText(describeCluster(verdict, { command: 'upgrade-check', diagnosis })));
    }
    this.showStatus();
  }

  /** One look at a cluster that is not being followed. */
  recheck(diagnosis: Diagnosis, isNotable: boolean): void {
    const key = diagnosis.verdicts[0]?.cluster.key;
    if (!key || !(isNotable || this.knows(key))) return;
    this.observe(diagnosis);
    this.unfollow(key);
  }

  unfollow(key: string): void {
    this.histories.get(key)?.lookAway();
    this.followed.delete(key);
    this.showStatus();
  }

  /** Says when the connection is lost, and when it is back. */
  connection(trouble: UserError | undefined): void {
    if (trouble) for (const history of this.histories.values()) history.lookAway();
    if (trouble?.message === this.trouble) return;
    this.trouble = trouble?.message;
    this.add('note', null, trouble ? `reconnecting: ${trouble.message}` : 'watching again');
  }

  /** Without an `end`, the run is still going. */
  record(who: RunRecord['who'], end?: Pick<RunRecord, 'result' | 'exitCode'>): UpgradeRecord {
    const { earlier, startedAt } = this;
    const endedAt = formatTime(this.now());
    const clusters = [...[...this.histories.values()].map(({ record }) => record), ...(earlier?.clusters ?? [])];
    return cleanText({
      who,
      startedAt: earlier?.startedAt ?? startedAt,
      endedAt,
      runs: [...(earlier?.runs ?? []), { who, startedAt, endedAt, result: null, exitCode: null, ...end }],
      clusters: uniqueBy(clusters, ({ cluster }) => cluster),
      repairs: this.repairs,
      events: this.events,
    });
  }

  private earlierRecordOf(key: string): ClusterRecord | undefined {
    return this.earlier?.clusters.find(({ cluster }) => cluster === key);
  }

  private knows(key: string): boolean {
    return this.histories.has(key) || this.earlierRecordOf(key) !== undefined;
  }

  private historyOf(verdict: Verdict): ClusterHistory {
    const { key } = verdict.cluster;
    const history = this.histories.get(key) ?? new ClusterHistory(verdict, this.earlierRecordOf(key));
    this.histories.set(key, history);
    return history;
  }

  private showStatus(): void {
    for (const listener of this.listeners) listener.status?.([...this.followed.values()]);
  }
}
