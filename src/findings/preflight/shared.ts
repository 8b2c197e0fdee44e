import { KINDS } from '../../inventory/kinds';
import type { ObjectRef } from '../../inventory/object';
import type { Proposal } from '../../model/upgrade/proposal';

export const targetRef = ({ cluster, className }: Proposal): ObjectRef => ({
  kind: KINDS.ClusterClass.kind,
  namespace: cluster.classNamespace,
  name: className,
});

export const targetKinds = ({ cluster }: Proposal) =>
  [KINDS.ClusterClass, KINDS.ClusterStackRelease].map((kind) => ({ kind, namespace: cluster.classNamespace }));
