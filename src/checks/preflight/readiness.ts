import { KINDS } from '../../snapshot/kinds';
import { isDeleting, refOf } from '../../snapshot/object';
import { fact } from '../evidence';
import { judgeVersion } from '../platform/versions';
import type { PreflightCheck } from './target';

export const upgradeInProgress: PreflightCheck = {
  codes: ['upgrade-in-progress'],
  applies: ({ cluster }) => !cluster.progress.statusless.includes(cluster.object),
  run({ cluster }, { commands }) {
    const { changes, unready, creating } = cluster.progress;
    const busy = isDeleting(cluster.object)
      ? 'it is being deleted'
      : creating
        ? 'it is still being created'
        : changes[0];
    const reason = busy ?? unready[0];
    if (!reason) return [];
    return [
      {
        code: 'upgrade-in-progress',
        severity: busy ? 'error' : 'warning',
        object: refOf(cluster.object),
        summary: `the cluster is not at rest: ${reason}`,
        help: 'Let that finish before you start another change.',
        evidence: [fact(cluster.object, 'status', [...changes, ...unready].join('; ') || reason)],
        inspect: commands.cso(['upgrade-check', cluster.name, '--wait'], cluster.namespace),
      },
    ];
  },
};

export const targetVersion: PreflightCheck = {
  codes: ['version-unsupported'],
  applies: ({ version, cluster }) => version !== undefined && version !== cluster.version,
  uses: () => [KINDS.Deployment],
  run: ({ cluster, version }, { model }) => judgeVersion(cluster, version, model, 'error'),
};

export const addonMayBlock: PreflightCheck = {
  codes: ['addon-may-block'],
  // The hook is only called when the Kubernetes version changes.
  applies: ({ cluster, version }) =>
    cluster.stack !== undefined && version !== undefined && version !== cluster.version,
  needs: () => [KINDS.ClusterAddon],
  run({ cluster }, { commands }) {
    const { addon } = cluster;
    if (!addon || addon.multiStage) return [];
    return [
      {
        code: 'addon-may-block',
        severity: 'warning',
        object: refOf(addon.object),
        summary: 'the single-stage addon may block the hook, and always does if the release keeps its version',
        help: `If it blocks, run \`${commands.cso(['retrigger-addon', cluster.name], cluster.namespace)}\`. Or follow the upgrade with --wait --fix --yes, which does that for you.`,
        evidence: [fact(addon.object, 'spec.version', `${addon.version ?? 'not set'}, single-stage`)],
      },
    ];
  },
};
