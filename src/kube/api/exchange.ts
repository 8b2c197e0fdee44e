import http from 'node:http';
import https from 'node:https';
import { pipeline, type Readable } from 'node:stream';
import zlib from 'node:zlib';
import { SECOND } from '../../util/time';
import { ApiError, NetworkError, statusMessage } from './errors';

export interface Exchange {
  options: https.RequestOptions;
  body?: string;
  /** In milliseconds, or 0 for no limit. With `restarts`, it counts from the last data that arrived. */
  limit: { duration: number; restarts: boolean; error: () => Error };
  /** The size at which the body is refused, after decompression. */
  maxBytes?: number;
  /** The requests that are under way, so that their owner can end them. */
  inFlight: Set<http.ClientRequest>;
  onResponse(response: http.IncomingMessage): void;
  /** What it throws ends the request. */
  onData(chunk: Buffer): void;
}

function contentOf(response: http.IncomingMessage): Readable {
  if (response.headers['content-encoding'] !== 'gzip') return response;
  // Errors reach the reader through the returned stream.
  return pipeline(response, zlib.createGunzip({ chunkSize: 256 * 1024 }), () => undefined);
}

function refusal({ statusCode = 0, headers }: http.IncomingMessage, body: Buffer[]): ApiError {
  const seconds = /^\d+$/.exec(headers['retry-after'] ?? '');
  const retryAfter = seconds ? Number(seconds[0]) * SECOND : undefined;
  return new ApiError(statusCode, statusMessage(statusCode, Buffer.concat(body).toString()), retryAfter);
}

export const isSuccess = ({ statusCode = 0 }: http.IncomingMessage): boolean => statusCode < 300;

/** One HTTP request. The body of a successful response goes to `onData`; any other response is thrown as an ApiError. */
export async function exchange(request: Exchange): Promise<void> {
  const { options, body, limit, inFlight, maxBytes = Infinity } = request;
  const outgoing = (options.protocol === 'https:' ? https : http).request(options);
  let timer: NodeJS.Timeout | undefined;
  inFlight.add(outgoing);
  try {
    await new Promise<void>((resolve, reject) => {
      const fail = (error: Error) => {
        reject(error);
        outgoing.destroy();
      };
      if (limit.duration > 0) timer = setTimeout(() => fail(limit.error()), limit.duration);
      outgoing.on('error', reject).on('response', (response) => {
        const errorBody: Buffer[] = [];
        let size = 0;
        const receive = (chunk: Buffer) => {
          if (limit.restarts) timer?.refresh();
          size += chunk.length;
          if (size > maxBytes) {
            throw new NetworkError('ETOOLARGE', `the response is larger than ${maxBytes / 2 ** 20} MiB`);
          }
          if (isSuccess(response)) request.onData(chunk);
          else errorBody.push(chunk);
        };
        request.onResponse(response);
        const content = contentOf(response);
        content
          .on('error', reject)
          .on('end', () => (isSuccess(response) ? resolve() : reject(refusal(response, errorBody))))
          .on('data', (chunk: Buffer) => {
            try {
              receive(chunk);
            } catch (error) {
              fail(error as Error);
              content.destroy();
            }
          });
      });
      outgoing.end(body);
    });
  } finally {
    clearTimeout(timer);
    inFlight.delete(outgoing);
  }
}
