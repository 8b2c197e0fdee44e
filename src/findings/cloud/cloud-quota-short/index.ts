import { budgetOf, shortagesOf, type BudgetLine } from '../../../model/cloud/budget';
import { amountOf, titleOfQuota } from '../../../model/cloud/quota-words';
import { cloudOfHop } from '../../../model/cloud/readings';
import { rollingGroups } from '../../../model/cloud/rolling-groups';
import type { Proposal } from '../../../model/upgrade/proposal';
import { refOf } from '../../../inventory/object';
import { present, unique } from '../../../util/collections';
import { listOf } from '../../../util/words';
import type { CannotTell, Context, PreflightCheck } from '../../check';
import { defineFinding, type FindingDraft } from '../../finding';
import { cloudFact, inCloud, NOT_RENDERED, notAsked, rolloutInputs } from '../cloud-check';
import { whatFits } from './what-fits';

const reasons = {
  quota: "One of the project's quotas in Nova, Neutron or Cinder is too low.",
  subnet: 'Only a subnet is short: it has too few free addresses.',
};
type Reason = keyof typeof reasons;

function evidenceOf({ quota, need, own }: BudgetLine) {
  const shared = need > own ? `, ${need - own} of them for other clusters of this run` : '';
  const object = quota.resource === 'addresses' ? inCloud('Subnet', quota.of ?? '') : inCloud('Quota', quota.resource);
  const of = quota.resource === 'addresses' ? 'addresses' : titleOfQuota(quota);
  return cloudFact(object, of, `${quota.used} of ${quota.limit} in use, and the peak needs ${need} more${shared}`);
}

function shortage(short: BudgetLine[], proposal: Proposal, context: Context): FindingDraft<Reason> {
  const quotas = short.filter(({ quota }) => quota.resource !== 'addresses');
  const limits = quotas.map(({ quota, need }) => amountOf(quota.used + need, quota));
  const certain = budgetOf(proposal, context.model, { adjust: (rolling) => (rolling.isCertain ? rolling : undefined) });
  const fitting = whatFits(proposal, context);
  const missing = short.map(({ quota, need, free }) => amountOf(need - free, quota));
  return {
    severity: shortagesOf(certain).length ? 'error' : 'warning',
    reason: quotas.length ? 'quota' : 'subnet',
    object: refOf(proposal.cluster.object),
    summary: `at its peak the rollout is short of ${listOf(missing, Infinity)}`,
    help: present([
      limits.length > 0 &&
        `Free that much in the project, or ask the cloud's operator for a quota of at least ${listOf(limits, Infinity)}.`,
      quotas.length < short.length && "Delete ports that nothing uses, or widen the subnet's allocation pool.",
      fitting?.help,
    ]).join(' '),
    evidence: short.map(evidenceOf),
    manual: fitting?.manual,
  };
}

function blindSpots(proposal: Proposal, { model }: Context): CannotTell[] {
  const { cluster, later } = proposal;
  const hops = [proposal, ...later];
  if (hops.some((hop) => cloudOfHop(hop, model)?.problem)) return [];
  const { unknown } = budgetOf(proposal, model);
  const gaps = hops.flatMap((hop) =>
    rollingGroups(hop).map(({ group, after }) => {
      if (!after.flavor || !after.volumes || !after.ports) return `${NOT_RENDERED}, so the need may be higher`;
      const cloud = cloudOfHop(hop, model)?.groups?.find(({ name }) => name === group.name);
      return !cloud?.addresses && "the machines' subnet was not found, so its addresses are not counted";
    }),
  );
  const whys = [...gaps, unknown.length > 0 && `the cloud shows no limit for ${listOf(unknown, Infinity)}`];
  return unique(present(whys)).map((why) => notAsked(cluster, 'the quota', why));
}

const check: PreflightCheck<Reason> = {
  // The first hop answers for all, because each one starts from what the one before has left.
  applies: (proposal, model) => !proposal.isLaterHop && cloudOfHop(proposal, model) !== undefined,
  optional: rolloutInputs,
  run(proposal, context) {
    const short = shortagesOf(budgetOf(proposal, context.model));
    return [...(short.length ? [shortage(short, proposal, context)] : []), ...blindSpots(proposal, context)];
  },
};

export const cloudQuotaShort = defineFinding({
  code: 'cloud-quota-short',
  title: 'The rollout does not fit into the quota',
  cause:
    "A rollout creates a machine before it deletes one, and larger machines add up. With --cloud, the plugin computes the peak over all hops, and compares it with the project's free instances, cores, RAM, ports, volumes, gigabytes and server group members, and with the subnet's free addresses. In a fleet, it adds the clusters that share them. CAPO does not retry a server that Nova or Cinder has refused.",
  help: 'Free some of the quota or have it raised. A lower --concurrency or a surge of 0 needs less, and the finding says if that is enough.',
  reasons,
  checks: { preflight: check },
});
