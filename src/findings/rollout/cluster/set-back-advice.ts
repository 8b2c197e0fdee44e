import type { DivergedVersion } from '../../../model/cluster/diverged-version';
import type { AssessedCluster } from '../../../model/model';
import { wayBack } from '../../../model/upgrade/way-back';
import { isBelow, minorOf } from '../../../model/versions';
import { present } from '../../../util/collections';
import type { Context } from '../../check';
import type { Advice } from '../../kit/advice';

/** The way out for a Cluster whose version was lowered after its control plane had been given the higher one. */
export function setBackAdvice(
  { given, wanted }: DivergedVersion,
  cluster: AssessedCluster,
  { model, commands }: Context,
): Advice {
  const way = wayBack(cluster, model);
  const problem = `Changing the Cluster does not take ${given} back from the control plane.`;
  const forward = `Set the Cluster to ${given} and its class again, and finish the upgrade.`;
  if (way.state === 'open') {
    return {
      help: `${problem} \`kubectl cso abort-upgrade\` does, since no new control plane Machine has joined.`,
      manual: [commands.cso(['abort-upgrade', cluster.name], cluster.namespace)],
    };
  }
  const joined = cluster.controlPlane?.machines.filter(({ nodeName }) => nodeName) ?? [];
  const isCorrection = joined.length > 0 && joined.every(({ version }) => isBelow(version, wanted));
  if (isCorrection && minorOf(wanted) === minorOf(given)) {
    const help = `${problem} No Machine has joined with it, so set spec.version of the control plane to ${wanted} yourself, and replace the Machine that has failed.`;
    return { help, manual: [] };
  }
  const noWayBack = way.state === 'closed' && `There is no way back, because ${way.why}.`;
  return { help: present([problem, noWayBack, forward]).join(' '), manual: [] };
}
