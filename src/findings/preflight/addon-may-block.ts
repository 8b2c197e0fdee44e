import { KINDS } from '../../inventory/kinds';
import { createdAt, refOf } from '../../inventory/object';
import type { Addon } from '../../model/cluster/addon';
import type { Cluster } from '../../model/cluster/cluster';
import { whenTrue } from '../../model/conditions';
import { fact, field } from '../../model/evidence';
import type { Model } from '../../model/model';
import { mayRunStagesOnlyOnce } from '../../model/upgrade/gate';
import { changesVersion } from '../../model/upgrade/proposal';
import type { Context, PreflightCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { stagesWillBeSkipped } from '../platform/ahead/clusters';
import { targetKinds } from './proposal-evidence';

const reasons = {
  'single-stage': 'The addon is single-stage, and may block the BeforeClusterUpgrade hook.',
  'stages-skipped':
    'On Cluster API 1.13 and later, the operator runs a multi-stage addon only for the first upgrade of a cluster since the operator started.',
};

type Draft = Omit<FindingDraft<keyof typeof reasons>, 'severity' | 'object'>;

/** The operator remembers only in memory that it has handled a cluster's hook. */
function mayBeRemembered({ object, controlPlane }: Cluster, addon: Addon, model: Model): boolean {
  const initialized = whenTrue(object, 'ControlPlaneInitialized')?.since;
  const hasFirstMachine = controlPlane?.machines.some(
    (machine) => (createdAt(machine.object) ?? Infinity) <= (initialized ?? 0),
  );
  const lastApplied = whenTrue(addon.object, 'HelmChartApplied')?.since ?? Infinity;
  const pods = model.provider('cso')?.pods ?? [];
  const hasRestarted = pods.length > 0 && pods.every((pod) => (createdAt(pod) ?? 0) > lastApplied);
  return !hasFirstMachine && !hasRestarted;
}

function singleStage({ name, namespace }: Cluster, addon: Addon, { commands }: Context): Draft {
  return {
    reason: 'single-stage',
    summary:
      'the single-stage addon may block the BeforeClusterUpgrade hook, and always does if its version stays the same',
    help: `\`kubectl cso upgrade\` handles this for you. If you patch the Cluster yourself and the hook blocks, run \`${commands.cso(['retrigger-addon', name], namespace)}\`.`,
    evidence: [fact(addon.object, 'spec.version', `${addon.version ?? 'not set'}, single-stage`)],
  };
}

function skippedStages(cluster: Cluster, addon: Addon, { commands, model }: Context): Draft | undefined {
  const core = model.provider('core');
  if (!mayRunStagesOnlyOnce(model, cluster) || !mayBeRemembered(cluster, addon, model)) return undefined;
  return {
    reason: 'stages-skipped',
    summary: `on Cluster API ${core?.version ?? '1.13 and later'}, the operator skips the addon stages if it has upgraded this cluster before`,
    help: `\`kubectl cso upgrade\` prevents this. If you patch the Cluster yourself, the addons may stay on the old release: then run \`${commands.cso(['fix', cluster.name], cluster.namespace)}\`.`,
    evidence: [core?.version ? fact(core.deployment, 'image', core.version) : field(cluster.object, 'apiVersion')],
  };
}

const check: PreflightCheck<keyof typeof reasons> = {
  // The hook is called only when the Kubernetes version changes.
  applies: ({ cluster, version, isLaterHop }) =>
    cluster.stack !== undefined && version !== cluster.version && !isLaterHop,
  requires: (proposal) => [KINDS.ClusterAddon, ...targetKinds(proposal)],
  optional: () => [KINDS.Deployment, KINDS.Machine],
  run(proposal, context) {
    const { cluster, startedBy } = proposal;
    const { addon } = cluster;
    if (!addon || !changesVersion(proposal)) return [];
    const risk = (addon.multiStage ? skippedStages : singleStage)(cluster, addon, context);
    if (!risk) return [];
    const object = refOf(addon.object);
    if (startedBy !== 'upgrade') return [{ ...risk, severity: 'warning', object }];
    return [{ ...risk, severity: 'info', object, help: 'Nothing to do: this command handles it.' }];
  },
};

export const addonMayBlock = defineFinding({
  code: 'addon-may-block',
  title: 'The operator may block this upgrade, or skip its addons',
  cause:
    "With a single-stage addon, an upgrade that keeps the addon's version always blocks in the hook, and one that changes it sometimes does. With a multi-stage addon on Cluster API 1.13 or later, every upgrade after the first leaves the addons on the old release, until the operator restarts.",
  help: 'Use `kubectl cso upgrade`, which handles both. After a patch of your own, follow the upgrade with `kubectl cso upgrade-check CLUSTER --wait --fix --yes`.',
  reasons,
  checks: { preflight: check, providers: stagesWillBeSkipped },
});
