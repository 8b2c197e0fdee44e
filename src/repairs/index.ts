import type { RepairName } from '../findings';
import { KINDS } from '../inventory/kinds';
import { usageError } from '../util/errors';
import { permit, type Permission, type Repair } from './engine/repair';
import { nudgeCluster } from './nudge-cluster';
import { removeStaleWebhooks } from './remove-stale-webhooks';
import { restoreAddonStack } from './restore-addon-stack';
import { retriggerAddon } from './retrigger-addon';
import { wakeServer } from './wake-server';

const DECLARED = [retriggerAddon, restoreAddonStack, wakeServer, removeStaleWebhooks, nudgeCluster];

export const REPAIRS: Repair[] = DECLARED;

/** Every repair leaves an Event on its object, if the user may create one. */
export const EVENT_PERMISSION: Permission = permit(KINDS.Event, ['create']);

/** The repair that a journal entry names. */
export function repairNamed(name: string): Repair {
  const repair = REPAIRS.find((candidate) => candidate.name === name);
  if (!repair) throw usageError(`this version of the plugin has no repair "${name}"`, 'Use the version that made it.');
  return repair;
}

/** The repair that a finding names. This does not compile if one is missing above. */
export const repairFor = (name: RepairName): Repair => repairNamed(name);
