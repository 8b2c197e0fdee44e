import { numberAt } from '../../inventory/fields';
import type { KubeObject } from '../../inventory/object';
import { latest } from '../../util/time';
import { newCondition, oldCondition, type Condition } from '../conditions';
import { UPGRADE_HOOK } from './addon';

export interface BlockingHook {
  hook: string;
  message: string;
}

/** What the Cluster's TopologyReconciled condition says, in the wording of any version. */
export interface Topology {
  condition?: Condition;
  /** Whether it reflects the Cluster's current spec. */
  current: boolean;
  /** When its status or message last changed. */
  since?: number;
  error?: string;
  blockingHooks: BlockingHook[];
}

function parseHooks(message: string): BlockingHook[] {
  const [, listed] = /Following hooks are blocking[^:]*: ([\s\S]*?)(?:\n {2}\* |$)/.exec(message) ?? [];
  const matches = listed
    ? listed.split(/; (?=(?:Before|After)[A-Z]\w+(?::|;|$))/).map((item) => /^(\w+):?([\s\S]*)$/.exec(item))
    : message.split(/; (?=hook ")/).map((item) => /hook "(\w+)" is blocking:?([\s\S]*)$/.exec(item));
  return matches.flatMap((match) => (match?.[1] ? [{ hook: match[1], message: match[2]?.trim() ?? '' }] : []));
}

export function readTopology(cluster: KubeObject): Topology {
  const modern = newCondition(cluster, 'TopologyReconciled');
  const legacy = oldCondition(cluster, 'TopologyReconciled');
  const condition = modern ?? legacy;
  // Another controller writes status.observedGeneration, and may do so before the topology is reconciled.
  const observed = modern ? modern.observedGeneration : numberAt(cluster, 'status.observedGeneration');
  const failing = condition?.status === 'False' ? condition : undefined;
  const isError = /ReconcileFailed$|^ClusterClassNotReconciled$/.test(failing?.reason ?? '');
  return {
    condition,
    current: observed !== undefined && observed === cluster.metadata.generation,
    // The older condition's time also moves when only its message does.
    since: latest([modern?.since, legacy?.since]),
    error: isError ? failing?.message || failing?.reason : undefined,
    blockingHooks: failing && !isError ? parseHooks(failing.message) : [],
  };
}

/** CSO's hook is the one that blocks without a message. */
export function isSilentlyBlocked({ blockingHooks }: Topology): boolean {
  return blockingHooks.some(({ hook, message }) => hook === UPGRADE_HOOK && !message);
}

export const isUpgradePlanError = ({ error }: Topology): boolean => error?.includes('upgrade plan') === true;
