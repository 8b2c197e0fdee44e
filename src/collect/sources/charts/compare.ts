// Compares a workload cluster with the release that the operator claims to have applied.
import type { Comparison, Drift, Stage } from '../../../inventory/charts';
import { among, mayVanish, wantedObjects, type RenderedStage } from '../../../model/charts/objects';
import { driftedField } from '../../../model/charts/shown-values';
import { present } from '../../../util/collections';
import type { DryRuns } from './dry-run';
import type { Renderer } from './render';
import { tryApply, type Trial } from './trial';

function driftIn(trial: Trial, mustExist: boolean, cluster: DryRuns): Drift[] {
  const { object, before, refusal, differences } = trial;
  if (!before) {
    const isMissing = mustExist && !mayVanish(object) && !trial.hasGeneratedName;
    // A kind whose CRD is missing too is served again once that has been applied.
    const lasting = refusal?.kind === 'not-served' ? undefined : refusal?.message;
    return isMissing ? [{ object, reason: 'missing', fields: [], refusal: lasting }] : [];
  }
  if (refusal?.kind === 'denied') throw cluster.cannotAsk(object, refusal.message);
  // The stored object was accepted once, so one that is not differs from it.
  if (refusal) return [{ object, reason: 'stale', fields: [], refusal: refusal.message }];
  const fields = differences.map(driftedField);
  const [stale, edited] = [fields.filter(({ editedBy }) => !editedBy), fields.filter(({ editedBy }) => editedBy)];
  return present<Drift>([
    stale.length > 0 && { object, reason: 'stale', fields: stale },
    edited.length > 0 && { object, reason: 'edited', fields: edited },
  ]);
}

function withOverrides({ name, action, objects }: RenderedStage, index: number, all: RenderedStage[]) {
  const earlier = all.slice(0, index).filter((stage) => stage.objects.some(among(objects)));
  return { name, action, overrides: earlier.map((stage) => stage.name) };
}

export async function compareWithCharts(cluster: DryRuns, renderer: Renderer): Promise<Comparison> {
  const { className, multiStage, atCreation, atUpgrade } = renderer.release;
  // The operator passes over a stage that has no chart.
  const render = (stages: Stage[]) => renderer.stages(stages.filter(renderer.hasChart));
  const [creation, upgrade] = await Promise.all([render(atCreation), render(atUpgrade)]);
  const [created, upgraded] = [wantedObjects(creation), wantedObjects(upgrade)];
  // No object says which of the two hooks ran last, so only what both apply has to exist.
  const [isCreated, isUpgraded] = [among(created), among(upgraded)];
  const trials = await Promise.all(
    [...upgraded, ...created.filter((object) => !isUpgraded(object))].map(async (manifest) =>
      tryApply(manifest, await cluster.stored(manifest), cluster, renderer),
    ),
  );
  const objectsWhere = (holds: (trial: Trial) => unknown) => trials.filter(holds).map(({ object }) => object);
  return {
    className,
    objects: trials.length,
    drift: trials.flatMap((trial) => driftIn(trial, isCreated(trial.object) && isUpgraded(trial.object), cluster)),
    generated: objectsWhere(({ hasGeneratedValues }) => hasGeneratedValues),
    stages: multiStage ? upgrade.map(withOverrides) : [],
    onlyAtCreation: objectsWhere(({ object, before }) => before && !isUpgraded(object)),
  };
}
