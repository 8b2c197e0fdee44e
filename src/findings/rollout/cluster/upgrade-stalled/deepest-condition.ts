import type { KubeObject } from '../../../../inventory/object';
import { allConditions, type Condition } from '../../../../model/conditions';

/** Conditions for which False is the good or the expected value. */
const HARMLESS_WHEN_FALSE = /^(Paused|Deleting|Updating|RollingOut|Remediating|Scaling(Up|Down))$|UpToDate$/;
/** These only sum up other conditions, or repeat that a rollout is under way. */
const SUMMARY = /^(Ready|Available|Resized)$|(Machines|ControlPlane|Workers)(Ready|Available)$/;

function isUnwell({ type, status, message }: Condition): boolean {
  if (HARMLESS_WHEN_FALSE.test(type)) return status === 'True' && message.includes('blocked because');
  // With external etcd, its conditions stay Unknown on a healthy cluster.
  return status === 'False' || (status === 'Unknown' && !type.startsWith('Etcd'));
}

/** Of each object, the newer conditions come last, so that they win. */
const unwellOn = (objects: KubeObject[]) =>
  objects.flatMap((object) => allConditions(object).toReversed()).filter(isUnwell);

/** The last condition of these objects that names a problem of its own. The objects go from the top down. */
export const deepestProblem = (objects: KubeObject[]): Condition | undefined =>
  unwellOn(objects).findLast(({ type }) => !SUMMARY.test(type));

/** The same, or else the last summary that is not as it should be. */
export const deepestUnwell = (objects: KubeObject[]): Condition | undefined =>
  deepestProblem(objects) ?? unwellOn(objects).at(-1);
