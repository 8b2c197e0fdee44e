import type { AssessedCluster } from '../../../../model/model';
import type { Context } from '../../../check';
import type { FindingDraft } from '../../../finding';

export const TOPOLOGY_REASONS = {
  'cause-gone':
    'The webhook or class that the error names has been fixed since. Cluster API is backing off, and has not looked again.',
  'hook-failed':
    "A lifecycle hook answered with a failure. Up to Cluster API 1.13, its message is only in Cluster API's log.",
  'version-set-back': "The Cluster's version was lowered after the control plane had been given the higher one.",
  'upgrade-plan-bug': "Cluster API 1.12.0 to 1.12.3 computes a wrong plan from the class's kubernetesVersions.",
  'upgrade-plan-invalid':
    "The class's kubernetesVersions, or its extension, give no valid way to the Cluster's version.",
  'immutable-field': 'The class changes a field that the provider does not allow to change.',
  'invalid-field': 'The API server refuses a field of an object that the class generates.',
  'patch-failed': 'A patch of the class cannot be rendered or applied.',
  'class-not-ready': 'The ClusterClass is not reconciled, or one of its templates is missing.',
};

export type TopologyCause = Omit<
  FindingDraft<keyof typeof TOPOLOGY_REASONS>,
  'severity' | 'object' | 'summary' | 'evidence'
> &
  Partial<Pick<FindingDraft, 'summary' | 'evidence'>>;

/** Answers only for its own kind of error. */
export type Describe = (error: string, cluster: AssessedCluster, context: Context) => TopologyCause | undefined;
