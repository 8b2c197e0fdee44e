// What the cloud's errors mean, and what has to happen once their cause is gone.
import { list, text } from '../../../inventory/fields';
import type { KubeObject } from '../../../inventory/object';
import { cloudReasonIn } from '../../../model/cluster/cloud-errors';
import { groupOfMachine, type Cluster } from '../../../model/cluster/cluster';
import type { Machine } from '../../../model/cluster/machine';
import { present } from '../../../util/collections';
import { quote } from '../../../util/shell';
import { listOf } from '../../../util/words';
import type { Context } from '../../check';
import { replaceAdvice, wakeAdvice, type Advice } from '../../kit/advice';
import { adviceOnApiError } from '../../kit/api-error-advice';

export const CLOUD_REASONS = {
  credentials: "OpenStack rejects the credentials, or CAPO cannot read them from the cluster's Secret.",
  'cloud-unreachable': "CAPO cannot reach OpenStack's API, or does not trust its certificate.",
  quota: "The project's quota is used up. A rollout needs room for one more machine in each group that rolls.",
  'subnet-full': "The cluster's subnet has no free address.",
  'no-capacity': 'Nova finds no host for the flavor in that availability zone.',
  'image-not-found': 'The node image is not in the cloud, or the project cannot see it.',
  'image-not-active': 'The node image was still being uploaded when CAPO asked for the server.',
  'image-ambiguous': 'Several images match the filter.',
  'flavor-not-found': 'The cloud has no such flavor.',
  'flavor-too-small': 'The flavor or the root volume is too small for the image.',
  'key-pair-not-found': "The credential's user has no such SSH key pair.",
  'cloud-error': 'The infrastructure provider reports another error, which the finding quotes.',
};
export type CloudReason = keyof typeof CLOUD_REASONS;

export const cloudReasonOf = (message: string): CloudReason => cloudReasonIn(message) ?? 'cloud-error';

interface Remedies {
  /** After this, the same server can be created. */
  outside?: (secret: string) => string;
  /** This changes the template, so it takes a new Machine. */
  inCluster?: string;
  /** The old class's Machines would get past it. */
  isOfNewClass?: true;
}

const REMEDIES: Record<CloudReason, Remedies> = {
  credentials: { outside: (secret) => `Correct clouds.yaml in ${secret}. An application credential may have expired.` },
  'cloud-unreachable': {
    outside: (secret) =>
      `Check auth_url and the CA certificate in ${secret}, and that the management cluster can reach OpenStack.`,
  },
  quota: {
    outside: () =>
      "Raise the project's quota or free some of it: a rollout creates the new machine before it deletes the old one.",
  },
  'subnet-full': { outside: () => "Delete unused ports in the subnet, or widen the subnet's allocation pool." },
  'no-capacity': {
    outside: () => "Ask the cloud's operator for capacity.",
    inCluster: "choose another flavor or availability zone in the Cluster's variables",
  },
  'image-not-found': {
    outside: () =>
      'Exactly one image must have that name. Upload or share a missing one and wait until it is active, or remove a duplicate.',
    inCluster: 'correct the variable that its name is made from',
    isOfNewClass: true,
  },
  'image-not-active': {
    outside: () => 'The image exists. Wait until it is active.',
    isOfNewClass: true,
  },
  'image-ambiguous': {
    outside: () => 'Delete or rename the duplicate images, so that exactly one matches.',
    isOfNewClass: true,
  },
  'flavor-not-found': {
    inCluster: "set the Cluster's flavor variable to a flavor that `openstack flavor list` shows",
  },
  'flavor-too-small': {
    inCluster: "set a flavor or a root volume that is large enough for the image in the Cluster's variables",
  },
  'key-pair-not-found': {
    outside: () => "Create the key pair as the credential's user: a key pair does not belong to the project.",
    inCluster: "correct the key's name in the Cluster's variables",
  },
  'cloud-error': {
    outside: () =>
      "If the error names a resource, check it in the cloud. Otherwise send the error to the cloud's operator.",
  },
};

export interface CloudFailure {
  reason: CloudReason;
  /** The error, if the provider has named one. */
  message?: string;
  /** The provider does not try again. */
  isFinal: boolean;
  /** The provider's object that has failed. */
  object: KubeObject;
  machine?: Machine;
}

/** A MachineDeployment drops a failed Machine when its template changes. A control plane waits for it for ever. */
function afterNewTemplate(machine: Machine | undefined, cluster: Cluster, context: Context): Advice {
  if (!machine) return { help: '', manual: [] };
  return groupOfMachine(cluster, machine)?.role === 'deployment'
    ? { help: 'The MachineDeployment then replaces this Machine by itself.', manual: [] }
    : replaceAdvice(machine, cluster, context);
}

function afterFixOutside({ isFinal, object, machine }: CloudFailure, cluster: Cluster, context: Context): Advice {
  if (!isFinal) return wakeAdvice(object, 'CAPO', context);
  if (!machine) return { help: '', manual: [] };
  const { help, manual } = replaceAdvice(machine, cluster, context);
  return { help: `${help} The provider does not retry this server.`, manual };
}

/** Variables have no fixed names, but those of the known stacks say what they set. */
function flavorsOf({ object }: Cluster, failed: KubeObject): string {
  const settings = list(object, 'spec.topology.variables').flatMap((variable) => {
    const [name = '', value] = [text(variable, 'name'), text(variable, 'value')];
    return value && /flavor$/i.test(name) ? [`${name}=${value}`] : [];
  });
  const own = text(failed, 'spec.flavor');
  return present([
    own && `This server asks for flavor ${own}.`,
    settings.length > 0 && `The Cluster now has ${listOf(settings)}.`,
  ]).join(' ');
}

function inspectCommand({ reason, object }: CloudFailure): string | undefined {
  const image = text(object, 'status.resolved.imageID');
  if (reason === 'image-not-active' && image) return `openstack image show ${quote(image)}`;
  if (reason.startsWith('image-')) return 'openstack image list';
  return reason.startsWith('flavor-') ? 'openstack flavor list' : undefined;
}

/** One way out for this error in this state: what removes the cause, and then what gets the Machine going. */
export function cloudAdvice(
  failure: CloudFailure,
  cluster: Cluster,
  context: Context,
): Advice & { inspect?: string; stopsEveryMachine: boolean } {
  const { reason, object, machine, isFinal } = failure;
  const { outside, inCluster, isOfNewClass } = REMEDIES[reason];
  const group = machine && groupOfMachine(cluster, machine);
  const isCorrected = inCluster !== undefined && machine !== undefined && group?.outdated.has(machine) === true;
  const advice = (sentences: (string | false | undefined)[], { manual, retryWithin }: Omit<Advice, 'help'>) => ({
    help: present([reason.startsWith('flavor-') && flavorsOf(cluster, object), ...sentences]).join(' '),
    manual,
    retryWithin,
    inspect: inspectCommand(failure),
    // An unknown error that is final may have been a passing one.
    stopsEveryMachine: !isOfNewClass && !isCorrected && !(reason === 'cloud-error' && isFinal),
  });
  if (isCorrected) {
    const { help, manual } = afterNewTemplate(machine, cluster, context);
    return advice(
      [
        'The Cluster was changed after this Machine was made, and the Machine keeps the old values. Check that the new ones are right.',
        help,
      ],
      { manual },
    );
  }
  // No command yet: a new Machine would fail alike until the Cluster is changed.
  if (!outside) {
    return advice([`To correct it, ${inCluster ?? ''}.`, afterNewTemplate(machine, cluster, context).help], {
      manual: [],
    });
  }
  const name = [object, cluster.infra].map((holder) => text(holder, 'spec.identityRef.name')).find(Boolean);
  const secret = name
    ? `the Secret behind identityRef ${name}`
    : "the Secret that the OpenStackCluster's identityRef names";
  const then = afterFixOutside(failure, cluster, context);
  const needsReplacing = !isFinal && group?.role === 'control-plane';
  const instead =
    inCluster && `Or ${inCluster}${needsReplacing ? ', and then run `kubectl cso replace-machine`' : ''}.`;
  // Such as a Secret that does not exist, which is no matter of the cloud.
  const refusal = adviceOnApiError(failure.message ?? '', cluster, context, 'management');
  if (refusal) return { ...advice([refusal.help, then.help], then), inspect: refusal.inspect };
  return advice([outside(secret), then.help, instead], then);
}
