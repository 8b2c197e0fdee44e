import { staleWebhook } from '../fixtures/faults';
import { CAPO_GROUP } from '../fixtures/platform';
import {
  byClusterctl,
  deploymentOf,
  managedAt,
  managerOf,
  running,
  undiscoveredExtension,
} from '../fixtures/providers';
import { controlPlaneRolling, multiStage } from '../fixtures/upgrade';
import { both, fires, silent } from './cases';

const ON_1_12 = running('v1.12.7');
const crd = (w, name) => w.find('CustomResourceDefinition', name);
const stores = (w) => crd(w, 'openstackclusters.').status.storedVersions.unshift('v1alpha7');
const OLD_TEMPLATE = { apiVersion: `${CAPO_GROUP}/v1alpha7`, kind: 'OpenStackClusterTemplate' };
const selectsOld = (name) => (w) =>
  (w.find('ClusterClass', name).spec.patches = [{ name: 'network', definitions: [{ selector: OLD_TEMPLATE }] }]);
const setsTimeout = (w) =>
  (w.controlPlane.spec.kubeadmConfigSpec.clusterConfiguration = { apiServer: { timeoutForControlPlane: '20m' } });

function onCapo9(w) {
  running('v1.12.7', 'v0.9.2')(w);
  staleWebhook(w);
}

const GATES = ['feature-gate-off'];
const core = (version, more = {}) => ({ to: `cluster-api:${version}`, beside: GATES, instead: GATES, ...more });
const capo = (version, more = {}) => ({ to: `openstack:${version}`, ...more });

/** Upgrades of the providers, for `providers --to`. */
export const PROVIDER_CASES = [
  fires(
    'version-unsupported',
    'four minors at once',
    running('v1.9.5'),
    core('v1.13.5', { reason: 'skips-minors', says: ['v1.12'] }),
  ),
  silent('version-unsupported', 'three minors at once', running('v1.9.5'), core('v1.12.11')),
  fires('version-unsupported', 'a downgrade', ON_1_12, core('v1.12.6', { reason: 'provider-downgrade', count: 1 })),
  fires(
    'version-unsupported',
    'the management cluster is too old',
    running('v1.12.7', 'v0.12.7', 'v1.31.0'),
    core('v1.13.5', { reason: 'management' }),
  ),
  fires(
    'version-unsupported',
    'a workload cluster is too old',
    both(ON_1_12, (w) => {
      w.controlPlane.status.version = 'v1.29.3';
    }),
    core('v1.13.5', { reason: 'workload', says: ['team-a/web'], accept: ['upgrade-in-progress'] }),
  ),
  fires(
    'version-unsupported',
    'CAPO needs a newer core',
    running('v1.10.10'),
    capo('v0.13.9', { reason: 'needs-newer-core' }),
  ),
  silent(
    'version-unsupported',
    'that core comes in the same step',
    running('v1.10.10'),
    core('v1.11.11 openstack:v0.13.9'),
  ),

  fires(
    'addon-may-block',
    'a multi-stage addon meets 1.13',
    both(ON_1_12, multiStage),
    core('v1.13.5', { reason: 'stages-skipped' }),
  ),
  silent('addon-may-block', 'a single-stage addon meets 1.13', ON_1_12, core('v1.13.5')),
  fires(
    'upgrade-in-progress',
    'a cluster is rolling',
    both(ON_1_12, (w) => controlPlaneRolling(w, 1)),
    capo('v0.13.9'),
  ),
  fires(
    'controller-down',
    'the new core cannot discover an extension',
    both(ON_1_12, undiscoveredExtension),
    core('v1.12.11', { reason: 'extension-undiscovered' }),
  ),
  silent('controller-down', 'only CAPO restarts', both(ON_1_12, undiscoveredExtension), capo('v0.13.9')),

  fires(
    'crd-stored-version',
    'the target drops a stored version',
    both(ON_1_12, stores),
    capo('v0.13.9', { reason: 'stored', count: 1, accept: ['crd-stored-version'], ignore: ['crd-stored-version'] }),
  ),
  fires('crd-stored-version', 'the target keeps it', both(ON_1_12, stores), capo('v0.12.8', { severity: 'warning' })),
  fires(
    'crd-stored-version',
    "the target drops a field manager's version",
    both(ON_1_12, managedAt('v1alpha4')),
    core('v1.13.5', { reason: 'field-manager', count: 1 }),
  ),
  silent('crd-stored-version', 'nothing uses the dropped version', both(ON_1_12, managedAt()), core('v1.13.5')),

  fires(
    'class-api-dropped',
    'a patch selects v1alpha7',
    both(running('v1.12.7', 'v0.11.8'), selectsOld('openstack-scs-1-31-v1')),
    capo('v0.12.7', { reason: 'patch-selector', says: ['team-a/web', 'spec.patches[network]'] }),
  ),
  fires(
    'class-api-dropped',
    'an unused class refers to v1alpha7',
    both(running('v1.12.7', 'v0.11.8'), (w) => {
      w.find('ClusterClass', 'openstack-scs-1-31-v2').spec.infrastructure = { templateRef: OLD_TEMPLATE };
    }),
    capo('v0.12.7', { severity: 'warning', reason: 'reference' }),
  ),
  silent(
    'class-api-dropped',
    'the target still serves v1alpha7',
    both(running('v1.12.7', 'v0.10.8'), selectsOld('openstack-scs-1-31-v1')),
    capo('v0.11.8'),
  ),

  fires(
    'crd-missing',
    'ORC is not installed',
    both(running('v1.12.7', 'v0.10.8'), (w) => w.remove(crd(w, 'images'))),
    capo('v0.12.7', { reason: 'orc-needed' }),
  ),
  fires(
    'crd-missing',
    "ORC's CRD came with CAPO",
    both(running('v1.12.7', 'v0.11.8'), (w) => {
      crd(w, 'images').metadata.labels = { 'cluster.x-k8s.io/provider': 'infrastructure-openstack' };
    }),
    capo('v0.12.7', { reason: 'orc-bundled' }),
  ),
  silent(
    'crd-missing',
    'the target bundles ORC',
    both(running('v1.12.7', 'v0.10.8'), (w) => w.remove(crd(w, 'images'))),
    capo('v0.11.8'),
  ),

  fires('webhook-stale', 'kubectl apply prunes nothing', onCapo9, capo('v0.10.8', { reason: 'will-be-left' })),
  silent(
    'webhook-stale',
    'clusterctl prunes it',
    both(onCapo9, byClusterctl, (w) => {
      w.find('MutatingWebhookConfiguration', 'capo').metadata.labels['clusterctl.cluster.x-k8s.io'] = '';
    }),
    capo('v0.10.8'),
  ),

  fires(
    'control-plane-will-roll',
    'the API server has a timeout',
    both(running('v1.10.10'), setsTimeout),
    core('v1.11.3', { reason: 'api-server-timeout' }),
  ),
  silent('control-plane-will-roll', 'the target has the fix', both(running('v1.10.10'), setsTimeout), core('v1.11.4')),

  fires(
    'feature-gate-off',
    'a flag and a limit were set by hand',
    both(ON_1_12, (w) => {
      Object.assign(managerOf(w, 'capo'), {
        args: ['--v', '2', '--sync-period=1m'],
        resources: { limits: { memory: '1Gi' } },
      });
    }),
    capo('v0.13.9', {
      severity: 'warning',
      reason: 'edited-by-hand',
      says: ['lose --sync-period and resources.limits'],
    }),
  ),
  fires(
    'feature-gate-off',
    'it was tied to some Nodes',
    both(ON_1_12, (w) => (deploymentOf(w, 'capo').spec.template.spec.nodeSelector = { pool: 'a' })),
    capo('v0.13.9', { severity: 'warning', says: ['lose nodeSelector'] }),
  ),
  fires(
    'feature-gate-off',
    'its image comes from a mirror',
    both(ON_1_12, (w) => (managerOf(w, 'capo').image = 'mirror.example/capi-openstack-controller:v0.12.7')),
    capo('v0.13.9', { severity: 'warning', reason: 'mirrored-image' }),
  ),
  silent(
    'feature-gate-off',
    "CAPO has only its manifest's flags",
    both(ON_1_12, (w) => (managerOf(w, 'capo').args = ['--leader-elect', '--v=2'])),
    capo('v0.13.9'),
  ),
];
