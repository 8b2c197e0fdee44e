import { isDeleting, refOf } from '../../inventory/object';
import { textsOf } from '../../model/cluster/progress';
import { fact } from '../../model/evidence';
import type { AssessedCluster } from '../../model/model';
import { versionSwitch } from '../../model/upgrade/correction';
import { changesVersion, type Proposal } from '../../model/upgrade/proposal';
import { isBelow } from '../../model/versions';
import type { PreflightCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { clustersInMidUpgrade } from '../platform/ahead/clusters';
import { presentTopology, refusal } from './proposal-evidence';

const reasons = {
  deleting: 'The cluster is being deleted.',
  creating: 'The cluster is still being created.',
  changing: 'An earlier change of version, class or template is not complete.',
  corrected: 'The earlier upgrade is stuck, and this one switches it to another release of the same minor.',
  'not-ready': 'A warning: a machine or an addon is not ready, as during scaling.',
};

function unsettled({ object, progress }: AssessedCluster): [keyof typeof reasons, string | undefined] {
  if (isDeleting(object)) return ['deleting', 'it is being deleted'];
  if (progress.creating) return ['creating', 'it is still being created'];
  return progress.changes.length ? ['changing', progress.changes[0]?.text] : ['not-ready', progress.unready[0]?.text];
}

function describeCorrection(proposal: Proposal): FindingDraft<keyof typeof reasons> {
  const { cluster, version, startedBy } = proposal;
  const common = { object: refOf(cluster.object), evidence: [presentTopology(proposal)] };
  const way = versionSwitch(cluster, version);
  const refused = (summary: string, help: string) => refusal({ ...common, reason: 'changing' as const, summary, help });
  if (way === 'impossible') {
    return refused(
      `the control plane has been given ${String(cluster.version)}, and Cluster API accepts no other version until every machine runs it`,
      `Only a corrected release with Kubernetes ${String(cluster.version)} can take over. Publish one, or fix what blocks the machines. \`kubectl cso doctor\` says whether the upgrade can still be called off.`,
    );
  }
  if (way === 'skips-check' && startedBy !== 'upgrade') {
    return refused(
      `Cluster API accepts no other version while the upgrade to ${String(cluster.version)} is not complete`,
      '`kubectl cso upgrade` can make this switch. A plain patch or a commit can only switch to a release of the same Kubernetes version.',
    );
  }
  const summary = `this switches the stuck upgrade from ${String(cluster.className)} to another release`;
  return startedBy === 'upgrade'
    ? { ...common, reason: 'corrected', severity: 'info', summary, help: 'This command then applies all addons again.' }
    : {
        ...common,
        reason: 'corrected',
        severity: 'warning',
        summary,
        help: 'The operator skips the addon stages that are done. Follow the switch with `kubectl cso upgrade-check --wait --fix --yes`, which runs them again.',
      };
}

const check: PreflightCheck<keyof typeof reasons> = {
  applies: ({ cluster, isLaterHop }) => !isLaterHop && !cluster.progress.statusless.includes(cluster.object),
  optional: ({ cluster }) => cluster.progress.gaps.map(({ kind }) => kind),
  run(proposal, { commands }) {
    const { cluster } = proposal;
    if (proposal.isCorrection) return [describeCorrection(proposal)];
    const { changes, unready } = cluster.progress;
    const [reason, why] = unsettled(cluster);
    // Waiting is no advice for someone who wants to go back. target-incompatible says what is.
    const goesBack = proposal.noRoute?.outcome === 'beyond' || isBelow(proposal.version, cluster.version ?? '0.0.0');
    if (!why) return [];
    const draft = {
      reason,
      object: refOf(cluster.object),
      summary: `the cluster is not settled: ${why}`,
      help: goesBack
        ? 'A patch cannot undo it. Only `kubectl cso abort-upgrade` can, while there is a way back.'
        : 'Let that finish before you start another change. If it is stuck, `kubectl cso doctor` says why, and whether it can be called off or switched to a corrected release.',
      evidence: [fact(cluster.object, 'status', textsOf([...changes, ...unready]).join('; ') || why)],
      inspect: commands.cso(['upgrade-check', cluster.name, '--wait'], cluster.namespace),
    };
    const isEnforced =
      changesVersion(proposal) &&
      cluster.groups.some(({ managed, version }) => managed && version && version !== cluster.version);
    if ((isEnforced && reason === 'changing') || reason === 'deleting') return [refusal(draft)];
    return [{ ...draft, severity: reason === 'not-ready' ? 'warning' : 'error' }];
  },
};

export const upgradeInProgress = defineFinding({
  code: 'upgrade-in-progress',
  title: 'An earlier change is not complete',
  cause:
    'The cluster is still being created, deleted or upgraded. Cluster API refuses most version changes until that is over. Scaling is only a warning.',
  help: 'Wait with `kubectl cso upgrade-check CLUSTER --wait`, or find the cause with `kubectl cso doctor CLUSTER`.',
  reasons,
  checks: { preflight: check, providers: clustersInMidUpgrade },
});
