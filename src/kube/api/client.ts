import { setTimeout as sleep } from 'node:timers/promises';
import type { V1DeleteOptions, V1Preconditions } from '@kubernetes/client-node';
import pLimit from 'p-limit';
import { SECOND } from '../../util/time';
import { describeConnection } from '../connection/connection';
import { ApiError, NetworkError } from './errors';
import { withoutFieldSets } from './field-sets';
import type { Request, Transport } from './transport';

const PARALLEL_READS = 16;
const RETRIES = { withRetryAfter: 10, without: 3, longestPause: 10 * SECOND, total: 30 * SECOND };
const TRANSIENT_ERRORS = ['ECONNRESET', 'EPIPE', 'Z_BUF_ERROR', 'ETRUNCATED'];

/** How long to pause before a read is retried; undefined if it should not be. */
function retryPause(error: unknown, retries: number): number | undefined {
  const backOff = retries < RETRIES.without ? 200 * 2 ** retries : undefined;
  if (error instanceof NetworkError) return TRANSIENT_ERRORS.includes(error.code) ? backOff : undefined;
  // A conversion webhook that is down is a finding, and a retry would only delay it.
  if (
    !(error instanceof ApiError) ||
    (error.status !== 429 && error.status < 500) ||
    error.message.includes('conversion webhook')
  ) {
    return undefined;
  }
  if (error.retryAfter === undefined) return backOff;
  return retries < RETRIES.withRetryAfter ? Math.min(error.retryAfter, RETRIES.longestPause) : undefined;
}

export interface WriteOptions {
  dryRun?: boolean;
  onWarning?: Request['onWarning'];
}

/** The API server's verbs. Reads are retried within bounds; a write is sent once. */
export class Client {
  private readonly limit = pLimit(PARALLEL_READS);

  constructor(readonly transport: Transport) {}

  get(request: Omit<Request, 'method' | 'body'>): Promise<unknown> {
    return this.retrying(() => this.json(request));
  }

  /** As `get`, but the objects' managedFields lack their field sets. */
  getList(request: Omit<Request, 'method' | 'body'>): Promise<unknown> {
    return this.retrying(() => this.json(request, withoutFieldSets));
  }

  getText(request: Omit<Request, 'method' | 'body'>): Promise<string> {
    return this.retrying(async () => (await this.transport.fetch(request)).toString());
  }

  patch(path: string, patch: object, options: WriteOptions): Promise<unknown> {
    return this.write('PATCH', path, { type: 'application/merge-patch+json', content: patch }, options);
  }

  /** What a forced server-side apply by this field manager would store. It stores nothing, so it is retried like a read. */
  dryRunApply(path: string, object: object, fieldManager: string): Promise<unknown> {
    const body = { type: 'application/apply-patch+yaml', content: object };
    const query = { fieldManager, force: 'true', dryRun: 'All' };
    return this.retrying(() => this.json({ method: 'PATCH', path, body, query }));
  }

  create(path: string, object: object, options: WriteOptions): Promise<unknown> {
    return this.write('POST', path, { type: 'application/json', content: object }, options);
  }

  delete(path: string, preconditions: V1Preconditions, options: WriteOptions): Promise<unknown> {
    // With a body, the server takes its options from there and not from the query.
    const content: V1DeleteOptions = {
      apiVersion: 'v1',
      kind: 'DeleteOptions',
      preconditions,
      dryRun: options.dryRun ? ['All'] : undefined,
    };
    return this.write('DELETE', path, { type: 'application/json', content }, options);
  }

  private write(
    method: Request['method'],
    path: string,
    body: Request['body'],
    { dryRun, onWarning }: WriteOptions,
  ): Promise<unknown> {
    const fieldManager = method === 'DELETE' ? undefined : 'kubectl-cso';
    return this.json({ method, path, body, onWarning, query: { fieldManager, dryRun: dryRun ? 'All' : undefined } });
  }

  private async json(request: Request, reduce = (body: Buffer) => body): Promise<unknown> {
    const body = reduce(await this.transport.fetch(request)).toString();
    try {
      return JSON.parse(body);
    } catch {
      const server = describeConnection(this.transport.connection);
      throw new NetworkError(
        'ETRUNCATED',
        `the response of ${server} is not complete JSON`,
        'Check that this is a Kubernetes API server.',
      );
    }
  }

  private async retrying<T>(read: () => Promise<T>): Promise<T> {
    for (let retries = 0, paused = 0; ; retries++) {
      try {
        return await this.limit(read);
      } catch (error) {
        const pause = retryPause(error, retries);
        if (pause === undefined || paused + pause > RETRIES.total) throw error;
        paused += pause;
        await sleep(pause);
      }
    }
  }
}
