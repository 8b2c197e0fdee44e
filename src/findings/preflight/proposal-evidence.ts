import type { Evidence, ObjectRef } from '../../contract/common';
import { KINDS } from '../../inventory/kinds';
import { fact } from '../../model/evidence';
import type { Proposal } from '../../model/upgrade/proposal';
import type { FindingDraft } from '../finding';

export const targetRef = ({ cluster, className }: Proposal): ObjectRef => ({
  kind: KINDS.ClusterClass.kind,
  namespace: cluster.classNamespace,
  name: className,
});

export const targetKinds = ({ cluster }: Proposal) =>
  [KINDS.ClusterClass, KINDS.ClusterStackRelease].map((kind) => ({ kind, namespace: cluster.classNamespace }));

export const presentTopology = ({ cluster }: Proposal): Evidence =>
  fact(
    cluster.object,
    'spec.topology',
    `class ${cluster.className ?? 'not set'}, version ${cluster.version ?? 'not set'}`,
  );

/** An error that the API server enforces, so that `--accept` cannot take it as a risk. */
export function refusal<Reason extends string>(draft: Omit<FindingDraft<Reason>, 'severity'>): FindingDraft<Reason> {
  return { ...draft, severity: 'error', isRefusal: true };
}
