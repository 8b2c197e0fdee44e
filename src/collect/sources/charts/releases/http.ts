// GET requests to a registry or to GitHub, with the same proxies and certificate authorities as for a cluster.
import type http from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, hasStatusCode, networkError } from '../../../../kube/api/errors';
import { exchange } from '../../../../kube/api/exchange';
import { requestOptions, type RequestOptions } from '../../../../kube/connection/request-options';
import { messageOf, systemCode, UserError } from '../../../../util/errors';
import { formatDuration, MINUTE, SECOND } from '../../../../util/time';
import { VERSION } from '../../../../util/version';
import { Unreadable } from '../../workload/unreadable';
import { OTHER_SOURCE } from './source';

const SILENCE = 20 * SECOND;
const DEADLINE = 5 * MINUTE;
const MOST_REDIRECTS = 5;
const MOST_PAGES = 100;
const TRUST_IT = 'If it has a CA of its own, set SSL_CERT_FILE to that certificate';
/** A server may close an idle connection just as it is used again. */
const RETRY = { pauses: [200, SECOND], codes: ['ECONNRESET', 'EPIPE'], statuses: [500, 502, 503, 504] };

export interface Answer {
  url: URL;
  status: number;
  headers: http.IncomingHttpHeaders;
  /** Empty unless the request succeeded. */
  body: Buffer;
}

export interface Wish {
  accept?: string;
  authorization?: string;
  maxBytes: number;
}

const routes = new Map<string, Promise<RequestOptions>>();

function routeTo({ origin }: URL): Promise<RequestOptions> {
  const route = routes.get(origin) ?? requestOptions({ server: new URL(origin), cluster: {} }, {});
  routes.set(origin, route);
  return route;
}

async function send(url: URL, wish: Wish, [pause, ...later] = RETRY.pauses): Promise<Answer> {
  const { accept = '*/*', authorization, maxBytes } = wish;
  if (url.protocol !== 'https:') throw new Unreadable(`the release source refers to ${url.host} without HTTPS`);
  const headers = { 'user-agent': `kubectl-cso/${VERSION}`, accept, ...(authorization && { authorization }) };
  const chunks: Buffer[] = [];
  const answer = { url, status: 0, headers: {} };
  const silent = () => new Error(`no answer within ${formatDuration(SILENCE)}`);
  try {
    const path = url.pathname + url.search;
    await exchange({
      options: { ...(await routeTo(url)), path, headers, signal: AbortSignal.timeout(DEADLINE) },
      limit: { duration: SILENCE, restarts: true, error: silent },
      maxBytes,
      onResponse: (response) => Object.assign(answer, { status: response.statusCode, headers: response.headers }),
      onData: (chunk) => chunks.push(chunk),
    });
  } catch (error) {
    const mayPass = hasStatusCode(error, ...RETRY.statuses) || RETRY.codes.includes(systemCode(error) ?? '');
    if (mayPass && pause !== undefined) return sleep(pause).then(() => send(url, wish, later));
    if (!(error instanceof ApiError)) {
      const why =
        error instanceof UserError ? `${url.host}: ${messageOf(error)}` : networkError(error, url.host).message;
      const isUntrusted = /CERT|SIGNATURE/.test(systemCode(error) ?? '');
      throw new Unreadable(`${why}. ${isUntrusted ? TRUST_IT : OTHER_SOURCE}`);
    }
  }
  return { ...answer, body: Buffer.concat(chunks) };
}

function resolve(location: string, base: URL): URL {
  if (!URL.canParse(location, base.href)) throw new Unreadable(`${base.host} refers to an invalid address`);
  return new URL(location, base);
}

/** Follows redirects. The login goes only to the first address's origin, and not to the storage behind it. */
export async function get(url: URL, wish: Wish): Promise<Answer> {
  let answer = await send(url, wish);
  for (let redirects = 0; answer.status >= 300 && answer.status < 400 && answer.headers.location; redirects++) {
    if (redirects === MOST_REDIRECTS) throw new Unreadable(`${url.host} redirects more than ${MOST_REDIRECTS} times`);
    const next = resolve(answer.headers.location, answer.url);
    answer = await send(next, next.origin === url.origin ? wish : { ...wish, authorization: undefined });
  }
  return answer;
}

export function jsonOf({ url, body }: Answer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new Unreadable(`${url.host} did not answer with JSON. ${OTHER_SOURCE}`);
  }
}

/** Every page of a list whose `Link` header names the next one, as both a registry's and GitHub's does. */
export async function pages(first: URL, read: (url: URL) => Promise<Answer>): Promise<unknown[]> {
  const found: unknown[] = [];
  for (let url = first; found.length < MOST_PAGES;) {
    const answer = await read(url);
    found.push(jsonOf(answer));
    const link = /<([^>]+)>;\s*rel="?next/.exec(String(answer.headers.link))?.[1];
    if (!link) return found;
    url = resolve(link, answer.url);
    if (url.origin !== first.origin) throw new Unreadable(`${first.host} continues its list on another host`);
  }
  throw new Unreadable(`${first.host} lists more than ${MOST_PAGES} pages of releases`);
}
