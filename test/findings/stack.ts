import { addImage, failsWith, releasePending } from '../fixtures/faults';
import { tailOf } from '../fixtures/logs';
import { request, topologyBlocks, topologyFine } from '../fixtures/upgrade';
import { NEW, OLD, V1, V2 } from '../fixtures/world';
import { both, fires, IDLE_WARNING, silent } from './cases';

const NO_CLASS = `error reading the ClusterClass: failed to retrieve ClusterClass team-a/${V2}: ClusterClass "${V2}" not found`;
const claims = (status) => (w) => Object.assign(w.stack.status, status);
const twin = (spec) => (w) => {
  const other = w.copy(w.stack, 'second');
  Object.assign(other.spec, spec);
  other.status = { conditions: [] };
};

export function handWritten(w) {
  w.copy(w.find('ClusterClass', V1), 'quick-start');
  w.annotate(w.controlPlane, 'cluster.x-k8s.io/cloned-from-name', 'quick-start-control-plane');
  request(w, 'quick-start', OLD);
  topologyFine(w, 900);
  w.addon.status.ready = false;
  w.set(w.addon, 'ClusterStackReleaseDownloaded', 'False', {
    reason: 'IssueWithReleaseAssets',
    message: 'invalid format',
    minutes: 900,
  });
}

function hashes(w) {
  w.stack.spec.channel = 'custom';
  for (const hash of ['abc1234', 'fff0000']) w.addRelease(`openstack-scs-1-31-v0-sha.${hash}`, OLD);
  Object.assign(w.stack.status, {
    usableVersions: 'v1, v2, v0-sha-abc1234, v0-sha.fff0000',
    latestRelease: `openstack-scs-1-31-v0-sha-abc1234 | ${OLD}`,
  });
}

function sharedClass(w) {
  for (const kind of ['ClusterClass', 'ClusterStackRelease']) {
    w.copy(w.find(kind, V1), V1).metadata.namespace = 'shared';
  }
  w.remove(w.find('ClusterClass', V1));
  if (w.api === 'v1beta1') w.cluster.spec.topology.classNamespace = 'shared';
  else w.cluster.spec.topology.classRef.namespace = 'shared';
}

/** An ORC Image that the release V2 lists, with these conditions. */
const orcImage =
  (statuses, name = 'node') =>
  (w) => {
    w.find('ClusterStackRelease', V2).status.resources = [{ kind: 'Image', name: 'node', status: 'synced' }];
    const image = w.add({
      apiVersion: 'openstack.k-orc.cloud/v1alpha1',
      kind: 'Image',
      metadata: { name, namespace: 'team-a' },
    });
    for (const [type, status] of Object.entries(statuses)) w.set(image, type, status, { message: 'hash mismatch' });
  };
const FAILED = { Available: 'False', Progressing: 'False' };

const withdrawn = (w) =>
  w.set(w.find('ClusterStackRelease', V2), 'ClusterStackReleaseDownloaded', 'False', {
    reason: 'ReleaseAssetsNotDownloadedYet',
  });

function classRefused(w) {
  releasePending(w);
  const release = w.find('ClusterStackRelease', V2);
  w.set(release, 'ClusterStackReleaseDownloaded', 'True');
  w.set(release, 'HelmChartApplied', 'False', { reason: 'FailedToApplyObjects' });
}

function importFailsInLog(w) {
  addImage(w, V2, false);
  const fields = {
    OpenStackNodeImageRelease: { name: `image-${V2}`, namespace: 'team-a' },
    error: 'failed to import image with ID 7: web-download is disabled',
  };
  w.logs = [tailOf(w, 'cspo', [[w.ago(1), 'ERROR', 'Reconciler error', JSON.stringify(fields)].join('\t')])];
}

export const STACK = [
  fires('stack-status-wrong', 'one release is repeated', claims({ usableVersions: 'v2, v2' }), {
    ...IDLE_WARNING,
    says: ['v1, v2'],
  }),
  fires('stack-status-wrong', 'the latest is not', claims({ latestRelease: `${V1} | ${OLD}` }), IDLE_WARNING),
  silent('stack-status-wrong', 'hashes come in either spelling, and any is the latest', hashes),
  silent('stack-status-wrong', 'v10 follows v2', (w) => w.addRelease('openstack-scs-1-31-v10', NEW)),

  fires('stack-duplicate', 'two are alike', twin({}), { ...IDLE_WARNING, says: ['openstack-scs-1-31 and second'] }),
  silent('stack-duplicate', 'they differ in minor', twin({ kubernetesVersion: '1.32' })),
  silent('stack-duplicate', 'they differ in channel', twin({ channel: 'custom' })),

  fires('release-not-ready', 'its download does not end', releasePending, {
    ...IDLE_WARNING,
    reason: 'not-downloaded',
    says: [V2],
  }),
  fires('release-not-ready', 'it was withdrawn', withdrawn, { ...IDLE_WARNING, reason: 'withdrawn' }),
  fires('release-not-ready', 'its class is refused', classRefused, { ...IDLE_WARNING, reason: 'class-not-applied' }),
  fires('release-not-ready', "CSPO's log says why", importFailsInLog, {
    ...IDLE_WARNING,
    reason: 'provider-not-ready',
    says: ['web-download is disabled'],
  }),
  fires('release-not-ready', 'its ORC Image failed', orcImage(FAILED), {
    ...IDLE_WARNING,
    reason: 'image-failed',
    says: ['hash mismatch'],
  }),
  fires('release-not-ready', 'its ORC Image is never imported', orcImage({ Available: 'False', Progressing: 'True' }), {
    ...IDLE_WARNING,
    reason: 'image-importing',
  }),
  silent('release-not-ready', 'its ORC Image is available', orcImage({ Available: 'True', Progressing: 'False' })),
  silent('release-not-ready', 'an Image of no release failed', orcImage(FAILED, 'other')),
  fires('release-not-ready', 'it says ready, and its image is not', (w) => addImage(w, V2, false), {
    ...IDLE_WARNING,
    says: ['image is killed'],
  }),
  fires('release-not-ready', 'a cluster waits for it', both(releasePending, failsWith(NO_CLASS))),
  fires(
    'release-not-ready',
    'the provider template is missing',
    (w) => w.set(w.stack, 'ProviderClusterStackReleasesSynced', 'False', { reason: 'ProviderTemplateNotFound' }),
    { ...IDLE_WARNING, reason: 'template-missing' },
  ),
  silent(
    'release-not-ready',
    'it was added minutes ago',
    both((w) => releasePending(w, 3), failsWith(NO_CLASS, 3)),
    { state: 'upgrading' },
  ),

  fires(
    'class-missing',
    'it was deleted',
    both((w) => w.remove(w.find('ClusterClass', V2)), failsWith(NO_CLASS)),
    { says: [V2] },
  ),
  silent('class-missing', 'it is in another namespace', sharedClass, {
    state: 'settled',
    instead: ['class-in-other-namespace'],
  }),

  fires('class-in-other-namespace', 'the operator does not support that', sharedClass, {
    ...IDLE_WARNING,
    says: ['shared'],
  }),
  silent(
    'class-in-other-namespace',
    'the operator is newer',
    both(sharedClass, (w) => w.setImage('cso', 'v0.5.0')),
    { toldApartBy: 'Deployment' },
  ),

  fires(
    'class-not-a-stack',
    'its version changes',
    both(handWritten, (w) => request(w, 'quick-start'), topologyBlocks),
    { says: ['quick-start'] },
  ),
  silent('class-not-a-stack', 'it is at rest', handWritten, { state: 'settled' }),
];
