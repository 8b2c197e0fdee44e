import { ANNOTATION } from '../../inventory/keys';
import { compareExactly } from '../versions';
import type { Cluster } from './cluster';
import { allowsChainedUpgrades } from './cluster-class';

/** The control plane is on its way to another version than the Cluster's. */
export interface DivergedVersion {
  /** The control plane's. */
  given: string;
  /** The Cluster's. */
  wanted: string;
  /** The Cluster was set to a lower version after the control plane had been given its own. */
  isSetBack: boolean;
}

export function divergedVersion({
  controlPlane,
  version: wanted,
  clusterClass,
  object,
}: Cluster): DivergedVersion | undefined {
  const given = controlPlane?.version;
  if (!controlPlane || !given || !wanted || given === wanted) return undefined;
  if ((compareExactly(given, wanted) ?? 0) > 0) return { given, wanted, isSetBack: true };
  const isUnderWay = controlPlane.machines.some(({ version }) => version !== undefined && version !== given);
  // A chained upgrade passes through the versions in between. Any other notes its final version as its one step.
  const isStep =
    object.metadata.annotations[ANNOTATION.upgradeStep] === given &&
    (!clusterClass || allowsChainedUpgrades(clusterClass));
  return isUnderWay && !isStep ? { given, wanted, isSetBack: false } : undefined;
}
