import {
  classSpec,
  clusterPatch,
  clusterTemplates,
  controlPlaneConfig,
  defineVariable,
  fromTemplate,
  fromVariable,
  setVariable,
  workerPatch,
  workerTemplates,
} from '../fixtures/class-templates';
import { addImage, releasePending } from '../fixtures/faults';
import { multiStage, pause, workersRolling } from '../fixtures/upgrade';
import { OLD, V1, V2 } from '../fixtures/world';
import { both, fires, silent } from './cases';

const unchanged = () => {};
const offering = (name, version) => (w) => w.addRelease(name, version);
const shipping = (version) => (w) => (w.find('ClusterStackRelease', V2).status.kubernetesVersion = version);
const subnet = (cidr, dnsNameservers = ['192.0.2.1']) => ({ managedSubnets: [{ cidr, dnsNameservers }] });
const providers = (tag) => (w) => ['capi', 'capi-kubeadm-control-plane'].forEach((prefix) => w.setImage(prefix, tag));
const capo = (tag) => (w) => w.setImage('capo', tag);
const marked = (place, key) => (w) => ((w.cluster.metadata[place] ??= {})[key] = 'set');
const singleStage = (w) => w.unset(w.addon, 'ClusterAddonConfigValidated');
const emptyTemplates = clusterTemplates({}, {});
const newDnsServer = clusterTemplates(subnet('10.0.0.0/24'), subnet('10.0.0.0/24', ['192.0.2.2']));
const GATE = 'before-upgrade.hook.cluster.cluster.x-k8s.io';

/** The cluster is on 1.33.2, and V2 has `version`. */
const on133 = (version) => (w) => {
  w.objects = JSON.parse(JSON.stringify(w.objects).replaceAll(OLD, 'v1.33.2'));
  shipping(version)(w);
};

const cloudProviderFlag = (w) => ({
  extraArgs: w.api === 'v1beta2' ? [{ name: 'cloud-provider', value: 'external' }] : { 'cloud-provider': 'external' },
});
const runsWithFlag = (w) =>
  (w.controlPlane.spec.kubeadmConfigSpec.clusterConfiguration.apiServer = cloudProviderFlag(w));

const upgradedBefore = (w) =>
  w.machinesOf(w.controlPlane).forEach(({ metadata }) => (metadata.creationTimestamp = w.ago(600)));
const operatorRestarted = (w) => (w.find('Pod', 'cso-controller').metadata.creationTimestamp = w.ago(60));

const disk = both(
  ...[V1, V2].map((name) => both(workerTemplates(name, {}), defineVariable(name, 'disk', { type: 'integer' }))),
);
const flavorFrom = (template) => both(disk, setVariable('disk', 20), workerPatch(V2, 'flavor', fromTemplate(template)));

const WARNING = { severity: 'warning' };

/** These start from a multi-stage cluster, which has no warning of its own. */
export const PREFLIGHT = [
  fires('target-not-found', 'the version is not listed', unchanged, {
    to: 'openstack-scs-1-31-v9',
    reason: 'no-such-class',
    says: ['Add v9'],
  }),
  fires('target-not-found', 'its minor has no ClusterStack', unchanged, {
    to: 'openstack-scs-1-32-v1',
    says: ['has no ClusterStack for 1.32'],
  }),
  fires('target-not-found', 'no release has the version', unchanged, { to: 'v1.31.7', reason: 'no-such-version' }),
  fires('target-not-found', 'a minor on the way has no release', offering('openstack-scs-1-33-v1', 'v1.33.0'), {
    to: '1.33',
    reason: 'no-ready-release',
    says: ['Kubernetes 1.32'],
  }),
  fires(
    'target-not-found',
    'the minor is only in another channel',
    offering('openstack-scs-1-32-v0-sha.abc', 'v1.32.1'),
    { to: '1.32', reason: 'no-ready-release' },
  ),
  silent(
    'target-not-found',
    "a hash is given in the release's spelling",
    offering('openstack-scs-1-31-v0-sha.abc', OLD),
    { to: 'openstack-scs-1-31-v0-sha-abc' },
  ),

  fires('target-not-ready', 'it is downloading', (w) => releasePending(w, 1), { reason: 'release' }),
  fires('target-not-ready', 'its node image has failed since', (w) => addImage(w, V2, false), {
    says: ['image is killed'],
  }),
  fires('target-not-ready', 'its class is not reconciled', (w) => w.find('ClusterClass', V2).metadata.generation++, {
    reason: 'class',
  }),
  silent('target-not-ready', 'no object confirms its node image', unchanged, { notEvenInfo: true }),
  silent('target-not-ready', 'its node image is ready', (w) => addImage(w, V2, true), { notEvenInfo: true }),
  silent(
    'target-not-ready',
    'another release is not ready',
    both(offering('openstack-scs-1-31-v3', OLD), (w) => addImage(w, 'openstack-scs-1-31-v3', false)),
  ),

  fires(
    'target-incompatible',
    'it skips a minor',
    both(providers('v1.12.8'), offering('openstack-scs-1-33-v1', 'v1.33.0')),
    { to: 'openstack-scs-1-33-v1', reason: 'skips-minor', count: 1 },
  ),
  fires('target-incompatible', 'it is another stack', offering('openstack-other-1-31-v1', OLD), {
    to: 'openstack-other-1-31-v1',
    reason: 'other-stack',
  }),
  fires('target-incompatible', 'it is a downgrade', shipping('v1.31.1'), {
    reason: 'downgrade',
    says: ['lower', 'no way back'],
  }),
  fires('target-incompatible', 'it is a release candidate of the running version', shipping(`${OLD}-rc.1`), {
    reason: 'downgrade',
  }),
  fires('target-incompatible', 'it is an older minor', unchanged, { to: '1.30', reason: 'downgrade' }),
  fires(
    'target-incompatible',
    'it lacks the worker class',
    (w) => (classSpec(w, V2).workers.machineDeployments[0].class = 'other'),
    { reason: 'class-mismatch', says: ['default-worker'] },
  ),
  silent('target-incompatible', 'it is the next minor', offering('openstack-scs-1-32-v1', 'v1.32.1'), {
    to: 'openstack-scs-1-32-v1',
  }),

  fires(
    'target-immutable-change',
    'the subnet changes',
    clusterTemplates(subnet('10.0.0.0/24'), subnet('10.1.0.0/24')),
    { reason: 'certain', says: ['managedSubnets.0.cidr', '10.0.0.0/24', '10.1.0.0/24'] },
  ),
  fires(
    'target-immutable-change',
    'a new default enables a patch',
    both(
      emptyTemplates,
      defineVariable(V2, 'mtu', { type: 'integer', default: 1400 }),
      clusterPatch(V2, 'networkMTU', fromVariable('mtu'), '{{ if .mtu }}true{{ end }}'),
    ),
    { says: ['networkMTU', 'from not set to 1400'] },
  ),
  fires('target-immutable-change', 'this CAPO cannot change DNS servers yet', both(capo('v0.12.5'), newDnsServer), {
    says: ['0.12.6'],
  }),
  fires(
    'target-immutable-change',
    'an enabled bastion is removed',
    clusterTemplates({ bastion: { enabled: true } }, {}),
  ),
  fires(
    'target-immutable-change',
    'a new patch cannot be evaluated',
    both(emptyTemplates, clusterPatch(V2, 'tags', fromTemplate('[{{ kebabcase "a" }}]'))),
    { ...WARNING, reason: 'possible' },
  ),
  silent(
    'target-immutable-change',
    'both classes have the same patch that cannot be evaluated',
    both(emptyTemplates, ...[V1, V2].map((name) => clusterPatch(name, 'tags', fromTemplate('[{{ kebabcase "a" }}]')))),
  ),
  silent(
    'target-immutable-change',
    'a patch restores the present value',
    both(
      clusterTemplates(subnet('10.0.0.0/24'), subnet('10.1.0.0/24')),
      defineVariable(V2, 'cidr', { type: 'string', default: '10.0.0.0/24' }),
      clusterPatch(V2, 'managedSubnets/0/cidr', fromTemplate('{{ .cidr | quote }}')),
    ),
  ),
  silent(
    'target-immutable-change',
    'a new patch is not enabled',
    both(emptyTemplates, clusterPatch(V2, 'networkMTU', { value: 1400 }, '{{ if .mtu }}true{{ end }}')),
  ),
  silent('target-immutable-change', 'this CAPO can change DNS servers', both(capo('v0.12.6'), newDnsServer)),
  silent(
    'target-immutable-change',
    'only mutable fields change',
    clusterTemplates({}, { bastion: { enabled: true }, managedSecurityGroups: { allowAllInClusterTraffic: true } }),
  ),
  silent(
    'target-immutable-change',
    'a default is spelled out',
    clusterTemplates({ apiServerLoadBalancer: {} }, { apiServerLoadBalancer: { enabled: true } }),
  ),

  fires('target-patch-fails', 'a variable is compared with an integer', flavorFrom('{{ if gt .disk 0 }}a{{ end }}'), {
    says: ['patch flavor', 'OpenStackMachineTemplate', 'reads disk', 'cannot compare float64 with int'],
  }),
  fires('target-patch-fails', 'the flavor renders as a number', flavorFrom('{{ .disk }}'), {
    says: ['flavor must be a string, and renders as a number'],
  }),
  fires('target-patch-fails', 'the flavor renders as nothing', flavorFrom('{{ if not .disk }}a{{ end }}')),
  fires('target-patch-fails', 'a template prints a variable that is not set', flavorFrom('{{ .size }}'), {
    ...WARNING,
    reason: 'no-value',
  }),
  silent('target-patch-fails', 'the number is quoted', flavorFrom('{{ .disk | quote }}')),
  silent(
    'target-patch-fails',
    'a later patch corrects the type',
    both(flavorFrom('{{ .disk }}'), workerPatch(V2, 'flavor', { value: 'a' })),
  ),
  fires('target-patch-fails', 'the result is not YAML', flavorFrom('a: {{ .disk }}: b'), { says: ['not valid YAML'] }),
  fires('target-patch-fails', 'a variable is not set', both(disk, workerPatch(V2, 'flavor', fromVariable('disk'))), {
    says: ['variable disk is not set'],
  }),
  fires(
    'target-patch-fails',
    'the path does not exist',
    both(disk, workerPatch(V2, 'rootVolume/sizeGiB', { value: 1 })),
    {
      says: ['no such path'],
    },
  ),
  silent(
    'target-patch-fails',
    'the variable is made an integer first',
    flavorFrom('{{ if gt (int .disk) 0 }}a{{ end }}'),
  ),
  silent(
    'target-patch-fails',
    'the patch that would fail is not enabled',
    both(disk, workerPatch(V2, 'flavor', fromVariable('disk'), '{{ if .disk }}true{{ end }}')),
  ),
  silent(
    'target-patch-fails',
    'only the present class fails',
    both(disk, workerPatch(V1, 'flavor', fromVariable('disk'))),
  ),

  fires('variable-missing', 'a required one is not set', defineVariable(V2, 'external_id', { type: 'string' }, true), {
    reason: 'required',
    says: ['--set external_id='],
  }),
  fires(
    'variable-missing',
    "the user's own value is not defined any more",
    both(defineVariable(V1, 'gone', { type: 'integer', default: 2 }), setVariable('gone', 1)),
    { reason: 'not-defined', says: ['--unset gone'] },
  ),
  fires(
    'variable-missing',
    'a value has the wrong type',
    (w) => (classSpec(w, V2).variables[0].schema.openAPIV3Schema.type = 'integer'),
    { reason: 'invalid', says: ['type integer'] },
  ),
  silent(
    'variable-missing',
    "the old class's default is not defined any more",
    both(defineVariable(V1, 'gone', { type: 'integer', default: 2 }), setVariable('gone', 2)),
  ),
  silent(
    'variable-missing',
    'the required one has a default',
    defineVariable(V2, 'external_id', { type: 'string', default: 'public' }, true),
  ),

  fires('upgrade-in-progress', 'the workers are rolling', (w) => workersRolling(w, 2), { reason: 'changing' }),
  silent('upgrade-in-progress', 'the cluster is only paused', pause, { instead: ['cluster-paused'] }),

  fires('upgrade-refused', 'a webhook says no', unchanged, {
    dryRun: { outcome: 'refused', message: 'denied the request: frozen' },
    says: ['frozen'],
  }),
  silent('upgrade-refused', 'the user may not patch', unchanged, {
    dryRun: { outcome: 'forbidden', permission: 'patch clusters.cluster.x-k8s.io' },
  }),

  fires('addon-may-block', 'the addon is single-stage', singleStage, {
    ...WARNING,
    reason: 'single-stage',
    says: ['retrigger-addon web'],
  }),
  fires('addon-may-block', '`upgrade` handles the single-stage addon', singleStage, {
    severity: 'info',
    startedBy: 'upgrade',
  }),
  fires(
    'addon-may-block',
    'it is a second upgrade on Cluster API 1.13',
    both(providers('v1.13.4'), upgradedBefore, (w) => (w.serverVersion = 'v1.33.0')),
    { ...WARNING, reason: 'stages-skipped' },
  ),
  silent(
    'addon-may-block',
    'the operator has restarted since',
    both(providers('v1.13.4'), upgradedBefore, operatorRestarted, (w) => (w.serverVersion = 'v1.33.0')),
  ),
  silent('addon-may-block', 'the Kubernetes version stays', both(singleStage, offering('openstack-scs-1-31-v3', OLD)), {
    to: 'latest',
  }),

  fires(
    'gitops-managed',
    '`upgrade` would patch a Cluster of Flux',
    marked('labels', 'kustomize.toolkit.fluxcd.io/name'),
    { startedBy: 'upgrade', says: ['Flux', '--emit'] },
  ),
  fires(
    'gitops-managed',
    'a person would patch a Cluster of Argo CD',
    marked('annotations', 'argocd.argoproj.io/tracking-id'),
    { ...WARNING, says: ['Argo CD'] },
  ),
  silent('gitops-managed', 'another tool has labelled it', marked('labels', 'app.kubernetes.io/managed-by')),

  fires('upgrade-will-be-held', 'a gate is set', both(providers('v1.10.0'), marked('annotations', `${GATE}/backup`)), {
    ...WARNING,
    says: [`${GATE}/backup-`],
  }),
  silent(
    'upgrade-will-be-held',
    'this Cluster API does not know gates',
    both(providers('v1.9.11'), marked('annotations', `${GATE}/backup`)),
  ),
  silent(
    'upgrade-will-be-held',
    'the Kubernetes version stays',
    both(marked('annotations', `${GATE}/backup`), shipping(OLD)),
  ),

  fires(
    'version-unsupported',
    'the control plane would lose its access to the kubelets',
    both(providers('v1.12.7'), on133('v1.33.12')),
    { reason: 'kubelet-rbac', says: ['kubeadm:apiserver-kubelet-client'] },
  ),
  fires(
    'version-unsupported',
    'the new class passes a removed flag',
    both(providers('v1.12.8'), on133('v1.33.3'), (w) =>
      controlPlaneConfig(V2, { clusterConfiguration: { apiServer: cloudProviderFlag(w) } })(w),
    ),
    { reason: 'cloud-provider-flag' },
  ),
  fires(
    'version-unsupported',
    "the API server has a removed flag, and the new class's template is unknown",
    both(providers('v1.12.8'), on133('v1.33.3'), runsWithFlag),
    { says: ['--cloud-provider'] },
  ),
  silent(
    'version-unsupported',
    'the new class drops the removed flag',
    both(providers('v1.12.8'), on133('v1.33.3'), runsWithFlag, controlPlaneConfig(V2, {})),
  ),
  silent('version-unsupported', 'the provider has the fix', both(providers('v1.12.8'), on133('v1.33.12'))),
].map((item) => ({ to: V2, ...item, change: both(multiStage, item.change) }));
