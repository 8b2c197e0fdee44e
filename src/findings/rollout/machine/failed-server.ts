// A server that exists, or did, and is not running: as the objects report it, and as Nova does with --cloud.
import { NOVA_REASONS, serverIdOf, serverInCloud } from '../../../model/cloud/server';
import type { Cluster } from '../../../model/cluster/cluster';
import { isOnOpenStack, type Machine } from '../../../model/cluster/machine';
import type { ProviderError } from '../../../model/cluster/provider-error';
import { present } from '../../../util/collections';
import { quote } from '../../../util/shell';
import type { Context } from '../../check';
import { deleteAdvice, type Advice } from '../../kit/advice';
import type { Symptom } from '../../kit/symptom';

const { 'server-deletion-hangs': hanging, ...OF_LIVING_MACHINES } = NOVA_REASONS;
export const SERVER_STATE_REASONS = OF_LIVING_MACHINES;
export const SERVER_DELETION_REASONS = { 'server-deletion-hangs': hanging };

export function serverCommand(verb: string, machine: Machine): string | undefined {
  const id = isOnOpenStack(machine) ? serverIdOf(machine) : undefined;
  return id && `openstack server ${verb} ${quote(id)}`;
}

function wayOut({ state, isFinal }: ProviderError, machine: Machine, replace: Advice): Advice & { inspect?: string } {
  if (state === 'deleted') {
    return {
      help: `The provider does not create it again, and the instanceState in its objects is stale. Make sure that whatever deleted it leaves the next one alone. ${replace.help}`,
      manual: replace.manual,
    };
  }
  const inspect = serverCommand('show', machine);
  if (state === 'stopped') {
    return {
      help: 'The provider does not start a server again. Start it in the cloud, unless someone has stopped it on purpose. CAPO notices that within a minute.',
      manual: present([serverCommand('start', machine)]),
      inspect,
    };
  }
  const fault = inspect
    ? 'Only Nova knows the fault, such as "No valid host", and --cloud shows it. Remove that cause first.'
    : 'Look for the fault in the cloud.';
  return isFinal
    ? {
        help: `${fault} ${replace.help} The provider does not look at this server again.`,
        manual: replace.manual,
        inspect,
      }
    : { help: `${fault} The provider keeps trying.`, manual: [], inspect };
}

export function failedServer(
  error: ProviderError,
  machine: Machine,
  cluster: Cluster,
  context: Context,
): Symptom<never> {
  const { cause, state, since, evidence } = error;
  return {
    cause,
    key: state ?? error.key,
    since,
    evidence,
    isFault: true,
    hasOwnCause: true,
    ...wayOut(error, machine, deleteAdvice(machine, cluster, context)),
  };
}

/** Where Nova has been asked, its answer replaces what the objects say about the server. */
export function withNovasAnswer<Reason extends string, NovaReason extends string>(
  symptom: Symptom<Reason>,
  reasons: Record<NovaReason, string>,
  machine: Machine,
  cluster: Cluster,
  context: Context,
): Symptom<Reason | NovaReason> {
  const server = serverInCloud(machine, cluster, context.model);
  if (!server) return symptom;
  const evidence = [...server.evidence, ...symptom.evidence];
  if (!server.trouble || !(server.trouble.reason in reasons)) return { ...symptom, evidence };
  const { reason, cause, help, isFault, needsReplacement, inspect, manual = [] } = server.trouble;
  const replace = needsReplacement ? deleteAdvice(machine, cluster, context) : undefined;
  return {
    reason: reason as NovaReason,
    since: symptom.since,
    key: server.state,
    cause,
    help: present([help, replace?.help]).join(' '),
    manual: [...manual, ...(replace?.manual ?? [])],
    inspect,
    evidence,
    isFault,
    hasOwnCause: true,
    stopsEveryMachine: reason === 'no-capacity',
  };
}
