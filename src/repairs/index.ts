import type { RepairName } from '../findings';
import { KINDS } from '../inventory/kinds';
import { usageError } from '../util/errors';
import { abortUpgrade } from './abort-upgrade';
import { createAddon } from './create-addon';
import { permit, type Permission, type Repair } from './engine/repair';
import { migrateStoredVersion } from './migrate-stored-version';
import { nudgeCluster } from './nudge-cluster';
import { reapplyAddon } from './reapply-addon';
import { reapplyDrifted } from './reapply-drifted';
import { releaseGate } from './release-gate';
import { removeStaleWebhooks } from './remove-stale-webhooks';
import { replaceMachine } from './replace-machine';
import { restoreAddonStack } from './restore-addon-stack';
import { restoreVersionCheck } from './restore-version-check';
import { retriggerAddon } from './retrigger-addon';
import { startUpgrade } from './start-upgrade';
import { wakeServer } from './wake-server';

const DECLARED = [
  retriggerAddon,
  restoreAddonStack,
  wakeServer,
  removeStaleWebhooks,
  nudgeCluster,
  createAddon,
  migrateStoredVersion,
  restoreVersionCheck,
  abortUpgrade,
  replaceMachine,
  startUpgrade,
  releaseGate,
  reapplyAddon,
  reapplyDrifted,
];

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
export const repairFor = (name: RepairName): Repair => repairNamed(name satisfies (typeof DECLARED)[number]['name']);
