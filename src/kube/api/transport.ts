import type http from 'node:http';
import { flag } from '../../inventory/fields';
import { UserError } from '../../util/errors';
import { formatDuration, SECOND } from '../../util/time';
import { VERSION } from '../../util/version';
import { describeConnection, impersonationHeaders, type Connection } from '../connection/connection';
import type { Credential } from '../connection/credential';
import { Credentials } from '../connection/credentials';
import { proxyFor } from '../connection/proxy';
import { requestOptions, type RequestOptions } from '../connection/request-options';
import { ApiError, NetworkError, networkError } from './errors';
import { exchange, isSuccess, type Exchange, type Response } from './exchange';
import { ServerClock } from './server-clock';
import { SharedConnection } from './shared-connection';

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
  /** The plugin chose a deprecated API version on purpose, so the user can do nothing about the warning. */
  ignoresWarnings?: boolean;
}

export interface TransportOptions {
  /** `--request-timeout`: the limit for a whole request, or 0 for none. Without it, only silence is limited. */
  timeout?: number;
  /** How long the server may stay silent on any request except a watch, if that is less than the request's own limit. */
  silence?: number;
  /** Fails a request whose response is larger, after decompression. */
  maxResponseBytes?: number;
  /** Gets each distinct Warning header once. */
  onWarning(message: string): void;
  onRequest?: (line: string) => void;
}

interface Route {
  credential: Credential;
  options: Promise<RequestOptions>;
  shared: SharedConnection;
}

/** Longer than the 30 s after which the API server reports a webhook that does not answer. */
const DEFAULT_SILENCE = 35 * SECOND;

/** Sends requests to one API server, with credentials and time limits. It retries only after a new login. */
export class Transport {
  readonly credentials: Credentials;
  readonly clock = new ServerClock();
  private readonly inFlight = new Set<(error: Error) => void>();
  private isClosed = false;
  private route?: Route;
  private readonly warned = new Set<string>();

  constructor(
    readonly connection: Connection,
    readonly options: TransportOptions,
  ) {
    this.credentials = new Credentials(connection);
  }

  /** The whole body of a successful response. Any other response is thrown. */
  async fetch(request: Request): Promise<Buffer> {
    const chunks: Buffer[] = [];
    await this.send(request, (chunk) => chunks.push(chunk));
    return Buffer.concat(chunks);
  }

  /** Passes each piece of a successful response to `onData`. Any other response is thrown. */
  async send(request: Request, onData: (chunk: Buffer) => void): Promise<void> {
    for (let isRetry = false; ; isRetry = true) {
      const credential = await this.credentials.get();
      try {
        await this.sendAs(request, credential, onData);
        return;
      } catch (error) {
        if (!(error instanceof ApiError) || error.status !== 401) throw error;
        // A request that was not authenticated did nothing, so even a write can be repeated.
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
    for (const fail of this.inFlight) fail(this.closedError());
    this.route?.shared.close();
    this.route?.options.then(
      ({ agent }) => agent.destroy(),
      () => undefined,
    );
  }

  private closedError(): NetworkError {
    return new NetworkError('ECLOSED', `the connection to ${describeConnection(this.connection)} was closed`);
  }

  private routeFor(credential: Credential): Route {
    if (this.route?.credential === credential) return this.route;
    // A new token can use the open connections, but a new client certificate cannot.
    const reusable = this.route?.credential.certData === credential.certData ? this.route : undefined;
    const options = Promise.all([
      requestOptions(this.connection, credential),
      reusable?.options.catch(() => undefined),
    ]).then(([fresh, previous]) => ({ ...fresh, agent: previous?.agent ?? fresh.agent }));
    return (this.route = { credential, options, shared: reusable?.shared ?? new SharedConnection() });
  }

  private headersFor({ accept = 'application/json', body }: Request): http.OutgoingHttpHeaders {
    return {
      'User-Agent': `kubectl-cso/${VERSION}`,
      Accept: accept,
      ...(!flag(this.connection.cluster, 'disable-compression') && { 'Accept-Encoding': 'gzip' }),
      ...(body && { 'Content-Type': body.type, 'Content-Length': Buffer.byteLength(JSON.stringify(body.content)) }),
      ...impersonationHeaders(this.connection),
    };
  }

  private pathFor({ path, query = {} }: Request): string {
    const parameters = new URLSearchParams();
    for (const [name, value] of Object.entries(query)) if (value) parameters.set(name, value);
    const prefix = this.connection.server.pathname.replace(/\/+$/, '');
    return prefix + path + (parameters.size ? `?${parameters.toString()}` : '');
  }

  private limitFor({ query, silence = DEFAULT_SILENCE }: Request): Exchange['limit'] {
    // A watch is meant to last, so the connection's limits do not apply to it.
    const limits: Pick<TransportOptions, 'timeout' | 'silence'> = query?.watch ? {} : this.options;
    const duration = limits.timeout ?? Math.min(silence, limits.silence ?? Infinity);
    const error = () =>
      new NetworkError(
        'ETIMEDOUT',
        `${describeConnection(this.connection)} did not answer within ${formatDuration(duration)}`,
        '--request-timeout sets another limit.',
      );
    return { duration, restarts: limits.timeout === undefined, error };
  }

  private noteWarnings(response: Response, request: Request): void {
    for (const [, quoted] of response.headers.warning?.matchAll(/299 \S+ "((?:[^"\\]|\\.)*)"/g) ?? []) {
      const message = quoted?.replace(/\\(.)/g, '$1');
      if (!message || request.ignoresWarnings) continue;
      request.onWarning?.(message);
      if (!this.warned.has(message)) this.options.onWarning(message);
      this.warned.add(message);
    }
  }

  private async sendAs(request: Request, credential: Credential, onData: (chunk: Buffer) => void): Promise<void> {
    const { method = 'GET', body, signal } = request;
    const path = this.pathFor(request);
    const route = this.routeFor(credential);
    const common = await route.options;
    const canShare =
      method === 'GET' && !request.query?.watch && common.protocol === 'https:' && !proxyFor(this.connection);
    const headers = Object.assign(this.headersFor(request), common.headers);
    if (this.isClosed) throw this.closedError();
    const sentAt = Date.now();
    let outcome = 'failed';
    const onResponse = (response: Response) => {
      outcome = String(response.statusCode);
      this.noteWarnings(response, request);
      // An error may come from a load balancer with a clock of its own.
      if (!isSuccess(response)) return;
      this.clock.observe(response.headers.date, sentAt);
      request.onOpen?.();
    };
    try {
      await exchange({
        options: { ...common, method, path, signal, headers },
        body: body && JSON.stringify(body.content),
        send: canShare ? route.shared.send : undefined,
        limit: this.limitFor(request),
        maxBytes: this.options.maxResponseBytes,
        inFlight: this.inFlight,
        onResponse,
        onData,
      });
    } catch (error) {
      throw error instanceof UserError ? error : networkError(error, describeConnection(this.connection));
    } finally {
      const url = this.connection.server.origin + path;
      this.options.onRequest?.(`${method} ${url} ${outcome} in ${Date.now() - sentAt} ms`);
    }
  }
}
