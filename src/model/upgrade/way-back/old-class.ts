import { ANNOTATION } from '../../../inventory/keys';
import { KINDS } from '../../../inventory/kinds';
import { isDeleting, type KubeObject } from '../../../inventory/object';
import type { Snapshot } from '../../../inventory/snapshot';
import type { Cluster } from '../../cluster/cluster';
import { controlPlaneTemplate } from '../../cluster/cluster-class';
import { sameFamily, type StackName } from '../../stack/stack-name';

export interface OldClass {
  id: StackName;
  object: KubeObject;
}

/** The classes of the cluster's stack for a Kubernetes version, whose release and ClusterClass both still exist. */
export function classesFor(
  version: string,
  { stack, releases, classNamespace }: Cluster,
  snapshot: Snapshot,
): OldClass[] {
  return releases
    .filter(({ id, kubernetesVersion }) => stack && sameFamily(id, stack) && kubernetesVersion === version)
    .filter(({ markedReady, object }) => markedReady && !isDeleting(object))
    .flatMap(({ id }) => {
      const object = snapshot.get(KINDS.ClusterClass, classNamespace, id.className);
      return object && !isDeleting(object) ? [{ id, object }] : [];
    });
}

export const clonedFrom = ({ controlPlane }: Cluster): string | undefined =>
  controlPlane?.object.metadata.annotations[ANNOTATION.clonedFrom];

/** The classes whose template the control plane is made from. It keeps the old one until it gets the new version. */
export function madeFrom(cluster: Cluster, classes: OldClass[]): OldClass[] {
  const template = clonedFrom(cluster);
  return classes.filter(({ object }) => template !== undefined && controlPlaneTemplate(object)?.name === template);
}

export const named = (className: string | undefined, classes: OldClass[]): OldClass[] =>
  classes.filter(({ id }) => id.className === className);
