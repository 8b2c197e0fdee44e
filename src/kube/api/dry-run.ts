import type { DryRun } from '../../inventory/dry-run';
import { qualifiedResource } from '../../inventory/kinds';
import { kindOf, nameOf, namespaceOf, type KubeObject } from '../../inventory/object';
import { UserError } from '../../util/errors';
import type { Api } from './api';
import { ApiError } from './errors';

/** Asks the API server and its webhooks what they would say to a patch of a Cluster. Nothing is stored. */
export async function dryRunClusterPatch(api: Api, cluster: KubeObject, patch: object): Promise<DryRun> {
  const kind = kindOf(cluster);
  const warnings: string[] = [];
  try {
    const path = await api.path(kind, namespaceOf(cluster), nameOf(cluster));
    await api.client.patch(path, patch, { dryRun: true, onWarning: (warning) => warnings.push(warning) });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    if (error instanceof ApiError && error.isForbidden) {
      return { outcome: 'forbidden', permission: `patch ${qualifiedResource(kind)}` };
    }
    const isAnswer =
      error instanceof ApiError && ([400, 403, 422].includes(error.status) || error.message.includes('webhook'));
    return { outcome: isAnswer ? 'refused' : 'failed', message: error.message };
  }
  const message = "the operator's webhook could not validate the class, so the dry run proves nothing";
  return warnings.some((warning) => warning.includes('cannot validate clusterClass'))
    ? { outcome: 'unverified', message }
    : { outcome: 'accepted' };
}
