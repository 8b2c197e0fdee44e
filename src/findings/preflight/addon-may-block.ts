import { KINDS } from '../../inventory/kinds';
import { refOf } from '../../inventory/object';
import type { PreflightCheck } from '../check';
import { defineFinding } from '../finding';
import { fact } from '../shared/evidence';

const check: PreflightCheck = {
  // The hook is only called when the Kubernetes version changes.
  applies: ({ cluster, version }) =>
    cluster.stack !== undefined && version !== undefined && version !== cluster.version,
  requires: () => [KINDS.ClusterAddon],
  run({ cluster }, { commands }) {
    const { addon } = cluster;
    if (!addon || addon.multiStage) return [];
    return [
      {
        severity: 'warning',
        object: refOf(addon.object),
        summary: 'the single-stage addon may block the hook, and always does if the release keeps its version',
        help: `If it blocks, run \`${commands.cso(['retrigger-addon', cluster.name], cluster.namespace)}\`. Or follow the upgrade with --wait --fix --yes, which does that for you.`,
        evidence: [fact(addon.object, 'spec.version', `${addon.version ?? 'not set'}, single-stage`)],
      },
    ];
  },
};

export const addonMayBlock = defineFinding({
  code: 'addon-may-block',
  title: 'The single-stage addon may block this upgrade',
  cause:
    'With a single-stage addon, an upgrade that keeps the addon version always blocks in the hook, and one that changes it sometimes does. The objects do not show which version the target has.',
  help: 'Follow the upgrade with `kubectl cso upgrade-check CLUSTER --wait --fix --yes`, or run `kubectl cso retrigger-addon CLUSTER` if it blocks.',
  reasons: {},
  rank: 900,
  explains: [],
  symptomOfOutage: [],
  steps: [],
  beforeUpgrade: 'unchanged',
  checks: { preflight: check },
  repair: null,
});
