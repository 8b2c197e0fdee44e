import path from 'node:path';
import type { Diagnosis } from '../diagnosis/diagnose';
import { Api } from '../kube/api/api';
import { Client } from '../kube/api/client';
import { ListCache } from '../kube/api/list-cache';
import { Transport } from '../kube/api/transport';
import { describeConnection, resolveConnection, type Connection } from '../kube/connection/connection';
import { inXdg } from '../util/home';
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
    const folder = options.cacheDir ? path.join(options.cacheDir, 'cso') : inXdg('XDG_CACHE_HOME', 'kubectl-cso');
    const cache = folder ? new ListCache(path.join(folder, 'lists'), this.connection.server) : undefined;
    this.api = new Api(new Client(transport), cache);
    this.inspector = new Inspector(this.api, inspectionFor(options));
    this.showsProgress = isInteractive(process.stderr) && !options.verbose;
  }

  get description(): string {
    return describeConnection(this.connection);
  }

  async diagnose(request: ReadRequest): Promise<Diagnosis> {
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
