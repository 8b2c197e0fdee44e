import type { Evidence } from '../../contract/common';
import { DRIFT_REASONS, type Drift } from '../../inventory/charts';
import { KINDS } from '../../inventory/kinds';
import { refOf } from '../../inventory/object';
import { refOfAddonObject, titlesOf } from '../../model/charts/objects';
import {
  chartReading,
  comparisonOf,
  driftOf,
  isAddonFinished,
  isOutdated,
  listedObjectsOf,
} from '../../model/charts/readings';
import { obstacleToReapply } from '../../model/charts/reapply';
import type { AssessedCluster, Model } from '../../model/model';
import { present, unique } from '../../util/collections';
import { listOf, plural } from '../../util/words';
import { unverified, type CannotTell, type ClusterCheck, type Context } from '../check';
import { defineFinding, type FindingDraft } from '../finding';

const reasons: Record<Drift['reason'], string> = {
  missing: 'An object of the addon does not exist. Someone deleted it, or the operator never applied it.',
  stale:
    "An object has other content than the release's chart, and no other field manager set it. The operator skips the existing objects of a single-stage addon, and the finished stages after a move to a corrected release. A field that was removed by hand looks the same.",
  edited: 'Another field manager has changed a field that the chart sets. The next apply takes that back.',
};

const MOST_OBJECTS_SHOWN = 6;

/** What a missing workload leaves the Nodes without. */
const EFFECTS = [
  { name: /\b(cni|cilium|calico|flannel)\b/, code: 'node-not-ready' },
  { name: /cloud-controller|\bccm\b/, code: 'node-not-joined' },
];

const isWorkload = ({ object }: Drift) => /^(DaemonSet|Deployment|StatefulSet)$/.test(object.kind);

function evidenceOf({ object, reason, fields, refusal }: Drift): Evidence {
  const about = { object: refOfAddonObject(object), inWorkload: true } as const;
  const shown =
    fields.find(({ field }) => field.endsWith('.image')) ?? fields.find(({ from, to }) => from ?? to) ?? fields[0];
  if (!shown) {
    const value = present([reason === 'missing' && 'does not exist', refusal && `would be refused: ${refusal}`]);
    return { ...about, field: 'metadata.name', value: value.join(', and ') };
  }
  const { field, from, to, editedBy } = shown;
  const change =
    (from ?? to) ? `is ${from ?? 'not set'}, and in the chart ${to ?? 'not set'}` : 'differs from the chart';
  const more = fields.length > 1 && `and ${plural(fields.length - 1, 'more field')}`;
  const details = present([editedBy && `set by ${editedBy}`, more]);
  return { ...about, field, value: details.length ? `${change} (${details.join('; ')})` : change };
}

function summaryOf(reason: Drift['reason'], drift: Drift[], className: string): string {
  const objects = titlesOf(
    drift.map(({ object }) => object),
    2,
  );
  const verb = (one: string, many: string) => (drift.length === 1 ? one : many);
  const managers = unique(present(drift.flatMap(({ fields }) => fields.map(({ editedBy }) => editedBy))));
  return {
    missing: `${objects} of the addon ${verb('is', 'are')} missing in the workload cluster`,
    stale: `${objects} ${verb('does', 'do')} not have the content of ${className}`,
    edited: `${objects} of the addon ${verb('was', 'were')} edited by ${listOf(managers)}`,
  }[reason];
}

function advice(cluster: AssessedCluster, { model, commands }: Context): Pick<FindingDraft, 'help' | 'repair'> {
  const comparison = comparisonOf(cluster, model);
  const obstacle = obstacleToReapply(driftOf(cluster, model).filter(isOutdated), comparison);
  if (obstacle) return { help: `The operator cannot repair this, because ${obstacle.reason}. ${obstacle.help}` };
  const releases = chartReading(model, cluster)?.releases;
  const flags = comparison ? (releases ? ['--releases', releases] : ['--charts']) : ['--workload'];
  return {
    help: 'The operator reports the addon as applied, and will not look at these objects again. Have it apply them.',
    repair: commands.cso(['fix', cluster.name, ...flags], cluster.namespace),
  };
}

function report(reason: Drift['reason'], cluster: AssessedCluster, context: Context): FindingDraft<Drift['reason']>[] {
  const all = driftOf(cluster, context.model).filter((drift) => drift.reason === reason);
  const drift = [...all.filter(isWorkload), ...all.filter((each) => !isWorkload(each))];
  if (!drift.length || !cluster.addon) return [];
  const common = {
    reason,
    object: refOf(cluster.addon.object),
    summary: summaryOf(reason, drift, cluster.className ?? 'its release'),
    evidence: drift.slice(0, MOST_OBJECTS_SHOWN).map(evidenceOf),
    hasOwnCause: true,
  };
  if (reason === 'edited') {
    const help =
      'The next time the operator applies these objects, it takes the edits back; `kubectl cso retrigger-addon --reapply` has it do that now. To keep them, put them into a release.';
    return [{ ...common, severity: 'warning', help, explains: [] }];
  }
  const lost = reason === 'missing' ? drift.filter(isWorkload) : [];
  const explains = EFFECTS.filter(({ name }) => lost.some(({ object }) => name.test(object.name))).map(
    ({ code }) => code,
  );
  return [{ ...common, ...advice(cluster, context), severity: 'error', preventsCompletion: true, explains }];
}

/** What was asked for and not looked at. A source that failed is reported by the diagnosis. */
function notSeen(cluster: AssessedCluster, model: Model): CannotTell[] {
  const cannotTell = (resource: string, message: string): CannotTell[] => [
    { cannotTell: { ...unverified(resource, message).cannotTell, cluster: cluster.key } },
  ];
  if (model.snapshot.contents.charts && !isAddonFinished(cluster)) {
    return cannotTell('charts', 'they were not compared, because the operator has not finished with the addon');
  }
  const unread = comparisonOf(cluster, model) ? [] : (listedObjectsOf(cluster)?.unread ?? []);
  return unread.length ? cannotTell('addon objects', `the kinds ${listOf(unread)} cannot be listed`) : [];
}

const check: ClusterCheck<Drift['reason']> = {
  applies: ({ stack, workload }) => stack !== undefined && workload !== undefined,
  requires: () => [KINDS.ClusterAddon],
  run: (cluster, context) => [
    ...DRIFT_REASONS.flatMap((reason) => report(reason, cluster, context)),
    ...notSeen(cluster, context.model),
  ],
};

export const addonDrifted = defineFinding({
  code: 'addon-drifted',
  title: "The addons differ from their release's charts",
  cause:
    "The operator reports the addon as applied, but the workload cluster does not hold what the release's charts render. With a stale or missing object an upgrade is not complete; an edit is a warning. It needs --charts. With --workload alone, it finds the missing objects that a single-stage ClusterAddon lists.",
  help: 'Run `kubectl cso fix CLUSTER --charts`. It has the operator apply the stale and missing objects, or their stages, and compares again.',
  reasons,
  explains: ['node-not-ready', 'node-not-joined'],
  steps: ['addons'],
  // An upgrade replaces old content, and its plan names the edits that it takes back.
  beforeUpgrade: ({ reason }, _, proposal) => (proposal?.patch && reason !== 'missing' ? 'irrelevant' : 'unchanged'),
  checks: { cluster: check },
  repair: 'reapply-drifted',
});
