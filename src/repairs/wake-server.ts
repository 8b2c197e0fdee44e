import type { Verdict } from '../diagnosis/state';
import { ANNOTATION } from '../inventory/keys';
import { KINDS } from '../inventory/kinds';
import { nameOf, type KubeObject } from '../inventory/object';
import { droppedServers } from '../model/cluster/dropped-server';
import { errorOn } from '../model/cluster/provider-error';
import type { Model } from '../model/model';
import { MINUTE } from '../util/time';
import { nothingToDo, planned, type Decision } from './engine/plan';
import { permit, type Repair } from './engine/repair';
import { readMainObject } from './engine/write';
import { timestampStep } from './kit/annotate';
import { clusterTasks, nudging } from './kit/cluster-task';
import { untouchable } from './kit/guards';
import { MAY_PATCH_CLUSTERS } from './kit/nudge';
import { undoMainStep } from './kit/undo';

interface ServerReacted {
  type: 'server-reacted';
  /** The server's `capoFootprint` before the write. */
  before: string;
}

/** The parts of a server that only CAPO writes. */
const capoFootprint = (server: KubeObject): string => JSON.stringify([server.status ?? {}, server.metadata.finalizers]);

function plan({ cluster }: Verdict, model: Model, name: string, code: string): Decision<ServerReacted> {
  const server = droppedServers(cluster, model).find((candidate) => nameOf(candidate) === name);
  const refusal = untouchable(cluster.object, server);
  if (refusal) return refusal;
  if (!server) return nothingToDo(`CAPO is working on OpenStackServer ${name}`);
  const reacted: ServerReacted = { type: 'server-reacted', before: capoFootprint(server) };
  return planned({
    code,
    cluster: cluster.key,
    title: 'make CAPO reconcile the server',
    steps: [{ ...timestampStep(server, ANNOTATION.nudge, model.now), goals: [reacted] }],
    goals: [],
    consequences: ['CAPO creates this server in the cloud, and the rollout continues.'],
    irreversible: 'the creation of the server',
  });
}

export const wakeServer: Repair<ServerReacted, 'wake-server'> = {
  name: 'wake-server',
  rbac: { role: 'repair-clusters', rules: [permit(KINDS.OpenStackServer, ['get', 'patch']), MAY_PATCH_CLUSTERS] },
  tasks: (finding, { session }) =>
    (finding.subjects ?? []).map(nameOf).flatMap((name) => {
      const planner = nudging((verdict, { model }) => plan(verdict, model, name, finding.code));
      return clusterTasks(wakeServer, finding, session, planner, name);
    }),
  async verify({ before }, done, { api }) {
    const server = await readMainObject(api, done);
    if (!server) return { state: 'obsolete', message: 'the OpenStackServer is gone' };
    if (capoFootprint(server) === before) {
      return {
        state: 'waiting',
        message: 'CAPO has not reacted',
        help: "Bad cloud credentials, and a missing image or flavor, look the same. CAPO's log tells them apart.",
        patience: MINUTE,
      };
    }
    const error = errorOn(server);
    return { state: 'met', message: `CAPO has reacted${error ? `, and reports: ${error.cause}` : ''}` };
  },
  undo: undoMainStep,
};
