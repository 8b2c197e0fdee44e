import { formatDuration, SECOND } from '../../util/time';

/** A Date header has whole seconds, and no verdict depends on a few of them. */
const TOLERANCE = 5 * SECOND;

/** The API server's time. The timestamps in the objects come from its cluster, so ages are measured against it. */
export class ServerClock {
  /** How far the server's clock is ahead of this computer's. */
  private offset = 0;

  /** Learns from a response's Date header, which was written at some moment between `sentAt` and now. */
  observe(date: string | undefined, sentAt: number): void {
    const serverTime = Date.parse(date ?? '');
    if (Number.isNaN(serverTime)) return;
    const nearestLocalTime = Math.min(Math.max(serverTime, sentAt), Date.now());
    const offset = serverTime - nearestLocalTime;
    this.offset = Math.abs(offset) > TOLERANCE ? offset : 0;
  }

  now(): number {
    return Date.now() + this.offset;
  }

  /** A sentence for the report, if the two clocks differ. */
  get note(): string | undefined {
    if (this.offset === 0) return undefined;
    // Without the margin, a clock that is off by exactly one hour would read as "59m".
    const difference = formatDuration(Math.abs(this.offset) + SECOND);
    const direction = this.offset > 0 ? 'behind' : 'ahead of';
    return `The client's clock is ${difference} ${direction} the API server's. All ages use the API server's time.`;
  }
}
