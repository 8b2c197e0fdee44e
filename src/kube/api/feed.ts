import { StringDecoder } from 'node:string_decoder';
import { setTimeout as sleep } from 'node:timers/promises';
import { at, numberAt, text } from '../../inventory/fields';
import { keyOf, toKubeObject, type KubeObject } from '../../inventory/object';
import { cannotTell, UserError } from '../../util/errors';
import { MINUTE, SECOND } from '../../util/time';
import type { Api, Listing, Query } from './api';
import { ApiError, hasStatusCode } from './errors';

/** The server ends each watch after this long, so one that outlives it has silently died. */
const WATCH_LIFETIME = 2 * MINUTE;
const RECONNECT_PAUSE = SECOND;
const WATCH_TRIES = 3;
/** For a user who may list and not watch. */
const POLL_PAUSE = 10 * SECOND;

/** One list, kept current by a watch. */
export class Feed {
  /** Why it is not current. */
  trouble?: UserError;
  readonly ready: Promise<void>;
  private objects = new Map<string, KubeObject>();
  private state: Omit<Listing, 'objects'> = { outcome: 'failed' };
  private readonly stopped = new AbortController();

  constructor(
    private readonly api: Api,
    private readonly query: Query,
    private readonly onChange: () => void,
  ) {
    this.ready = api.list(query).then((listing) => {
      this.replace(listing);
      void this.follow();
    });
  }

  listing(): Listing {
    return { ...this.state, objects: [...this.objects.values()] };
  }

  stop(): void {
    this.stopped.abort();
  }

  private replace({ objects, ...state }: Listing): void {
    this.objects = new Map(objects.map((object) => [keyOf(object), object]));
    this.state = state;
  }

  private async follow(): Promise<void> {
    if (this.state.outcome === 'forbidden' || this.state.outcome === 'not-installed') return;
    let mustList = this.state.outcome === 'failed';
    for (let failures = 0; !this.stopped.signal.aborted;) {
      let isDenied = false;
      try {
        if (mustList) await this.relist();
        mustList = false;
        await this.watch(() => (failures = 0));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        // 410: the watch has expired. 504: the server has not reached this version, as after a restore.
        const isRoutine: boolean = hasStatusCode(error, 403, 410, 504);
        isDenied = hasStatusCode(error, 403);
        // Where no watch gets through, as with some proxies, lists keep the objects current.
        mustList ||= isRoutine || ++failures >= WATCH_TRIES;
        if (!isRoutine) this.trouble = error;
      }
      const pause = isDenied ? POLL_PAUSE : Math.min(Math.max(failures, 1) * RECONNECT_PAUSE, POLL_PAUSE);
      await sleep(pause, undefined, { signal: this.stopped.signal }).catch(() => undefined);
    }
  }

  /** A list that fails keeps the objects that are there: they are older, and no less true. */
  private async relist(): Promise<void> {
    const listing = await this.api.list(this.query);
    if (listing.outcome !== 'listed') {
      throw cannotTell(listing.message ?? `${this.query.kind.resource} can no longer be listed`);
    }
    this.replace(listing);
    this.trouble = undefined;
    this.onChange();
  }

  private async watch(onAccepted: () => void): Promise<void> {
    const { kind, namespace, labelSelector, fieldSelector } = this.query;
    const decoder = new StringDecoder();
    let unfinished = '';
    let failure: ApiError | undefined;
    const query = {
      watch: 'true',
      allowWatchBookmarks: 'true',
      timeoutSeconds: String(WATCH_LIFETIME / SECOND),
      resourceVersion: this.state.resourceVersion,
      labelSelector,
      fieldSelector,
    };
    const onOpen = () => {
      this.trouble = undefined;
      onAccepted();
    };
    const request = {
      onOpen,
      path: await this.api.path(kind, namespace),
      query,
      silence: WATCH_LIFETIME + 10 * SECOND,
      signal: this.stopped.signal,
    };
    await this.api.client.transport.send(request, (chunk) => {
      const lines = (unfinished + decoder.write(chunk)).split('\n');
      unfinished = lines.pop() ?? '';
      for (const line of lines) failure ??= this.apply(line);
    });
    if (failure) throw failure;
  }

  private apply(line: string): ApiError | undefined {
    let event: unknown;
    try {
      event = JSON.parse(line);
    } catch {
      return line.trim() ? new ApiError(410, 'the watch sent something that is not JSON') : undefined;
    }
    const type = text(event, 'type');
    if (type === 'ERROR') {
      return new ApiError(numberAt(event, 'object.code') ?? 500, text(event, 'object.message') ?? 'the watch failed');
    }
    this.state.resourceVersion = text(event, 'object.metadata.resourceVersion') ?? this.state.resourceVersion;
    const object = type === 'BOOKMARK' ? undefined : toKubeObject(at(event, 'object'));
    if (!object || this.query.keep?.(object) === false) return undefined;
    if (type === 'DELETED') this.objects.delete(keyOf(object));
    else this.objects.set(keyOf(object), this.query.trim?.(object) ?? object);
    this.onChange();
    return undefined;
  }
}
