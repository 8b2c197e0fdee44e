import { list, numberAt, text, texts, time } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import { nameOf, type KubeObject } from '../../inventory/object';
import { earliest, MINUTE, parseDuration, SECOND } from '../../util/time';
import { condition } from '../conditions';
import { groupOfMachine, type Cluster } from './cluster';
import type { Machine } from './machine';

/** The kubeadm control plane provider's record of a remediation. */
export interface Remediation {
  /** The Machine that was deleted. */
  machine?: string;
  startedAt?: number;
  /** How many replacements had failed before this one was created. */
  retryCount: number;
}

function readRecord(object: KubeObject, annotation: string): Remediation | undefined {
  const value = object.metadata.annotations[annotation];
  if (value === undefined) return undefined;
  try {
    const data: unknown = JSON.parse(value);
    return {
      machine: text(data, 'machine'),
      startedAt: time(data, 'timestamp'),
      retryCount: numberAt(data, 'retryCount') ?? 0,
    };
  } catch {
    // A bundle of format 1 keeps the annotation without its value.
    return { retryCount: 0 };
  }
}

/** Set on a Machine that replaces an unhealthy one. */
export const remediationBehind = (machine: KubeObject) => readRecord(machine, ANNOTATION.remediationFor);

/** Set on a control plane from the deletion of an unhealthy Machine until its replacement is created. */
export const remediationInProgress = (controlPlane: KubeObject) =>
  readRecord(controlPlane, ANNOTATION.remediationInProgress);

/** Whether a MachineHealthCheck watches any of the cluster's Machines. */
export const isHealthChecked = ({ healthChecks, machines }: Cluster): boolean =>
  healthChecks.length > 0 || machines.some(({ object }) => condition(object, 'HealthCheckSucceeded'));

const DEFAULT_STARTUP_TIMEOUT = 10 * MINUTE;

/** The MachineHealthCheck that watches a Machine, and how long it gives that Machine in its present state. */
export function healthCheckOf(
  machine: Machine,
  cluster: Cluster,
): { object: KubeObject; timeout?: number } | undefined {
  const { healthChecks } = cluster;
  const groupName = groupOfMachine(cluster, machine)?.object.metadata.name;
  const object =
    healthChecks.find((check) => texts(check, 'status.targets').includes(machine.name)) ??
    healthChecks.find((check) => nameOf(check) === groupName) ??
    (healthChecks.length === 1 ? healthChecks[0] : undefined);
  if (!object) return undefined;
  const duration = (holder: unknown, old: string, seconds: string) => {
    const count = numberAt(holder, seconds);
    return count === undefined ? parseDuration(text(holder, old) ?? '') : count * SECOND;
  };
  const conditions = [
    ...list(object, 'spec.unhealthyConditions'),
    ...list(object, 'spec.checks.unhealthyNodeConditions'),
  ];
  const timeout = machine.nodeName
    ? earliest(conditions.map((entry) => duration(entry, 'timeout', 'timeoutSeconds')))
    : (duration(object, 'spec.nodeStartupTimeout', 'spec.checks.nodeStartupTimeoutSeconds') ?? DEFAULT_STARTUP_TIMEOUT);
  return { object, timeout };
}
