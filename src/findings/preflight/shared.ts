import { KINDS } from '../../inventory/kinds';
import type { ObjectRef } from '../../inventory/object';
import type { Proposal } from '../../model/upgrade/proposal';
import type { Evidence, FindingDraft } from '../finding';
import { fact } from '../shared/evidence';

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
  const marked = { ...draft, severity: 'error', isRefusal: true } as const;
  return marked;
}

export const isRefusal = (finding: FindingDraft<string>): boolean => 'isRefusal' in finding;
