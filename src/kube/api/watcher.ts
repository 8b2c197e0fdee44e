import { kindKey } from '../../inventory/kinds';
import type { UserError } from '../../util/errors';
import type { Api, Listing, Query, Reader } from './api';
import { Feed, FEED_TIMING } from './feed';

/** A reader that lists each query once and from then on answers from a watch. */
export class Watcher implements Reader {
  private readonly feeds = new Map<string, Feed>();
  private readonly asked = new Set<string>();
  private changed = false;
  private wake?: () => void;

  constructor(
    private readonly api: Api,
    private readonly timing = FEED_TIMING,
  ) {}

  discovery = () => this.api.discovery();
  serverVersion = () => this.api.serverVersion();
  now = () => this.api.now();
  clockNote = () => this.api.clockNote();

  async list(query: Query): Promise<Listing> {
    const key = [kindKey(query.kind), query.namespace, query.labelSelector, query.fieldSelector].join(' ');
    this.asked.add(key);
    let feed = this.feeds.get(key);
    if (!feed) this.feeds.set(key, (feed = new Feed(this.api, query, this.timing, this.notify)));
    await feed.ready.catch((error: unknown) => {
      this.feeds.delete(key);
      throw error;
    });
    const listing = feed.listing();
    // Discovery may have this kind by the next pass.
    if (listing.outcome === 'not-installed') this.feeds.delete(key);
    return listing;
  }

  /** Why the answers may be out of date. */
  get trouble(): UserError | undefined {
    return [...this.feeds.values()].find(({ trouble }) => trouble)?.trouble;
  }

  /** Ends a pass: drops the watches that it did not ask for, and resolves on a change, or after `ms`. Returns whether anything changed. */
  async nextChange(ms: number): Promise<boolean> {
    for (const [key, feed] of this.feeds) if (!this.asked.has(key) && this.feeds.delete(key)) feed.stop();
    this.asked.clear();
    if (!this.changed) {
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, ms);
        this.wake = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    const { changed } = this;
    this.changed = false;
    return changed;
  }

  close(): void {
    for (const feed of this.feeds.values()) feed.stop();
    this.wake?.();
  }

  private readonly notify = () => {
    this.changed = true;
    this.wake?.();
  };
}
