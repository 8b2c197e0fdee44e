import { addBastion, addOrcImage, IMAGE, logs, newServer, PORTS } from '../fixtures/cloud';
import { overQuota } from '../fixtures/faults';
import { addMachine, workersRolling } from '../fixtures/upgrade';
import { both, fires, FROM_1_9, IDLE_WARNING, silent } from './cases';

const CODE = 'machine-not-provisioned';
const resolved =
  (parts, minutes = 3) =>
  (w) =>
    newServer(w, { ready: false, resolved: parts }, minutes);
const refused =
  (reason, message, status = {}) =>
  (w) =>
    w.set(newServer(w, { ready: false, ...status }, 3), 'InstanceReady', 'False', { reason, message, minutes: 2 });
const logged = (error) => (w) => logs(w, 'capo', resolved({})(w), error);
const withoutImage = (minutes?) => resolved({ flavorID: 'f', ports: PORTS }, minutes);
const onCapo = (version) => (w) => w.setImage('capo', version);

function failureOn(w, object, message) {
  const [, older] = w.holders(object);
  older.failureMessage = message;
}

function addOpenStackCluster(w, status) {
  const { name } = w.cluster.spec.infrastructureRef;
  w.remove(w.find('OpenStackCluster', name));
  const metadata = { name, namespace: 'team-a', labels: { 'cluster.x-k8s.io/cluster-name': 'web' } };
  return w.add({
    apiVersion: 'infrastructure.cluster.x-k8s.io/v1beta1',
    kind: 'OpenStackCluster',
    metadata,
    spec: {},
    status,
  });
}

function networkFails(w) {
  w.set(w.cluster, 'InfrastructureReady', 'False');
  addOpenStackCluster(w, { ready: false, failureMessage: 'failed to reconcile router: Quota exceeded' });
}

export const CLOUD = [
  fires(CODE, 'the cloud refuses it', overQuota, {
    reason: 'quota',
    says: ['Quota exceeded', 'kubectl cso replace-machine web-'],
  }),
  fires(CODE, 'no host fits', refused('InstanceCreateFailed', 'No valid host was found'), { reason: 'no-capacity' }),
  fires(CODE, 'the reason is one that no release has had', refused('VolumeRejected', 'type ssd is full'), {
    reason: 'cloud-error',
    says: ['type ssd is full'],
  }),
  fires(CODE, 'the error has no message', refused('InstanceStateError', '', { instanceState: 'ERROR' }), {
    says: ['the server is in state ERROR'],
  }),
  fires(CODE, 'the server was shut off', refused('InstanceNotReady', '', { instanceState: 'SHUTOFF' }), {
    says: ['the server is in state SHUTOFF'],
  }),
  silent(
    CODE,
    'the server is being built',
    refused('InstanceNotReady', 'Instance is building', { instanceID: 'i', instanceState: 'BUILD' }),
    { state: 'upgrading' },
  ),
  fires(CODE, 'only the image is unresolved', withoutImage(), { reason: 'image-not-found', says: [IMAGE] }),
  fires(CODE, 'only the flavor is unresolved', both(resolved({ imageID: 'i', ports: PORTS }), onCapo('v0.12.7')), {
    reason: 'flavor-not-found',
    says: ['SCS-2V-4'],
  }),
  silent(CODE, 'CAPO 0.11 records no flavor', both(resolved({ imageID: 'i', ports: PORTS }), onCapo('v0.11.8')), {
    state: 'upgrading',
    toldApartBy: 'Deployment',
  }),
  fires(CODE, 'only the ports are unresolved', resolved({ imageID: 'i', flavorID: 'f' }, 30), {
    reason: 'network-not-resolved',
  }),
  fires(CODE, 'nothing is resolved', resolved({}, 30), {
    reason: 'nothing-resolved',
    says: ['credentials', 'kubectl logs deployment/capo'],
  }),
  fires(CODE, 'the log blames the credentials', logged('providerClient authentication err: 401'), {
    reason: 'credentials',
    says: ['authentication err: 401'],
  }),
  fires(CODE, 'the log blames the network', logged('providerClient authentication err: dial tcp: no such host'), {
    reason: 'cloud-unreachable',
  }),
  fires(CODE, 'the log finds two images', logged('too many images were found with the given image filter'), {
    reason: 'image-ambiguous',
  }),
  silent(
    CODE,
    "the log's error is about another server",
    both(resolved({}), (w) =>
      logs(
        w,
        'capo',
        { kind: 'OpenStackServer', metadata: { namespace: 'team-b', name: 'other' } },
        'no flavors were found',
      ),
    ),
    { state: 'upgrading' },
  ),
  fires(
    CODE,
    'the ORC Image has failed',
    both(withoutImage(), (w) => addOrcImage(w, 'hash mismatch', false)),
    { reason: 'image-import-failed', says: [IMAGE, 'hash mismatch'] },
  ),
  silent(
    CODE,
    'ORC is still importing the image',
    both(withoutImage(), (w) => addOrcImage(w, 'downloading', true)),
    { state: 'upgrading', toldApartBy: 'Image' },
  ),
  fires(
    CODE,
    'there is no bootstrap data',
    (w) => {
      workersRolling(w);
      w.set(addMachine(w, w.deployment, 'provisioning', 30), 'BootstrapConfigReady', 'False', {
        message: 'no Secret files',
      });
    },
    { reason: 'no-bootstrap-data', says: ['no Secret files'] },
  ),
  fires(
    CODE,
    "the cluster's network is not ready",
    both(workersRolling, (w) => {
      w.set(w.cluster, 'InfrastructureReady', 'False');
      addMachine(w, w.deployment, 'provisioning', 30);
    }),
    { reason: 'cluster-infrastructure' },
  ),

  fires('infrastructure-failed', 'the OpenStackCluster has failed', networkFails, {
    ...IDLE_WARNING,
    reason: 'quota',
    says: ['OpenStackCluster'],
  }),
  fires(
    'infrastructure-failed',
    'a Machine waits for it',
    both(workersRolling, networkFails, (w) => addMachine(w, w.deployment, 'provisioning', 30)),
  ),
  fires(
    'infrastructure-failed',
    'machines must roll on it',
    both((w) => workersRolling(w, 3), networkFails),
  ),
  fires(
    'infrastructure-failed',
    'the Cluster keeps an old failure',
    (w) => {
      addOpenStackCluster(w, { ready: true });
      failureOn(w, w.cluster, 'Could not find Application Credential');
    },
    { ...IDLE_WARNING, reason: 'stale-failure', says: ['--subresource=status'] },
  ),
  fires('infrastructure-failed', 'the bastion is in state ERROR', (w) => addBastion(w, { instanceState: 'ERROR' }), {
    ...IDLE_WARNING,
    says: ['web-bastion'],
  }),
  fires('infrastructure-failed', 'the bastion has no image', (w) => addBastion(w, { resolved: { flavorID: 'f' } }), {
    ...IDLE_WARNING,
    reason: 'image-not-found',
  }),
  silent(
    'infrastructure-failed',
    'the bastion is being built',
    (w) => addBastion(w, { instanceID: 'i', instanceState: 'BUILD' }, 2),
    { state: 'settled' },
  ),
  fires(
    'server-not-resumed',
    'it is the bastion',
    (w) => {
      addBastion(w, undefined, 10);
      w.set(w.cluster, 'Paused', 'False', { minutes: 5, old: false });
    },
    { ...IDLE_WARNING, ...FROM_1_9, says: ['web-bastion', 'kubectl cso fix web'] },
  ),
];
