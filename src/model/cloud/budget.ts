// An upgrade's need of each quota, over all of its hops and with the clusters that share the quota.
import type { QuotaResource } from '../../contract/cloud';
import type { CloudQuota, CloudReading } from '../../inventory/cloud';
import { numberAt } from '../../inventory/fields';
import { groupBy, present, unique } from '../../util/collections';
import type { Model } from '../model';
import { changesVersion, type Proposal } from '../upgrade/proposal';
import { footprintsOf, isOfVolumeType, type Footprints, type Share } from './footprint';
import { inTurn, peakInFleet, rolloutDemand, sum, type Demand } from './peak';
import { cloudOfHop } from './readings';
import { rollingGroups, type RollingGroup } from './rolling-groups';

export const UPGRADE_CONCURRENCY = 'topology.cluster.x-k8s.io/upgrade-concurrency';

/** A way to roll that differs from the proposed one. */
export interface Variant {
  /** Returns the group as it would roll, or undefined to leave it out. */
  adjust?: (rolling: RollingGroup) => RollingGroup | undefined;
  deploymentsAtOnce?: number;
  clustersAtOnce?: number;
}

export interface BudgetLine {
  quota: CloudQuota;
  need: number;
  /** The part of `need` that this cluster would have alone. */
  own: number;
  /** Infinite without a limit, and negative for a project that is over its limit. */
  free: number;
}

export interface Budget {
  lines: BudgetLine[];
  /** What the new servers take, and the cloud has named no quota for. */
  unknown: QuotaResource[];
}

interface Sized extends Footprints {
  rolling: RollingGroup;
}

const keyOf = ({ resource, scope }: Pick<Share, 'resource' | 'scope'>) => `${resource} ${scope}`;

/** The groups of each hop. A hop replaces the servers that the hop before has made. */
function sizedHops(proposal: Proposal, model: Model): { hop: Proposal; groups: Sized[] }[] {
  const latest = new Map<string, Share[]>();
  return [proposal, ...proposal.later].map((hop) => {
    const groups = rollingGroups(hop).flatMap((rolling) => {
      const cloud = cloudOfHop(hop, model)?.groups?.find(({ name }) => name === rolling.group.name);
      if (!cloud) return [];
      const { before, after } = footprintsOf(rolling, cloud);
      const sized = { rolling, before: latest.get(cloud.name) ?? before, after };
      latest.set(cloud.name, after);
      return sized;
    });
    return { hop, groups };
  });
}

export const deploymentsAtOnce = ({ cluster }: Proposal): number =>
  Math.max(numberAt(cluster.object.metadata.annotations[UPGRADE_CONCURRENCY], '') ?? 1, 1);

/** A new version rolls the control plane, and then the workers in turn. New templates alone roll all at once. */
function hopDemand(hop: Proposal, groups: Sized[], key: string, variant: Variant): Demand {
  const { adjust = (same) => same } = variant;
  const amount = (shares: Share[]) => sum(shares.filter((share) => keyOf(share) === key).map((each) => each.amount));
  const demands = (role: string) =>
    groups.flatMap(({ rolling, before, after }) => {
      const rolls = rolling.group.role === role && adjust(rolling);
      return rolls ? rolloutDemand(rolls.machines, rolls.surge, amount(before), amount(after)) : [];
    });
  const [controlPlane, workers] = [demands('control-plane'), demands('deployment')];
  if (!changesVersion(hop)) return inTurn([...controlPlane, ...workers], Infinity);
  return inTurn([...controlPlane, inTurn(workers, variant.deploymentsAtOnce ?? deploymentsAtOnce(hop))], 1);
}

type Demands = Map<string, Demand & Pick<Share, 'resource' | 'scope'>>;

function demandsOf(proposal: Proposal, model: Model, variant: Variant): Demands {
  const hops = sizedHops(proposal, model);
  const taken = hops.flatMap(({ groups }) => groups.flatMap(({ after }) => after));
  return new Map(
    [...groupBy(taken, keyOf)].map(([key, [{ resource, scope }]]) => {
      const each = hops.map(({ hop, groups }) => hopDemand(hop, groups, key, variant));
      return [key, { resource, scope, ...inTurn(each, 1) }];
    }),
  );
}

/** Every cluster of a fleet asks for the demands of all the others. */
const proposedDemands = new WeakMap<CloudReading, Demands>();

function asProposed(proposal: Proposal, model: Model): Demands | undefined {
  const reading = cloudOfHop(proposal, model);
  if (reading && !proposedDemands.has(reading)) proposedDemands.set(reading, demandsOf(proposal, model, {}));
  return reading && proposedDemands.get(reading);
}

export function budgetOf(proposal: Proposal, model: Model, variant: Variant = {}): Budget {
  const { earlier = [], others = [], concurrency = 1 } = proposal.fleet ?? {};
  const [before = [], beside = []] = [earlier, others].map((all) => present(all.map((it) => asProposed(it, model))));
  const quotas = [proposal, ...proposal.later].flatMap((hop) => cloudOfHop(hop, model)?.quotas ?? []);
  const budget: Budget = { lines: [], unknown: [] };
  for (const [key, own] of demandsOf(proposal, model, variant)) {
    const quota = quotas.find((candidate) => keyOf(candidate) === key);
    const sharing = (clusters: Demands[]) => present(clusters.map((demands) => demands.get(key)));
    const need = peakInFleet(own, sharing(before), sharing(beside), variant.clustersAtOnce ?? concurrency);
    if (quota) {
      const free = quota.limit < 0 ? Infinity : quota.limit - quota.used;
      budget.lines.push({ quota, need, own: own.peak, free });
    } else if (!isOfVolumeType(own.scope)) budget.unknown = unique([...budget.unknown, own.resource]);
  }
  return budget;
}

export const shortagesOf = ({ lines }: Budget): BudgetLine[] => lines.filter(({ need, free }) => need > free);
