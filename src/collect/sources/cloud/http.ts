import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Fields } from '../../../inventory/fields';
import { ApiError, networkError, NetworkError } from '../../../kube/api/errors';
import { exchange } from '../../../kube/api/exchange';
import { requestOptions, type RequestOptions } from '../../../kube/connection/request-options';
import { systemCode } from '../../../util/errors';
import { formatDuration, MINUTE, SECOND } from '../../../util/time';
import { VERSION } from '../../../util/version';
import { Unreadable } from './unreadable';

const REQUESTS_PER_ENDPOINT = 8;
const CLOUD_TIMEOUT = 20 * SECOND;
/** How long an endpoint that has timed out is left alone. A wait asks it again afterwards. */
const SILENT_FOR = MINUTE;
const LARGEST_RESPONSE = 32 * 1024 * 1024;
const RETRY_PAUSES = [200, 800];
const TRANSIENT = ['ECONNRESET', 'EPIPE', 429, 502, 503];

/** How TLS is set up: a CA, and for the user's own login a client certificate. All are in base64. */
export interface Trust {
  ca?: string;
  isInsecure?: boolean;
  certData?: string;
  keyData?: string;
}

export interface CloudRequest {
  /** The name that messages use, because the address comes from a Secret. */
  service: string;
  url: URL;
  trust: Trust;
  headers?: Record<string, string>;
  /** With a body, it is a POST. */
  body?: Fields;
}

export interface CloudResponse {
  status: number;
  token?: string;
  /** Undefined unless it is JSON. */
  body: unknown;
}

interface Endpoint {
  limit: pLimit.Limit;
  routes: Map<string, Promise<RequestOptions>>;
  silentUntil: number;
}

function parse(chunks: Buffer[]): unknown {
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return undefined;
  }
}

/** Node's own messages quote the address. */
function unreachable(code: string, service: string): Unreadable {
  if (code === 'ETOOLARGE') {
    return new Unreadable(`${service}'s answer is larger than ${LARGEST_RESPONSE / 2 ** 20} MiB`);
  }
  const cause = /CERT|SIGNATURE/.test(code)
    ? `its certificate is not trusted (${code}); put its CA into cacert, or name it in SSL_CERT_FILE`
    : code;
  return new Unreadable(networkError(Object.assign(new Error(cause), { code }), service).message);
}

const silent = (service: string, timeout: number) =>
  new Unreadable(`${service} did not answer within ${formatDuration(timeout)} (--request-timeout sets another limit)`);

/** Sends the requests of one command, to whichever clouds. It follows no redirect. */
export class CloudHttp {
  private readonly endpoints = new Map<string, Endpoint>();

  /** `timeout` is that of `--request-timeout`: the limit for one request, or 0 for none. */
  constructor(
    private readonly timeout = CLOUD_TIMEOUT,
    private readonly onRequest?: (line: string) => void,
  ) {}

  async send(request: CloudRequest): Promise<CloudResponse> {
    const { origin } = request.url;
    const endpoint = this.endpoints.get(origin) ?? {
      limit: pLimit(REQUESTS_PER_ENDPOINT),
      routes: new Map(),
      silentUntil: 0,
    };
    this.endpoints.set(origin, endpoint);
    for (let retries = 0; ; retries++) {
      const startedAt = Date.now();
      const outcome = await endpoint.limit(() => this.attempt(request, endpoint));
      const result = typeof outcome === 'string' ? outcome : outcome.status;
      // Not the address, which comes from a Secret and holds the project's ID.
      this.onRequest?.(`${request.body ? 'POST' : 'GET'} ${request.service} ${result} in ${Date.now() - startedAt} ms`);
      const pause = RETRY_PAUSES[retries];
      if (pause && TRANSIENT.includes(result)) await sleep(pause);
      else if (typeof outcome !== 'string') return outcome;
      else if (outcome !== 'ETIMEDOUT') throw unreachable(outcome, request.service);
      else throw silent(request.service, this.timeout);
    }
  }

  private route({ url, trust }: CloudRequest, { routes }: Endpoint): Promise<RequestOptions> {
    const { ca, isInsecure, ...client } = trust;
    const cluster = isInsecure ? { 'insecure-skip-tls-verify': true } : { 'certificate-authority-data': ca };
    const key = JSON.stringify(trust);
    const route = routes.get(key) ?? requestOptions({ server: new URL(url.origin), cluster }, client);
    routes.set(key, route);
    return route;
  }

  /** The response, or the code of the network error. */
  private async attempt(request: CloudRequest, endpoint: Endpoint): Promise<CloudResponse | string> {
    if (performance.now() < endpoint.silentUntil) return 'ETIMEDOUT';
    const body = request.body && JSON.stringify(request.body);
    const options = {
      ...(await this.route(request, endpoint)),
      method: body ? 'POST' : 'GET',
      path: request.url.pathname + request.url.search,
      headers: {
        'User-Agent': `kubectl-cso/${VERSION}`,
        Accept: 'application/json',
        ...(body && { 'Content-Type': 'application/json', 'Content-Length': Buffer.byteLength(body) }),
        ...request.headers,
      },
    };
    const chunks: Buffer[] = [];
    let head: Omit<CloudResponse, 'body'> = { status: 0 };
    try {
      await exchange({
        options,
        body,
        limit: { duration: this.timeout, restarts: false, error: () => new NetworkError('ETIMEDOUT', '') },
        maxBytes: LARGEST_RESPONSE,
        onResponse(response) {
          head = { status: response.statusCode ?? 0, token: response.headers['x-subject-token']?.toString() };
          // The body of a refusal is needed too: it tells a deleted credential from a wrong address.
          response.on('data', (chunk: Buffer) => chunks.push(chunk));
        },
        onData: () => undefined,
      });
    } catch (error) {
      const code = error instanceof ApiError ? undefined : (systemCode(error) ?? 'EUNKNOWN');
      if (code === 'ETIMEDOUT') endpoint.silentUntil = performance.now() + SILENT_FOR;
      if (code) return code;
    }
    return { ...head, body: parse(chunks) };
  }
}
