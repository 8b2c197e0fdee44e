import { byCausalOrder, type Finding } from '../diagnosis/causes';
import type { Diagnosis } from '../diagnosis/diagnose';
import type { Verdict } from '../diagnosis/state';
import { KINDS } from '../inventory/kinds';
import { hasStatus, titleOf } from '../inventory/object';
import { isFleet } from '../inventory/snapshot';
import { pendingRetrigger, readAddon, RETRIGGERED, type Addon } from '../model/cluster/addon';
import { addonFault } from '../model/cluster/addon-fault';
import type { Cluster } from '../model/cluster/cluster';
import { runningReleases } from '../model/cluster/running-release';
import { isSilentlyBlocked } from '../model/cluster/topology';
import type { AssessedCluster } from '../model/model';
import { present } from '../util/collections';
import { cannotTell } from '../util/errors';
import { plural } from '../util/words';
import {
  mainStep,
  nothingToDo,
  planned,
  refuse,
  refuseAsBusy,
  type Decision,
  type Refusal,
  type Write,
} from './engine/plan';
import { permit, type Repair } from './engine/repair';
import { showsWrite } from './engine/shows-write';
import { verifyAddonGoal, type AddonGoal } from './kit/addon-goals';
import { failCondition, noteReapplied, rewindSpec, setHook, type AddonWrite } from './kit/addon-writes';
import { clusterTasks, nudging } from './kit/cluster-task';
import { untouchable } from './kit/guards';
import { MAY_PATCH_CLUSTERS } from './kit/nudge';
import { undoMainStep } from './kit/undo';

const NAME = 'retrigger-addon';
const ASK_DOCTOR = '`kubectl cso doctor` says whether anything blocks the cluster.';

/** With such a finding a retrigger cannot work, even if it has only just appeared. */
function isObstacle({ severity, provider, spec, cluster: owner, object, affects }: Finding, cluster: Cluster): boolean {
  const { release } = cluster;
  if (release?.markedReady === false && object.kind === release.object.kind) {
    return object.name === release.id.releaseName && object.namespace === cluster.classNamespace;
  }
  // Another release of the stack has no bearing on this cluster.
  if (!owner && spec.checks.stacks && !affects?.some(({ key }) => key === cluster.key)) return false;
  // A warning is about something that no longer fails, or about one Pod of several.
  if (
    severity === 'warning' ||
    spec.repair === NAME ||
    spec.code === 'addon-reapply-due' ||
    spec.code === 'addon-drifted'
  ) {
    return false;
  }
  if (provider === 'cso') return true;
  return owner?.key === cluster.key && spec.steps.some((step) => step === 'addons' || step === 'release');
}

function refuseForObstacle(cluster: Cluster, findings: Finding[]): Refusal | undefined {
  const obstacle = findings.find((finding) => isObstacle(finding, cluster));
  if (!obstacle) return undefined;
  const isStageWaiting = cluster.addon && addonFault(cluster.addon, cluster) === 'stage-waiting';
  return (isStageWaiting && !obstacle.provider ? refuseAsBusy : refuse)(
    `${obstacle.summary} (${obstacle.code})`,
    present([obstacle.help, obstacle.repair && `Run: ${obstacle.repair}`]).join(' '),
  );
}

function refuseWhileWorking(addon: Addon, { progress: { addonLeft } }: AssessedCluster): Refusal | undefined {
  if (addon.hook) {
    return refuseAsBusy(
      `the operator is still working: ${addonLeft ?? addon.hook}`,
      'Wait for it. `kubectl cso upgrade-check --wait` follows the upgrade.',
    );
  }
  if (!addonLeft && addon.ready) return undefined;
  return refuseAsBusy(
    `there is no fault that a retrigger fixes: ${addonLeft ?? 'the addon is not ready'}`,
    `The upgrade has not run the addon step yet. ${ASK_DOCTOR}`,
  );
}

/** Once a single-stage addon is back on the class, the version marker alone makes the operator do nothing. */
function awaitsOperator(addon: Addon, className: string): boolean {
  const hasEffect = addon.multiStage || addon.applied?.reason === RETRIGGERED || addon.clusterStack !== className;
  return hasEffect && pendingRetrigger(addon) !== undefined;
}

function chooseWrite(addon: Addon, cluster: Cluster, reapply: boolean, now: number): AddonWrite {
  if (addon.multiStage) return setHook(addon, now);
  // The value stays if the apply fails, and an empty or invented one later crashes or hangs the operator.
  const running = runningReleases(cluster).findLast(({ id }) => id.className !== cluster.stack?.className);
  return running && !reapply ? rewindSpec(addon, running.id.className, now) : failCondition(addon, now, reapply);
}

/** Decides whether and how to retrigger the addon. An ignored finding counts here like any other. */
export function planRetrigger({ cluster }: Verdict, diagnosis: Diagnosis, reapply: boolean): Decision<AddonGoal> {
  const { model } = diagnosis;
  const { addon, stack } = cluster;
  const gap = model.snapshot.gap(KINDS.ClusterAddon, cluster.namespace);
  if (gap) throw cannotTell(`the ClusterAddon of ${cluster.key} cannot be read: ${gap.message ?? gap.reason}`);
  const findings = [...diagnosis.findings, ...diagnosis.ignored].sort(byCausalOrder);
  const refusal = untouchable(cluster.object, addon?.object) ?? refuseForObstacle(cluster, findings);
  if (refusal) return refusal;
  if (!stack || !addon) return refuse(`${cluster.key} has no addon from a cluster stack`, ASK_DOCTOR);
  if (!hasStatus(addon.object) || !addon.clusterStack) {
    return refuse('the addon has not finished its first install', `Wait for the install. ${ASK_DOCTOR}`);
  }

  const fault = findings.find((finding) => finding.cluster?.key === cluster.key && finding.spec.repair === NAME);
  const isUnanswered = fault !== undefined && awaitsOperator(addon, stack.className);
  if (isUnanswered && reapply) return refuse(fault.summary, fault.help);
  if (!fault) {
    const busy = refuseWhileWorking(addon, cluster);
    if (busy) return busy;
    if (!reapply) return nothingToDo(`the addon of ${cluster.key} is healthy and on ${stack.className}`);
  }
  const { step, ...described } = chooseWrite(addon, cluster, reapply, model.now);
  const applied: AddonGoal = { type: 'addon-applied', className: stack.className };
  const released: AddonGoal[] = isSilentlyBlocked(cluster.topology) ? [{ type: 'hook-released' }] : [];
  const synced = plural(addon.resources.filter((resource) => resource.synced).length, 'object');
  return planned({
    code: reapply || !fault ? 'reapply' : fault.code,
    cluster: cluster.key,
    ...described,
    // A second write would not wake an operator that has not answered the first.
    steps: isUnanswered ? [] : present([{ ...step, goals: [applied] }, reapply && noteReapplied(cluster)]),
    goals: isUnanswered ? [applied, ...released] : released,
    note:
      addon.multiStage || reapply
        ? undefined
        : `Objects already listed as synced (${synced}) were not rewritten, and keep their old content. \`retrigger-addon --reapply\` rewrites them.`,
  });
}

/** Whether the operator has not yet acted on a retrigger. */
function isUnconsumed(addon: Addon, write: Write): boolean {
  if (write.verb === 'patch' && write.subresource) return addon.applied?.reason === RETRIGGERED;
  const hasStartedStages = addon.hook !== undefined && (addon.stages.length > 0 || !addon.ready);
  return showsWrite(addon.object, write) && addon.applied?.status !== 'False' && !hasStartedStages;
}

/** The hook is blocking, or someone has already asked for the retrigger. */
const isWaitedFor = ({ addon, topology }: Cluster): boolean =>
  isSilentlyBlocked(topology) || (addon !== undefined && pendingRetrigger(addon) !== undefined);

export const retriggerAddon: Repair<AddonGoal, typeof NAME> = {
  name: NAME,
  rbac: {
    role: 'repair-clusters',
    rules: [
      permit(KINDS.ClusterAddon, ['get', 'patch']),
      permit(KINDS.ClusterAddon, ['get', 'patch'], 'status'),
      MAY_PATCH_CLUSTERS,
    ],
  },
  isUrgent: ({ cluster }) => cluster !== undefined && isWaitedFor(cluster),
  tasks(finding, { diagnosis, session, isRequested }) {
    const { cluster } = finding;
    // The stages change workload objects. Across a fleet they run only where an upgrade is waiting for them.
    const isOptional = cluster?.addon?.multiStage && !isWaitedFor(cluster);
    if (isOptional && !isRequested && isFleet(diagnosis.model.scope)) return [];
    const plan = nudging((verdict, fresh) => planRetrigger(verdict, fresh, false));
    return clusterTasks(retriggerAddon, finding, session, plan);
  },
  verify: verifyAddonGoal,
  undo(done, current) {
    const { object } = current;
    const step = mainStep(done);
    if (object && step && object.metadata.uid === step.target.uid && !isUnconsumed(readAddon(object), step.write)) {
      return nothingToDo(
        `the operator has acted on this retrigger, or never received it, so there is nothing to undo on ${titleOf(object)}`,
      );
    }
    return undoMainStep(done, current);
  },
};
