import { KINDS } from '../../inventory/kinds';
import { isDeleting, namespaceOf, refOf, splitKey } from '../../inventory/object';
import { clusterKeyOfAddon, crashesOperator, readAddon, type Addon } from '../../model/cluster/addon';
import { isChanging } from '../../model/cluster/progress';
import { runningReleases } from '../../model/cluster/running-release';
import { isSilentlyBlocked } from '../../model/cluster/topology';
import type { PlatformCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { field } from '../shared/evidence';
import { addonCheck, type Signature } from './shared';

export function describeInvalidSpec(addon: Addon): Omit<FindingDraft, 'help'> {
  const crashing = crashesOperator(addon);
  return {
    severity: 'error',
    object: refOf(addon.object),
    summary: `spec.clusterStack is empty, which ${crashing ? 'crashes the operator in a loop' : 'will crash the operator once the hook is set'}`,
    evidence: [field(addon.object, 'spec.clusterStack'), field(addon.object, 'spec.hook')],
    isOutage: crashing,
    provider: crashing ? 'cso' : undefined,
  };
}

const specInvalid: Signature = (addon, cluster, { commands }) => {
  const needsStack =
    crashesOperator(addon) || (addon.multiStage && !addon.clusterStack && isSilentlyBlocked(cluster.topology));
  if (!needsStack) return undefined;
  const [running, ...others] = runningReleases(cluster);
  const known = others.length === 0 ? running : undefined;
  return {
    ...describeInvalidSpec(addon),
    help: `Set spec.clusterStack to the release that the machines run${known ? `, ${known.id.className}` : ''}. It must be a real release.`,
    repair: known && commands.cso(['fix', cluster.name], cluster.namespace),
  };
};

/** One broken addon takes the operator from every cluster, so it counts even outside the scope. */
const operatorCrasher: PlatformCheck = {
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
          ...describeInvalidSpec(addon),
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
    'A multi-stage addon has an empty spec.clusterStack while an upgrade needs it. With spec.hook set to BeforeClusterUpgrade the operator crashes each time that it looks at the addon, which stops every other cluster too. It comes about when a ClusterAddon is deleted and made anew during an upgrade.',
  help: "Run `kubectl cso fix CLUSTER`. It sets spec.clusterStack to the release that the machines run, and tries again while the operator's webhook is down between two crashes. Never write a name there that is not a real release: the operator hangs on its download.",
  reasons: {},
  rank: 10,
  explains: [],
  symptomOfOutage: [],
  steps: ['addons'],
  beforeUpgrade: 'unchanged',
  checks: { cluster: addonCheck('spec-invalid', specInvalid), platform: operatorCrasher },
  repair: 'restore-addon-stack',
});
