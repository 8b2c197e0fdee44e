import { ANNOTATION } from '../../inventory/keys';
import { KINDS } from '../../inventory/kinds';
import { isDeleting, refOf } from '../../inventory/object';
import { lastActivity } from '../../model/cluster/activity';
import { UPGRADE_HOOK } from '../../model/cluster/addon';
import type { Cluster } from '../../model/cluster/cluster';
import { awaitsVersion } from '../../model/cluster/groups';
import type { BlockingHook } from '../../model/cluster/topology';
import { lastTransition } from '../../model/conditions';
import { conditions, fact } from '../../model/evidence';
import type { AssessedCluster } from '../../model/model';
import { hasOwnGate, lastOwnWrite } from '../../model/upgrade/gate';
import { isReapplyDue } from '../../model/upgrade/reapply';
import { addonTroubles, describeAddonTrouble } from '../../model/workload/addon-trouble';
import { insideOf } from '../../model/workload/workload';
import { present } from '../../util/collections';
import { latest } from '../../util/time';
import { listOf } from '../../util/words';
import type { ClusterCheck, Context } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { atMostWarning, errorOnlyIf, faultTiming, GRACE, waitTiming, type Timing } from '../kit/timing';

const reasons = {
  annotation: 'An annotation on the Cluster holds the upgrade on purpose.',
  'own-gate': '`kubectl cso upgrade` set its gate annotation to apply the addons first, and has not removed it yet.',
  extension: 'Another extension blocks a lifecycle hook.',
};
type Draft = FindingDraft<keyof typeof reasons>;

const annotationEvidence = ({ object }: Cluster, key: string) => fact(object, `metadata.annotations[${key}]`, 'set');

function describeAnnotations(cluster: AssessedCluster, keys: string[]): Draft {
  return {
    reason: 'annotation',
    severity: 'warning',
    since: cluster.topology.since,
    isHold: true,
    object: refOf(cluster.object),
    summary: `annotation ${listOf(keys)} holds the upgrade`,
    help: 'Whoever set the annotation removes it when the upgrade may start.',
    evidence: [...keys.map((key) => annotationEvidence(cluster, key)), ...conditions(cluster.topology.condition)],
  };
}

function describeOwnGate(cluster: AssessedCluster, context: Context): Draft {
  const { addon, topology } = cluster;
  const common = {
    reason: 'own-gate',
    object: refOf(cluster.object),
    help: 'If `kubectl cso upgrade` is no longer running, run it again or run the fix. Removing the annotation by hand can skip the addons.',
  } as const;
  const evidence = [annotationEvidence(cluster, ANNOTATION.ownGate)];
  const since = latest([topology.since, addon && lastTransition(addon.object), lastOwnWrite(cluster)]);
  // While an apply fails or is due, the gate is doing its job. Those states have findings of their own.
  const isFailing = addon?.applied?.status === 'False' && !addon.multiStage;
  if (addon && (addon.hook || isFailing || (isReapplyDue(cluster) && !cluster.progress.addonLeft))) {
    const { dueAt } = waitTiming(context, since, cluster);
    return {
      ...common,
      evidence,
      severity: 'info',
      since,
      dueAt,
      summary: `the gate of \`kubectl cso upgrade\` waits for the ${addon.hook ? 'addon stages' : 'addons'}`,
    };
  }
  const inside = insideOf(cluster);
  const [trouble] = inside && !cluster.progress.addonLeft ? addonTroubles(inside) : [];
  const repair = context.commands.cso(['fix', cluster.name], cluster.namespace);
  if (trouble) {
    const summary = `the gate of \`kubectl cso upgrade\` waits for the addons' Pods: ${describeAddonTrouble(trouble)}`;
    const { dueAt } = waitTiming(context, trouble.since ?? since);
    return { ...common, evidence, severity: 'info', since, dueAt, summary, repair };
  }
  // Right after the patch, the Cluster's conditions still date from before it.
  const timing: Timing = topology.current ? atMostWarning(faultTiming(context, since, cluster)) : { severity: 'info' };
  const isOverdue = timing.severity !== 'info';
  return {
    ...common,
    ...timing,
    evidence,
    isHold: isOverdue,
    summary: isOverdue
      ? 'the gate annotation of `kubectl cso upgrade` still holds the upgrade'
      : 'the gate of `kubectl cso upgrade` holds the upgrade until the addons are applied',
    repair,
  };
}

/** The operator's own hook has no message, and stops blocking as soon as HelmChartApplied is True. */
function isAnotherExtension({ hook, message }: BlockingHook, cluster: Cluster, now: number): boolean {
  const { addon, stack, controlPlane, topology } = cluster;
  if (message || hook !== UPGRADE_HOOK) return true;
  // The condition can still name the hook for a moment after the control plane has been given the version.
  if (controlPlane && !awaitsVersion(controlPlane)) return false;
  const applied = stack && addon?.applied?.status === 'True' ? addon.applied : undefined;
  return applied !== undefined && now - (latest([applied.since, topology.since, lastOwnWrite(cluster)]) ?? 0) > GRACE;
}

function describeExtension({ hook, message }: BlockingHook, cluster: AssessedCluster, context: Context): Draft {
  const { topology, addon } = cluster;
  const since = hook === UPGRADE_HOOK ? latest([topology.since, addon?.applied?.since]) : lastActivity(cluster);
  return {
    reason: 'extension',
    ...errorOnlyIf(!isDeleting(cluster.object), waitTiming(context, since, cluster)),
    object: refOf(cluster.object),
    summary: `another extension blocks ${hook}${message && `: ${message}`}`,
    help: 'Cluster API does not say which extension it is. Find those that handle this hook, and ask their owner.',
    evidence: conditions(topology.condition),
    inspect: context.commands.kubectl(['describe', 'extensionconfigs']),
  };
}

const check: ClusterCheck<keyof typeof reasons> = {
  applies: (cluster) => !cluster.pausedBy,
  optional: (cluster) => (cluster.stack ? [KINDS.ClusterAddon] : []),
  run(cluster, context) {
    // An annotation's message can outlast it by a moment, and is no extension's even then.
    const isAnnotations = ({ message }: BlockingHook) => message.includes(ANNOTATION.upgradeGate);
    const { blockingHooks } = cluster.topology;
    const others = Object.keys(cluster.object.metadata.annotations).filter(
      (key) => key.startsWith(ANNOTATION.upgradeGate) && key !== ANNOTATION.ownGate,
    );
    return present([
      others.length > 0 && blockingHooks.some(isAnnotations) && describeAnnotations(cluster, others),
      hasOwnGate(cluster) && describeOwnGate(cluster, context),
      ...blockingHooks
        .filter((blocking) => !isAnnotations(blocking) && isAnotherExtension(blocking, cluster, context.model.now))
        .map((blocking) => describeExtension(blocking, cluster, context)),
    ]);
  },
};

export const hookBlocking = defineFinding({
  code: 'hook-blocking',
  title: 'Another extension or an annotation holds the upgrade',
  cause:
    "The operator's hook blocks without a message, and only until HelmChartApplied is True. A block with a message, a block of any other hook, or one that outlasts that condition comes from another extension. That is a normal wait until --stuck-after. An annotation whose key begins with before-upgrade.hook.cluster.cluster.x-k8s.io is a deliberate gate, and the cluster is held.",
  help: 'Ask the owner of the extension or the annotation: it may stand for a backup or an approval that is still missing. The plugin removes only the gate that it set itself, with `kubectl cso fix CLUSTER` or a second run of `kubectl cso upgrade`.',
  reasons,
  symptomOfOutage: ['core'],
  steps: ['hook'],
  checks: { cluster: check },
  repair: 'release-gate',
});
