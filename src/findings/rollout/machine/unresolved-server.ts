// Before CAPO creates a server, it looks up the image, flavor and networks, and records each in status.resolved.
// Up to CAPO 0.14 a failed look-up sets no condition, so what is missing there is all that the object shows.
import { at, text } from '../../../inventory/fields';
import { KINDS } from '../../../inventory/kinds';
import { createdAt, hasStatus, nameOf, namespaceOf, type KubeObject } from '../../../inventory/object';
import type { Owner } from '../../../model/cluster/chain';
import { cloudReasonIn } from '../../../model/cluster/cloud-errors';
import type { Cluster } from '../../../model/cluster/cluster';
import { LONGEST_SILENCE } from '../../../model/cluster/current-warnings';
import type { Machine } from '../../../model/cluster/machine';
import { whenFalse, whenTrue } from '../../../model/conditions';
import { conditions, fact } from '../../../model/evidence';
import { errorTail, quoteOf, shapeOf } from '../../../model/messages';
import { isBelow } from '../../../model/versions';
import { formatDuration } from '../../../util/time';
import type { Context } from '../../check';
import { lastError, whereToLook, withOwnersError } from '../../kit/controller-error';
import { isOverdue, type Symptom } from '../../kit/symptom';
import { cloudAdvice, type CloudReason } from './cloud-causes';

export const SERVER_REASONS = {
  'image-import-failed': 'The node image is an ORC Image that is not available: its import failed, or does not end.',
  'network-not-resolved': 'CAPO has found the image and flavor, but not the networks or security groups of the ports.',
  'nothing-resolved': 'CAPO has looked up nothing for the server. That is how bad credentials look without the log.',
};
type ServerSymptom = Symptom<CloudReason | keyof typeof SERVER_REASONS>;

const imageNameOf = (server: KubeObject) =>
  text(server, 'spec.image.imageRef.name') ?? text(server, 'spec.image.filter.name');

function unavailableImage(server: KubeObject, { model }: Context): ServerSymptom | undefined {
  const image = model.snapshot.get(KINDS.Image, namespaceOf(server), imageNameOf(server));
  const unavailable = whenFalse(image, 'Available');
  if (!image || !unavailable) return undefined;
  const hasFailed = !whenTrue(image, 'Progressing');
  const shown = (hasFailed ? whenFalse(image, 'Progressing') : undefined) ?? unavailable;
  return {
    reason: 'image-import-failed',
    cause: `its image, ORC Image ${nameOf(image)}, ${hasFailed ? 'has failed' : 'is still being imported'}: ${quoteOf(shown)}`,
    waitsFor: `ORC is importing image ${nameOf(image)}`,
    since: createdAt(server),
    isFault: hasFailed,
    hasOwnCause: hasFailed,
    help: hasFailed
      ? "ORC does not retry this import. Correct the Image's URL or hash, which takes a new Image, or use a release with a working one."
      : "Check the import in Glance, and in ORC's log.",
    evidence: conditions(shown),
  };
}

function fromResolved(
  server: KubeObject,
  machine: Machine | undefined,
  cluster: Cluster,
  context: Context,
): Omit<ServerSymptom, 'evidence'> | undefined {
  const hasImage = text(server, 'status.resolved.imageID') !== undefined;
  const hasFlavor = text(server, 'status.resolved.flavorID') !== undefined;
  const hasPorts = at(server, 'status.resolved.ports') !== undefined;
  const missing = (reason: CloudReason, cause: string, key?: string) => ({
    reason,
    cause,
    key,
    isFault: true,
    hasOwnCause: true,
    ...cloudAdvice({ reason, isFinal: false, object: server, machine }, cluster, context),
  });
  if (!hasImage && !hasFlavor && !hasPorts) {
    return {
      reason: 'nothing-resolved',
      cause: 'CAPO has resolved neither its image nor its flavor',
      help: "That points to the cloud credentials, or to OpenStack's API. No object names the error, but CAPO's log does.",
    };
  }
  const image = imageNameOf(server);
  if (!hasImage) {
    return missing(
      'image-not-found',
      image ? `CAPO cannot resolve image ${image}` : 'CAPO cannot resolve its image',
      image,
    );
  }
  const flavor = text(server, 'spec.flavor');
  const recordsFlavor = !isBelow(context.model.provider('capo')?.version, '0.12.0');
  if (!hasFlavor && flavor && recordsFlavor) {
    return missing('flavor-not-found', `CAPO cannot resolve flavor ${flavor}`, flavor);
  }
  if (hasPorts) return undefined;
  return {
    reason: 'network-not-resolved',
    cause: 'CAPO has not resolved the networks of its ports',
    help: "Check that the networks, subnets and security groups of the machine's template exist. CAPO's log names the one that fails.",
  };
}

/** What an OpenStackServer that reports no error shows of why it has no instance. */
export function unresolvedServer(
  server: KubeObject,
  machine: Machine | undefined,
  cluster: Cluster,
  context: Context,
): ServerSymptom | undefined {
  if (text(server, 'status.instanceID')) return undefined;
  const image = text(server, 'status.resolved.imageID') ? undefined : unavailableImage(server, context);
  if (image) return image;
  const suspected = fromResolved(server, machine, cluster, context);
  const since = createdAt(server);
  const shown = hasStatus(server)
    ? fact(server, 'status.resolved', resolvedParts(server))
    : fact(server, 'status', 'empty');
  return suspected && { ...suspected, since, isUnusual: isOverdue(since, context), evidence: [shown] };
}

/** A wait for the infrastructure provider, with the error that it logs or puts into an event instead of a condition. */
export function withCloudsError<Reason extends string>(
  wait: Symptom<Reason>,
  owner: Owner,
  machine: Machine | undefined,
  cluster: Cluster,
  context: Context,
): Symptom<Reason | CloudReason> {
  const error = lastError(owner, wait.since, cluster, context);
  const object = owner.objects.at(-1);
  const reason = error && cloudReasonIn(error.text);
  if (!error || !object || !reason) {
    // An error that says no more must not replace what the objects have shown.
    return wait.hasOwnCause
      ? { ...whereToLook(owner, context), ...wait }
      : withOwnersError(wait, owner, cluster, context);
  }
  const age = context.model.now - error.time;
  return {
    ...wait,
    reason,
    cause: (age > LONGEST_SILENCE ? `the last error, ${formatDuration(age)} ago: ` : '') + errorTail(error.text, 160),
    key: shapeOf(errorTail(error.text)),
    isFault:
      error.persists ||
      (reason !== 'cloud-error' && reason !== 'cloud-unreachable') ||
      wait.reason === 'nothing-resolved',
    hasOwnCause: true,
    needsLog: owner.provider,
    evidence: [...error.evidence, ...wait.evidence],
    ...cloudAdvice({ reason, isFinal: false, object, machine, message: error.text }, cluster, context),
  };
}

function resolvedParts(server: KubeObject): string {
  const absent = ['imageID', 'flavorID', 'ports'].filter((part) => at(server, `status.resolved.${part}`) === undefined);
  return `has no ${absent.join(', no ')}`;
}
