// Asks the API server and its webhooks what they would say to a change of a Cluster. Nothing is stored.
import type { DryRun } from '../../inventory/dry-run';
import { record, text, type Fields } from '../../inventory/fields';
import { KINDS, qualifiedResource } from '../../inventory/kinds';
import { nameOf, namespaceOf, type KubeObject } from '../../inventory/object';
import { UserError } from '../../util/errors';
import { pathOf, type Api } from './api';
import { ApiError, hasStatusCode } from './errors';

/** Server-side apply reports a field that is not in the schema with status 500. */
const isAnswer = (error: unknown) =>
  hasStatusCode(error, 400, 403, 422) ||
  (error instanceof ApiError && /webhook|typed patch object/.test(error.message));

async function outcomeOf(send: (onWarning: (warning: string) => void) => Promise<unknown>): Promise<DryRun> {
  const warnings: string[] = [];
  try {
    await send((warning) => warnings.push(warning));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    if (error instanceof ApiError && error.isForbidden) {
      return { outcome: 'forbidden', permission: `patch ${qualifiedResource(KINDS.Cluster)}` };
    }
    // Before these words, the server quotes the whole object, with the values of its variables.
    const message = error.message.replace(/^.*(?=strict decoding error)/s, '');
    return { outcome: isAnswer(error) ? 'refused' : 'failed', message };
  }
  const message = "the operator's webhook could not validate the class, so the dry run proves nothing";
  return warnings.some((warning) => warning.includes('cannot validate clusterClass'))
    ? { outcome: 'unverified', message }
    : { outcome: 'accepted' };
}

export const dryRunClusterPatch = (api: Api, cluster: KubeObject, patch: object): Promise<DryRun> =>
  outcomeOf(async (onWarning) => {
    const path = await api.path(KINDS.Cluster, namespaceOf(cluster), nameOf(cluster));
    return api.client.patch(path, patch, { dryRun: true, onWarning });
  });

/** A manifest that was saved from a server has these. The tools that apply from Git leave them out too. */
const SET_BY_SERVER = ['uid', 'resourceVersion', 'generation', 'creationTimestamp', 'managedFields'];

/**
 * Sends the manifest in its own API version, with strict field validation. With a `fieldManager` it is applied
 * server-side as that manager, and otherwise it is a merge patch.
 */
export async function dryRunManifest(
  api: Api,
  cluster: KubeObject,
  manifest: Fields,
  fieldManager?: string,
): Promise<DryRun> {
  const [namespace, apiVersion] = [namespaceOf(cluster), text(manifest, 'apiVersion') ?? cluster.apiVersion];
  const own = Object.entries(record(manifest, 'metadata')).filter(([key]) => !SET_BY_SERVER.includes(key));
  const content = { ...manifest, metadata: { ...Object.fromEntries(own), namespace }, status: undefined };
  const answer = await outcomeOf((onWarning) =>
    api.client.transport
      .send(
        {
          method: 'PATCH',
          path: pathOf({ apiVersion, resource: KINDS.Cluster.resource }, namespace, nameOf(cluster)),
          query: { dryRun: 'All', fieldValidation: 'Strict', fieldManager, force: fieldManager && 'true' },
          body: { type: `application/${fieldManager ? 'apply-patch+yaml' : 'merge-patch+json'}`, content },
          onWarning,
        },
        () => undefined,
      )
      .catch((error: unknown) => {
        const isUnserved = hasStatusCode(error, 404) && apiVersion !== cluster.apiVersion;
        throw isUnserved ? new ApiError(400, `${apiVersion} is not served`) : error;
      }),
  );
  return answer.outcome === 'accepted' ? { ...answer, asApplied: fieldManager !== undefined } : answer;
}
