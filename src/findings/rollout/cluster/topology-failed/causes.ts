// What each kind of error in TopologyReconciled means.
import { list } from '../../../../inventory/fields';
import type { Owner } from '../../../../model/cluster/chain';
import { variablesFault } from '../../../../model/cluster/cluster-class';
import { divergedVersion } from '../../../../model/cluster/diverged-version';
import { isUpgradePlanError } from '../../../../model/cluster/topology';
import { errorTail, quoteOf } from '../../../../model/messages';
import type { AssessedCluster } from '../../../../model/model';
import { extensionIn } from '../../../../model/platform/extensions';
import { LONGEST_BACKOFF } from '../../../../model/platform/recovery';
import { droppedVersionIn } from '../../../../model/platform/stored-versions';
import { parseFailedCall } from '../../../../model/platform/webhooks';
import { isAtLeast } from '../../../../model/versions';
import { present } from '../../../../util/collections';
import type { Context } from '../../../check';
import { explainError, lastError } from '../../../kit/controller-error';
import { searchLog } from '../../../kit/logs';
import { isClassMissingError } from '../../../stack/class-missing';
import { setBackAdvice } from '../set-back-advice';
import type { Describe, TopologyCause } from './reasons';
import { patchFailed, refused, refusedByCapo, refusedByServer, refusedWhateverItHolds } from './refusals';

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

const classNotReady: Describe = (error, cluster, context) => {
  const { clusterClass, className, classNamespace } = cluster;
  if (!className || !/ClusterClass (is )?not (successfully )?reconciled|error reading the ClusterClass/.test(error)) {
    return undefined;
  }
  const fault = variablesFault(clusterClass);
  const common = { reason: 'class-not-ready', hasOwnCause: true, needsLog: 'core' } as const;
  // A class has no condition for most of its errors.
  const owner: Owner = { provider: 'core', objects: present([clusterClass]) };
  const own = !fault && clusterClass && lastError(owner, undefined, cluster, context);
  if (own) {
    const { cause, help, inspect, manual, evidence } = explainError(own, owner, cluster, context);
    return { ...common, summary: `ClusterClass ${className} is not usable: ${cause}`, help, inspect, manual, evidence };
  }
  return {
    ...common,
    summary: `ClusterClass ${className} is not usable: ${fault ? quoteOf(fault) : errorTail(error, 160)}`,
    help: "Restore the template that is missing, or fix what the class's conditions name. A cluster stack's class and templates come from its ClusterStackRelease. If nothing is wrong any more, change any annotation on the ClusterClass, so that Cluster API looks again immediately.",
    inspect: context.commands.kubectl(['describe', 'clusterclass', className], classNamespace),
  };
};

const KINDS_OF_ERROR = [
  causeGone,
  hookFailed,
  upgradePlan,
  patchFailed,
  classNotReady,
  refusedWhateverItHolds,
  refusedByCapo,
  refused,
  refusedByServer,
];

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
