import type { Published } from '../inventory/published';
import type { Api } from '../kube/api/api';
import { EXIT, UserError } from '../util/errors';
import type { Access } from './sources/source';

/** Undefined unless the user has allowed the release source to be asked. */
export async function readPublished(management: Api, access: Access): Promise<Published | undefined> {
  if (!access.charts) return undefined;
  const { listReleases } = await import('./sources/charts/releases');
  return listReleases(management, access).catch((error: unknown) => {
    if (error instanceof UserError && error.exitCode === EXIT.unknown) return { error: error.message };
    throw error;
  });
}
