// What each kind of error in TopologyReconciled means. Each function answers only for its own kind.
import { list } from '../../../../inventory/fields';
import { KINDS } from '../../../../inventory/kinds';
import { nameOf } from '../../../../inventory/object';
import {
  patchesWriting,
  patchNamed,
  refusedField,
  refusedInfrastructure,
  type ClassPatch,
} from '../../../../model/class/refused-field';
import { variablesFault } from '../../../../model/cluster/cluster-class';
import { divergedVersion } from '../../../../model/cluster/diverged-version';
import { isUpgradePlanError } from '../../../../model/cluster/topology';
import { fact } from '../../../../model/evidence';
import { errorTail, quoteOf } from '../../../../model/messages';
import type { AssessedCluster } from '../../../../model/model';
import { extensionIn } from '../../../../model/platform/extensions';
import { LONGEST_BACKOFF } from '../../../../model/platform/recovery';
import { droppedVersionIn } from '../../../../model/platform/stored-versions';
import { parseFailedCall } from '../../../../model/platform/webhooks';
import { isAtLeast } from '../../../../model/versions';
import { present, uniqueBy } from '../../../../util/collections';
import { listOf } from '../../../../util/words';
import type { Context } from '../../../check';
import type { FindingDraft } from '../../../finding';
import { searchLog } from '../../../kit/logs';
import { isClassMissingError } from '../../../stack/class-missing';
import { setBackAdvice } from '../set-back-advice';

export const TOPOLOGY_REASONS = {
  'cause-gone':
    'The webhook or class that the error names has been fixed since. Cluster API is backing off, and has not looked again.',
  'hook-failed':
    "A lifecycle hook answered with a failure. Up to Cluster API 1.13, its message is only in Cluster API's log.",
  'version-set-back': "The Cluster's version was lowered after the control plane had been given the higher one.",
  'upgrade-plan-bug': "Cluster API 1.12.0 to 1.12.3 computes a wrong plan from the class's kubernetesVersions.",
  'upgrade-plan-invalid':
    "The class's kubernetesVersions, or its extension, give no valid way to the Cluster's version.",
  'immutable-field': 'The class changes a field that the provider does not allow to change.',
  'invalid-field': 'The API server refuses a field of an object that the class generates.',
  'patch-failed': 'A patch of the class cannot be rendered or applied.',
  'class-not-ready': 'The ClusterClass is not reconciled, or one of its templates is missing.',
};
export type TopologyCause = Omit<
  FindingDraft<keyof typeof TOPOLOGY_REASONS>,
  'severity' | 'object' | 'summary' | 'evidence'
> &
  Partial<Pick<FindingDraft, 'summary' | 'evidence'>>;
type Describe = (error: string, cluster: AssessedCluster, context: Context) => TopologyCause | undefined;

export const isHookFailure = (error: string): boolean => error.includes('got failure response');

/** Where these two causes still exist, they have findings of their own. */
const causeGone: Describe = (error, cluster, { commands }) => {
  if (!parseFailedCall(error) && !isClassMissingError(error)) return undefined;
  return {
    reason: 'cause-gone',
    summary: `Cluster API still reports an error whose cause is gone: ${errorTail(error, 160)}`,
    help: 'Cluster API is backing off. Changing any annotation on the Cluster makes it look again immediately.',
    repair: commands.cso(['fix', cluster.name], cluster.namespace),
    retryWithin: LONGEST_BACKOFF,
  };
};

const hookFailed: Describe = (error, cluster, context) => {
  if (!isHookFailure(error)) return undefined;
  const withMessage = /got failure response with message:? (.+)/s;
  const log = withMessage.test(error)
    ? undefined
    : searchLog(context, {
        provider: 'core',
        about: [cluster.object],
        since: cluster.topology.since,
        signatures: { withMessage },
      });
  const message = withMessage.exec(log?.match?.text ?? error)?.[1];
  const extension = extensionIn(error) ?? 'an extension';
  return {
    reason: 'hook-failed',
    summary: present([`the hook of ${extension} answers with a failure`, message && errorTail(message, 160)]).join(
      ': ',
    ),
    help: message
      ? 'The cause lies with that extension, and its log has the details. Cluster API calls the hook again by itself.'
      : 'The hook\'s message is only in Cluster API\'s log, after the words "got failure response".',
    evidence: log?.evidence,
    needsLog: log?.needsLog,
    inspect: log?.inspect,
  };
};

const upgradePlan: Describe = (error, cluster, context) => {
  if (!isUpgradePlanError(cluster.topology)) return undefined;
  const diverged = divergedVersion(cluster);
  if (diverged?.isSetBack) {
    return {
      reason: 'version-set-back',
      summary: `the Cluster was set back to ${diverged.wanted}, but the control plane has already been given ${diverged.given}`,
      hasOwnCause: true,
      ...setBackAdvice(diverged, cluster, context),
    };
  }
  const core = context.model.provider('core')?.version;
  const mayHaveBug = error.includes('plan must end with') && !isAtLeast(core, '1.12.4');
  const listsVersions = !cluster.clusterClass || list(cluster.clusterClass, 'spec.kubernetesVersions').length > 0;
  return mayHaveBug && listsVersions
    ? {
        reason: 'upgrade-plan-bug',
        hasOwnCause: true,
        help: "Known issue: Cluster API 1.12.0 to 1.12.3 computes a wrong plan from the class's kubernetesVersions. Upgrade Cluster API to 1.12.4 or later, and this upgrade then starts by itself.",
      }
    : {
        reason: 'upgrade-plan-invalid',
        hasOwnCause: true,
        help: "The class's kubernetesVersions, or its upgrade plan extension, must give the Cluster's version and one version of every minor on the way, in ascending order.",
      };
};

function patchTitle({ name, variables }: ClassPatch): string {
  if (!variables.length) return `patch ${name}`;
  return `patch ${name} (from ${variables.length === 1 ? 'variable' : 'variables'} ${listOf(variables)})`;
}

function wayOutOfRefusal(isImmutable: boolean, patches: ClassPatch[], version = 'this version'): string {
  if (isImmutable) {
    return `The provider does not allow this change, and the version cannot be lowered again. If a variable changes the field, give it its old value. Otherwise move to a class for ${version} that keeps the field.`;
  }
  return patches.some(({ variables }) => variables.length)
    ? "Give the variable a valid value in the Cluster's spec.topology.variables, or use a class that corrects the patch."
    : `Correct the field in the class, or move to a class for ${version} that has it right.`;
}

/** CAPO names no field, so the plugin has rendered the class and compared it with the OpenStackCluster. */
const refusedByCapo: Describe = (_, cluster, { model, commands }) => {
  const { key, clusterClass, version, namespace } = cluster;
  const infra = refusedInfrastructure(cluster);
  const fields = model.snapshot.contents.refusedChanges?.find((each) => each.cluster === key)?.fields;
  if (!infra || !fields || !clusterClass) return undefined;
  const patches = uniqueBy(
    fields.flatMap((path) => patchesWriting({ kind: infra.kind, path: `spec.${path}` }, clusterClass)),
    ({ name }) => name,
  );
  const origin = patches.length
    ? `That is written by the class's ${listOf(patches.map(patchTitle))}.`
    : "That comes from the class's template.";
  return {
    reason: 'immutable-field',
    hasOwnCause: true,
    summary: `the class changes ${listOf(fields)} of the OpenStackCluster, which cannot be modified`,
    help: `${origin} ${wayOutOfRefusal(true, patches, version)}`,
    evidence: fields.map((path) => fact(infra, `spec.${path}`, 'differs from what the class renders')),
    inspect: commands.kubectl(
      ['get', KINDS.OpenStackCluster.resource, nameOf(infra), '-o', 'jsonpath={.spec}'],
      namespace,
    ),
  };
};

const refused: Describe = (error, { clusterClass, version }) => {
  const field = refusedField(error);
  const isImmutable = /cannot be modified|immutable/.test(error);
  if (!field && !isImmutable) return undefined;
  const patches = field && clusterClass ? patchesWriting(field, clusterClass) : [];
  const subject = field?.path === 'spec' ? `The error names no field. The ${field.kind}'s spec` : 'That field';
  const origin = patches.length > 0 && `${subject} is written by the class's ${listOf(patches.map(patchTitle))}.`;
  return {
    reason: isImmutable ? 'immutable-field' : 'invalid-field',
    hasOwnCause: true,
    summary:
      field && `the ${field.kind} that the class generates is refused: ${error.slice(error.indexOf(`${field.path}:`))}`,
    help: present([origin, wayOutOfRefusal(isImmutable, patches, version)]).join(' '),
  };
};

const patchFailed: Describe = (error, { clusterClass }) => {
  const [, name] = /(?:for patch|validation of patch) "([^"]+)"/.exec(error) ?? [];
  if (!name) return undefined;
  const patch = (clusterClass && patchNamed(name, clusterClass)) ?? { name, variables: [], switches: [] };
  return {
    reason: 'patch-failed',
    hasOwnCause: true,
    summary: `patch ${name} of the class fails: ${errorTail(error, 160)}`,
    help: `Check ${patchTitle(patch)}. Either a variable is unset or has an unexpected value, or the patch's path does not exist in the template. Set the variable on the Cluster, or use a class that corrects the patch.`,
  };
};

const classNotReady: Describe = (error, { clusterClass, className, classNamespace }, { commands }) => {
  if (!className || !/ClusterClass (is )?not (successfully )?reconciled|error reading the ClusterClass/.test(error)) {
    return undefined;
  }
  const fault = variablesFault(clusterClass);
  return {
    reason: 'class-not-ready',
    hasOwnCause: true,
    summary: `ClusterClass ${className} is not usable: ${fault ? quoteOf(fault) : errorTail(error, 160)}`,
    help: "Restore the template that is missing, or fix what the class's conditions name. A cluster stack's class and templates come from its ClusterStackRelease. If nothing is wrong any more, change any annotation on the ClusterClass, so that Cluster API looks again immediately.",
    inspect: commands.kubectl(['describe', 'clusterclass', className], classNamespace),
  };
};

const KINDS_OF_ERROR = [causeGone, hookFailed, upgradePlan, patchFailed, refusedByCapo, refused, classNotReady];

export function topologyCause(error: string, cluster: AssessedCluster, context: Context): TopologyCause {
  for (const describe of KINDS_OF_ERROR) {
    const cause = describe(error, cluster, context);
    if (cause) return cause;
  }
  return {
    hasOwnCause: !droppedVersionIn(error),
    help: 'The evidence quotes the error. Once you have fixed its cause, change any annotation on the Cluster, so that Cluster API looks again immediately.',
  };
}
