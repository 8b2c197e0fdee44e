// What the operator makes of the old release when it moves to a new one.
import type { AddonObject, Failure, Stage } from '../../../inventory/charts';
import { wantedObjects, type RenderedStage } from '../../../model/charts/objects';
import { pruneSingleStage, pruneStages, type Pruning } from '../../../model/charts/pruning';
import type { AddonRelease } from './addon-release';
import { asUnreadable, RenderFailure } from './helm';
import type { Renderer } from './render';

export interface Predecessor {
  /** The old release, with the values that the Cluster has after the patch. */
  renderer: Renderer;
  /** What a single-stage ClusterAddon lists. */
  synced: AddonObject[];
  /** The operator notes a first install on the ClusterAddon, and never changes that note. */
  isMarkedCreated: boolean;
}

export type Transition = Pruning & { failures: Failure[] };

/** For a hop in which the operator applies nothing. */
const idle = (stages: RenderedStage[]): Transition => ({
  deleted: [],
  skipped: wantedObjects(stages),
  traps: [],
  failures: [],
});

/** Only the multi-stage flow renders the old release too, and fails with it. */
const blame =
  ({ className }: AddonRelease, next: AddonRelease) =>
  (error: unknown): never => {
    if (!next.multiStage || !(error instanceof RenderFailure)) return asUnreadable(className)(error);
    throw new RenderFailure(`the operator also renders the old release ${className}: ${error.message}`, error.stage);
  };

export async function transitionTo(next: AddonRelease, stages: RenderedStage[], old: Predecessor): Promise<Transition> {
  const { renderer } = old;
  const { release } = renderer;
  if (next.addonVersion === release.addonVersion && next.kubernetesVersion === release.kubernetesVersion) {
    return idle(stages);
  }
  const render = (some: Stage[]) => renderer.stages(some.filter(renderer.hasChart)).catch(blame(release, next));
  const installed = wantedObjects([...(await render(release.atCreation)), ...(await render(release.atUpgrade))]);
  if (!next.multiStage) return { ...pruneSingleStage(installed, old.synced, wantedObjects(stages)), failures: [] };
  if (!release.multiStage) {
    return { ...pruneStages(stages, { installed, ofStage: new Map(), atEnd: installed }), failures: [] };
  }

  const hasValues = (name: string) => release.charts.get(name)?.valuesTemplate !== undefined;
  const compared = await render(next.atUpgrade.filter(({ name, action }) => action === 'apply' && hasValues(name)));
  // It renders the old archive by the new release's list of stages.
  const listed = old.isMarkedCreated ? next.atCreation : next.atUpgrade;
  const atEnd = await render(listed.filter(({ action }) => action === 'apply'));
  const pruning = pruneStages(stages, {
    installed,
    ofStage: new Map(compared.map(({ name, objects }) => [name, objects])),
    atEnd: atEnd.flatMap(({ objects }) => objects),
  });
  const failures = listed
    .filter((stage) => !renderer.hasChart(stage))
    .map(({ name }): Failure => ({
      reason: 'stage-added',
      stage: name,
      message: `${release.className} has no such chart`,
    }));
  return { ...pruning, failures };
}
