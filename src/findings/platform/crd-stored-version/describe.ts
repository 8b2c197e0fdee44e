import type { Evidence } from '../../../contract/common';
import { refOf, type KubeObject } from '../../../inventory/object';
import type { Snapshot } from '../../../inventory/snapshot';
import { managedAt, type ManagedObject } from '../../../model/platform/stored-versions';
import { unique } from '../../../util/collections';
import { listOf, plural } from '../../../util/words';
import type { Context } from '../../check';

export const reasons = {
  stored: 'status.storedVersions lists a version that a provider upgrade drops.',
  'field-manager': "Objects' managedFields name a version that a provider upgrade drops.",
  'apply-fails':
    "Objects' managedFields name a version that the CRD has dropped, so every server-side apply to them fails with `request to convert CR to an invalid group/version`.",
};
export type Reason = keyof typeof reasons;

const MOST_OBJECTS = 20;

/** What every finding of this code has: its CRDs, and their repair. */
export const aboutCrds = (crds: [KubeObject, ...KubeObject[]], { commands }: Context) => ({
  object: refOf(crds[0]),
  subjects: crds,
  repair: commands.cso(['fix', '--only', 'crd-stored-version']),
});

export interface OldManagers {
  crds: [KubeObject, ...KubeObject[]];
  versions: string;
  objects: string;
  evidence: Evidence[];
}

/** The objects of these CRDs whose field managers name a version that passes the test, in words for a finding. */
export function oldManagers(
  all: KubeObject[],
  snapshot: Snapshot,
  test: (version: string, crd: KubeObject) => boolean,
): OldManagers | undefined {
  const byCrd = all.map((crd) => ({ crd, found: managedAt(crd, snapshot, (version) => test(version, crd)) }));
  const [first, ...others] = byCrd.filter(({ found }) => found.length).map(({ crd }) => crd);
  const found: ManagedObject[] = byCrd.flatMap((each) => each.found);
  return (
    first && {
      crds: [first, ...others],
      versions: listOf(unique(found.flatMap(({ versions }) => versions))),
      objects: plural(found.length, 'object'),
      evidence: found.slice(0, MOST_OBJECTS).map(({ object, versions }) => ({
        object,
        field: 'metadata.managedFields',
        value: `${versions.join(', ')}${object.namespace ? `, in namespace ${object.namespace}` : ''}`,
      })),
    }
  );
}
