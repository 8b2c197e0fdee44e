import { at } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { refOf } from '../../inventory/object';
import { field } from '../../model/evidence';
import type { Model } from '../../model/model';
import { changeOf, type ProviderChange } from '../../model/platform/provider-upgrade';
import { isAtLeast, isBelow, minorOf } from '../../model/versions';
import { present } from '../../util/collections';
import { listOf } from '../../util/words';
import type { Context, ProviderUpgradeCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';

const reasons = {
  'api-server-timeout': 'Cluster API 1.11.0 to 1.11.3 take apiServer.timeoutForControlPlane for a change.',
  'join-configuration':
    "Cluster API 1.11 can fail to write joinConfiguration.controlPlane into a Machine's KubeadmConfig. From 1.12 on, such a Machine counts as outdated.",
};
type Draft = FindingDraft<keyof typeof reasons>;

const TIMEOUT = 'spec.kubeadmConfigSpec.clusterConfiguration.apiServer.timeoutForControlPlane';

function byTimeout({ version, to }: ProviderChange, { clusters }: Model): Draft | undefined {
  if (!isBelow(version, '1.11.0') || !isAtLeast(to, '1.11.0') || !isBelow(to, '1.11.4')) return undefined;
  const rolling = clusters.flatMap(({ key, controlPlane }) =>
    controlPlane && at(controlPlane.object, TIMEOUT) ? [{ key, object: controlPlane.object }] : [],
  );
  return (
    rolling[0] && {
      severity: 'error',
      reason: 'api-server-timeout',
      object: refOf(rolling[0].object),
      summary: `Cluster API ${to} will replace the control plane machines of ${listOf(rolling.map(({ key }) => key))}`,
      help: 'Go to v1.11.4 or later instead.',
      evidence: rolling.map(({ object }) => field(object, TIMEOUT)),
    }
  );
}

/** It takes a write that failed at the wrong moment, and shows only in KubeadmConfigs, which a healthy fleet's diagnosis does not read. */
function byJoinConfiguration({ deployment, version, to }: ProviderChange, { commands }: Context): Draft | undefined {
  if (minorOf(version) !== '1.11' || !isAtLeast(to, '1.12.0')) return undefined;
  const columns =
    'NAMESPACE:.metadata.namespace,NAME:.metadata.name,JOIN:.spec.joinConfiguration.discovery.bootstrapToken.apiServerEndpoint,CONTROL-PLANE:.spec.joinConfiguration.controlPlane';
  return {
    severity: 'info',
    reason: 'join-configuration',
    object: refOf(deployment),
    summary: `Cluster API ${to} replaces a joined control plane Machine whose KubeadmConfig lacks joinConfiguration.controlPlane, which is rare and was not checked`,
    help: 'The command lists them: look for a row with an address under JOIN, and none under CONTROL-PLANE.',
    evidence: [field(deployment, 'metadata.name')],
    inspect: commands.kubectl([
      'get',
      'kubeadmconfigs',
      '-A',
      '-l',
      'cluster.x-k8s.io/control-plane',
      '-o',
      `custom-columns=${columns}`,
    ]),
  };
}

const check: ProviderUpgradeCheck<keyof typeof reasons> = {
  applies: (upgrade) => isBelow(changeOf('controlPlane', upgrade)?.version, '1.12.0'),
  optional: () => [KINDS.Cluster, KINDS.KubeadmControlPlane],
  run(upgrade, context) {
    const change = changeOf('controlPlane', upgrade);
    return change ? present([byTimeout(change, context.model), byJoinConfiguration(change, context)]) : [];
  },
};

export const controlPlaneWillRoll = defineFinding({
  code: 'control-plane-will-roll',
  title: 'A provider upgrade will replace control plane machines',
  cause:
    'An upgrade of the providers should replace no machine. In these known cases, the new control plane provider takes existing Machines for outdated, and rolls their control planes all at once.',
  help: 'Choose a release that has the fix, or upgrade the providers in a window in which the control planes may roll.',
  reasons,
  checks: { providers: check },
});
