// What a plan must say although no finding does.
import { goalOf, type ClusterUpgrade } from '../diagnosis/cluster-upgrade';
import { isSingleStage } from '../model/cluster/cluster';
import type { Model } from '../model/model';
import { gateFor } from '../model/upgrade/gate';
import { pointOfNoReturn } from '../model/upgrade/way-back';
import { groupBy, present } from '../util/collections';
import { listOf } from '../util/words';

/** `where` follows "the single-stage addon". */
export function singleStageOutlook(reapplies: boolean, { snapshot }: Model, where = ''): string | undefined {
  if (reapplies) {
    return `Risk: every object of the single-stage addon${where} is rewritten. Its Pods may restart, a chart may generate new certificates, and a changed selector is rejected.`;
  }
  return snapshot.contents.charts
    ? undefined
    : `Warning: the operator does not rewrite the existing objects of the single-stage addon${where}, so they keep their old content, such as the CNI's image. With --charts, \`upgrade\` has the changed ones rewritten.`;
}

const OWN_STEPS = 'The plugin patches the ClusterAddon if need be, removes the gate, and logs both as repairs.';

/** `where` follows "the machines". */
export function describeGate(gate: ReturnType<typeof gateFor>, { snapshot }: Model, where = ''): string | undefined {
  const early = `so the machines${where} may be replaced before the new addons are healthy`;
  return {
    holds: snapshot.contents.workloads
      ? `The gate annotation holds the machines${where} until the new addons are applied and healthy. ${OWN_STEPS}`
      : `The gate annotation holds the machines${where} until the new addons are applied. With --no-workload, their health is not checked. ${OWN_STEPS}`,
    unsupported: `Warning: Cluster API before 1.10 cannot hold an upgrade, ${early}.`,
    'same-version': `Cluster API cannot hold a change that keeps the Kubernetes version, ${early}.`,
    'no-addons': undefined,
  }[gate];
}

export function fleetPlanNotes(upgrades: ClusterUpgrade[], reapplies: boolean, model: Model): string[] {
  const ahead = upgrades.filter(({ hops }) => hops.length > 0);
  const of = (some: ClusterUpgrade[]) => ` of ${listOf(some.map(({ key }) => key))}`;
  const singleStage = ahead.filter(({ verdict }) => isSingleStage(verdict.cluster));
  const moving = ahead.filter((upgrade) => goalOf(upgrade) !== upgrade.verdict.cluster.className);
  const byGate = groupBy(moving, ({ verdict, hops }) => gateFor(verdict.cluster, hops[0]?.version, model));
  const noReturn = moving.filter(({ verdict: { cluster }, hops }) =>
    hops.some(
      ({ version }) =>
        cluster.version && version && pointOfNoReturn(cluster, cluster.version, version, model).at === 'patch',
    ),
  );
  return present([
    ahead.some(({ result }) => result.status === 'refused') &&
      'A cluster that is still not ready when its turn comes fails, which halts `upgrade` unless its --max-failures allows it.',
    noReturn.length > 0 &&
      `The upgrade${of(noReturn)} cannot be called off once it has started: it goes to another minor, or no ClusterStack lists the old release.`,
    ...[...byGate].map(([gate, some]) => describeGate(gate, model, some.length === moving.length ? '' : of(some))),
    singleStage.length > 0 && singleStageOutlook(reapplies, model, of(singleStage)),
  ]);
}
