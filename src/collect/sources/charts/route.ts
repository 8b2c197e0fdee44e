// The forecasts for all hops of one upgrade.
import type { Forecast } from '../../../inventory/charts';
import { syncedObjects, wantedObjects } from '../../../model/charts/objects';
import { parseStackName, type StackName } from '../../../model/stack/stack-name';
import type { Proposal } from '../../../model/upgrade/proposal';
import type { Catalog } from './catalog';
import type { DryRuns } from './dry-run';
import { Forecaster } from './forecast';
import { asUnreadable, RenderFailure } from './helm';
import { Renderer } from './render';
import { afterPatch, type ValueObjects } from './value-objects';

/** The operator's note of whether it installed the addon or found it there. */
const STAGE_ANNOTATION = 'ClusterAddonStage';

export interface Leg {
  hop: Proposal;
  from: StackName;
  to: StackName;
}

/** Other findings report an addon that was never installed, and a target that does not exist. */
export function legsOf(proposal: Proposal): Leg[] {
  const legs: Leg[] = [];
  let from = parseStackName(proposal.cluster.addon?.clusterStack);
  for (const hop of [proposal, ...proposal.later]) {
    const to = hop.release?.id;
    if (!from || !to) break;
    legs.push({ hop, from, to });
    from = to;
  }
  return legs;
}

interface Tools {
  catalog: Catalog;
  dryRuns: DryRuns;
  valueObjects: () => Promise<ValueObjects>;
}

/** It ends with the first hop whose charts do not render. */
export async function forecastRoute(proposal: Proposal, { catalog, dryRuns, valueObjects }: Tools) {
  const { addon } = proposal.cluster;
  const isMarkedCreated = addon?.object.metadata.annotations[STAGE_ANNOTATION] === 'created';
  const forecaster = new Forecaster(dryRuns);
  const hops: { target: string; forecast: Forecast }[] = [];
  let synced = addon ? syncedObjects(addon) : [];
  for (const { hop, from, to } of legsOf(proposal)) {
    const objects = async () => afterPatch(await valueObjects(), hop);
    const old = new Renderer(await catalog(from).catch(asUnreadable(from.className)), objects);
    try {
      const next = new Renderer(await catalog(to), objects);
      const forecast = await forecaster.hop(next, { renderer: old, synced, isMarkedCreated });
      hops.push({ target: hop.className, forecast });
      synced = next.release.multiStage ? [] : wantedObjects(await next.stages(next.release.atUpgrade));
    } catch (error) {
      if (!(error instanceof RenderFailure)) throw error;
      const { stage, message } = error;
      hops.push({ target: hop.className, forecast: { failures: [{ reason: 'render-failed', stage, message }] } });
      break;
    }
  }
  return { hops };
}
