import { text } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import type { Release } from '../stack/releases';
import { sameFamily } from '../stack/stack-name';
import type { Cluster } from './cluster';

/** The ready releases of the cluster's stack that its control plane may have been made from, the surest first. */
export function runningReleases({ stack, releases, controlPlane }: Cluster): Release[] {
  if (!stack || !controlPlane) return [];
  const version = text(controlPlane.object, 'status.version') ?? controlPlane.version;
  const template = controlPlane.object.metadata.annotations[ANNOTATION.clonedFrom] ?? '';
  const fitting = releases.filter(
    (release) => release.markedReady && sameFamily(release.id, stack) && release.kubernetesVersion === version,
  );
  // Templates bear their class's name. The longest match wins, as …-v1- also begins …-v1-alpha.0-.
  const named = fitting
    .filter(({ id }) => [id.className, id.releaseName].some((name) => `${template}-`.startsWith(`${name}-`)))
    .sort((a, b) => b.id.className.length - a.id.className.length);
  return named.length ? named.slice(0, 1) : fitting;
}
