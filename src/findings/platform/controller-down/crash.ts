// Why a provider keeps exiting: by what it needs at its start, and by the last words in its log.
import { fact } from '../../../model/evidence';
import { errorTail } from '../../../model/messages';
import { crashLoopOf } from '../../../model/platform/crash-loop';
import { isRolledOut, type Provider, type ProviderId } from '../../../model/platform/providers';
import { present } from '../../../util/collections';
import type { Context } from '../../check';
import { firstMatch, linesFor, type LogResult } from '../../kit/logs';
import type { Cause } from './cause';
import { extensionObstacle } from './extension';

const KNOWN_EXITS = {
  panic: /^(panic|fatal error): /,
  extension: /ExtensionConfig registry warmup/,
  'missing-kind': /no matches for kind/,
  'lost-lease': /leader election lost/,
  'bad-flag': /^(unknown flag|flag provided but not defined|invalid argument)/,
};
type Exit = keyof typeof KNOWN_EXITS | 'error';

const HELP: Record<Exit, string> = {
  panic:
    'This is a bug of the provider. Correct the object that its log names before the panic, or move to a fixed release.',
  extension: 'Mend the ExtensionConfig that the error names, or delete it if its extension was uninstalled.',
  'missing-kind':
    'Install the CRD of that kind in that version. It belongs to another provider, which is missing or too old.',
  'lost-lease': "It could not renew its lease in time. Check the management cluster's API server and etcd.",
  'bad-flag': "Remove that flag or feature gate from the Deployment, and from its installer's settings.",
  error: 'Fix the error that it logged before it exited.',
};

/** What a provider logged before its last crash: a known cause of an exit, or else its last error. */
function lastWordsOf(provider: ProviderId, context: Context): LogResult<Exit> {
  const lines = linesFor(context, { provider, previous: true, since: undefined });
  const known = firstMatch(context, lines, { provider, previous: true, signatures: KNOWN_EXITS });
  // An error about one object does not end the process.
  const fatal = lines.filter(({ isError, objects }) => isError && !Object.keys(objects).length);
  return known.match ? known : firstMatch(context, fatal, { provider, previous: true, signatures: { error: /./ } });
}

export function crashCause({ id, pods }: Provider, context: Context): Cause | undefined {
  const loops = pods.flatMap((pod) => {
    const loop = crashLoopOf(pod, context.model.now);
    return loop ? [{ pod, ...loop }] : [];
  });
  if (!loops.length) return undefined;
  const restarts = loops.map(({ pod, container, description }) =>
    fact(pod, `status.containerStatuses[${container}]`, description),
  );
  if (loops.some(({ exit }) => exit === 'OOMKilled')) {
    return {
      reason: 'out-of-memory',
      state: 'keeps running out of memory',
      help: "Raise its container's memory limit.",
      evidence: restarts,
    };
  }
  const { match, evidence: logged, inspect, needsLog } = lastWordsOf(id, context);
  const evidence = [...restarts, ...logged];
  const mayBeExtension = id === 'core' && (!match || match.signature === 'extension' || match.signature === 'error');
  const obstacle = mayBeExtension && extensionObstacle(context);
  if (obstacle) {
    const server = obstacle.provider && context.model.provider(obstacle.provider);
    return {
      reason: 'extension-undiscovered',
      state: `exits after each start, because ${obstacle.what}`,
      help: obstacle.help,
      evidence: [...obstacle.evidence, ...evidence],
      inspect: obstacle.inspect,
      needsLog,
      waitsForOther: server !== undefined && !isRolledOut(server),
    };
  }
  return {
    reason: 'crash-loop',
    state: present(['restarts in a loop', match && errorTail(match.text, 160)]).join(': '),
    help: match ? HELP[match.signature] : "The Pod's events and the log of its previous container say why.",
    evidence,
    inspect,
    needsLog,
  };
}
