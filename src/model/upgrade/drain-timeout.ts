// The drain timeout that holds for a group's old Machines, which Cluster API updates in place before it drains them.
import { at, list, numberAt, text } from '../../inventory/fields';
import type { KubeObject } from '../../inventory/object';
import { parseDuration, SECOND } from '../../util/time';
import { workerClasses } from '../cluster/cluster-class';
import type { Group } from '../cluster/groups';
import type { Machine } from '../cluster/machine';

/** A topology under a class. */
export interface Blueprint {
  topology: unknown;
  clusterClass?: KubeObject;
}

/** In ms. 0 is a value too, and means that there is no limit. */
function timeoutIn(holder: unknown): number | undefined {
  const seconds = numberAt(holder, 'deletion.nodeDrainTimeoutSeconds');
  const duration = text(holder, 'nodeDrainTimeout');
  return duration ? parseDuration(duration) : seconds && seconds * SECOND;
}

/** The group's entry in the topology overrides the class. */
function timeoutUnder({ topology, clusterClass }: Blueprint, { role, name }: Group): number | undefined {
  if (role === 'control-plane') {
    return timeoutIn(at(topology, 'controlPlane')) ?? timeoutIn(at(clusterClass, 'spec.controlPlane'));
  }
  const entries = list(topology, role === 'pool' ? 'workers.machinePools' : 'workers.machineDeployments');
  const entry = entries.find((each) => text(each, 'name') === name);
  const classes = clusterClass ? workerClasses(clusterClass, role) : [];
  return timeoutIn(entry) ?? timeoutIn(classes.find((each) => text(each, 'class') === text(entry, 'class')));
}

/**
 * After this long, Cluster API gives up the drain. A timeout that `from` has set and `to` does not is removed. One that
 * the Machine has from elsewhere stays.
 */
export function drainTimeoutOf(machine: Machine, group: Group, to?: Blueprint, from?: Blueprint): number | undefined {
  const isDropped = to?.clusterClass && from && timeoutUnder(from, group) !== undefined;
  const timeout = (to && timeoutUnder(to, group)) ?? (isDropped ? undefined : timeoutIn(machine.object.spec));
  return timeout === 0 ? undefined : timeout;
}
