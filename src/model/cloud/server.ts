// A Machine's server as Nova has it. CAPO does not poll a running server, and never records a server's fault.
import type { Evidence } from '../../contract/common';
import type { CloudServer } from '../../inventory/cloud';
import { text } from '../../inventory/fields';
import { present } from '../../util/collections';
import { quote } from '../../util/shell';
import type { Cluster } from '../cluster/cluster';
import type { Machine } from '../cluster/machine';
import type { Model } from '../model';
import { adviceOnBoot, bootOf, withoutPrefix } from './console';
import { cloudOf } from './readings';

export const NOVA_REASONS = {
  'no-capacity': 'Nova finds no host for the flavor in that availability zone.',
  'server-failed': 'The server has stopped or failed since it was created.',
  'boot-failed': "With --cloud: the server's console log shows why cloud-init or kubeadm failed.",
  'server-deletion-hangs': 'With --cloud: Nova does not finish deleting the server, or the server is locked.',
};

export interface ServerTrouble {
  reason: keyof typeof NOVA_REASONS;
  /** A clause that can follow "Machine x has no Node: ". */
  cause: string;
  help: string;
  /** It does not pass by itself. */
  isFault: boolean;
  /** Only a new Machine helps, once the cause is fixed. `help` does not say so. */
  needsReplacement: boolean;
  inspect?: string;
  manual?: string[];
}

export interface ServerInCloud {
  state: 'building' | 'running' | 'stopped' | 'failed' | 'deleting' | 'gone';
  /** The console log shows that kubeadm has joined, so what is missing is the Node's providerID. */
  hasJoined: boolean;
  isLocked: boolean;
  evidence: Evidence[];
  /** Absent if the cloud shows nothing wrong. */
  trouble?: ServerTrouble;
}

export function serverIdOf({ object, infra, server }: Machine): string | undefined {
  const fromProviderId = /^openstack:\/\/[^/]*\/([\w-]+)$/.exec(text(object, 'spec.providerID') ?? '')?.[1];
  return text(server, 'status.instanceID') ?? text(infra, 'status.instanceID') ?? fromProviderId;
}

/** The command that brings a server back from each state in which it stays. */
const RESUME: Record<string, string> = {
  SHUTOFF: 'start',
  PAUSED: 'unpause',
  SUSPENDED: 'resume',
  SHELVED: 'unshelve',
  SHELVED_OFFLOADED: 'unshelve',
  RESCUE: 'unrescue',
};

const command = (verb: string, { id }: CloudServer) => `openstack ${verb} ${quote(id)}`;

function stateOf({ status, taskState }: CloudServer): ServerInCloud['state'] {
  if (status.endsWith('DELETED')) return 'gone';
  if (taskState === 'deleting') return 'deleting';
  if (status === 'ERROR') return 'failed';
  if (status === 'BUILD') return 'building';
  return Object.hasOwn(RESUME, status) ? 'stopped' : 'running';
}

function failure(server: CloudServer): ServerTrouble {
  const { fault } = server;
  const common = { isFault: true, needsReplacement: true, inspect: command('server show', server) };
  if (fault?.includes('No valid host')) {
    return {
      ...common,
      reason: 'no-capacity',
      cause: `Nova could not place its server: ${fault}`,
      help: "No host has room for the flavor in that availability zone, or a server group with hard anti-affinity has a member on every host. Choose another flavor, zone or server group, or ask the cloud's operator for capacity.",
    };
  }
  return {
    ...common,
    reason: 'server-failed',
    cause: `Nova has its server in state ERROR${fault ? `: ${fault}` : ', and gives no fault'}`,
    help: "If new servers fail in the same way, send the server's ID and its fault to the cloud's operator.",
  };
}

function ofDeletion(server: CloudServer, state: ServerInCloud['state']): ServerTrouble | undefined {
  if (state !== 'deleting') return undefined;
  return {
    reason: 'server-deletion-hangs',
    needsReplacement: false,
    cause: present(['Nova has begun to delete its server, and has not finished', server.fault]).join(': '),
    help: "The server's host is probably down or stuck, which only the cloud's operator can fix. Send them the server's ID. Do not remove the Machine's finalizer: the server would stay, and count against the quota.",
    isFault: false,
    inspect: command('server show', server),
  };
}

function ofBoot(server: CloudServer): ServerTrouble | undefined {
  const boot = bootOf(server.console ?? []);
  if (!('error' in boot)) return undefined;
  return {
    reason: 'boot-failed',
    cause: `its console log says: ${boot.error}`,
    help: adviceOnBoot(boot.error),
    isFault: boot.outcome === 'failed',
    needsReplacement: true,
    inspect: command('console log show', server),
  };
}

function troubleOf(server: CloudServer, state: ServerInCloud['state']): ServerTrouble | undefined {
  if (state === 'failed') return failure(server);
  if (state === 'gone' || state === 'deleting') {
    return {
      reason: 'server-failed',
      cause: `its server ${state === 'gone' ? 'was' : 'is being'} deleted in the cloud`,
      help: 'Cluster API did not ask for that. Find out what did, or it may delete the next server too. If the cloud credential has changed, make sure first that it is for the same project.',
      isFault: true,
      needsReplacement: true,
    };
  }
  if (state !== 'stopped') return ofBoot(server);
  return {
    reason: 'server-failed',
    cause: `Nova has its server in state ${server.status}`,
    help: 'CAPO does not bring a server back. Do that yourself, unless someone has stopped it on purpose.',
    isFault: true,
    needsReplacement: false,
    inspect: command('server event list', server),
    manual: [command(`server ${RESUME[server.status] ?? 'start'}`, server)],
  };
}

function evidenceOf({ id, status, taskState, fault, console = [], consoleProblem }: CloudServer): Evidence[] {
  const fact = (field: string, value: string | undefined) =>
    value && { object: { kind: 'Server', namespace: null, name: id }, field, value };
  return present([
    fact('status', taskState ? `${status} (${taskState})` : status),
    fact('fault', fault),
    ...console.map((line) => fact('console', withoutPrefix(line))),
    fact('console', consoleProblem && `not read: ${consoleProblem}`),
  ]);
}

/** Undefined without `--cloud`, and for a Machine that is healthy or has no server. Where it differs from the objects, it is right. */
export function serverInCloud(machine: Machine, cluster: Cluster, model: Model): ServerInCloud | undefined {
  const id = serverIdOf(machine);
  const server = cloudOf(cluster, model)?.servers?.find((candidate) => candidate.id === id);
  if (!server) return undefined;
  const state = stateOf(server);
  return {
    state,
    hasJoined: bootOf(server.console ?? []).outcome === 'joined',
    isLocked: server.isLocked === true,
    evidence: evidenceOf(server),
    trouble: machine.stage === 'deleting' ? ofDeletion(server, state) : troubleOf(server, state),
  };
}
