import { failsWith, restarting, scaledToZero } from '../fixtures/faults';
import { tailOf } from '../fixtures/logs';
import { CAPO_GROUP } from '../fixtures/platform';
import {
  byClusterctl,
  copiedByMove,
  deploymentOf,
  managedAt,
  movedWithoutStack,
  movedWithStack,
  pausedForMove,
  undiscoveredExtension,
  uninstalled,
} from '../fixtures/providers';
import { controlPlaneRolling, pause } from '../fixtures/upgrade';
import { both, fires, IDLE_ERROR, IDLE_WARNING, silent } from './cases';

const kubeadmStopped = both(scaledToZero('capi-kubeadm-bootstrap'), scaledToZero('capi-kubeadm-control-plane'));
const rolling = (w) => controlPlaneRolling(w);
const APPLY_FAILS = `failed to request dry-run server side apply: request to convert CR to an invalid group/version: ${CAPO_GROUP}/v1alpha6`;

/** Providers that are missing or cannot start, and what an upgrade or a move has left half done. */
export const HALF_DONE = [
  fires('controller-down', 'CAPO is gone', both(uninstalled('capo'), rolling), {
    reason: 'missing',
    says: ['CAPO is missing'],
  }),
  fires('controller-down', 'the operator is gone', uninstalled('cso'), { ...IDLE_ERROR, reason: 'missing' }),
  silent('controller-down', 'CAPO runs under a name and image that do not identify it', (w) =>
    w.remove(deploymentOf(w, 'capo')),
  ),
  silent(
    'controller-down',
    'only the CRDs of CAPO are left, and no cluster is on OpenStack',
    both(uninstalled('capo'), (w) => (w.cluster.spec.infrastructureRef.kind = 'DockerCluster')),
  ),
  fires(
    'controller-down',
    'clusterctl has deleted the core provider',
    both(uninstalled('capi'), kubeadmStopped, scaledToZero('capo'), rolling),
    {
      reason: 'upgrade-interrupted',
      count: 1,
      says: ['Cluster API is missing', 'clusterctl upgrade apply'],
    },
  ),
  fires(
    'controller-down',
    'clusterctl has upgraded only the core provider',
    both(kubeadmStopped, (w) => w.setImage('capi', 'v1.12.11')),
    {
      ...IDLE_ERROR,
      reason: 'upgrade-interrupted',
      count: 1,
      says: ['has not finished'],
    },
  ),
  fires(
    'controller-down',
    'clusterctl has only scaled down',
    both(byClusterctl, kubeadmStopped, scaledToZero('capi')),
    {
      ...IDLE_ERROR,
      reason: 'upgrade-interrupted',
      says: ['seems to', 'scale them up'],
    },
  ),
  fires(
    'controller-down',
    'a person has stopped the operator too',
    both(byClusterctl, kubeadmStopped, scaledToZero('cso')),
    {
      ...IDLE_ERROR,
      reason: 'scaled-to-zero',
      count: 3,
    },
  ),
  fires('controller-down', 'an ExtensionConfig crashes Cluster API', both(undiscoveredExtension, restarting('capi')), {
    ...IDLE_ERROR,
    reason: 'extension-undiscovered',
    says: ['delete ExtensionConfig patches'],
  }),
  fires(
    'controller-down',
    'Cluster API panics beside such an ExtensionConfig',
    both(
      undiscoveredExtension,
      restarting('capi'),
      (w) => (w.logs = [{ ...tailOf(w, 'capi', ['panic: nil map'], { previous: true }), provider: 'core' }]),
    ),
    { ...IDLE_ERROR, reason: 'crash-loop' },
  ),
  silent('controller-down', 'Cluster API has not restarted since the extension went away', undiscoveredExtension),

  fires('crd-stored-version', 'a field manager names an unserved version', managedAt('v1alpha4'), {
    ...IDLE_WARNING,
    reason: 'field-manager',
  }),
  fires('crd-stored-version', 'a field manager names a dropped version', managedAt('v1alpha3'), {
    ...IDLE_ERROR,
    reason: 'apply-fails',
  }),
  fires('crd-stored-version', 'an apply fails on a dropped version', failsWith(APPLY_FAILS), {
    reason: 'apply-fails',
    says: ['v1alpha6', 'fix --only'],
  }),
  silent('crd-stored-version', 'the field managers name the storage version', managedAt()),

  fires('cluster-paused', 'a move has paused its source', pausedForMove, {
    ...IDLE_ERROR,
    reason: 'move-source',
    count: 1,
    says: ['Keep it paused'],
  }),
  fires(
    'cluster-paused',
    'a move has deleted a Machine',
    both(pausedForMove, (w) => w.remove(w.machinesOf(w.deployment)[0])),
    {
      ...IDLE_ERROR,
      reason: 'move-emptied',
      says: ['Never resume it here'],
    },
  ),
  fires(
    'cluster-paused',
    'a move has marked a Machine',
    both(pause, (w) => w.annotate(w.find('Machine'), 'clusterctl.cluster.x-k8s.io/delete-for-move')),
    {
      ...IDLE_ERROR,
      reason: 'move-emptied',
    },
  ),
  fires('cluster-paused', 'a move has made a copy', copiedByMove, { state: undefined, reason: 'move-copy', count: 1 }),
  fires('addon-release-unavailable', 'a move has left the stack behind', movedWithoutStack, {
    reason: 'stack-missing',
  }),
  fires('addon-spec-invalid', 'a move has left the addon without its stack', movedWithStack, { says: ['cso fix web'] }),
  silent(
    'addon-spec-invalid',
    'the first install is still to come',
    both(movedWithStack, (w) => {
      w.annotate(w.cluster, 'runtime.cluster.x-k8s.io/pending-hooks', 'AfterControlPlaneInitialized');
      w.set(w.addon, 'HookServerReady', 'False', { minutes: 0 });
    }),
  ),
];
