import http from 'node:http';
import https from 'node:https';
import { pipeline, type Readable } from 'node:stream';
import zlib from 'node:zlib';
import { flag } from '../../inventory/fields';
import { UserError } from '../../util/errors';
import { formatDuration, SECOND } from '../../util/time';
import { VERSION } from '../../util/version';
import { routeOptions } from '../connection/agent';
import { describeConnection, impersonationHeaders, type Connection } from '../connection/connection';
import { Credentials } from '../connection/credentials';
import type { Credential } from '../connection/exec-plugin';
import { ApiError, NetworkError, networkError, statusMessage } from './errors';
import { ServerClock } from './server-clock';

export interface Request {
  method?: 'GET' | 'PATCH' | 'POST' | 'DELETE';
  path: string;
  query?: Record<string, string | undefined>;
  accept?: string;
  body?: { type: string; content: object };
  /** How long the server may stay silent. A watch sets its own. */
  silence?: number;
  signal?: AbortSignal;
  /** The server has accepted the request. */
  onOpen?: () => void;
  /** Gets each Warning header of the response to this request. */
  onWarning?: (message: string) => void;
}

export interface TransportOptions {
  /** `--request-timeout`: the limit for a whole request, or 0 for none. Without it, only silence is limited. */
  timeout?: number;
  /** How long the server may stay silent on any request but a watch, if that is less than the request's own limit. */
  silence?: number;
  /** Gets each distinct Warning header once. */
  onWarning(message: string): void;
  onRequest?(line: string): void;
}

/** Longer than the 30 s after which the API server reports a webhook that does not answer. */
const DEFAULT_SILENCE = 35 * SECOND;

/** One HTTP exchange with the API server: credentials, time limits and compression, and no retries but for a login. */
export class Transport {
  readonly credentials: Credentials;
  readonly clock = new ServerClock();
  private readonly inFlight = new Set<http.ClientRequest>();
  private isClosed = false;
  private route?: { cert: Credential['cert']; options: Promise<https.RequestOptions> };
  private readonly warned = new Set<string>();

  constructor(
    readonly connection: Connection,
    private readonly options: TransportOptions,
  ) {
    this.credentials = new Credentials(connection);
  }

  /** Hands each piece of a successful answer to `onData`. Any other answer is thrown. */
  async send(request: Request, onData: (chunk: Buffer) => void): Promise<void> {
    for (let isRetry = false; ; isRetry = true) {
      const credential = await this.credentials.get();
      try {
        await this.exchange(request, credential, onData);
        return;
      } catch (error) {
        if (!(error instanceof ApiError) || error.status !== 401) throw error;
        // A request that was not authenticated did nothing, so even a write may go again.
        if (!isRetry && this.credentials.reject(credential)) continue;
        const hint = 'The token or certificate has expired, or is not valid there. Log in again.';
        throw new ApiError(
          401,
          `${describeConnection(this.connection)} does not accept your credentials`,
          undefined,
          hint,
        );
      }
    }
  }

  /** Fails every request that is under way or comes later, and releases the sockets. */
  close(): void {
    this.isClosed = true;
    for (const outgoing of this.inFlight) outgoing.destroy(this.closedError());
    this.route?.options.then(
      ({ agent }) => agent instanceof http.Agent && agent.destroy(),
      () => undefined,
    );
  }

  private closedError(): NetworkError {
    return new NetworkError('ECLOSED', `the connection to ${describeConnection(this.connection)} was closed`);
  }

  private routeFor(credential: Credential): Promise<https.RequestOptions> {
    if (!this.route || String(this.route.cert) !== String(credential.cert)) {
      this.route = { cert: credential.cert, options: routeOptions(this.connection, credential) };
    }
    return this.route.options;
  }

  private headersFor(
    { accept = 'application/json', body }: Request,
    { authorization }: Credential,
  ): http.OutgoingHttpHeaders {
    return {
      'User-Agent': `kubectl-cso/${VERSION}`,
      Accept: accept,
      ...(!flag(this.connection.cluster, 'disable-compression') && { 'Accept-Encoding': 'gzip' }),
      ...(authorization && { Authorization: authorization }),
      ...(body && { 'Content-Type': body.type, 'Content-Length': Buffer.byteLength(JSON.stringify(body.content)) }),
      ...impersonationHeaders(this.connection),
    };
  }

  private noteWarnings(response: http.IncomingMessage, request: Request): void {
    for (const header of response.headersDistinct.warning ?? []) {
      const message = /^299 \S+ "(.*)"/.exec(header)?.[1]?.replace(/\\(.)/g, '$1');
      if (message) request.onWarning?.(message);
      if (message && !this.warned.has(message)) this.options.onWarning(message);
      if (message) this.warned.add(message);
    }
  }

  hasWarned(words: string): boolean {
    return [...this.warned].some((message) => message.includes(words));
  }

  private async exchange(request: Request, credential: Credential, onData: (chunk: Buffer) => void): Promise<void> {
    const { method = 'GET', body, signal } = request;
    const query = new URLSearchParams(
      Object.entries(request.query ?? {}).filter((entry): entry is [string, string] => Boolean(entry[1])),
    );
    const path =
      this.connection.server.pathname.replace(/\/+$/, '') + request.path + (query.size ? `?${query.toString()}` : '');
    const options = {
      ...(await this.routeFor(credential)),
      method,
      path,
      signal,
      headers: this.headersFor(request, credential),
    };
    const wholeLimit = request.query?.watch ? undefined : this.options.timeout;
    const shortest = request.query?.watch ? Infinity : (this.options.silence ?? Infinity);
    const limit = wholeLimit ?? Math.min(request.silence ?? DEFAULT_SILENCE, shortest);
    if (this.isClosed) throw this.closedError();
    const server = describeConnection(this.connection);
    const started = Date.now();
    let timer: NodeJS.Timeout | undefined;
    let outcome = 'failed';
    try {
      await new Promise<void>((resolve, reject) => {
        const outgoing = (options.protocol === 'https:' ? https : http).request(options, (response) => {
          const status = response.statusCode ?? 0;
          const refusal: Buffer[] = [];
          const isGzip = response.headers['content-encoding'] === 'gzip';
          const content: Readable = isGzip
            ? pipeline(response, zlib.createGunzip({ chunkSize: 256 * 1024 }), () => undefined)
            : response;
          outcome = String(status);
          this.noteWarnings(response, request);
          if (status < 300) this.clock.observe(response.headers.date, started);
          if (status < 300) request.onOpen?.();
          content.on('error', reject).on('data', (chunk: Buffer) => {
            if (wholeLimit === undefined) timer?.refresh();
            if (status < 300) onData(chunk);
            else refusal.push(chunk);
          });
          content.on('end', () => {
            const retryAfter = /^\d+$/.test(response.headers['retry-after'] ?? '')
              ? Number(response.headers['retry-after']) * SECOND
              : undefined;
            if (status < 300) resolve();
            else reject(new ApiError(status, statusMessage(status, Buffer.concat(refusal).toString()), retryAfter));
          });
        });
        const giveUp = () => {
          reject(
            new NetworkError(
              'ETIMEDOUT',
              `${server} did not answer within ${formatDuration(limit)}`,
              '--request-timeout sets another limit.',
            ),
          );
          outgoing.destroy();
        };
        this.inFlight.add(outgoing.on('close', () => this.inFlight.delete(outgoing)));
        if (limit > 0) timer = setTimeout(giveUp, limit);
        outgoing.on('error', reject).end(body && JSON.stringify(body.content));
      });
    } catch (error) {
      throw error instanceof UserError ? error : networkError(error, server);
    } finally {
      clearTimeout(timer);
      this.options.onRequest?.(
        `${method} ${this.connection.server.origin}${path} ${outcome} in ${Date.now() - started} ms`,
      );
    }
  }
}
