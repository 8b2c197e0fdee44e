import { text } from '../../inventory/fields';
import { refOf } from '../../inventory/object';
import type { DeprecatedApi } from '../../inventory/workload';
import { runningVersion } from '../../model/cluster/cluster';
import { fact } from '../../model/evidence';
import type { AssessedCluster } from '../../model/model';
import { isAtLeast, parseVersion } from '../../model/versions';
import { insideOf } from '../../model/workload/workload';
import { present, uniqueBy } from '../../util/collections';
import { listOf } from '../../util/words';
import type { CannotTell, Context } from '../check';
import { defineFinding, type FindingDraft } from '../finding';

const METRIC = 'apiserver_requested_deprecated_apis';

/** The version that the API servers run, until the last old one is gone. */
function servedVersion(cluster: AssessedCluster): string | undefined {
  return text(cluster.controlPlane?.object, 'status.version') ?? runningVersion(cluster);
}

function changesMinor(cluster: AssessedCluster, target: string | undefined): boolean {
  return parseVersion(servedVersion(cluster))?.minor !== parseVersion(target)?.minor;
}

const apiName = ({ group, version, resource }: DeprecatedApi) => `${present([group, version]).join('/')} ${resource}`;

function unreadMetric({ key, workload }: AssessedCluster): CannotTell | undefined {
  const { outcome = 'not-requested', message } = workload?.deprecatedApis ?? {};
  if (outcome === 'listed') return undefined;
  const permission = outcome === 'forbidden' ? 'get /metrics' : undefined;
  return { cannotTell: { resource: 'metrics', reason: outcome, permission, message, cluster: key } };
}

function removedBy(
  cluster: AssessedCluster,
  target: string | undefined,
  context: Context,
): (FindingDraft | CannotTell)[] {
  const unread = unreadMetric(cluster);
  if (unread) return [unread];
  const isRemoved = ({ removedIn }: DeprecatedApi) =>
    isAtLeast(target, `${removedIn}.0`) && !isAtLeast(servedVersion(cluster), `${removedIn}.0`);
  const removed = uniqueBy(cluster.workload?.deprecatedApis?.used.filter(isRemoved) ?? [], apiName);
  if (!target || !removed.length) return [];
  return [
    {
      severity: 'warning',
      object: refOf(cluster.object),
      summary: `a client has requested ${listOf(removed.map(apiName))}, which Kubernetes ${target} no longer serves`,
      help: 'Find the client in the audit log (annotation k8s.io/removed-release), and update it. The metric names no client and no time, and a tool that lists every API sets it too. It covers only one API server since its last start, so other uses may be missing.',
      evidence: removed.map((api) => fact(cluster.object, METRIC, `${apiName(api)}, removed in ${api.removedIn}`)),
      inspect: `${context.commands.workload(cluster, ['get', '--raw', '/metrics'])} | grep ${METRIC}`,
    },
  ];
}

export const apiRemoved = defineFinding({
  code: 'api-removed',
  title: 'An API in use is removed by the target version',
  cause: `The API server's metric ${METRIC} shows that a client has requested an API that the target version no longer serves. The metric names no client and no time, and covers one API server since its last start, so it can neither prove a real use nor rule one out. It needs --workload.`,
  help: 'Find the client in the audit log, by the annotation k8s.io/removed-release, and update it before the upgrade.',
  // The preflight check judges it again, for the proposed version.
  beforeUpgrade: 'irrelevant',
  checks: {
    cluster: {
      applies: (cluster) => insideOf(cluster) !== undefined && changesMinor(cluster, cluster.version),
      run: (cluster, context) => removedBy(cluster, cluster.version, context),
    },
    preflight: {
      applies: ({ cluster, version }) => insideOf(cluster) !== undefined && changesMinor(cluster, version),
      run: ({ cluster, version }, context) => removedBy(cluster, version, context),
    },
  },
});
