import { didYouMean } from '../../common/words';
import { isReconciled, variablesFault } from '../../model/cluster/cluster-class';
import type { AssessedCluster, Model } from '../../model/model';
import { findRelease, obstaclesOf, providerKindsOf, whyNotReady, type Release } from '../../model/stack/releases';
import { classSpelling, isNewer, parseStackName, sameFamily } from '../../model/stack/stack-name';
import { latestOf } from '../../model/stack/stacks';
import { KINDS } from '../../snapshot/kinds';
import type { KubeObject, ObjectRef } from '../../snapshot/object';
import type { Check } from '../check';
import { conditions, fact, field } from '../evidence';

/** An upgrade that has not been started. */
export interface Proposal {
  cluster: AssessedCluster;
  className: string;
  /** The Kubernetes version that goes with the class, if that can be told. */
  version?: string;
  release?: Release;
  clusterClass?: KubeObject;
}

export type PreflightCheck = Check<Proposal>;

function newestFor({ stack, releases, release }: AssessedCluster): string | undefined {
  if (!stack) return undefined;
  const own = releases.filter(({ id }) => sameFamily(id, stack) && id.minor === stack.minor);
  const newest = latestOf(own, stack.channel);
  // If the cluster's own release has turned unready, an older one is still no upgrade.
  return (newest && release && isNewer(release.id, newest.id) ? release : newest)?.id.className;
}

export function propose(cluster: AssessedCluster, wanted: string, model: Model): Proposal {
  const className = wanted === 'latest' ? (newestFor(cluster) ?? wanted) : classSpelling(wanted);
  const release = findRelease(cluster.releases, className);
  return {
    cluster,
    className,
    version: parseStackName(className) ? release?.kubernetesVersion : cluster.version,
    release,
    clusterClass: model.snapshot.get(KINDS.ClusterClass, cluster.classNamespace, className),
  };
}

export const targetRef = ({ cluster, className }: Proposal): ObjectRef => ({
  kind: KINDS.ClusterClass.kind,
  namespace: cluster.classNamespace,
  name: className,
});

export const targetKinds = ({ cluster }: Proposal) =>
  [KINDS.ClusterClass, KINDS.ClusterStackRelease].map((kind) => ({ kind, namespace: cluster.classNamespace }));

export const targetNotFound: PreflightCheck = {
  codes: ['target-not-found'],
  needs: targetKinds,
  run(proposal, { commands }) {
    const { cluster, className, release, clusterClass } = proposal;
    if (release ?? (clusterClass && !parseStackName(className))) return [];
    const others = cluster.releases.map(({ id }) => id.className);
    const version = parseStackName(className)?.version;
    return [
      {
        code: 'target-not-found',
        severity: 'error',
        object: targetRef(proposal),
        summary:
          className === 'latest'
            ? "the cluster's stack has no ready release"
            : `there is no release ${className} in namespace ${cluster.classNamespace}`,
        help: version
          ? `Add ${version} to spec.versions of the ClusterStack, or choose another release.`
          : (didYouMean(className, others) ?? 'Name a ready release.'),
        evidence: [fact(cluster.object, 'spec.topology', `class ${cluster.className ?? 'not set'}`)],
        inspect: commands.cso(['stacks'], cluster.classNamespace),
      },
    ];
  },
};

export const targetNotReady: PreflightCheck = {
  codes: ['target-not-ready'],
  needs: targetKinds,
  uses: ({ release }) => providerKindsOf(release ? [release] : []),
  run(proposal) {
    const { className, release, clusterClass, version } = proposal;
    const common = {
      code: 'target-not-ready',
      severity: 'error',
      object: targetRef(proposal),
      help: 'Wait until it is ready, or mend what holds it back.',
    } as const;
    if (release && !release.ready) {
      const evidence = [
        ...release.unready.map((link) => field(link, 'status.ready')),
        ...conditions(...obstaclesOf(release)),
      ];
      return [{ ...common, summary: `${className} is not ready: ${whyNotReady(release)}`, evidence }];
    }
    if (release && (!clusterClass || !version)) {
      const summary = `release ${className} has no ${clusterClass ? 'Kubernetes version' : 'ClusterClass'}`;
      return [{ ...common, summary, evidence: [field(release.object, 'status.kubernetesVersion')] }];
    }
    const badVariables = variablesFault(clusterClass);
    if (!clusterClass || (isReconciled(clusterClass) && !badVariables)) return [];
    const evidence = [field(clusterClass, 'status.observedGeneration'), ...conditions(badVariables)];
    return [{ ...common, summary: `Cluster API has not reconciled ClusterClass ${className}`, evidence }];
  },
};
