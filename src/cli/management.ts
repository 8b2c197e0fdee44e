import type { Diagnosis } from '../diagnosis/diagnose';
import { Api } from '../kube/api/api';
import { Client } from '../kube/api/client';
import { Transport } from '../kube/api/transport';
import { describeConnection, resolveConnection, type Connection } from '../kube/connection/connection';
import { SECOND } from '../util/time';
import { Inspector, type ReadRequest } from '../workflows/inspector';
import type { ScopeOptions } from './options';
import { inspectionFor } from './settings';
import { isInteractive, notice } from './terminal/print';
import { StatusLine } from './terminal/status-line';

/** A connection to the management cluster. */
export class Management {
  readonly connection: Connection;
  readonly api: Api;
  readonly inspector: Inspector;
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
    this.inspector = new Inspector(this.api, inspectionFor(options));
    this.showsProgress = isInteractive(process.stderr) && !options.verbose;
  }

  get description(): string {
    return describeConnection(this.connection);
  }

  async diagnose(request: ReadRequest): Promise<Diagnosis> {
    // Left alone, V8 lets the garbage of a fleet's pages grow to several times what is kept.
    if (!request.scope.namespace) (await import('node:v8')).setFlagsFromString('--heap-growing-percent=40');
    const started = Date.now();
    const before = this.api.objectsRead;
    const status = new StatusLine();
    const tick = () => {
      if (Date.now() - started < SECOND || this.api.client.transport.credentials.isLoggingIn) return;
      status.show(`Reading… ${this.api.objectsRead - before} objects, ${Math.round((Date.now() - started) / SECOND)}s`);
    };
    const timer = this.showsProgress ? setInterval(tick, SECOND / 4) : undefined;
    try {
      return await this.inspector.diagnose(request);
    } finally {
      clearInterval(timer);
      status.clear();
    }
  }
}
