// The error that keeps a controller from its next step. It may stand in a condition, in an event or only in the log.
import type { Evidence } from '../../contract/common';
import { titleOf, type KubeObject } from '../../inventory/object';
import { isDenial, isPanic, isPassingConflict, parseApiError } from '../../model/api-error';
import { abnormalConditions } from '../../model/cluster/abnormal';
import type { Owner } from '../../model/cluster/chain';
import { cloudMessageIn } from '../../model/cluster/cloud-errors';
import type { Cluster } from '../../model/cluster/cluster';
import { currentWarnings, isSince, lastMove, LONGEST_SILENCE } from '../../model/cluster/current-warnings';
import { conditions, eventEvidence } from '../../model/evidence';
import { isAbout, quotableText } from '../../model/logs/entries';
import { errorTail, isWaitMessage, shapeOf } from '../../model/messages';
import { PROVIDERS } from '../../model/platform/providers';
import { LONGEST_BACKOFF } from '../../model/platform/recovery';
import { present, uniqueBy } from '../../util/collections';
import { latest, MINUTE, SECOND } from '../../util/time';
import type { Context } from '../check';
import { wakeAdvice } from './advice';
import { adviceOnApiError } from './api-error-advice';
import { lineEvidence, linesFor, logsOf } from './logs';
import type { Symptom } from './symptom';
import { GRACE } from './timing';

/** Any controller fails once or twice now and then. */
const REPEATS = 3;
/** An error that the plugin does not know may be part of a step, such as a change of etcd's leader, for this long. */
const LONGEST_PASSING = 5 * MINUTE;
/** A controller logs the error just after it has written the event or the condition. */
const SAME_ATTEMPT = 5 * SECOND;

export interface ControllerError {
  text: string;
  time: number;
  evidence: Evidence[];
  /** It has happened again and again, or is a refusal that no retry overcomes. */
  persists: boolean;
  /** The object whose reconciliation fails, if the log shows that. */
  object?: KubeObject;
}

const recurs = (text: string, count: number, lasted: number): boolean =>
  count >= REPEATS &&
  (lasted >= LONGEST_PASSING || isPanic(text) || Boolean(parseApiError(text) ?? cloudMessageIn(text)));

function inLog({ provider, objects }: Owner, since: number | undefined, context: Context): ControllerError | undefined {
  const { now } = context.model;
  if (!provider) return undefined;
  // An error that still happens recurs within the longest back-off.
  const lines = linesFor(context, { provider, about: objects, since: latest([since, now - LONGEST_BACKOFF]) }).filter(
    ({ isError, text }) => isError && !isPassingConflict(text),
  );
  const [newest] = lines;
  if (!newest) return undefined;
  const text = quotableText(newest);
  const time = newest.time ?? now;
  const same = lines.filter((line) => shapeOf(quotableText(line)) === shapeOf(text));
  // The pause between attempts doubles, so it is never much longer than the error has lasted.
  const lasted = time - (same.at(-1)?.time ?? time);
  const persists = recurs(text, same.length, lasted) && now - time <= lasted + GRACE;
  const object = objects.findLast((candidate) => isAbout(newest, candidate));
  return { text, time, persists, object, evidence: [lineEvidence(newest, text)] };
}

function onObjects({ objects }: Owner, cluster: Cluster, { model }: Context): ControllerError[] {
  // A group's controller has many steps, and most fail without an event. So its silence may mean another error.
  const isGroup = cluster.groups.some(({ object }) => objects.includes(object));
  const oldest = isGroup ? model.now - LONGEST_SILENCE : undefined;
  return objects.flatMap((object) => [
    ...currentWarnings(object, cluster, model)
      .filter(({ message }) => !isWaitMessage(message) && !isPassingConflict(message))
      .filter(({ lastSeen }) => isSince(lastSeen, oldest))
      .map((event) => {
        const { message, count, lastSeen = model.now, firstSeen = lastSeen } = event;
        const persists = isDenial(message) || recurs(message, count, lastSeen - firstSeen);
        return { text: message, time: lastSeen, evidence: [eventEvidence(event)], persists };
      }),
    ...abnormalConditions(object)
      .filter(({ message, since }) => parseApiError(message) && isSince(since, lastMove(object, cluster)))
      .map((stated) => ({
        text: stated.message,
        time: stated.since ?? model.now,
        evidence: conditions(stated),
        persists: true,
      })),
  ]);
}

/** The newest error of an owner since it last moved its objects. Any older one has given way to it. */
export function lastError(
  owner: Owner,
  since: number | undefined,
  cluster: Cluster,
  context: Context,
): ControllerError | undefined {
  const actedOn = owner.objects.at(-1);
  const logged = inLog(owner, latest([since, actedOn && lastMove(actedOn, cluster)]), context);
  const [stated] = onObjects(owner, cluster, context)
    .filter(({ time }) => isSince(time, since))
    .sort((a, b) => b.time - a.time);
  if (!logged || !stated) return logged ?? stated;
  if (Math.abs(logged.time - stated.time) > SAME_ATTEMPT) return logged.time > stated.time ? logged : stated;
  return { ...logged, persists: logged.persists || stated.persists };
}

export const titleOfOwner = ({ provider }: Owner): string => (provider ? PROVIDERS[provider].title : 'its provider');

/** Where to look when no error is known: the owner's log, or else its object. */
export function whereToLook(
  { provider, objects }: Owner,
  context: Context,
): Pick<Symptom<never>, 'needsLog' | 'inspect'> {
  if (provider) return { needsLog: provider, inspect: logsOf(provider, context) };
  const object = objects.at(-1);
  const words = object && ['describe', object.kind.toLowerCase(), object.metadata.name];
  return { inspect: words && context.commands.kubectl(words, object.metadata.namespace) };
}

type Explanation = Omit<Symptom<never>, 'reason'> & { cause: string };

/** What an owner's error means, and what to do about it. */
export function explainError(error: ControllerError, owner: Owner, cluster: Cluster, context: Context): Explanation {
  const { text, evidence, persists } = error;
  const title = titleOfOwner(owner);
  const actedOn = error.object ?? owner.objects.at(-1);
  const common = { ...whereToLook(owner, context), evidence, isFault: persists };
  const refusal = adviceOnApiError(text, cluster, context);
  const wake = actedOn && wakeAdvice(actedOn, title, context);
  const thenWake = (fix: string) => ({ ...wake, help: present([fix, wake?.help]).join(' ') });
  if (refusal) return { ...common, ...refusal, ...thenWake(refusal.help), stopsEveryMachine: true };
  const quoted = { ...common, cause: errorTail(text, 160), key: shapeOf(text) };
  if (isPanic(text)) {
    const help = `That is a bug in ${title}, so neither a restart nor a new Machine helps. The stack trace in its log names the function. Look for that in the provider's release notes, and upgrade to a version that has the fix.`;
    return { ...quoted, help };
  }
  const subject = actedOn ? titleOf(actedOn) : 'it';
  const help = `The plugin does not know this error. In the log of ${title}, the lines about ${subject} before it show which step fails, and on which object. Correct that object.`;
  return { ...quoted, ...thenWake(help) };
}

/** A wait, with the error of the controller that it waits for, if that has one. */
export function withOwnersError<Reason extends string>(
  wait: Symptom<Reason>,
  owner: Owner,
  cluster: Cluster,
  context: Context,
): Symptom<Reason> {
  const error = lastError(owner, wait.since, cluster, context);
  if (!error) return { ...whereToLook(owner, context), ...wait };
  const explained = explainError(error, owner, cluster, context);
  return {
    ...wait,
    manual: undefined,
    ...explained,
    cause: `${titleOfOwner(owner)} fails: ${explained.cause}`,
    evidence: uniqueBy([...explained.evidence, ...wait.evidence], ({ object, field }) => `${object.kind} ${field}`),
  };
}
