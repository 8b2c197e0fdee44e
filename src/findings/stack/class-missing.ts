import { KINDS } from '../../inventory/kinds';
import { isDeleting } from '../../inventory/object';
import type { ClusterCheck } from '../check';
import { defineFinding } from '../finding';
import { conditions, fact } from '../shared/evidence';
import { faultTiming, waitTiming } from '../shared/timing';
import { unreadySince } from './release-not-ready';

export const isClassMissingError = (error = ''): boolean => /failed to retrieve ClusterClass.*not found/s.test(error);

const check: ClusterCheck = {
  applies: (cluster) => cluster.className !== undefined && !isDeleting(cluster.object),
  optional: (cluster) => [{ kind: KINDS.ClusterClass, namespace: cluster.classNamespace }],
  run(cluster, context) {
    const { className = '', classNamespace, topology, release } = cluster;
    const reported = isClassMissingError(topology.error);
    const known = context.model.snapshot.knows(KINDS.ClusterClass, classNamespace);
    if (known ? cluster.clusterClass : !reported) return [];
    const coming = release && !release.markedReady;
    const since = reported ? topology.since : undefined;
    // A release that cannot be read may be one that is still being made.
    const mayBeComing =
      cluster.stack && !context.model.snapshot.knows(KINDS.ClusterStackRelease, classNamespace) && since;
    return [
      {
        ...(coming
          ? waitTiming(context, unreadySince(release))
          : (mayBeComing ? waitTiming : faultTiming)(context, since)),
        object: { kind: KINDS.ClusterClass.kind, namespace: classNamespace, name: className },
        summary: `ClusterClass ${className} does not exist`,
        help: coming
          ? 'Its release creates it once it is ready.'
          : cluster.stack && !release
            ? `Add ${cluster.stack.version} to spec.versions of the ClusterStack. Until then, every update of the Cluster is refused.`
            : 'Restore the class. Until then, every update of the Cluster is refused.',
        evidence: [
          fact(cluster.object, 'spec.topology', `class ${className}`),
          ...conditions(reported ? topology.condition : undefined),
        ],
      },
    ];
  },
};

export const classMissing = defineFinding({
  code: 'class-missing',
  title: "The cluster's ClusterClass does not exist",
  cause:
    'The Cluster names a class that is not there. A release creates its class only once it is ready, and takes it along when it is deleted. Cluster API then refuses every update of the Cluster that keeps this class.',
  help: 'Add the version to spec.versions of the ClusterStack, or restore the class.',
  reasons: {},
  rank: 80,
  explains: ['addon-release-unavailable'],
  symptomOfOutage: [],
  steps: ['release'],
  beforeUpgrade: 'unchanged',
  checks: { cluster: check },
  repair: null,
});
