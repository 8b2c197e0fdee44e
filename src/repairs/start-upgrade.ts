import type { Change } from '../contract/repair';
import { ANNOTATION } from '../inventory/keys';
import { KINDS } from '../inventory/kinds';
import { isSingleStage } from '../model/cluster/cluster';
import { isV1beta2 } from '../model/conditions';
import type { Model } from '../model/model';
import { changesVersion, type Proposal } from '../model/upgrade/proposal';
import { isAtLeast } from '../model/versions';
import { singleStageOutlook } from '../report/upgrade-notes';
import { present } from '../util/collections';
import { nothingToDo, planned, targetOf, type Decision } from './engine/plan';
import { permit, type Repair } from './engine/repair';
import { untouchable } from './kit/guards';
import { cannotUndo } from './kit/undo';

/**
 * From Cluster API 1.13 on, the operator's hook runs a multi-stage addon only in a cluster's first upgrade since the
 * operator started. Without a version to go by, the gate is used wherever the API is new enough to know it.
 */
export function needsGate(proposal: Proposal, model: Model): boolean {
  const { addon, object } = proposal.cluster;
  const core = model.provider('core')?.version;
  const maySkipAddons = core ? isAtLeast(core, '1.13.0') : isV1beta2(object);
  return addon?.multiStage === true && changesVersion(proposal) && maySkipAddons;
}

function changesOf({ cluster, className, version, changes }: Proposal): Change[] {
  const { set, unset, dropped } = changes.variables;
  const variable = (name: string) => `spec.topology.variables[${name}]`;
  // Values are not shown, because a variable can hold a secret.
  return [
    { field: 'spec.topology class', before: cluster.className ?? null, after: className },
    { field: 'spec.topology.version', before: cluster.version ?? null, after: version ?? null },
    ...set.map((name) => ({ field: variable(name), before: null, after: 'the value of --set' })),
    ...[...unset, ...dropped].map((name) => ({ field: variable(name), before: 'its current value', after: null })),
  ].filter(({ before, after }) => before !== after);
}

function precautionFor(proposal: Proposal, isGated: boolean): string | undefined {
  if (isGated) {
    return 'This Cluster API can skip the addon stages. So the gate annotation holds the upgrade while the plugin starts the stages, and the plugin removes it once they are done.';
  }
  return isSingleStage(proposal.cluster) && changesVersion(proposal)
    ? 'The single-stage addon can block the hook. If it does, the plugin retriggers it immediately.'
    : undefined;
}

/** The one patch that starts a hop. `goal` is the class of the last hop. */
export function planStart(proposal: Proposal, goal: string, model: Model, reapplies = false): Decision<never> {
  const { cluster, className, patch } = proposal;
  const refusal = untouchable(cluster.object);
  if (refusal) return refusal;
  if (!patch) return nothingToDo(`the cluster is on ${className} already`);
  const isGated = needsGate(proposal, model);
  const annotations = { [ANNOTATION.upgradeTo]: goal, ...(isGated && { [ANNOTATION.ownGate]: className }) };
  const annotated = Object.entries(annotations)
    .map(([key, after]) => ({
      field: `metadata.annotations[${key}]`,
      before: cluster.object.metadata.annotations[key] ?? null,
      after,
    }))
    .filter(({ before, after }) => before !== after);
  return planned({
    code: 'upgrade',
    cluster: cluster.key,
    title: `start the upgrade to ${className}`,
    steps: [
      {
        role: 'change',
        target: targetOf(cluster.object),
        write: { verb: 'patch', patch: { ...patch, metadata: { annotations } } },
        changes: [...changesOf(proposal), ...annotated],
      },
    ],
    goals: [],
    consequences: present([precautionFor(proposal, isGated), isSingleStage(cluster) && singleStageOutlook(reapplies)]),
    irreversible: 'an upgrade',
  });
}

/** It has no goal of its own: the wait that follows is its verification. */
export const startUpgrade: Repair<never, 'start-upgrade'> = {
  name: 'start-upgrade',
  rbac: { role: 'repair-clusters', rules: [permit(KINDS.Cluster, ['get', 'patch'])] },
  verify: (goal) => goal,
  undo: (done) => cannotUndo(done, '`kubectl cso abort-upgrade` calls it off while that is possible.'),
};
