import { KINDS } from '../../inventory/kinds';
import { isDeleting } from '../../inventory/object';
import type { Cluster } from '../../model/cluster/cluster';
import { conditions, fact } from '../../model/evidence';
import type { ClusterCheck, Context } from '../check';
import { defineFinding } from '../finding';
import { faultTiming, waitTiming, type Timing } from '../kit/timing';
import { unreadySince } from './release-not-ready';

export const isClassMissingError = (error = ''): boolean => /failed to retrieve ClusterClass.*not found/s.test(error);

function timingOf(cluster: Cluster, since: number | undefined, context: Context): Timing {
  const { release, stack, classNamespace } = cluster;
  if (release && !release.markedReady) return waitTiming(context, unreadySince(release));
  // A release that cannot be read may be one that is still being prepared.
  const mayBeComing = stack && since && !context.model.snapshot.knows(KINDS.ClusterStackRelease, classNamespace);
  return mayBeComing ? waitTiming(context, since) : faultTiming(context, since);
}

function helpFor({ release, stack }: Cluster): string {
  if (release && !release.markedReady) return 'Its release creates it once it is ready.';
  const action = stack && !release ? `Add ${stack.version} to spec.versions of the ClusterStack` : 'Restore the class';
  return `${action}. Until then, every update of the Cluster is refused.`;
}

const check: ClusterCheck = {
  applies: (cluster) => cluster.className !== undefined && !isDeleting(cluster.object),
  optional: (cluster) => [{ kind: KINDS.ClusterClass, namespace: cluster.classNamespace }],
  run(cluster, context) {
    const { className, classNamespace, topology } = cluster;
    const isReported = isClassMissingError(topology.error);
    const isListed = context.model.snapshot.knows(KINDS.ClusterClass, classNamespace);
    const isMissing = isListed ? !cluster.clusterClass : isReported;
    if (!className || !isMissing) return [];
    return [
      {
        ...timingOf(cluster, isReported ? topology.since : undefined, context),
        object: { kind: KINDS.ClusterClass.kind, namespace: classNamespace, name: className },
        summary: `ClusterClass ${className} does not exist`,
        help: helpFor(cluster),
        evidence: [
          fact(cluster.object, 'spec.topology', `class ${className}`),
          ...conditions(isReported ? topology.condition : undefined),
        ],
      },
    ];
  },
};

export const classMissing = defineFinding({
  code: 'class-missing',
  title: "The cluster's ClusterClass does not exist",
  cause:
    'The Cluster names a class that does not exist. A release creates its class only once it is ready, and the class is deleted with the release. Cluster API then refuses every update of the Cluster that keeps this class.',
  help: 'Add the version to spec.versions of the ClusterStack, or restore the class.',
  explains: ['addon-release-unavailable'],
  steps: ['release'],
  checks: { cluster: check },
});
