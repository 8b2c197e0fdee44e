import type { Skipped, Unchecked } from '../contract/common';
import type { Report } from '../contract/report';
import { exitForGaps } from '../diagnosis/exit-code';
import type { Preflight, PreflightSettings } from '../diagnosis/preflight';
import { merge } from '../diagnosis/slice';
import { KINDS } from '../inventory/kinds';
import { Snapshot } from '../inventory/snapshot';
import type { Model } from '../model/model';
import { worstExit } from '../util/errors';
import { buildReport } from './build';
import { oldContentOutlook } from './charts';
import { describeTarget } from './preflight';

/** What came of reading the manifests. `keys` are their `namespace/name`. */
interface ManifestsRead {
  keys: string[];
  skipped: Skipped[];
  notes: string[];
}

function absentClusters(keys: string[], { clusters }: Model): Unchecked[] {
  const live = new Set(clusters.map(({ key }) => key));
  return keys
    .filter((key) => !live.has(key))
    .map((cluster) => {
      const message = `Cluster ${cluster} does not exist yet, so its manifest is not an upgrade`;
      return { resource: KINDS.Cluster.resource, reason: 'unverified', codes: [], message, cluster };
    });
}

/** One report for the manifests of a pull request. */
export function proposedReport(
  model: Model,
  preflights: Preflight[],
  read: ManifestsRead,
  settings: PreflightSettings,
): Report {
  const { contents } = model.snapshot;
  const snapshot = new Snapshot({
    ...contents,
    skipped: [...read.skipped, ...(contents.skipped ?? [])],
    notes: [...read.notes, ...(contents.notes ?? []), ...oldContentOutlook(preflights)],
  });
  const diagnosis = merge({ model: { ...model, snapshot }, commands: settings.commands }, [
    ...preflights.map((preflight) => preflight.diagnosis),
    { unchecked: absentClusters(read.keys, model) },
  ]);
  const exitCode = worstExit([...preflights.map(({ exitCode }) => exitCode), exitForGaps(diagnosis, settings, false)]);
  const targets = preflights.map((preflight) => describeTarget(preflight, settings.commands));
  const target = targets.length === 1 ? targets[0] : undefined;
  return { ...buildReport('upgrade-check', diagnosis, exitCode), target, targets };
}
