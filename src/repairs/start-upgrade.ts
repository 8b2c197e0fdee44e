import type { Change } from '../contract/repair';
import { ANNOTATION } from '../inventory/keys';
import { KINDS } from '../inventory/kinds';
import { isSingleStage } from '../model/cluster/cluster';
import type { Model } from '../model/model';
import { skipsVersionCheck } from '../model/upgrade/correction';
import { gateFor } from '../model/upgrade/gate';
import type { Proposal } from '../model/upgrade/proposal';
import { lacksReapply, REAPPLY_DUE } from '../model/upgrade/reapply';
import { SET_BY_PLUGIN } from '../model/upgrade/version-override';
import { describeGate, singleStageOutlook } from '../report/upgrade-notes';
import { present } from '../util/collections';
import { mainStep, planned, targetOf, type Decision, type Step } from './engine/plan';
import { permit, type Repair } from './engine/repair';
import { CLUSTER_GONE, readClusterAndAddon } from './kit/addon-goals';
import { PRESENT_TIME, removeVersionOverride } from './kit/annotate';
import { untouchable } from './kit/guards';
import { cannotUndo } from './kit/undo';

interface Patched {
  type: 'cluster-patched';
  className: string;
  version: string | undefined;
}

export interface Start {
  /** The class of the last hop. */
  goal: string;
  /** `--reapply` was given. */
  reapply?: boolean;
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

function annotationsFor(proposal: Proposal, { goal, reapply }: Start, model: Model): Record<string, string> {
  const { cluster, className, version, isCorrection } = proposal;
  const reapplies =
    isCorrection ?? (reapply && isSingleStage(cluster) && (className !== cluster.className || lacksReapply(cluster)));
  const now = new Date(model.now).toISOString();
  return {
    [ANNOTATION.upgradeTo]: goal,
    [ANNOTATION.upgradeStarted]: now,
    ...(gateFor(cluster, version, model) === 'holds' && { [ANNOTATION.ownGate]: className }),
    ...(reapplies && { [ANNOTATION.reapply]: REAPPLY_DUE }),
    // The conditions show the faulty release for a while longer, as after a repair.
    ...(isCorrection && { [ANNOTATION.nudge]: now }),
    ...(skipsVersionCheck(proposal) && { [ANNOTATION.skipVersionCheck]: SET_BY_PLUGIN }),
  };
}

/** The one patch that starts a hop. A hop may also only edit variables, or only ask for the addons to be rewritten. */
export function planStart(proposal: Proposal, start: Start, model: Model): Decision<Patched> {
  const { cluster, className, version, patch, isCorrection } = proposal;
  const refusal = untouchable(cluster.object);
  if (refusal) return refusal;
  const annotations = annotationsFor(proposal, start, model);
  const isTime = (key: string) => key === ANNOTATION.upgradeStarted || key === ANNOTATION.nudge;
  const annotated = Object.entries(annotations)
    .map(([key, value]) => ({
      field: `metadata.annotations[${key}]`,
      before: cluster.object.metadata.annotations[key] ?? null,
      after: isTime(key) ? PRESENT_TIME : value,
    }))
    .filter(({ before, after }) => before !== after);
  const step: Step<never> = {
    role: 'change',
    target: targetOf(cluster.object),
    write: { verb: 'patch', patch: { ...patch, metadata: { annotations } } },
    changes: [...changesOf(proposal), ...annotated],
  };
  return planned<Patched>({
    code: 'upgrade',
    cluster: cluster.key,
    title: `${isCorrection ? 'switch' : 'start'} the upgrade to ${className}`,
    steps: present([step, skipsVersionCheck(proposal) && removeVersionOverride(cluster)]),
    goals: [{ type: 'cluster-patched', className, version }],
    consequences: present([
      className !== cluster.className && describeGate(gateFor(cluster, version, model), model),
      isCorrection && 'All addons are then applied again, so that nothing of the faulty release stays.',
      isSingleStage(cluster) && singleStageOutlook(ANNOTATION.reapply in annotations, model),
    ]),
    irreversible: 'an upgrade',
  });
}

export const startUpgrade: Repair<Patched, 'start-upgrade'> = {
  name: 'start-upgrade',
  rbac: { role: 'repair-clusters', rules: [permit(KINDS.Cluster, ['get', 'patch'])] },
  // The preflight runs again each time, and refuses if the webhook stays down.
  outlastsWebhookOutage: true,
  async verify({ className, version }, plan, session) {
    const cluster = (await readClusterAndAddon(plan, session))?.cluster;
    if (!cluster || cluster.object.metadata.uid !== mainStep(plan)?.target.uid) return CLUSTER_GONE;
    const asked = `the Cluster asks for ${String(cluster.className)} (${String(cluster.version)})`;
    return {
      state: cluster.className === className && cluster.version === version ? 'met' : 'obsolete',
      message: asked,
    };
  },
  undo: (done) => cannotUndo(done, '`kubectl cso abort-upgrade` calls it off while that is possible.'),
};
