import {
  conditionLost,
  CSO_WEBHOOK_DOWN,
  FOREIGN_WEBHOOK_DOWN,
  emptyStack,
  failsWith,
  HOOK_REFUSED,
  notFoundBy,
  restarting,
  scaledToZero,
  STALE_NAME,
  staleWebhook,
} from '../fixtures/faults';
import { tailOf } from '../fixtures/logs';
import { CAPO_GROUP, configuration, serviceOf, webhook } from '../fixtures/platform';
import { authority, base64 } from '../support/certificates';
import { both, fires, IDLE_ERROR, IDLE_WARNING, silent } from './cases';
import { HALF_DONE } from './platform-half-done';

const capo = (tag) => (w) => w.setImage('capo', tag);
const withoutOrc = (w) => w.remove(w.find('CustomResourceDefinition', 'images'));
const clustersCrd = (w) => w.find('CustomResourceDefinition', 'openstackclusters.');
const gates = (text) => (w) =>
  (w.find('Deployment', 'capi-controller').spec.template.spec.containers[0].args = text.split(' '));
const csoClient = (w) => w.find('ValidatingWebhookConfiguration', 'cso').webhooks[0].clientConfig;
const noEndpoints = (prefix) => (w) =>
  (w.find('EndpointSlice', `${prefix}-webhook`).endpoints[0].conditions.ready = false);
const policy = (w) =>
  w.add(
    configuration('Mutating', 'policy', undefined, [
      webhook('mutate.policy.example', serviceOf('policy'), '*', '*', '*'),
    ]),
  );
const policyEvent = (minutes) =>
  both(policy, (w) => w.addWarning(w.find('OpenStackCluster'), 'Failed', notFoundBy('mutate.policy.example'), minutes));
const unavailableFor = (minutes) => (w) => {
  const deployment = w.find('Deployment', 'cspo');
  deployment.status.availableReplicas = 0;
  w.set(deployment, 'Available', 'False', { minutes });
};

const lastWords =
  (...lines) =>
  (w) =>
    (w.logs = [tailOf(w, 'capo', lines, { previous: true })]);

function capo9(w) {
  w.setImage('capo', 'v0.9.2');
  clustersCrd(w).spec.versions = [{ name: 'v1alpha7', served: true, storage: true }];
  clustersCrd(w).status.storedVersions = ['v1alpha7'];
}

function capo13(w) {
  w.setImage('capo', 'v0.13.2');
  for (const { spec } of w.all('CustomResourceDefinition')) {
    spec.versions = spec.versions.filter(({ name }) => name !== 'v1alpha7');
  }
}

export const PLATFORM = [
  fires('controller-down', 'CSO is scaled to zero', both(failsWith(HOOK_REFUSED), scaledToZero('cso')), {
    reason: 'scaled-to-zero',
    says: ['cso-controller-manager'],
  }),
  fires('controller-down', 'CAPO is up between two crashes', restarting('capo'), {
    ...IDLE_ERROR,
    says: ['7 restarts', '--previous'],
  }),
  fires('controller-down', 'CSPO, which has no label, is down', unavailableFor(5), {
    ...IDLE_ERROR,
    reason: 'not-available',
    says: ['CSPO'],
  }),
  fires(
    'controller-down',
    'its previous container logged a panic',
    both(restarting('capo'), lastWords('panic: nil map', '', 'goroutine 1 [running]:')),
    { ...IDLE_ERROR, reason: 'crash-loop', says: ['restarts in a loop: panic: nil map', 'log[previous]'] },
  ),
  fires(
    'controller-down',
    'its previous container ended with an error',
    both(
      restarting('capo'),
      lastWords('E0301 10:00:00.000000 1 main.go:9] "problem running manager" err="no certificate"'),
    ),
    { ...IDLE_ERROR, says: ['problem running manager: no certificate'] },
  ),
  fires(
    'controller-down',
    'it runs out of memory',
    both(
      restarting('capo'),
      (w) => (w.find('Pod', 'capo').status.containerStatuses[0].lastState.terminated.reason = 'OOMKilled'),
    ),
    { ...IDLE_ERROR, reason: 'out-of-memory' },
  ),
  silent('controller-down', 'it has been down for seconds', unavailableFor(0.2)),
  silent('controller-down', 'it restarts now and then', restarting('capo', 5000)),
  silent('controller-down', 'an addon crashes it', both(emptyStack, restarting('cso')), {
    instead: ['addon-spec-invalid'],
  }),

  fires('webhook-stale', 'no write has failed yet', staleWebhook, {
    ...IDLE_ERROR,
    reason: 'capo-leftover',
    says: ['capo-mutating-webhook-configuration', 'cso fix'],
  }),
  fires('webhook-stale', 'an upgrade fails on it', both(staleWebhook, failsWith(notFoundBy(STALE_NAME)))),
  fires('webhook-stale', 'its rules match nothing any more', both(staleWebhook, capo13), {
    ...IDLE_WARNING,
    reason: 'unused-leftover',
  }),
  fires('webhook-stale', 'an event shows another one', policyEvent(2), {
    ...IDLE_ERROR,
    reason: 'path-not-found',
    says: ['"repair":null'],
  }),
  silent('webhook-stale', 'that event is old', policyEvent(50)),
  silent('webhook-stale', 'CAPO 0.9 still serves it', both(staleWebhook, capo9)),
  silent('webhook-stale', 'it is deleted, and the error lingers', failsWith(notFoundBy(STALE_NAME)), {
    instead: ['topology-failed'],
  }),
  silent('webhook-stale', 'the webhook times out', failsWith(CSO_WEBHOOK_DOWN), { instead: ['webhook-unreachable'] }),

  fires('webhook-unreachable', 'a call times out', failsWith(CSO_WEBHOOK_DOWN), {
    reason: 'no-answer',
    says: ['cso-system/cso-webhook-service'],
  }),
  fires(
    'webhook-unreachable',
    'its certificate is refused',
    failsWith(`${CSO_WEBHOOK_DOWN}: x509: unknown authority`),
    { reason: 'certificate' },
  ),
  fires('webhook-unreachable', 'only an event shows it', (w) => w.addWarning(w.cluster, 'Failed', CSO_WEBHOOK_DOWN), {
    ...IDLE_WARNING,
    reason: 'failed-recently',
    says: ['Do not delete the webhook'],
  }),
  fires(
    'webhook-unreachable',
    'it belongs to no provider',
    (w) => {
      const clientConfig = { service: { namespace: 'policy', name: 'guard' } };
      const guard = webhook('guard.example.org', clientConfig, 'example.org', 'v1', 'widgets');
      w.add(configuration('Validating', 'guard', undefined, [guard]));
      w.addWarning(w.cluster, 'Failed', FOREIGN_WEBHOOK_DOWN);
    },
    { ...IDLE_WARNING, says: ['Delete the webhook only if'] },
  ),
  fires('webhook-unreachable', 'it has no ready endpoint', both(conditionLost, noEndpoints('cso')), {
    reason: 'no-endpoints',
    beside: ['addon-applied-condition-lost'],
  }),
  fires('webhook-unreachable', 'its Service is gone', (w) => w.remove(w.find('Service', 'cso')), {
    ...IDLE_ERROR,
    reason: 'service-missing',
  }),
  fires('webhook-unreachable', 'its CA was never injected', (w) => delete csoClient(w).caBundle, {
    ...IDLE_ERROR,
    reason: 'ca-missing',
  }),
  fires(
    'webhook-unreachable',
    'its CA has expired',
    (w) => (csoClient(w).caBundle = base64(authority(w.now - 3_600_000))),
    { ...IDLE_ERROR, says: ['expired'] },
  ),
  fires(
    'webhook-unreachable',
    'a conversion webhook has no endpoint',
    both(noEndpoints('capo'), (w) => {
      clustersCrd(w).spec.versions[1].served = true;
      clustersCrd(w).spec.conversion = { strategy: 'Webhook', webhook: { clientConfig: serviceOf('capo') } };
    }),
    { ...IDLE_ERROR, says: [`openstackclusters.${CAPO_GROUP}`] },
  ),
  silent(
    'webhook-unreachable',
    'a Service of type ExternalName has no endpoints',
    both(noEndpoints('cso'), (w) => (w.find('Service', 'cso').spec.type = 'ExternalName')),
  ),
  silent('webhook-unreachable', "someone's policy webhook has no Service in sight", policy),

  fires('crd-missing', 'CAPO crashes without ORC', both(withoutOrc, restarting('capo')), {
    ...IDLE_ERROR,
    says: ['images.openstack.k-orc.cloud'],
  }),
  silent('crd-missing', 'CAPO 0.10 does not need it', both(withoutOrc, capo('v0.10.8'))),

  fires(
    'crd-stored-version',
    'v1alpha7 is still recorded',
    (w) => clustersCrd(w).status.storedVersions.unshift('v1alpha7'),
    { ...IDLE_WARNING, says: ['v1alpha7'] },
  ),
  silent('crd-stored-version', 'v1alpha7 is only listed', () => {}),

  fires('feature-gate-off', 'RuntimeSDK is left at its default', gates('--feature-gates=ClusterTopology=true'), {
    ...IDLE_ERROR,
    says: ['RuntimeSDK'],
  }),
  fires(
    'feature-gate-off',
    'ClusterTopology is false',
    both(failsWith('gate'), gates('--feature-gates=ClusterTopology=false,RuntimeSDK=true')),
    { beside: ['topology-failed'] },
  ),
  silent('feature-gate-off', 'they come as two words', gates('--feature-gates ClusterTopology=true,RuntimeSDK=true')),
  silent('feature-gate-off', 'they come from a variable', gates('--feature-gates=$(GATES)')),

  fires('version-unsupported', 'the management cluster is too new', (w) => (w.serverVersion = 'v1.37.1+k3s1'), {
    ...IDLE_WARNING,
    says: ['management'],
  }),
  fires('version-unsupported', 'Cluster API lacks the patch for 1.31', (w) => w.setImage('capi', 'v1.8.0'), {
    ...IDLE_WARNING,
    says: ['v1.8.1'],
  }),
  silent('version-unsupported', 'it has that patch', (w) => w.setImage('capi', 'v1.8.1')),

  fires('operator-unverified', 'the operator is newer', (w) => w.setImage('cso', 'v0.5.0'), {
    severity: 'info',
    state: 'settled',
  }),
  silent('operator-unverified', 'it is within the range', (w) => w.setImage('cso', 'v0.1.0-alpha.9'), {
    notEvenInfo: true,
  }),

  ...HALF_DONE,
];
