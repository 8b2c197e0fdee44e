import type { ReadProblem } from '../../../inventory/cluster-reading';
import type { Api } from '../../../kube/api/api';
import { Client } from '../../../kube/api/client';
import { hasStatusCode } from '../../../kube/api/errors';
import { Transport } from '../../../kube/api/transport';
import type { Connection } from '../../../kube/connection/connection';
import type { Cluster } from '../../../model/cluster/cluster';
import { mapStrings } from '../../../util/collections';
import { UserError } from '../../../util/errors';
import { MINUTE, SECOND } from '../../../util/time';
import { connectionFromSecret, secretName, withoutSecretValues } from './secret';
import { Unreadable } from './unreadable';

/** How long a workload cluster has to answer the first request. */
export const CONNECTION_TIMEOUT = 10 * SECOND;
/** Ends the read of a server that keeps answering and never finishes. */
const READ_DEADLINE = 5 * MINUTE;
/** Far more than a page of 500 objects, or the metrics of a large cluster. */
const LARGEST_RESPONSE = 256 * 1024 * 1024;

export interface Logins {
  management: Api;
  /** Without it, each cluster's kubeconfig Secret is read. */
  ownLogin?: Connection;
}

type Outcome<T> = T | { problem: ReadProblem };

export function asProblem(error: unknown): { problem: ReadProblem } {
  if (!(error instanceof Unreadable || error instanceof UserError)) throw error;
  const permission = error instanceof Unreadable ? error.permission : undefined;
  return { problem: { reason: permission ? 'forbidden' : 'failed', message: error.message, permission } };
}

async function withClient<T>(connection: Connection, read: (client: Client) => Promise<T>): Promise<T> {
  const transport = new Transport(connection, { maxResponseBytes: LARGEST_RESPONSE, onWarning: () => undefined });
  const deadline = setTimeout(() => transport.close(), READ_DEADLINE);
  try {
    const client = new Client(transport);
    await client.get({ path: '/version', silence: CONNECTION_TIMEOUT });
    return await read(client);
  } finally {
    clearTimeout(deadline);
    transport.close();
  }
}

/** Runs `read` against a workload cluster. What keeps it from finishing becomes a problem, and does not end the command. */
export async function inWorkloadCluster<T>(
  cluster: Cluster,
  { management, ownLogin }: Logins,
  read: (client: Client) => Promise<T>,
): Promise<Outcome<T>> {
  try {
    if (ownLogin) return await withClient(ownLogin, read);
    const connection = await connectionFromSecret(management, cluster);
    const rejected = new Unreadable(`its API server rejects the credentials in Secret ${secretName(cluster)}`);
    const outcome = await withClient(connection, read).catch((error: unknown) =>
      asProblem(hasStatusCode(error, 401) ? rejected : error),
    );
    return mapStrings(outcome, (value, key) => (key === 'message' ? withoutSecretValues(value, connection) : value));
  } catch (error) {
    return asProblem(error);
  }
}
