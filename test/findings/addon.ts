import { ANNOTATION } from '../../src/inventory/keys';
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
import { csoLog, HELM_ERROR, helmFailure, refusedObject, stageFailsToApply } from '../fixtures/logs';
import { multiStage, request, roll, stagesRunning, topologyFine } from '../fixtures/upgrade';
import { inside } from '../fixtures/workload';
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

const withLog =
  (...entries) =>
  (w) =>
    (w.logs = [csoLog(w, entries)]);
const templateFails = stageFails('HelmChartTemplated', 'TemplateNewClusterStackFailed');
const neighbour = { namespace: 'team-b', name: 'cluster-addon-web' };
const retriggered =
  (spec, minutes = 30) =>
  (w) => {
    Object.assign(w.addon.spec, spec);
    w.annotate(w.addon, ANNOTATION.retriggered, w.ago(minutes));
  };
const deleteAddon = (w) => (w.addon.metadata.deletionTimestamp = w.ago(5));
const secondAddon = (clusterName) => (w) => (w.copy(w.addon, 'a-copy').spec.clusterRef.name = clusterName);

export const ADDON = [
  fires('addon-applied-condition-lost', 'the addon version stays the same', conditionLost, {
    says: ['HelmChartApplied', RETRIGGER],
  }),
  fires(
    'addon-applied-condition-lost',
    'the messages were copied with no-break spaces',
    both(conditionLost, (w) => {
      const withNoBreak = (key, value) => (key === 'message' ? value.replaceAll(' ', '\u00a0') : value);
      w.cluster.status = JSON.parse(JSON.stringify(w.cluster.status), withNoBreak);
    }),
  ),
  silent('addon-applied-condition-lost', 'a healthy addon lacks the condition', () => {}, { state: 'settled' }),
  silent('addon-applied-condition-lost', 'the hook was called a moment ago', (w) => conditionLost(w, 0.5), {
    state: 'upgrading',
  }),
  silent('addon-applied-condition-lost', 'an apply error hides behind "ready"', applyFails, {
    instead: ['addon-apply-failed'],
  }),

  fires(
    'addon-applied-condition-lost',
    'a retrigger got no answer',
    both(conditionLost, retriggered({ clusterStack: V1, version: 'v0-retrigger' })),
    { reason: 'retrigger-unanswered' },
  ),
  silent(
    'addon-applied-condition-lost',
    'a retrigger was just written',
    both(conditionLost, retriggered({ clusterStack: V1, version: 'v0-retrigger' }, 0.2)),
  ),

  fires(
    'addon-hook-lost',
    'a retrigger got no answer',
    both(leftBehind, retriggered({ hook: 'BeforeClusterUpgrade' })),
    { reason: 'retrigger-unanswered' },
  ),
  silent('addon-hook-lost', 'an earlier retrigger was answered', both(multiStage, retriggered({})), {
    state: 'settled',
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
  fires(
    'addon-behind-stack',
    'on Cluster API 1.13',
    both(leftBehind, (w) => {
      w.setImage('capi', 'v1.13.4');
      w.serverVersion = 'v1.34.0';
    }),
    { reason: 'repeat-upgrade-skipped', says: ['1.13'] },
  ),
  silent('addon-behind-stack', 'only the class changed', classOnly, { state: 'upgrading' }),
  silent('addon-behind-stack', 'the upgrade has not begun', both(multiStage, request), { state: 'upgrading' }),

  fires('addon-apply-failed', 'a resource has an error', applyFails, {
    says: ['Service kube-system/metrics', '700000'],
  }),
  fires('addon-apply-failed', 'a stage cannot apply', stageFails('HelmChartApplied'), {
    says: ['stage csi', 'kubectl logs'],
  }),
  fires('addon-apply-failed', 'the log names the object', both(stageFailsToApply, withLog(refusedObject())), {
    reason: 'object-refused',
    says: ['refuses Service kube-system/metrics in stage csi', 'between 1 and 65535', 'A retrigger does not help'],
  }),
  fires(
    'addon-apply-failed',
    'the log names a kind that is not served',
    both(
      stageFailsToApply,
      withLog({ message: 'failed to get dynamic resource interface', obj: 'policy/v1beta1, Kind=PodSecurityPolicy' }),
    ),
    { reason: 'kind-not-served', says: ['PodSecurityPolicy (policy/v1beta1)'] },
  ),
  fires(
    'addon-apply-failed',
    'the log names an object that stays',
    both(
      stageFailsToApply,
      withLog({ message: 'failed to delete object', obj: '/v1, Kind=ConfigMap', namespacedName: 'kube-system/old' }),
    ),
    { reason: 'delete-refused', says: ['delete ConfigMap kube-system/old'] },
  ),
  fires(
    'addon-apply-failed',
    "the log has only old lines and a neighbour's",
    both(stageFailsToApply, withLog(refusedObject({ minutes: 90 }), refusedObject({ addon: neighbour }))),
    { says: ['cannot be applied', 'kubectl logs'] },
  ),
  fires(
    'addon-apply-failed',
    'Helm fails on a single-stage addon',
    both(
      conditionLost,
      onAddon('HelmChartApplied', 'False', { message: helmFailure().error }),
      withLog(HELM_ERROR, helmFailure()),
    ),
    { reason: 'helm-error', says: ['a cloud name is required'] },
  ),
  fires('addon-apply-failed', 'a stage cannot delete', stageFails('HelmChartDeleted'), { says: ['deleted'] }),
  silent('addon-apply-failed', 'the first try has just failed', stageFails('HelmChartApplied', 'Failed', 0.5), {
    state: 'upgrading',
  }),

  fires('addon-stage-waiting', 'it has lasted', stageFails('EvaluatedCEL'), { says: ['stage csi', 'precondition'] }),
  fires('addon-stage-waiting', 'on the first install', firstInstall(30), { reason: 'postcondition' }),
  fires(
    'addon-stage-waiting',
    'the Cluster was edited during the first install',
    both(firstInstall(30), (w) => {
      w.cluster.metadata.generation = w.cluster.status.observedGeneration = 4;
      topologyFine(w, 30);
    }),
    { reason: 'earlier-class', says: ['--subresource=status'] },
  ),
  fires(
    'addon-stage-waiting',
    'its condition cannot be evaluated',
    both(
      stageFails('EvaluatedCEL'),
      withLog({
        message: 'Reconciler error',
        error: 'failed to get dynamic resource and evaluate cel expression for pre condition: no such key: ready',
      }),
    ),
    { reason: 'condition-failed', says: ['no such key'] },
  ),
  fires(
    'addon-stage-waiting',
    'the workload cluster shows a crashing addon',
    both(stageFails('EvaluatedCEL'), (w) => {
      const cluster = inside(w);
      cluster.crash(cluster.podsOf('cni')[0]);
    }),
    { reason: 'precondition', says: ['probably because DaemonSet kube-system/cni'], beside: ['addon-unhealthy'] },
  ),
  silent('addon-stage-waiting', 'for a few minutes', stageFails('EvaluatedCEL', 'Failed', 5), { state: 'upgrading' }),

  fires('addon-template-failed', 'Helm fails', templateFails, { reason: 'helm-error', says: ['csi', 'kubectl logs'] }),
  fires(
    'addon-template-failed',
    "Helm's error is in the log, before a neighbour's",
    both(
      templateFails,
      withLog(
        HELM_ERROR,
        '',
        helmFailure({ minutes: 2 }),
        'Error: csi/templates/other.yaml is broken',
        helmFailure({ addon: neighbour }),
      ),
    ),
    { says: ['in stage csi: execution error', 'a cloud name is required'] },
  ),
  fires(
    'addon-template-failed',
    "Helm's error has several lines, and no line names the addon",
    both(
      templateFails,
      withLog('Error: template: csi/values.yaml:', '- region is required', '', {
        message: 'hook called',
        level: 'INFO',
      }),
    ),
    { says: ['region is required'] },
  ),
  fires(
    'addon-template-failed',
    'the values cannot be built',
    stageFails('HelmChartTemplated', 'TemplateNewClusterStackOverwriteFailed'),
    { reason: 'values-template' },
  ),
  fires(
    'addon-template-failed',
    'the old release fails',
    stageFails('HelmChartTemplated', 'TemplateOldClusterStackFailed'),
    { reason: 'old-release' },
  ),
  fires('addon-template-failed', 'a stage was once skipped', both(multiStage, onAddon('HelmChartFound', 'False')), {
    ...IDLE_WARNING,
    reason: 'chart-missing',
  }),
  silent('addon-template-failed', 'the chart rendered', both(multiStage, onAddon('HelmChartTemplated', 'True'))),

  fires(
    'addon-release-unavailable',
    'the old release was withdrawn',
    stageFails('ClusterStackReleaseDownloaded', 'ReleaseAssetsNotDownloadedYet'),
    { reason: 'old-release', says: [`old release ${V1}`] },
  ),
  fires(
    'addon-release-unavailable',
    'the first release is broken',
    both(firstInstall(30), onAddon('ClusterStackReleaseDownloaded', 'False')),
    { reason: 'current-release' },
  ),
  fires(
    'addon-release-unavailable',
    'the registry settings are wrong',
    stageFails('AssetsClientAPIAvailable', 'Failed', 2),
    { reason: 'registry-settings' },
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

  fires('addon-deleted', 'its finalizer keeps it', deleteAddon, {
    ...IDLE_ERROR,
    says: ['finalizers', 'kubectl cso fix web -n team-a'],
  }),
  silent(
    'addon-deleted',
    'its Cluster is being deleted',
    both(deleteAddon, (w) => (w.cluster.metadata.deletionTimestamp = w.ago(5))),
  ),

  fires('addon-duplicate', 'a copy refers to the same Cluster', secondAddon('web'), {
    ...IDLE_WARNING,
    says: ['a-copy'],
  }),
  silent('addon-duplicate', 'it refers to another Cluster', secondAddon('shop')),

  fires('workload-unreachable', 'the addon cannot connect', both(conditionLost, onAddon('ClusterReady', 'False'))),
  fires(
    'workload-unreachable',
    'Cluster API cannot connect',
    (w) => w.set(w.cluster, 'RemoteConnectionProbe', 'False', { old: false }),
    { ...IDLE_ERROR, ...FROM_1_9 },
  ),
  silent('workload-unreachable', 'for two minutes', onAddon('ClusterReady', 'False', { minutes: 2 })),
];
