// Slower ways to roll that need less of a quota.
import { record, text } from '../../../inventory/fields';
import { nameOf, type KubeObject } from '../../../inventory/object';
import { kindOf } from '../../../inventory/object';
import {
  budgetOf,
  deploymentsAtOnce,
  shortagesOf,
  UPGRADE_CONCURRENCY,
  type Variant,
} from '../../../model/cloud/budget';
import { rollingGroups, topologyEntries, type RollingGroup } from '../../../model/cloud/rolling-groups';
import { isKubeadm } from '../../../model/cluster/groups';
import { isV1beta2 } from '../../../model/conditions';
import type { Proposal } from '../../../model/upgrade/proposal';
import type { Commands } from '../../../util/shell';
import type { Context } from '../../check';
import { groupsNamed } from '../cloud-check';

/** With fewer, the control plane's webhook refuses a surge of 0. */
const LEAST_WITHOUT_SURGE = 3;

interface Alternative {
  variant: Variant;
  help: string;
  manual?: string[];
}

/** The API version is spelled out, because the patch's fields differ between the two. */
function patchCommand(object: KubeObject, type: string, patch: object, commands: Commands): string {
  const { resource, group } = kindOf(object);
  const qualified = `${resource}.${isV1beta2(object) ? 'v1beta2' : 'v1beta1'}.${group}`;
  const words = ['patch', qualified, nameOf(object), `--type=${type}`, '-p', JSON.stringify(patch)];
  return commands.kubectl(words, object.metadata.namespace);
}

function surgeCommands(groups: RollingGroup[], proposal: Proposal, commands: Commands): string[] {
  const { object: cluster } = proposal.cluster;
  const names = groups.filter(({ group }) => group.role === 'deployment').map(({ group }) => group.name);
  const steps = topologyEntries(proposal).flatMap((entry, index) => {
    const [name = '', path] = [text(entry, 'name'), `/spec/topology/workers/machineDeployments/${index}`];
    if (!names.includes(name)) return [];
    const strategy = { type: 'RollingUpdate', rollingUpdate: { maxSurge: 0, maxUnavailable: 1 } };
    return [
      { op: 'test', path: `${path}/name`, value: name },
      isV1beta2(cluster)
        ? { op: 'add', path: `${path}/rollout`, value: { ...record(entry, 'rollout'), strategy } }
        : {
            op: 'add',
            path: `${path}/strategy`,
            value: {
              ...record(entry, 'strategy'),
              ...strategy,
              rollingUpdate: { ...record(entry, 'strategy.rollingUpdate'), ...strategy.rollingUpdate },
            },
          },
    ];
  });
  const controlPlanes = groups.flatMap(({ group: { role, object } }) => {
    const strategy = { type: 'RollingUpdate', rollingUpdate: { maxSurge: 0 } };
    const spec = isV1beta2(object) ? { rollout: { strategy } } : { rolloutStrategy: strategy };
    return role === 'control-plane' ? patchCommand(object, 'merge', { spec }, commands) : [];
  });
  return [...controlPlanes, ...(steps.length ? [patchCommand(cluster, 'json', steps, commands)] : [])];
}

function withoutSurge(groups: RollingGroup[], proposal: Proposal, { commands }: Context): Alternative {
  const names = groups.map(({ group }) => group.name);
  return {
    variant: { adjust: (rolling) => (names.includes(rolling.group.name) ? { ...rolling, surge: 0 } : rolling) },
    help: `It would also fit with a maxSurge of 0 for ${groupsNamed(names)}. Each old machine is then deleted before its replacement exists, so the cluster runs with fewer machines meanwhile.`,
    manual: proposal.startedBy === 'git' ? undefined : surgeCommands(groups, proposal, commands),
  };
}

/** The least drastic first. */
function alternatives(proposal: Proposal, context: Context): Alternative[] {
  const { concurrency = 1, others = [] } = proposal.fleet ?? {};
  const most = Math.min(concurrency, others.length + 1);
  const fewerClusters = Array.from({ length: most - 1 }, (_, index) => most - 1 - index).map((clustersAtOnce) => ({
    variant: { clustersAtOnce },
    help: `It would also fit with --concurrency ${clustersAtOnce}.`,
  }));
  const oneDeployment = {
    variant: { deploymentsAtOnce: 1 },
    help: `It would also fit without the Cluster's annotation ${UPGRADE_CONCURRENCY}.`,
  };
  const surging = rollingGroups(proposal).filter(({ surge }) => surge > 0);
  const workers = surging.filter(({ group }) => group.role === 'deployment');
  const controlPlane = surging.filter(
    ({ group, machines, isSurgeFromClass }) => isKubeadm(group) && machines >= LEAST_WITHOUT_SURGE && !isSurgeFromClass,
  );
  return [
    ...fewerClusters,
    ...(deploymentsAtOnce(proposal) > 1 ? [oneDeployment] : []),
    ...[workers, controlPlane, [...controlPlane, ...workers]]
      .filter((groups) => groups.length)
      .map((groups) => withoutSurge(groups, proposal, context)),
  ];
}

export const whatFits = (proposal: Proposal, context: Context): Omit<Alternative, 'variant'> | undefined =>
  alternatives(proposal, context).find(
    ({ variant }) => !shortagesOf(budgetOf(proposal, context.model, variant)).length,
  );
