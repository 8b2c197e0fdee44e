import type { AddonPlan } from '../contract/charts';
import type { Diagnosis } from '../diagnosis/diagnose';
import type { Preflight } from '../diagnosis/preflight';
import { isComplete } from '../diagnosis/state';
import { mayHaveOldContent, mayKeepOldContent, oldContentNote } from '../model/charts/old-content';
import { chartReading } from '../model/charts/readings';
import type { Model } from '../model/model';
import type { Proposal } from '../model/upgrade/proposal';
import { present } from '../util/collections';
import { cleanText } from './clean-text';

/** What a hop's charts change. Undefined without `--charts`, or if they do not render. */
export function describeAddonPlan({ cluster, className }: Proposal, model: Model): AddonPlan | undefined {
  return cleanText(chartReading(model, cluster, className)?.forecast?.plan);
}

/** The caveat on the clusters that a result calls complete. */
export function oldContentNotes({ verdicts, model, commands }: Diagnosis): string[] {
  const complete = verdicts.filter(isComplete).map(({ cluster }) => cluster);
  return present([
    oldContentNote(
      complete.filter((cluster) => mayHaveOldContent(cluster, model)),
      commands,
    ),
  ]);
}

/** The caveat on the upgrades that a preflight passes, and on the clusters that it finds at their target. */
export function oldContentOutlook(preflights: Preflight[]): string[] {
  const commands = preflights[0]?.diagnosis.commands;
  if (!commands) return [];
  const clustersWhere = (holds: (preflight: Preflight) => boolean) =>
    preflights.filter(holds).map(({ proposal }) => proposal.cluster);
  const there = clustersWhere(
    ({ verdict, proposal, diagnosis }) =>
      verdict === 'already-there' && mayHaveOldContent(proposal.cluster, diagnosis.model),
  );
  const ahead = clustersWhere(
    ({ verdict, proposal: { cluster, className }, diagnosis }) =>
      verdict === 'passes' && mayKeepOldContent(cluster, className, diagnosis.model),
  );
  return present([oldContentNote(there, commands), oldContentNote(ahead, commands, 'after-upgrade')]);
}
