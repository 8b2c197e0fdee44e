import type { CloudServer } from '../../../inventory/cloud';
import { at, flag, text } from '../../../inventory/fields';
import { tellingLines } from '../../../model/cloud/console';
import { serverIdOf } from '../../../model/cloud/server';
import type { Cluster } from '../../../model/cluster/cluster';
import { dependsOnProvider, isOnOpenStack, type Machine } from '../../../model/cluster/machine';
import { providerError } from '../../../model/cluster/provider-error';
import { unlessTrue } from '../../../model/conditions';
import { redactMessage } from '../../../util/redact';
import { oneLine } from '../../../util/words';
import type { Project } from './project';
import { declinedWith, problemOf, Unreadable } from './unreadable';

/** cloud-init prints about a hundred lines of host keys and summaries after kubeadm's last. */
const CONSOLE_LINES = 500;
const LONGEST_FAULT = 1000;

/** The Machines whose server can say more than their objects do. */
export const machinesInDoubt = ({ machines }: Cluster): Machine[] =>
  machines.filter(
    (machine) =>
      isOnOpenStack(machine) &&
      serverIdOf(machine) !== undefined &&
      (machine.stage === 'ready'
        ? (unlessTrue(machine.object, 'InfrastructureReady') ?? providerError(machine))
        : dependsOnProvider(machine)),
  );

/** Undefined if Nova does not know it. Its list of servers leaves out some faults, so each is read by itself. */
export async function readServer(id: string, project: Project): Promise<unknown> {
  const answer = await project.get('compute', ['servers', id]).catch(declinedWith(404));
  if (answer && !text(answer, 'server.status')) throw new Unreadable("Nova's answer is not a server");
  return at(answer, 'server');
}

async function readConsole(id: string, project: Project): Promise<Pick<CloudServer, 'console' | 'consoleProblem'>> {
  try {
    return { console: tellingLines(project.scrub(await project.consoleLog(id, CONSOLE_LINES))) };
  } catch (error) {
    // Some hypervisors have no console log, and a server that has just started has none yet.
    return { consoleProblem: problemOf(error).message };
  }
}

export async function serverOf(machine: Machine, project: Project): Promise<CloudServer> {
  const id = serverIdOf(machine) ?? '';
  const server = await readServer(id, project);
  const status = text(server, 'status') ?? 'DELETED';
  const fault = text(server, 'fault.message');
  return {
    id,
    status,
    taskState: text(server, 'OS-EXT-STS:task_state'),
    isLocked: flag(server, 'locked') || undefined,
    fault: fault && redactMessage(oneLine(project.scrub(fault)).slice(0, LONGEST_FAULT)),
    ...(machine.stage === 'joining' && status === 'ACTIVE' && (await readConsole(id, project))),
  };
}
