import { numberAt, text, time } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import type { KubeObject } from '../../inventory/object';
import { condition } from '../conditions';
import type { Cluster } from './cluster';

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
