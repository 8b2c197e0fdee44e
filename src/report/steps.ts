import type { StepReport } from '../contract/cluster';
import type { Finding } from '../diagnosis/causes';
import type { Verdict } from '../diagnosis/state';
import type { FindingSpec } from '../findings/finding';
import { KINDS } from '../inventory/kinds';
import type { KubeObject } from '../inventory/object';
import { UPGRADE_HOOK } from '../model/cluster/addon';
import { hasHookCallFailed } from '../model/cluster/addon-fault';
import type { GroupProgress } from '../model/cluster/group-progress';
import { awaitsVersion } from '../model/cluster/groups';
import type { AssessedCluster } from '../model/model';
import { whyNotReady } from '../model/stack/releases';
import { present } from '../util/collections';

const marking =
  (step: FindingSpec['steps'][number]) =>
  ({ spec }: Finding) =>
    spec.steps.includes(step);

/** A step that is not done has failed, or is held, if one of its findings says so. */
function statusOf(findings: Finding[], otherwise: StepReport['status']): StepReport['status'] {
  if (findings.some(({ severity }) => severity === 'error')) return 'failed';
  return findings.some(({ isHold }) => isHold) ? 'held' : otherwise;
}

function releaseStep({ cluster: { release, stack }, findings }: Verdict): StepReport | undefined {
  if (!stack) return undefined;
  const name = 'release';
  const own = findings.filter(marking('release'));
  if (!release) return { name, status: statusOf(own, 'unknown'), detail: `${stack.className} was not seen` };
  if (release.ready) return { name, status: statusOf(own, 'done'), detail: `${stack.className} is ready` };
  return { name, status: statusOf(own, 'active'), detail: `${stack.className} is not ready: ${whyNotReady(release)}` };
}

function hookStep({ cluster, findings, state }: Verdict): StepReport | undefined {
  const name = 'hook';
  // The condition can still name the hook for a while after the control plane has been given the version.
  const hasPassed = cluster.controlPlane !== undefined && !awaitsVersion(cluster.controlPlane);
  const blockingHooks = cluster.topology.blockingHooks.filter(({ hook }) => hook !== UPGRADE_HOOK || !hasPassed);
  const own = findings.filter(marking('hook'));
  if (blockingHooks.length) {
    return {
      name,
      status: statusOf(own, 'active'),
      detail: `${blockingHooks.map(({ hook }) => hook).join(', ')} is blocking`,
    };
  }
  if (hasHookCallFailed(cluster.topology)) {
    return { name, status: statusOf(own, 'active'), detail: 'the call fails' };
  }
  if (!cluster.stack || !cluster.controlPlane || state === 'creating') return undefined;
  return awaitsVersion(cluster.controlPlane) && !cluster.pendingHooks.length
    ? { name, status: 'pending', detail: `${UPGRADE_HOOK} has not passed yet` }
    : { name, status: 'done', detail: 'nothing is blocking' };
}

function addonStep({ cluster: { stack, addon, progress }, findings }: Verdict): StepReport | undefined {
  if (!stack) return undefined;
  const name = 'addons';
  const own = findings.filter(marking('addons'));
  if (progress.addonLeft) {
    return { name, status: statusOf(own, addon?.hook ? 'active' : 'pending'), detail: progress.addonLeft };
  }
  if (!addon) return { name, status: 'unknown', detail: 'the ClusterAddon was not seen' };
  if (!own.length) return { name, status: 'done', detail: `on ${stack.className}` };
  if (own.some(({ code }) => code === 'addon-drifted')) {
    const detail = `on ${stack.className}, but the workload cluster differs from its charts`;
    return { name, status: statusOf(own, 'done'), detail };
  }
  const isAboutPods = own.every(({ evidence }) => evidence.some(({ inWorkload }) => inWorkload));
  const detail = isAboutPods
    ? `on ${stack.className}, but not all their Pods are ready`
    : `the operator has not confirmed ${stack.className}`;
  return { name, status: statusOf(own, 'active'), detail };
}

const seesMachines = ({ progress }: AssessedCluster) => !progress.gaps.some(({ kind }) => kind === KINDS.Machine);

function groupStep({ group, change, unready, done, total }: GroupProgress, { cluster, findings }: Verdict): StepReport {
  const name = group.role === 'control-plane' ? group.name : `workers/${group.name}`;
  if (!seesMachines(cluster)) return { name, status: 'unknown', detail: 'its machines were not seen' };
  const members = present([
    group.object,
    ...group.machines.flatMap(({ object, server }): (KubeObject | undefined)[] => [object, server]),
  ]);
  const own = findings.filter(({ object }) =>
    members.some(({ kind, metadata }) => kind === object.kind && metadata.name === object.name),
  );
  const status = (change ?? unready) ? statusOf(own, awaitsVersion(group) ? 'pending' : 'active') : 'done';
  return {
    name,
    status,
    detail: `${done}/${total} machines up to date${group.target ? ` on ${group.target}` : ''}`,
    done,
    total,
  };
}

/** The upgrade as the steps that it goes through, in their order. */
export function stepsOf(verdict: Verdict): StepReport[] {
  const groups = verdict.cluster.progress.groups.map((progress) => groupStep(progress, verdict));
  return present([releaseStep(verdict), hookStep(verdict), addonStep(verdict), ...groups]);
}
