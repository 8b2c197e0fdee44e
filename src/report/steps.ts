import type { Code } from '../catalog/codes';
import { present } from '../common/collections';
import { UPGRADE_HOOK } from '../model/cluster/addon';
import type { GroupProgress } from '../model/cluster/group-progress';
import { awaitsVersion } from '../model/cluster/groups';
import type { AssessedCluster } from '../model/model';
import { whyNotReady } from '../model/stack/releases';
import { KINDS } from '../snapshot/kinds';
import type { KubeObject } from '../snapshot/object';
import type { Issue } from './causes';
import type { Verdict } from './state';
import type { Step } from './types';

const isOf = (pattern: RegExp) => (issue: { code: Code }) => pattern.test(issue.code);

/** A step that is not done has failed, or is held, if one of its findings says so. */
function statusOf(issues: Issue[], otherwise: Step['status']): Step['status'] {
  if (issues.some(({ severity }) => severity === 'error')) return 'failed';
  return issues.some(({ holds }) => holds) ? 'held' : otherwise;
}

function releaseStep({ cluster: { release, stack }, issues }: Verdict): Step | undefined {
  if (!stack) return undefined;
  const name = 'release';
  const own = issues.filter(isOf(/^(release-not-ready|class-missing)$/));
  if (!release) return { name, status: statusOf(own, 'unknown'), detail: `${stack.className} was not seen` };
  if (release.ready) return { name, status: statusOf(own, 'done'), detail: `${stack.className} is ready` };
  return { name, status: statusOf(own, 'active'), detail: `${stack.className} is not ready: ${whyNotReady(release)}` };
}

function hookStep({ cluster, issues, state }: Verdict): Step | undefined {
  const name = 'hook';
  const { blockingHooks } = cluster.topology;
  const own = issues.filter(
    isOf(/^(hook-(unreachable|blocking)|addon-(applied-condition-lost|hook-lost|missing)|class-not-a-stack)$/),
  );
  if (blockingHooks.length) {
    return {
      name,
      status: statusOf(own, 'active'),
      detail: `${blockingHooks.map(({ hook }) => hook).join(', ')} is blocking`,
    };
  }
  if (cluster.topology.error?.includes('extension handler')) {
    return { name, status: statusOf(own, 'active'), detail: 'the call fails' };
  }
  if (!cluster.stack || !cluster.controlPlane || state === 'creating') return undefined;
  return awaitsVersion(cluster.controlPlane) && !cluster.pendingHooks.length
    ? { name, status: 'pending', detail: `${UPGRADE_HOOK} has not passed yet` }
    : { name, status: 'done', detail: 'nothing is blocking' };
}

function addonStep({ cluster: { stack, addon, progress }, issues }: Verdict): Step | undefined {
  if (!stack) return undefined;
  const name = 'addons';
  const own = issues.filter(isOf(/^addon-/));
  if (progress.addonLeft) {
    return { name, status: statusOf(own, addon?.hook ? 'active' : 'pending'), detail: progress.addonLeft };
  }
  if (!addon) return { name, status: 'unknown', detail: 'the ClusterAddon was not seen' };
  return own.length
    ? { name, status: statusOf(own, 'active'), detail: `the operator has not confirmed ${stack.className}` }
    : { name, status: 'done', detail: `on ${stack.className}` };
}

const seesMachines = ({ progress }: AssessedCluster) => !progress.blind.some(({ kind }) => kind === KINDS.Machine);

function groupStep({ group, change, unready, done, total }: GroupProgress, { cluster, issues }: Verdict): Step {
  const name = group.role === 'control-plane' ? group.name : `workers/${group.name}`;
  if (!seesMachines(cluster)) return { name, status: 'unknown', detail: 'its machines were not seen' };
  const members = present([
    group.object,
    ...group.machines.flatMap(({ object, server }): (KubeObject | undefined)[] => [object, server]),
  ]);
  const own = issues.filter(({ object }) =>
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
export function stepsOf(verdict: Verdict): Step[] {
  const groups = verdict.cluster.progress.groups.map((progress) => groupStep(progress, verdict));
  return present([releaseStep(verdict), hookStep(verdict), addonStep(verdict), ...groups]);
}
