// What a plan or a finished upgrade must say although no finding does.
import type { ClusterUpgrade } from '../diagnosis/cluster-upgrade';
import { isSingleStage } from '../model/cluster/cluster';
import { minorOf } from '../model/versions';
import { present } from '../util/collections';
import { listOf } from '../util/words';

const SKIPPED = 'the operator does not rewrite the existing objects of a single-stage addon';

export const singleStageOutlook = (reapplies: boolean, where = ''): string =>
  reapplies
    ? `Risk: --reapply rewrites every object of the single-stage addon${where} after each hop. Its Pods may restart, a chart may generate new certificates, and a changed selector is rejected.`
    : `Warning: ${SKIPPED}, so those${where} keep their old content, such as the CNI's image. \`upgrade --reapply\` rewrites them.`;

const namesOf = (upgrades: ClusterUpgrade[]) => listOf(upgrades.map(({ key }) => key));

/** A hop may turn the addon multi-stage, so the last look counts. */
const hasSingleStage = ({ standing, verdict }: ClusterUpgrade) =>
  isSingleStage((standing.diagnosis?.verdicts[0] ?? verdict).cluster);

export function fleetPlanNotes(upgrades: ClusterUpgrade[], reapplies: boolean): string[] {
  const ahead = upgrades.filter(({ hops, standing }) => hops.length > 0 || standing.status === 'under-way');
  const singleStage = ahead.filter(hasSingleStage);
  const changesMinor = ahead.some(({ hops, verdict }) =>
    hops.some(({ version }) => minorOf(version) !== minorOf(verdict.cluster.version)),
  );
  return present([
    ahead.some(({ standing }) => standing.status === 'refused') &&
      'A cluster that is still not ready when its turn comes fails, which halts the run unless --max-failures allows it.',
    changesMinor && 'A hop to another minor cannot be called off once it has started.',
    singleStage.length > 0 && singleStageOutlook(reapplies, ` of ${namesOf(singleStage)}`),
  ]);
}

export function resultNotes(upgrades: ClusterUpgrade[]): string[] {
  const arrived = upgrades.filter(
    ({ standing: { status }, hasBegun }) => status === 'upgraded' || (status === 'at-target' && hasBegun),
  );
  const stale = arrived.filter((upgrade) => hasSingleStage(upgrade) && !upgrade.standing.wasReapplied);
  return present([
    stale.length > 0 &&
      `Warning: ${SKIPPED}, and this run has not rewritten those of ${namesOf(stale)}. \`kubectl cso retrigger-addon CLUSTER --reapply\` gives them the new release's content.`,
  ]);
}
