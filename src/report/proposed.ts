import type { Report } from '../contract/report';
import { exitForGaps } from '../diagnosis/exit-code';
import type { Preflight, PreflightSettings } from '../diagnosis/preflight';
import { Runner } from '../diagnosis/runner';
import { KINDS } from '../inventory/kinds';
import type { Model } from '../model/model';
import { unique, uniqueBy } from '../util/collections';
import { worstExit } from '../util/errors';
import { buildReport } from './build';
import { describeTarget } from './preflight';

/** One report for the manifests of a pull request. `absent` are the keys of those that have no live Cluster. */
export function proposedReport(
  model: Model,
  preflights: Preflight[],
  absent: string[],
  settings: PreflightSettings,
): Report {
  const parts = preflights.map(({ diagnosis }) => diagnosis);
  const runner = new Runner({ model, ...settings });
  for (const entry of parts.flatMap(({ unchecked }) => unchecked)) runner.note(entry);
  for (const cluster of absent) {
    const message = `Cluster ${cluster} does not exist yet, so its manifest is not an upgrade`;
    runner.note({ resource: KINDS.Cluster.resource, reason: 'unverified', codes: [], message, cluster });
  }
  const diagnosis = {
    commands: settings.commands,
    model,
    verdicts: parts.flatMap(({ verdicts }) => verdicts),
    findings: uniqueBy(
      parts.flatMap(({ findings }) => findings),
      ({ id }) => id,
    ),
    ignored: unique(parts.flatMap(({ ignored }) => ignored)),
    unchecked: runner.unchecked(),
  };
  const exitCode = worstExit([...preflights.map(({ exitCode }) => exitCode), exitForGaps(diagnosis, settings, false)]);
  const targets = preflights.map((preflight) => describeTarget(preflight, settings.commands));
  const target = targets.length === 1 ? targets[0] : undefined;
  return { ...buildReport('upgrade-check', diagnosis, exitCode), target, targets };
}
