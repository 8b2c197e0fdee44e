// A diagnosis takes some 25 reads. Over HTTP/2 they share one TLS handshake, as those of kubectl do.
import { once } from 'node:events';
import http2 from 'node:http2';
import type https from 'node:https';
import tls from 'node:tls';
import { systemCode } from '../../util/errors';
import { SECOND } from '../../util/time';
import { overHttp1, type Outgoing, type Send } from './exchange';

/** Below the 50 s after which OpenStack's load balancers drop an idle connection by default. */
const LONGEST_IDLE = 20 * SECOND;
/** With HTTP/2's default of 64 KiB, a large list would take a round trip for every such piece. */
const WINDOW = 16 * 2 ** 20;

const reset = () => Object.assign(new Error('the connection was reset'), { code: 'ECONNRESET' });

/** A stream that is refused or reset is retried like a reset connection. */
const asNetworkError = (error: Error) => (systemCode(error)?.startsWith('ERR_HTTP2') ? reset() : error);

function overHttp2(session: http2.ClientHttp2Session, { options, onResponse, onError }: Outgoing) {
  const { path, auth, headers, signal } = options;
  const basic = auth && { authorization: `Basic ${Buffer.from(auth).toString('base64')}` };
  const stream = session.request({ ':path': path ?? '/', ...basic, ...(headers as object) }, { signal });
  let isAnswered = false;
  // Node ends the stream of a lost connection like a complete one, but for this code.
  const requireWhole = () => (stream.rstCode || !isAnswered ? onError(reset()) : undefined);
  return stream
    .on('error', (error: Error) => onError(asNetworkError(error)))
    .on('end', requireWhole)
    .on('close', requireWhole)
    .on('response', (received) => {
      isAnswered = true;
      onResponse(Object.assign(stream, { statusCode: received[':status'], headers: received }));
    });
}

/** One connection. After a failure it takes no new request, and it closes once the last one has ended. */
class Link {
  /** Undefined if the server does not speak HTTP/2. */
  readonly session: Promise<http2.ClientHttp2Session | undefined>;
  isRetired = false;
  private readonly socket: tls.TLSSocket;
  private established?: http2.ClientHttp2Session;
  private requests = 0;
  private idle?: NodeJS.Timeout;

  constructor(options: https.RequestOptions) {
    const { host, port, servername, rejectUnauthorized, secureContext, checkServerIdentity } =
      options as tls.ConnectionOptions;
    this.socket = tls.connect({
      ...{ host, port: Number(port) || 443, servername, secureContext, checkServerIdentity },
      ...(rejectUnauthorized === false && { rejectUnauthorized }),
      ALPNProtocols: ['h2', 'http/1.1'],
    });
    this.socket.setNoDelay().on('error', this.retire);
    this.session = once(this.socket, 'secureConnect').then(() => this.open(host ?? '', port));
  }

  /** Returns the function to call when the request has ended. */
  hold(): () => void {
    let isHeld = true;
    this.requests++;
    clearTimeout(this.idle);
    return () => {
      if (isHeld && --this.requests === 0) {
        if (this.isRetired) this.retire();
        else this.idle = setTimeout(this.retire, LONGEST_IDLE).unref();
      }
      isHeld = false;
    };
  }

  readonly retire = (): void => {
    this.isRetired = true;
    if (this.requests) return;
    this.established?.destroy();
    this.socket.destroy();
  };

  private open(host: string, port: number | undefined): http2.ClientHttp2Session | undefined {
    if (this.socket.alpnProtocol !== 'h2') return undefined;
    const authority = `https://${host.includes(':') ? `[${host}]` : host}${port ? `:${port}` : ''}`;
    const session = http2.connect(authority, {
      createConnection: () => this.socket,
      settings: { enablePush: false, initialWindowSize: WINDOW },
      // In megabytes. It counts the data that waits to be read.
      maxSessionMemory: 1000,
    });
    session.on('error', this.retire).on('goaway', this.retire).on('close', this.retire);
    session.on('connect', () => session.destroyed || session.setLocalWindowSize(WINDOW));
    return (this.established = session);
  }
}

/** For reads that go straight to the server. A write or a watch keeps its own connection, and so its own fate. */
export class SharedConnection {
  private link?: Link;
  private speaksHttp2 = true;

  readonly send: Send = (request) => {
    if (!this.speaksHttp2) return overHttp1(request);
    if (!this.link || this.link.isRetired) this.link = new Link(request.options);
    const { link } = this;
    const release = link.hold();
    let abandon: (() => void) | undefined;
    let isAbandoned = false;
    link.session
      .then((session) => {
        if (isAbandoned) return;
        if (session) {
          const stream = overHttp2(session, request).on('close', release);
          abandon = () => stream.destroy();
          return;
        }
        this.speaksHttp2 = false;
        link.retire();
        release();
        abandon = overHttp1(request);
      })
      .catch((error: unknown) => request.onError(asNetworkError(error as Error)));
    return () => {
      isAbandoned = true;
      abandon?.();
      link.retire();
      release();
    };
  };

  close(): void {
    this.link?.retire();
  }
}
