import type { ClusterReport } from '../../contract/cluster';
import type { RecordEvent, UpgradeRecord } from '../../contract/record';
import type { RepairResult } from '../../contract/repair';
import type { Diagnosis } from '../../diagnosis/diagnose';
import { isComplete, type Verdict } from '../../diagnosis/state';
import { cleanText } from '../../report/clean-text';
import { describeCluster } from '../../report/cluster';
import type { UserError } from '../../util/errors';
import { formatTime } from '../../util/time';
import { ClusterHistory } from './cluster-history';

/** Whoever shows a running workflow. */
export interface Listener {
  /** A real step, which happens once. */
  event(event: RecordEvent): void;
  /** How the clusters that are being followed stand now. */
  status(clusters: ClusterReport[]): void;
}

/** Collects what happens during a wait or an upgrade, and tells the listener. */
export class Timeline {
  private readonly startedAt: number;
  private readonly histories = new Map<string, ClusterHistory>();
  private readonly events: RecordEvent[] = [];
  private readonly followed = new Map<string, ClusterReport>();
  private readonly repairs: RepairResult[] = [];
  private trouble?: string;

  constructor(
    private readonly listener: Listener,
    private readonly now: () => number,
  ) {
    this.startedAt = now();
  }

  add(type: RecordEvent['type'], cluster: string | null, text: string): void {
    const event = cleanText({ time: formatTime(this.now()), cluster, type, text });
    this.events.push(event);
    this.listener.event(event);
  }

  addRepair(result: RepairResult, text: string): void {
    this.repairs.push(result);
    this.add('repair', result.cluster, text);
  }

  historyOf(verdict: Verdict): ClusterHistory {
    const { key } = verdict.cluster;
    const history = this.histories.get(key) ?? new ClusterHistory(verdict);
    this.histories.set(key, history);
    return history;
  }

  observe(diagnosis: Diagnosis): void {
    const { verdicts } = diagnosis;
    for (const verdict of verdicts) {
      const { key } = verdict.cluster;
      // In a fleet, a cluster that was complete from the start is no part of the story.
      if (verdicts.length > 1 && isComplete(verdict) && !this.histories.has(key)) continue;
      for (const { type, text } of this.historyOf(verdict).observe(verdict, this.now())) this.add(type, key, text);
      this.followed.set(key, cleanText(describeCluster(verdict, { command: 'upgrade-check', diagnosis })));
    }
    this.listener.status([...this.followed.values()]);
  }

  unfollow(key: string): void {
    this.followed.delete(key);
    this.listener.status([...this.followed.values()]);
  }

  /** Says when the connection is lost, and when it is back. */
  connection(trouble: UserError | undefined): void {
    if (trouble?.message === this.trouble) return;
    this.trouble = trouble?.message;
    this.add('note', null, trouble ? `reconnecting: ${trouble.message}` : 'watching again');
  }

  record(who: UpgradeRecord['who']): UpgradeRecord {
    return cleanText({
      who,
      startedAt: formatTime(this.startedAt),
      endedAt: formatTime(this.now()),
      clusters: [...this.histories.values()].map((history) => history.record()),
      repairs: this.repairs,
      events: this.events,
    });
  }
}
