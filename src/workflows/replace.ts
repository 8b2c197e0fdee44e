import type { RepairResult } from '../contract/repair';
import type { Finding } from '../diagnosis/causes';
import { KINDS } from '../inventory/kinds';
import { nameOf, splitKey } from '../inventory/object';
import { clusterKeyOf } from '../model/cluster/cluster';
import { mainStep } from '../repairs/engine/plan';
import { carryOutOrResume, entriesOfServer } from '../repairs/engine/resume';
import type { Session } from '../repairs/engine/session';
import type { Entry } from '../repairs/journal/entry';
import { onCluster } from '../repairs/kit/cluster-task';
import { findingsAbout, planReplacement, replaceMachine } from '../repairs/replace-machine';
import { cannotTell, type UserError } from '../util/errors';
import { didYouMean } from '../util/words';

export interface MachineName {
  namespace: string;
  name: string;
}

async function noSuchMachine({ namespace, name }: MachineName, { api, commands }: Session): Promise<UserError> {
  const { objects } = await api.list({ kind: KINDS.Machine, namespace, metadataOnly: true });
  const hint =
    didYouMean(name, objects.map(nameOf)) ?? `\`${commands.kubectl(['get', 'machines'], namespace)}\` lists them.`;
  return cannotTell(`there is no Machine "${name}" in namespace ${namespace}`, hint);
}

/** `showCause` gets the findings about the Machine, before the plan is shown. */
export async function replace(
  wanted: MachineName,
  session: Session,
  showCause: (findings: Finding[]) => void,
): Promise<RepairResult> {
  const { namespace, name } = wanted;
  const isSameJob = ({ repair, plan }: Entry) => {
    const target = mainStep(plan)?.target;
    return repair === replaceMachine.name && target?.namespace === namespace && target.name === name;
  };
  const object = await session.api.get(KINDS.Machine, namespace, name);
  // An earlier run may have deleted it.
  const cluster = object ? clusterKeyOf(object) : entriesOfServer(session).findLast(isSameJob)?.plan.cluster;
  if (!cluster) throw await noSuchMachine(wanted, session);
  if (!splitKey(cluster).name) throw cannotTell(`Machine ${name} does not name its Cluster`);

  let isCauseShown = false;
  const decide = onCluster(cluster, session, (verdict) => {
    const machine = verdict.cluster.machines.find((candidate) => candidate.name === name);
    if (machine && !isCauseShown) showCause(findingsAbout(machine, verdict.findings));
    isCauseShown = true;
    return planReplacement(verdict, name, object?.metadata.uid);
  });
  return carryOutOrResume({ repair: replaceMachine, code: replaceMachine.name, cluster, decide }, session, isSameJob);
}
