import { ANNOTATION } from '../../../../inventory/keys';
import { refOf } from '../../../../inventory/object';
import type { Cluster } from '../../../../model/cluster/cluster';
import { conditions } from '../../../../model/evidence';
import { MINUTE } from '../../../../util/time';
import type { Context } from '../../../check';
import { logsOf } from '../../../kit/logs';
import type { StallCause } from './causes';

/** Removing an annotation changes no generation and leaves no time, so the wait behind it looks as old as it was. */
export function liftedGate({ object, topology }: Cluster, context: Context): StallCause | undefined {
  const isReported = topology.blockingHooks.some(({ message }) => message.includes(ANNOTATION.upgradeGate));
  const isSet = Object.keys(object.metadata.annotations).some((key) => key.startsWith(ANNOTATION.upgradeGate));
  if (!isReported || isSet) return undefined;
  return {
    reason: 'gate-lifted',
    object: refOf(object),
    summary: 'the annotation that held the upgrade is gone, and Cluster API has not reacted yet',
    help: "That normally takes seconds. If it lasts, read Cluster API's log.",
    evidence: conditions(topology.condition),
    inspect: logsOf('core', context),
    retryWithin: MINUTE,
  };
}
