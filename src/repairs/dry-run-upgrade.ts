import type { Proposal } from '../checks/preflight/target';
import { UserError } from '../common/errors';
import { upgradePatch } from '../model/cluster';
import { changesAnything, type DryRun } from '../report/preflight';
import { KINDS, qualifiedResource } from '../snapshot/kinds';
import type { Api } from '../sources/api/api';
import { ApiError } from '../sources/api/errors';

/** Asks the API server and its webhooks what they would say to an upgrade. Nothing is stored. */
export async function dryRunUpgrade(api: Api | undefined, proposal: Proposal): Promise<DryRun> {
  const { cluster, className, version } = proposal;
  if (!version || !changesAnything(proposal)) return {};
  if (!api) return { unchecked: { reason: 'not-in-files' } };
  try {
    const path = await api.path(KINDS.Cluster, cluster.namespace, cluster.name);
    await api.client.patch(path, upgradePatch(cluster, className, version), { dryRun: true });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    if (error instanceof ApiError && error.isForbidden)
      return { unchecked: { reason: 'forbidden', permission: `patch ${qualifiedResource(KINDS.Cluster)}` } };
    const isAnswer =
      error instanceof ApiError && ([400, 403, 422].includes(error.status) || error.message.includes('webhook'));
    return isAnswer ? { refusal: error.message } : { unchecked: { reason: 'failed', message: error.message } };
  }
  const message = "the operator's webhook could not validate the class, so the dry run proves nothing";
  return proposal.release && api.client.transport.hasWarned('cannot validate clusterClass')
    ? { unchecked: { reason: 'unverified', message } }
    : {};
}
