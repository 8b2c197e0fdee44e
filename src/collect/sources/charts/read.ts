import pLimit from 'p-limit';
import type { ChartReading } from '../../../inventory/charts';
import type { Api } from '../../../kube/api/api';
import { isAddonFinished } from '../../../model/charts/readings';
import type { AssessedCluster, Model } from '../../../model/model';
import type { StackName } from '../../../model/stack/stack-name';
import type { Proposal } from '../../../model/upgrade/proposal';
import { MINUTE } from '../../../util/time';
import type { Access, SourceReader, Wanted } from '../source';
import { asProblem, inWorkloadCluster } from '../workload/connect';
import { ownConnection } from '../workload/own-login';
import { versionsOfObjects } from '../workload/read';
import { openCatalog } from './catalog';
import { compareWithCharts } from './compare';
import { DryRuns } from './dry-run';
import { asUnreadable, RenderFailure } from './helm';
import { Renderer } from './render';
import { forecastRoute, legsOf } from './route';
import { valueObjectsOf } from './value-objects';

/** Each one holds its renderings and their dry runs in memory. */
const CLUSTERS_AT_ONCE = 4;

export function chartReader(management: Api, access: Access): SourceReader<ChartReading> {
  const releases = access.charts?.releases;
  const catalog = openCatalog(management, releases);
  const limit = pLimit(CLUSTERS_AT_ONCE);
  /** What is wrong in these may be mended at any time, without a change in the management cluster. */
  const unsettled = new Set<string>();

  /** Goes into the workload cluster once the releases that `work` needs are there. */
  async function inside<T>(
    cluster: AssessedCluster,
    model: Model,
    needed: StackName[],
    work: (dryRuns: DryRuns) => Promise<T>,
  ) {
    // That includes a login of the user's own that leads to another cluster.
    const problem = cluster.workload?.problem;
    if (problem) return { problem: { reason: problem.reason, message: 'the workload cluster cannot be read' } };
    for (const result of await Promise.allSettled(needed.map(catalog))) {
      if (result.status === 'rejected' && !(result.reason instanceof RenderFailure)) return asProblem(result.reason);
    }
    const logins = { management, ownLogin: ownConnection(access, model.clusters) };
    return limit(() => inWorkloadCluster(cluster, logins, (client) => work(new DryRuns(client))));
  }

  async function compare(cluster: AssessedCluster, stack: StackName, model: Model): Promise<ChartReading[]> {
    const work = async (dryRuns: DryRuns) => {
      const renderer = new Renderer(await catalog(stack), valueObjectsOf(management, cluster));
      return { comparison: await compareWithCharts(dryRuns, renderer) };
    };
    const found = await inside(cluster, model, [stack], (dryRuns) =>
      work(dryRuns).catch(asUnreadable(stack.className)),
    );
    if ('problem' in found || found.comparison.drift.length) unsettled.add(cluster.key);
    else unsettled.delete(cluster.key);
    return [{ cluster: cluster.key, releases, ...found }];
  }

  function wantedOf(cluster: AssessedCluster, model: Model): Wanted<ChartReading>[] {
    const { key, stack, addon, workload } = cluster;
    if (!stack || !workload || !isAddonFinished(cluster)) return [];
    return [
      {
        // A wait must not reuse a comparison from before the operator last acted.
        key: `${key} ${stack.className} ${addon?.object.metadata.resourceVersion ?? ''}`,
        version: unsettled.has(key) ? undefined : versionsOfObjects(cluster),
        read: () => compare(cluster, stack, model),
      },
    ];
  }

  async function foresee(proposal: Proposal, model: Model): Promise<ChartReading[]> {
    const { cluster, className } = proposal;
    const needed = legsOf(proposal).flatMap(({ from, to }) => [from, to]);
    if (!needed.length || !cluster.workload) return [];
    const valueObjects = valueObjectsOf(management, cluster);
    const found = await inside(cluster, model, needed, (dryRuns) =>
      forecastRoute(proposal, { catalog, dryRuns, valueObjects }),
    );
    const hops = 'problem' in found ? [{ target: className, ...found }] : found.hops;
    return hops.map((hop) => ({ cluster: cluster.key, releases, ...hop }));
  }

  return {
    reuseFor: MINUTE,
    wanted: (model) => model.clusters.flatMap((cluster) => wantedOf(cluster, model)),
    foresee: async (proposals, model) => (await Promise.all(proposals.map((each) => foresee(each, model)))).flat(),
  };
}
