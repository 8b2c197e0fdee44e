import { groupBy, present } from '../../../util/collections';
import { listOf } from '../../../util/words';
import type { Cluster } from '../../cluster/cluster';
import type { Group } from '../../cluster/groups';
import { compareExactly } from '../../versions';

export interface BarredWay {
  /** `unknown`: there may be a way back, but it cannot be established. */
  state: 'closed' | 'unknown';
  reason:
    | 'machine-joined'
    | 'etcd-member'
    | 'other-minor'
    | 'class-gone'
    | 'class-unclear'
    | 'control-plane-unsafe'
    | 'unreadable';
  /** Completes "There is no way back, because …". */
  why: string;
  /** Sentences about where the addons and the nodes stand. */
  standing: string[];
  /** What to do instead. */
  forward: string;
}

export const isAbove = (version: string | undefined, other: string | undefined): boolean =>
  (compareExactly(version, other) ?? 0) > 0;

function describeAddon({ addon }: Cluster): string {
  if (!addon?.clusterStack) return 'The addons are not recorded as installed.';
  const done = addon.stages.filter(({ phase }) => phase === 'done').map(({ name }) => name);
  const stages = done.length ? `, and the new release has been applied in ${listOf(done, Infinity)}` : '';
  return `The addons are on ${addon.clusterStack}${stages}.`;
}

function describeGroup({ role, name, machines }: Group): string {
  const byState = groupBy(machines, ({ version = 'an unknown version', nodeName }) =>
    nodeName ? `on ${version}` : `on ${version} without a Node`,
  );
  const counts = [...byState].map(([state, members]) => `${members.length} ${state}`);
  return `${role === 'control-plane' ? 'Control plane Machines' : `Machines of ${name}`}: ${counts.join(', ')}.`;
}

export function wayForward({ version = 'the new version', controlPlane }: Cluster): string {
  // An abort may have set the control plane back just before a new Machine joined.
  const joined = controlPlane?.machines.filter(({ nodeName }) => nodeName).map((machine) => machine.version) ?? [];
  const target = present([controlPlane?.version, ...joined]).reduce((a, b) => (isAbove(b, a) ? b : a), version);
  const setAgain = target === version ? '' : `set the Cluster to ${target} and its class again, `;
  return `The way forward is to finish the upgrade: ${setAgain}fix what blocks it, and let the machines reach ${target}. If the release itself is faulty, \`kubectl cso upgrade --to\` switches to a corrected release of ${target}.`;
}

export function barred(
  cluster: Cluster,
  state: BarredWay['state'],
  reason: BarredWay['reason'],
  why: string,
  forward = wayForward(cluster),
): BarredWay {
  const groups = cluster.groups.filter(({ machines }) => machines.length > 0);
  return { state, reason, why, standing: [describeAddon(cluster), ...groups.map(describeGroup)], forward };
}
