import type { Unchecked } from '../contract/common';
import { KINDS } from '../inventory/kinds';
import { kindOf, titleOf } from '../inventory/object';
import { isChanging } from '../model/cluster/progress';
import { missingClusters } from '../model/missing-clusters';
import type { AssessedCluster, Model } from '../model/model';
import { groupBy, present } from '../util/collections';
import type { Commands } from '../util/shell';
import { linkCauses, type Finding } from './causes';
import { ignoring } from './ignore';
import { codesAt, Runner } from './runner';
import { hasGaps, judge, type Verdict } from './state';

export interface Settings {
  commands: Commands;
  stuckAfter: number;
  /** Each is `CODE` or `CODE/REASON`. */
  ignore: string[];
}

export interface Diagnosis {
  model: Model;
  /** How its findings print commands. */
  commands: Commands;
  verdicts: Verdict[];
  findings: Finding[];
  ignored: Finding[];
  unchecked: Unchecked[];
}

const LAST_RESORT = codesAt('unexplained');

/** What a cluster's state rests on. Without it, no stall can be told. */
function noteGaps({ key, progress, namespace, workers, unread }: AssessedCluster, runner: Runner): void {
  const { snapshot } = runner.context.model;
  const withoutSets = workers.some(({ role }) => role === 'deployment') && snapshot.gap(KINDS.MachineSet, namespace);
  for (const gap of present([...progress.gaps, withoutSets])) runner.noteGap(gap, LAST_RESORT);
  runner.noteUnread(key, unread);
  for (const object of progress.statusless) {
    const message = `${titleOf(object)} has no status: it is a manifest, or its controller has never seen it`;
    runner.note({ resource: kindOf(object).resource, reason: 'no-status', codes: LAST_RESORT, message });
  }
}

/** A change that nothing accounts for: no error, no hold, and no wait that is still within its time. */
function isUnexplained(cluster: AssessedCluster, findings: Finding[], now: number): boolean {
  const accountsForIt = ({ severity, isHold, dueAt = 0 }: Finding) =>
    severity === 'error' || isHold === true || (severity === 'info' && dueAt > now);
  return isChanging(cluster) && !hasGaps(cluster) && !findings.some(accountsForIt);
}

function checkCluster(cluster: AssessedCluster, fromOutside: Finding[], runner: Runner): Finding[] {
  noteGaps(cluster, runner);
  // A manifest without a status shows nothing that could be judged.
  if (cluster.progress.statusless.includes(cluster.object)) return [];
  const own = runner.run('cluster', cluster, cluster);
  return isUnexplained(cluster, [...own, ...fromOutside], runner.context.model.now)
    ? [...own, ...runner.run('unexplained', cluster, cluster)]
    : own;
}

function byAffectedCluster(findings: Finding[]): (cluster: AssessedCluster) => Finding[] {
  const pairs = findings.flatMap((finding) => (finding.affects ?? []).map((cluster) => ({ cluster, finding })));
  const index = groupBy(pairs, ({ cluster }) => cluster);
  return (cluster) => (index.get(cluster) ?? []).map(({ finding }) => finding);
}

export function diagnose(model: Model, settings: Settings): Diagnosis {
  const runner = new Runner({ model, ...settings });
  const clusterGap = model.snapshot.gap(KINDS.Cluster, model.scope.namespace);
  if (clusterGap) runner.noteGap(clusterGap, codesAt('platform', 'stacks', 'cluster', 'unexplained'));
  for (const key of missingClusters(model)) {
    const message = `the files hold objects of cluster ${key}, but not its Cluster`;
    runner.note({
      resource: KINDS.Cluster.resource,
      reason: 'unverified',
      codes: codesAt('cluster', 'unexplained'),
      cluster: key,
      message,
    });
  }

  const shared = [...runner.run('platform', model), ...runner.run('stacks', model)];
  const affecting = byAffectedCluster(shared);
  const perCluster = model.clusters.map((cluster) => ({
    cluster,
    own: checkCluster(cluster, affecting(cluster), runner),
  }));

  const all = [...shared, ...perCluster.flatMap(({ own }) => own)];
  const ignored = new Set(all.filter(ignoring(model, settings.ignore)));
  const counts = (finding: Finding) => !ignored.has(finding);
  const widespread = all.filter(
    (finding) => counts(finding) && finding.severity === 'error' && (!finding.cluster || finding.isOutage),
  );
  linkCauses(shared, widespread);
  const verdicts = perCluster.map(({ cluster, own }) => {
    if (own.length) linkCauses(own, [...own.filter(counts), ...widespread]);
    return judge(cluster, [...own, ...affecting(cluster)].filter(counts));
  });
  return {
    model,
    commands: settings.commands,
    verdicts,
    findings: all.filter(counts),
    ignored: [...ignored],
    unchecked: runner.unchecked(),
  };
}
