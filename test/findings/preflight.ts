import { addImage, releasePending } from '../fixtures/faults';
import { multiStage, pause, workersRolling } from '../fixtures/upgrade';
import { OLD, V1, V2 } from '../fixtures/world';
import { both, fires, silent } from './cases';

const target = (w) => w.find('ClusterClass', V2).spec;
const offering = (name, version) => (w) => w.addRelease(name, version);
const variable = (required, schema) => (w) =>
  target(w).variables.push({ name: 'external_id', required, schema: { openAPIV3Schema: schema } });
const templates = (before, after) => (w) => {
  for (const [className, spec] of [
    [V1, before],
    [V2, after],
  ]) {
    const metadata = { name: `${className}-cluster`, namespace: 'team-a' };
    w.add({
      apiVersion: 'infrastructure.cluster.x-k8s.io/v1beta1',
      kind: 'OpenStackClusterTemplate',
      metadata,
      spec: { template: { spec } },
    });
  }
};
const subnet = (cidr, dnsNameservers = []) => ({ managedSubnets: [{ cidr, dnsNameservers }] });
const patchesSubnets = (w) => {
  const definition = {
    selector: { matchResources: { infrastructureCluster: true } },
    jsonPatches: [{ op: 'add', path: '/spec/template/spec/managedSubnets' }],
  };
  target(w).patches = [{ name: 'subnet', definitions: [definition] }];
};
const providers = (tag) => (w) => ['capi', 'capi-kubeadm-control-plane'].forEach((prefix) => w.setImage(prefix, tag));

/** The cluster is on 1.33.2, and `to` is ready with `version`. */
const on133 = (version) => (w) => {
  w.objects = JSON.parse(JSON.stringify(w.objects).replaceAll(OLD, 'v1.33.2'));
  w.find('ClusterStackRelease', V2).status.kubernetesVersion = version;
};

const WARNING = { severity: 'warning' };

/** These start from a multi-stage cluster, which has no warning of its own. */
export const PREFLIGHT = [
  fires('target-not-found', 'the version is not listed', () => {}, { to: 'openstack-scs-1-31-v9', says: ['Add v9'] }),
  silent(
    'target-not-found',
    "a hash is given in the release's spelling",
    offering('openstack-scs-1-31-v0-sha.abc', OLD),
    { to: 'openstack-scs-1-31-v0-sha-abc' },
  ),

  fires('target-not-ready', 'it is downloading', (w) => releasePending(w, 1)),
  fires('target-not-ready', 'its node image has failed since', (w) => addImage(w, V2, false), {
    says: ['image is killed'],
  }),
  fires('target-not-ready', 'its class is not reconciled', (w) => w.find('ClusterClass', V2).metadata.generation++),
  silent(
    'target-not-ready',
    'another release is not ready',
    both(offering('openstack-scs-1-31-v3', OLD), (w) => addImage(w, 'openstack-scs-1-31-v3', false)),
  ),

  fires(
    'target-incompatible',
    'it skips a minor',
    both(providers('v1.12.8'), offering('openstack-scs-1-33-v1', 'v1.33.0')),
    { to: 'openstack-scs-1-33-v1', count: 2 },
  ),
  fires('target-incompatible', 'it is another stack', offering('openstack-other-1-31-v1', OLD), {
    to: 'openstack-other-1-31-v1',
  }),
  fires(
    'target-incompatible',
    'it is a downgrade',
    (w) => (w.find('ClusterStackRelease', V2).status.kubernetesVersion = 'v1.31.1'),
    { says: ['lower'] },
  ),
  fires(
    'target-incompatible',
    'it lacks the worker class',
    (w) => (target(w).workers.machineDeployments[0].class = 'other'),
    { says: ['default-worker'] },
  ),
  silent('target-incompatible', 'it is the next minor', offering('openstack-scs-1-32-v1', 'v1.32.1'), {
    to: 'openstack-scs-1-32-v1',
  }),

  fires('target-immutable-change', 'the subnet changes', templates(subnet('10.0.0.0/24'), subnet('10.1.0.0/24')), {
    says: ['managedSubnets.0.cidr'],
  }),
  fires(
    'target-immutable-change',
    'a patch covers it',
    both(patchesSubnets, templates(subnet('10.0.0.0/24'), subnet('10.1.0.0/24'))),
    WARNING,
  ),
  silent(
    'target-immutable-change',
    'only mutable fields change',
    templates(subnet('10.0.0.0/24'), {
      ...subnet('10.0.0.0/24', ['192.0.2.1']),
      bastion: { enabled: true },
      managedSecurityGroups: { allowAllInClusterTraffic: true },
    }),
  ),

  fires('variable-missing', 'a required one is not set', variable(true, { type: 'string' }), { says: ['external_id'] }),
  fires(
    'variable-missing',
    'a set one is not defined',
    (w) => w.cluster.spec.topology.variables.push({ name: 'gone', value: 1 }),
    { says: ['gone'] },
  ),
  fires(
    'variable-missing',
    'a value has the wrong type',
    (w) => (target(w).variables[0].schema.openAPIV3Schema.type = 'integer'),
    { says: ['type integer'] },
  ),
  silent('variable-missing', 'the required one has a default', variable(true, { type: 'string', default: 'public' })),

  fires('upgrade-in-progress', 'the workers are rolling', (w) => workersRolling(w, 2)),
  silent('upgrade-in-progress', 'the cluster is only paused', pause, { instead: ['cluster-paused'] }),

  fires('upgrade-refused', 'a webhook says no', () => {}, {
    dryRun: { outcome: 'refused', message: 'denied the request: frozen' },
    says: ['frozen'],
  }),
  silent('upgrade-refused', 'the user may not patch', () => {}, {
    dryRun: { outcome: 'forbidden', permission: 'patch clusters.cluster.x-k8s.io' },
  }),

  fires('addon-may-block', 'the addon is single-stage', (w) => w.unset(w.addon, 'ClusterAddonConfigValidated'), {
    ...WARNING,
    says: ['retrigger-addon web'],
  }),
  silent(
    'addon-may-block',
    'the Kubernetes version stays',
    both((w) => w.unset(w.addon, 'ClusterAddonConfigValidated'), offering('openstack-scs-1-31-v3', OLD)),
    { to: 'latest' },
  ),

  fires('version-unsupported', 'the kubelet trap lies ahead', both(providers('v1.12.7'), on133('v1.33.12')), {
    says: ['kubeadm:apiserver-kubelet-client'],
  }),
  fires(
    'version-unsupported',
    'the API server has a removed flag',
    both(providers('v1.12.8'), on133('v1.33.3'), (w) => {
      const extraArgs =
        w.api === 'v1beta2' ? [{ name: 'cloud-provider', value: 'external' }] : { 'cloud-provider': 'external' };
      w.controlPlane.spec.kubeadmConfigSpec.clusterConfiguration.apiServer = { extraArgs };
    }),
    { says: ['--cloud-provider'] },
  ),
  silent('version-unsupported', 'the provider has the mend', both(providers('v1.12.8'), on133('v1.33.12'))),
].map((item) => ({ to: V2, ...item, change: both(multiStage, item.change) }));
