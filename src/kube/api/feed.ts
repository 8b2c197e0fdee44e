import { setTimeout as sleep } from 'node:timers/promises';
import { text } from '../../inventory/fields';
import { keyOf, toKubeObject, type KubeObject } from '../../inventory/object';
import { cannotTell, UserError } from '../../util/errors';
import { SECOND } from '../../util/time';
import type { Api, Listing, Query } from './api';
import { hasStatusCode, NetworkError } from './errors';
import { watch, type WatchEvent } from './watch';

export interface FeedTiming {
  /** The server ends each watch after this long. That it does so is the only sign of life of an idle watch. */
  lifetime: number;
  /** The lifetime of the watches after a silent one. Each that stays silent too is followed by a list. */
  trialLifetime: number;
  /** How long past its lifetime a watch may stay silent. */
  grace: number;
  /** The pause before the next attempt grows from `shortestPause` to `longestPause`. */
  shortestPause: number;
  longestPause: number;
}

export const FEED_TIMING: FeedTiming = {
  // Below the 50 s after which OpenStack's load balancers drop an idle connection by default.
  lifetime: 45 * SECOND,
  trialLifetime: 10 * SECOND,
  grace: 5 * SECOND,
  shortestPause: SECOND,
  longestPause: 10 * SECOND,
};

const FAILURES_BEFORE_LISTING = 3;

type Objects = Map<string, KubeObject>;

function isSame(before: Objects, after: Objects): boolean {
  const isUnchanged = ([key, { metadata }]: [string, KubeObject]) =>
    before.get(key)?.metadata.resourceVersion === metadata.resourceVersion;
  return before.size === after.size && [...after].every(isUnchanged);
}

/** One list, kept current by a watch, or by further lists where no watch gets through. */
export class Feed {
  /** Why it may be out of date. */
  trouble?: UserError;
  readonly ready: Promise<void>;
  private objects: Objects = new Map();
  private state: Omit<Listing, 'objects'> = { outcome: 'failed' };
  private readonly stopped = new AbortController();
  /** The attempts since a watch last proved to work. */
  private failures = 0;
  private mustList = false;
  private wasSilent = false;
  /** When the objects were last known to be current, by the monotonic clock. */
  private currentAt = 0;

  constructor(
    private readonly api: Api,
    private readonly query: Query,
    private readonly timing: FeedTiming,
    private readonly onChange: () => void,
  ) {
    this.ready = api.list(query).then((listing) => {
      this.replace(listing);
      if (listing.outcome !== 'not-installed') void this.follow();
    });
  }

  listing(): Listing {
    return { ...this.state, objects: [...this.objects.values()] };
  }

  stop(): void {
    this.stopped.abort();
  }

  /** Returns whether anything changed. */
  private replace({ objects, ...state }: Listing): boolean {
    const before = { objects: this.objects, outcome: this.state.outcome };
    this.objects = new Map(objects.map((object) => [keyOf(object), object]));
    this.state = state;
    this.mustList = state.outcome !== 'listed';
    this.currentAt = performance.now();
    return before.outcome !== state.outcome || !isSame(before.objects, this.objects);
  }

  private async follow(): Promise<void> {
    const { signal } = this.stopped;
    if (this.state.outcome === 'forbidden') await this.pause();
    while (!signal.aborted) {
      try {
        if (this.mustList) await this.relist();
        if (this.state.outcome === 'listed') await this.watchOnce();
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        this.noteError(error);
      }
      await this.pause();
    }
  }

  private async pause(): Promise<void> {
    const { shortestPause, longestPause } = this.timing;
    const isDenied = this.state.outcome === 'forbidden';
    const duration = isDenied ? longestPause : Math.min(Math.max(this.failures, 1) * shortestPause, longestPause);
    await sleep(duration, undefined, { signal: this.stopped.signal }).catch(() => undefined);
  }

  /** If the list fails, the objects that are there stay, and `trouble` says that they may be out of date. */
  private async relist(): Promise<void> {
    const listing = await this.api.list(this.query);
    const isStillDenied = listing.outcome === 'forbidden' && this.state.outcome !== 'listed';
    if (listing.outcome !== 'listed' && !isStillDenied) {
      throw cannotTell(listing.message ?? `${this.query.kind.resource} can no longer be listed`);
    }
    const wasInTrouble = this.trouble !== undefined;
    this.trouble = undefined;
    if (this.replace(listing) || wasInTrouble) this.onChange();
  }

  private async watchOnce(): Promise<void> {
    const lifetime = this.wasSilent ? this.timing.trialLifetime : this.timing.lifetime;
    const startedAt = performance.now();
    await watch(this.api, this.query, {
      resourceVersion: this.state.resourceVersion,
      lifetime,
      silence: lifetime + this.timing.grace,
      signal: this.stopped.signal,
      onOpen: () => (this.trouble = undefined),
      onEvent: (event) => this.apply(event),
    });
    // A proxy may also end a watch early, without ever passing an event on.
    if (performance.now() - startedAt >= lifetime * 0.9) this.noteWorkingWatch();
    else if (this.currentAt < startedAt) this.noteFailure();
  }

  private noteWorkingWatch(): void {
    this.failures = 0;
    this.wasSilent = false;
    this.currentAt = performance.now();
  }

  private noteFailure(): void {
    this.failures++;
    const isStale = performance.now() - this.currentAt > this.timing.lifetime;
    this.mustList ||= isStale || this.failures >= FAILURES_BEFORE_LISTING;
  }

  private noteError(error: UserError): void {
    if (error instanceof NetworkError && error.code === 'ETIMEDOUT') {
      this.wasSilent = this.mustList = true;
    } else if (hasStatusCode(error, 403)) {
      // The user may list but not watch, which is polled at the slowest rate.
      this.failures = Infinity;
      this.mustList = true;
    } else if (hasStatusCode(error, 410, 504)) {
      // The resourceVersion has expired, or the server has not reached it, as after a restore.
      this.mustList = true;
    } else {
      this.noteFailure();
      this.trouble = error;
    }
  }

  private apply({ type, object: raw }: WatchEvent): void {
    this.noteWorkingWatch();
    this.state.resourceVersion = text(raw, 'metadata.resourceVersion') ?? this.state.resourceVersion;
    const object = type === 'BOOKMARK' ? undefined : toKubeObject(raw);
    if (!object) return;
    const { keep, trim } = this.query;
    if (type === 'DELETED' || keep?.(object) === false) {
      if (this.objects.delete(keyOf(object))) this.onChange();
      return;
    }
    this.objects.set(keyOf(object), trim?.(object) ?? object);
    this.onChange();
  }
}
