import { KINDS } from '../../snapshot/kinds';
import { isDeleting } from '../../snapshot/object';
import type { ClusterCheck } from '../check';
import { conditions, fact } from '../evidence';
import { fault, wait } from '../timing';
import { unreadySince } from './release-not-ready';

export const isClassMissingError = (error = ''): boolean => /failed to retrieve ClusterClass.*not found/s.test(error);

export const classMissing: ClusterCheck = {
  codes: ['class-missing'],
  applies: (cluster) => cluster.className !== undefined && !isDeleting(cluster.object),
  uses: (cluster) => [{ kind: KINDS.ClusterClass, namespace: cluster.classNamespace }],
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
        code: 'class-missing',
        ...(coming ? wait(context, unreadySince(release)) : (mayBeComing ? wait : fault)(context, since)),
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
