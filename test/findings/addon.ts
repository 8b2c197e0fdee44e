import {
  applyFails,
  conditionLost,
  emptyStack,
  failsWith,
  HOOK_FAILURE,
  hookLost,
  leftBehind,
  restarting,
  stageFails,
} from '../fixtures/faults';
import { multiStage, request, roll, stagesRunning, topologyFine } from '../fixtures/upgrade';
import { OLD, V1 } from '../fixtures/world';
import { both, fires, FROM_1_9, IDLE_ERROR, IDLE_WARNING, silent } from './cases';

const RETRIGGER = 'kubectl cso retrigger-addon web -n team-a';
const firstInstall = (minutes) => (w) => {
  multiStage(w);
  w.unset(w.addon, 'HelmChartApplied');
  w.addon.spec = { ...w.addon.spec, clusterStack: undefined, hook: 'AfterControlPlaneInitialized' };
  w.addon.status.stages = [{ name: 'cni', phase: 'waitingForPostCondition' }];
  w.set(w.addon, 'EvaluatedCEL', 'False', { minutes });
};
const classOnly = (w) => {
  multiStage(w);
  w.addRelease('openstack-scs-1-31-v3', OLD);
  request(w, 'openstack-scs-1-31-v3', OLD);
  roll(w, w.controlPlane, 3);
  topologyFine(w, 3);
};
const onAddon =
  (...args) =>
  (w) =>
    w.set(w.addon, ...args);

export const ADDON = [
  fires('addon-applied-condition-lost', 'the addon version stays the same', conditionLost, {
    says: ['HelmChartApplied', RETRIGGER],
  }),
  silent('addon-applied-condition-lost', 'a healthy addon lacks the condition', () => {}, { state: 'settled' }),
  silent('addon-applied-condition-lost', 'the hook was called a moment ago', (w) => conditionLost(w, 0.5), {
    state: 'upgrading',
  }),
  silent('addon-applied-condition-lost', 'an apply error hides behind "ready"', applyFails, {
    instead: ['addon-apply-failed'],
  }),

  fires('addon-hook-lost', "the hook's write was lost", hookLost, { says: [RETRIGGER] }),
  silent('addon-hook-lost', 'the stages are running', (w) => stagesRunning(w, 'Pending', 5), { state: 'upgrading' }),

  fires('addon-behind-stack', 'the upgrade passed without the hook', leftBehind, { says: [V1, RETRIGGER] }),
  fires(
    'addon-behind-stack',
    'and the old release is gone',
    both(leftBehind, (w) => w.remove(w.find('ClusterStackRelease', V1))),
    { beside: ['stack-status-wrong'] },
  ),
  silent('addon-behind-stack', 'only the class changed', classOnly, { state: 'upgrading' }),
  silent('addon-behind-stack', 'the upgrade has not begun', both(multiStage, request), { state: 'upgrading' }),

  fires('addon-apply-failed', 'a resource has an error', applyFails, {
    says: ['Service kube-system/metrics', '700000'],
  }),
  fires('addon-apply-failed', 'a stage cannot apply', stageFails('HelmChartApplied'), {
    says: ['stage csi', 'kubectl logs'],
  }),
  fires('addon-apply-failed', 'a stage cannot delete', stageFails('HelmChartDeleted'), { says: ['deleted'] }),
  silent('addon-apply-failed', 'the first try has just failed', stageFails('HelmChartApplied', 'Failed', 0.5), {
    state: 'upgrading',
  }),

  fires('addon-stage-waiting', 'it has lasted', stageFails('EvaluatedCEL'), { says: ['stage csi', 'precondition'] }),
  fires('addon-stage-waiting', 'on the first install', firstInstall(30), { says: ['postcondition'] }),
  silent('addon-stage-waiting', 'for a few minutes', stageFails('EvaluatedCEL', 'Failed', 5), { state: 'upgrading' }),

  fires('addon-template-failed', 'Helm fails', stageFails('HelmChartTemplated'), { says: ['csi'] }),
  fires(
    'addon-template-failed',
    'a stage was once skipped',
    both(multiStage, onAddon('HelmChartFound', 'False')),
    IDLE_WARNING,
  ),
  silent('addon-template-failed', 'the chart rendered', both(multiStage, onAddon('HelmChartTemplated', 'True'))),

  fires(
    'addon-release-unavailable',
    'the old release was withdrawn',
    stageFails('ClusterStackReleaseDownloaded', 'ReleaseAssetsNotDownloadedYet'),
    { says: [`old release ${V1}`] },
  ),
  fires(
    'addon-release-unavailable',
    'the registry settings are wrong',
    stageFails('AssetsClientAPIAvailable', 'Failed', 2),
    { says: ['registry'] },
  ),
  silent(
    'addon-release-unavailable',
    'a download is running',
    stageFails('ClusterStackReleaseDownloaded', 'ReleaseAssetsNotDownloadedYet', 3),
  ),

  fires('addon-config-invalid', 'the stages cannot be read', stageFails('ClusterAddonConfigValidated')),
  silent('addon-config-invalid', 'they can', multiStage),

  fires('addon-spec-invalid', 'the hook is set and the stack empty', both(emptyStack, restarting('cso')), {
    says: [V1, 'cso fix web'],
  }),
  fires(
    'addon-spec-invalid',
    'the hook blocks and the stack is empty',
    both(emptyStack, (w) => delete w.addon.spec.hook),
  ),
  silent('addon-spec-invalid', 'the first install is running', firstInstall(2), { state: 'creating' }),

  fires(
    'addon-missing',
    'someone deleted it',
    both(failsWith(HOOK_FAILURE), (w) => w.remove(w.addon)),
    { says: [V1] },
  ),
  silent('addon-missing', 'the cluster is seconds old', (w) => {
    w.remove(w.addon);
    w.cluster.metadata.creationTimestamp = w.ago(0.1);
  }),

  fires('workload-unreachable', 'the addon cannot connect', both(conditionLost, onAddon('ClusterReady', 'False'))),
  fires(
    'workload-unreachable',
    'Cluster API cannot connect',
    (w) => w.set(w.cluster, 'RemoteConnectionProbe', 'False', { old: false }),
    { ...IDLE_ERROR, ...FROM_1_9 },
  ),
  silent('workload-unreachable', 'for two minutes', onAddon('ClusterReady', 'False', { minutes: 2 })),
];
