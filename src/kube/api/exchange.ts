import http from 'node:http';
import https from 'node:https';
import { pipeline, type Readable } from 'node:stream';
import zlib from 'node:zlib';
import { SECOND } from '../../util/time';
import { ApiError, NetworkError, statusMessage } from './errors';

export type Response = Readable & Pick<http.IncomingMessage, 'statusCode' | 'headers'>;

export interface Outgoing {
  options: https.RequestOptions;
  body?: string;
  onResponse: (response: Response) => void;
  onError: (error: Error) => void;
}

/** Sends a request, and returns the function that abandons it. */
export type Send = (request: Outgoing) => () => void;

export const overHttp1: Send = ({ options, body, onResponse, onError }) => {
  const outgoing = (options.protocol === 'https:' ? https : http).request(options);
  outgoing.on('error', onError).on('response', onResponse).end(body);
  return () => outgoing.destroy();
};

export interface Exchange {
  options: https.RequestOptions;
  body?: string;
  send?: Send;
  /** In milliseconds, or 0 for no limit. With `restarts`, it counts from the last data that arrived. */
  limit: { duration: number; restarts: boolean; error: () => Error };
  /** The size at which the body is refused, after decompression. */
  maxBytes?: number;
  /** For each request that is under way, the function by which its owner can make it fail. */
  inFlight?: Set<(error: Error) => void>;
  onResponse(response: Response): void;
  /** What it throws ends the request. */
  onData(chunk: Buffer): void;
}

function contentOf(response: Response): Readable {
  if (response.headers['content-encoding'] !== 'gzip') return response;
  // Errors reach the reader through the returned stream.
  return pipeline(response, zlib.createGunzip({ chunkSize: 256 * 1024 }), () => undefined);
}

function refusal({ statusCode = 0, headers }: Response, body: Buffer[]): ApiError {
  const seconds = /^\d+$/.exec(headers['retry-after'] ?? '');
  const retryAfter = seconds ? Number(seconds[0]) * SECOND : undefined;
  return new ApiError(statusCode, statusMessage(statusCode, Buffer.concat(body).toString()), retryAfter);
}

export const isSuccess = ({ statusCode = 0 }: Response): boolean => statusCode < 300;

/** One HTTP request. The body of a successful response goes to `onData`; any other response is thrown as an ApiError. */
export function exchange(request: Exchange): Promise<void> {
  const { options, body, send = overHttp1, limit, inFlight, maxBytes = Infinity } = request;
  return new Promise((resolve, reject) => {
    const end = (error?: Error) => {
      clearTimeout(timer);
      inFlight?.delete(fail);
      if (error) reject(error);
      else resolve();
    };
    const fail = (error: Error) => {
      end(error);
      abandon();
    };
    const onResponse = (response: Response) => {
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
        .on('error', fail)
        .on('end', () => end(isSuccess(response) ? undefined : refusal(response, errorBody)))
        .on('data', (chunk: Buffer) => {
          try {
            receive(chunk);
          } catch (error) {
            fail(error as Error);
            content.destroy();
          }
        });
    };
    const abandon = send({ options, body, onResponse, onError: fail });
    const timer = limit.duration > 0 ? setTimeout(() => fail(limit.error()), limit.duration) : undefined;
    inFlight?.add(fail);
  });
}
