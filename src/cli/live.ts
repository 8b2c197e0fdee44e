import { SECOND } from '../common/time';
import type { Scope, Snapshot } from '../snapshot/snapshot';
import { Api, type Reader } from '../sources/api/api';
import { Client } from '../sources/api/client';
import { collect, type Purpose } from '../sources/api/collect';
import { Transport } from '../sources/api/transport';
import { describeConnection, resolveConnection, type Connection } from '../sources/connection/connection';
import type { ScopeOptions } from './options';
import { isInteractive, notice } from './terminal/print';
import { StatusLine } from './terminal/status-line';

/** A connection to the management cluster. */
export class Live {
  readonly connection: Connection;
  readonly api: Api;
  /** Whether a read that takes a while says so. Off while something else draws on the terminal. */
  showsProgress: boolean;

  constructor(options: ScopeOptions) {
    this.connection = resolveConnection(options);
    const transport = new Transport(this.connection, {
      timeout: options.requestTimeout,
      onWarning: (message) => notice(`Warning: ${message}`),
      onRequest: options.verbose ? notice : undefined,
    });
    this.api = new Api(new Client(transport));
    this.showsProgress = isInteractive(process.stderr) && !options.verbose;
  }

  get description(): string {
    return describeConnection(this.connection);
  }

  async read(scope: Scope, purpose: Purpose, reader: Reader = this.api): Promise<Snapshot> {
    // Left alone, V8 lets the garbage of a fleet's pages grow to several times what is kept.
    if (!scope.namespace) (await import('node:v8')).setFlagsFromString('--heap-growing-percent=40');
    const started = Date.now();
    const before = this.api.objectsRead;
    const status = new StatusLine();
    const tick = () => {
      if (Date.now() - started < SECOND || this.api.client.transport.credentials.isLoggingIn) return;
      status.show(`Reading… ${this.api.objectsRead - before} objects, ${Math.round((Date.now() - started) / SECOND)}s`);
    };
    const timer = this.showsProgress ? setInterval(tick, SECOND / 4) : undefined;
    try {
      return await collect(reader, this.description, scope, purpose);
    } finally {
      clearInterval(timer);
      status.clear();
    }
  }
}
