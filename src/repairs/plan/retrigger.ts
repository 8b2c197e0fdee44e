import { byCausalOrder, type Finding } from '../../diagnosis/causes';
import type { Diagnosis } from '../../diagnosis/diagnose';
import type { Verdict } from '../../diagnosis/state';
import type { Code } from '../../findings';
import { KINDS } from '../../inventory/kinds';
import { hasStatus } from '../../inventory/object';
import type { Addon } from '../../model/cluster/addon';
import type { Cluster } from '../../model/cluster/cluster';
import { runningReleases } from '../../model/cluster/running-release';
import { isSilentlyBlocked } from '../../model/cluster/topology';
import { present } from '../../util/collections';
import { cannotTell } from '../../util/errors';
import { plural } from '../../util/words';
import { failCondition, rewindSpec, setHook, type AddonWrite } from './addon-writes';
import { untouchable } from './guards';
import { nothingToDo, refuse, targetOf, type Decision } from './plan';

export const RETRIGGERABLE: Code[] = ['addon-applied-condition-lost', 'addon-hook-lost', 'addon-behind-stack'];

/** With one of these a retrigger cannot work, however short it has lasted. */
const OBSTACLES: Code[] = [
  'addon-spec-invalid',
  'addon-missing',
  'class-not-a-stack',
  'class-missing',
  'workload-unreachable',
  'addon-release-unavailable',
  'addon-config-invalid',
  'addon-template-failed',
  'addon-apply-failed',
  'addon-stage-waiting',
];

function isObstacle({ code, severity, provider, cluster: owner, object }: Finding, cluster: Cluster): boolean {
  // A warning of these kinds is about something that no longer fails, or about one Pod of several.
  if (severity === 'warning' && code !== 'release-not-ready') return false;
  if (owner?.key === cluster.key && OBSTACLES.includes(code)) return true;
  if (code === 'release-not-ready') {
    return cluster.release?.markedReady === false && object.name === cluster.release.id.releaseName;
  }
  return (
    provider === 'cso' &&
    ['controller-down', 'hook-unreachable', 'webhook-unreachable', 'addon-spec-invalid'].includes(code)
  );
}

function chooseWrite(addon: Addon, cluster: Cluster, reapply: boolean, now: number): AddonWrite {
  if (addon.multiStage) return setHook(addon);
  // The value stays if the apply fails, and an empty or invented one later crashes or hangs the operator.
  const running = runningReleases(cluster).findLast(({ id }) => id.className !== cluster.stack?.className);
  return running && !reapply ? rewindSpec(addon, running.id.className) : failCondition(addon, now, reapply);
}

/** Decides whether and how to retrigger the addon. Ignoring a finding does not take it out of the way. */
export function decideRetrigger({ cluster }: Verdict, diagnosis: Diagnosis, reapply: boolean): Decision {
  const { model } = diagnosis;
  const { addon, stack } = cluster;
  const gap = model.snapshot.gap(KINDS.ClusterAddon, cluster.namespace);
  if (gap) throw cannotTell(`the ClusterAddon of ${cluster.key} cannot be read: ${gap.message ?? gap.reason}`);
  const guard = untouchable(cluster.object, addon?.object);
  if (guard) return guard;
  const findings = [...diagnosis.findings, ...diagnosis.ignored].sort(byCausalOrder);
  const obstacle = findings.find((finding) => isObstacle(finding, cluster));
  if (obstacle) {
    return refuse(
      `${obstacle.summary} (${obstacle.code})`,
      present([obstacle.help, obstacle.repair && `Run: ${obstacle.repair}`]).join(' '),
      obstacle.code === 'addon-stage-waiting',
    );
  }
  if (!stack || !addon) {
    return refuse(
      `${cluster.key} has no addon of a cluster stack`,
      '`kubectl cso doctor` says what holds it, if anything does.',
    );
  }
  if (!hasStatus(addon.object) || !addon.clusterStack) {
    return refuse(
      'the addon has not finished its first install, and spec.clusterStack is empty',
      'Wait for the install. `kubectl cso doctor` says if it is stuck.',
    );
  }

  const signature = findings.find(
    (finding) => finding.cluster?.key === cluster.key && RETRIGGERABLE.includes(finding.code),
  );
  const blocked = isSilentlyBlocked(cluster.topology);
  if (!signature) {
    const { addonLeft } = cluster.progress;
    if (addon.hook) {
      return refuse(
        `the operator is still at work: ${addonLeft ?? addon.hook}`,
        'Let it finish. `kubectl cso upgrade-check --wait` follows it.',
        true,
      );
    }
    if (addonLeft || !addon.ready) {
      return refuse(
        `no fault that a retrigger mends: ${addonLeft ?? 'the addon is not ready'}`,
        'The upgrade has yet to run the addon step. `kubectl cso doctor` says what holds it, if anything does.',
        true,
      );
    }
    if (!reapply) return nothingToDo(`the addon of ${cluster.key} is healthy and on ${stack.className}`);
  }

  const synced = addon.resources.filter((resource) => resource.synced).length;
  return {
    kind: 'plan',
    plan: {
      code: reapply || !signature ? 'reapply' : signature.code,
      cluster: cluster.key,
      target: targetOf(addon.object),
      ...chooseWrite(addon, cluster, reapply, model.now),
      goals: [
        { type: 'addon-applied', className: stack.className },
        ...(blocked ? [{ type: 'hook-released' as const }] : []),
      ],
      nudge: [],
      note:
        addon.multiStage || reapply
          ? undefined
          : `Objects already listed as synced (${plural(synced, 'object')}) were not rewritten, and keep their old content. \`retrigger-addon --reapply\` rewrites them.`,
    },
  };
}
