import { StringDecoder } from 'node:string_decoder';
import { at, numberAt, text } from '../../inventory/fields';
import { SECOND } from '../../util/time';
import type { Api, Query } from './api';
import { ApiError } from './errors';

export interface WatchEvent {
  type?: string;
  object: unknown;
}

export interface WatchOptions {
  resourceVersion?: string;
  /** The server ends the watch after this long. */
  lifetime: number;
  /** How long the watch may stay silent before it fails with ETIMEDOUT. */
  silence: number;
  signal: AbortSignal;
  onOpen: () => void;
  onEvent: (event: WatchEvent) => void;
}

function parseEvent(line: string): WatchEvent | ApiError {
  let event: unknown;
  try {
    event = JSON.parse(line);
  } catch {
    // An event was lost, which calls for a new list just as an expired watch does.
    return new ApiError(410, 'the watch sent something that is not JSON');
  }
  const type = text(event, 'type');
  if (type !== 'ERROR') return { type, object: at(event, 'object') };
  return new ApiError(numberAt(event, 'object.code') ?? 500, text(event, 'object.message') ?? 'the watch failed');
}

/** One watch request. It resolves when the server ends it. */
export async function watch(api: Api, query: Query, options: WatchOptions): Promise<void> {
  const { resourceVersion, lifetime, silence, signal, onOpen, onEvent } = options;
  const request = {
    path: await api.path(query.kind, query.namespace),
    query: {
      watch: 'true',
      allowWatchBookmarks: 'true',
      timeoutSeconds: String(lifetime / SECOND),
      resourceVersion,
      labelSelector: query.labelSelector,
      fieldSelector: query.fieldSelector,
    },
    silence,
    signal,
    onOpen,
  };
  const decoder = new StringDecoder();
  let unfinished = '';
  await api.client.transport.send(request, (chunk) => {
    const lines = (unfinished + decoder.write(chunk)).split('\n');
    unfinished = lines.pop() ?? '';
    for (const event of lines.filter((line) => line.trim()).map(parseEvent)) {
      if (event instanceof ApiError) throw event;
      onEvent(event);
    }
  });
}
