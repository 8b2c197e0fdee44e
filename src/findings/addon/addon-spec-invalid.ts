import { KINDS } from '../../inventory/kinds';
import { isDeleting, namespaceOf, refOf, splitKey } from '../../inventory/object';
import { clusterKeyOfAddon, crashesOperator, readAddon, type Addon } from '../../model/cluster/addon';
import { isChanging } from '../../model/cluster/progress';
import { runningReleases } from '../../model/cluster/running-release';
import { field } from '../../model/evidence';
import type { PlatformCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { addonCheck, type DescribeAddon } from './addon-check';

function describeEmptyStack(addon: Addon): Omit<FindingDraft, 'help'> {
  const isCrashing = crashesOperator(addon);
  const effect = isCrashing ? 'crashes the operator in a loop' : 'will crash the operator once the hook is set';
  return {
    severity: 'error',
    object: refOf(addon.object),
    summary: `spec.clusterStack is empty, which ${effect}`,
    evidence: [field(addon.object, 'spec.clusterStack'), field(addon.object, 'spec.hook')],
    isOutage: isCrashing,
    provider: isCrashing ? 'cso' : undefined,
  };
}

const describe: DescribeAddon = ({ addon, cluster }, { commands }) => {
  const [running, ...others] = runningReleases(cluster);
  const known = others.length === 0 ? running : undefined;
  return {
    ...describeEmptyStack(addon),
    help: `Set spec.clusterStack to the release that the machines run${known ? `, ${known.id.className}` : ''}. It must be a release that exists.`,
    repair: known && commands.cso(['fix', cluster.name], cluster.namespace),
  };
};

/** One such addon takes the operator down for every cluster, so it counts even outside the scope. */
const outsideScope: PlatformCheck = {
  run(model, { commands }) {
    const inScope = new Set(model.clusters.map(({ key }) => key));
    return model.snapshot
      .all(KINDS.ClusterAddon)
      .filter((object) => !inScope.has(clusterKeyOfAddon(object)) && !isDeleting(object))
      .map(readAddon)
      .filter(crashesOperator)
      .map((addon) => {
        const key = clusterKeyOfAddon(addon.object);
        return {
          ...describeEmptyStack(addon),
          help: `The addon belongs to cluster ${key}. Set its spec.clusterStack to the release that its machines run.`,
          inspect: commands.cso(['doctor', splitKey(key).name], namespaceOf(addon.object)),
          affects: model.clusters.filter(isChanging),
        };
      });
  },
};

export const addonSpecInvalid = defineFinding({
  code: 'addon-spec-invalid',
  title: 'A ClusterAddon without a stack crashes the operator',
  cause:
    'A multi-stage addon has an empty spec.clusterStack while an upgrade needs it. With spec.hook set to BeforeClusterUpgrade, the operator crashes each time it reconciles the addon, which stops every other cluster too. This happens when a ClusterAddon is deleted and recreated during an upgrade, and at the first upgrade after `clusterctl move`.',
  help: "Run `kubectl cso fix CLUSTER`. It sets spec.clusterStack to the release that the machines run, and retries while the operator's webhook is down. Never set a name that is not an existing release: the operator would hang on its download.",
  steps: ['addons'],
  checks: {
    cluster: { ...addonCheck('spec-invalid', describe), optional: () => [KINDS.Machine] },
    platform: outsideScope,
  },
  repair: 'restore-addon-stack',
});
