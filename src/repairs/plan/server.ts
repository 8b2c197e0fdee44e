import type { Verdict } from '../../diagnosis/state';
import { droppedServer } from '../../findings/rollout/machine/dropped-server';
import { ANNOTATION } from '../../inventory/keys';
import { nameOf, type KubeObject } from '../../inventory/object';
import type { Model } from '../../model/model';
import { untouchable } from './guards';
import { nothingToDo, targetOf, type Decision } from './plan';

/** The parts of a server that only CAPO writes. When they change, it has reacted. */
export const capoFootprint = (server: KubeObject): string =>
  JSON.stringify([server.status ?? {}, server.metadata.finalizers]);

export function droppedServers({ cluster }: Verdict, model: Model): KubeObject[] {
  return cluster.machines.flatMap((machine) => droppedServer(machine, cluster, model) ?? []);
}

export function decideServerNudge(verdict: Verdict, model: Model, name: string): Decision {
  const server = droppedServers(verdict, model).find((candidate) => nameOf(candidate) === name);
  const guard = untouchable(verdict.cluster.object, server);
  if (guard) return guard;
  if (!server) return nothingToDo(`CAPO is at work on OpenStackServer ${name}`);
  const before = server.metadata.annotations[ANNOTATION.nudge] ?? null;
  const annotate = (value: string | null) => ({
    verb: 'patch' as const,
    patch: { metadata: { annotations: { [ANNOTATION.nudge]: value } } },
  });
  return {
    kind: 'plan',
    plan: {
      code: 'server-not-resumed',
      cluster: verdict.cluster.key,
      title: 'wake CAPO',
      target: targetOf(server),
      write: annotate(new Date(model.now).toISOString()),
      changes: [{ field: `metadata.annotations[${ANNOTATION.nudge}]`, before, after: 'the present time' }],
      consequences: ['CAPO goes on to create this server in the cloud, and the rollout continues.'],
      irreversible: 'the server that CAPO then creates',
      inverse: annotate(before),
      goals: [{ type: 'server-reacted', before: capoFootprint(server) }],
      nudge: [],
    },
  };
}
