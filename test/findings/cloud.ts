import { ACTIVE, expiringIn, foreseen, LARGE, present, SECRET, serverIdOf, SMALL } from '../fixtures/cloud-readings';
import { multiStage } from '../fixtures/upgrade';
import { OLD, V2 } from '../fixtures/world';
import { both, fires, IDLE_ERROR, IDLE_WARNING, silent } from './cases';

const REJECTED = { secret: SECRET, rejected: 'Keystone answers 401: it has expired, or it is wrong' };
const rejected = (w) =>
  present(w, { credentials: [REJECTED], problem: { reason: 'failed', message: 'its credential is rejected' } });
const unreachable = (w) =>
  present(w, { credentials: [], problem: { reason: 'failed', message: 'Keystone did not answer within 20s' } });

export const CLOUD = [
  fires('cloud-credential-rejected', 'an idle cluster whose credential has expired', rejected, {
    ...IDLE_ERROR,
    state: undefined,
    says: ['Secret openstack', '401'],
  }),
  silent('cloud-credential-rejected', 'Keystone does not answer', unreachable),
  fires('cloud-credential-expiring', 'it expires in five days', expiringIn(5 * 24), {
    ...IDLE_WARNING,
    reason: 'soon',
    says: ['expires in 5d'],
  }),
  silent('cloud-credential-expiring', 'it expires in a month', expiringIn(30 * 24)),
  silent('cloud-credential-expiring', 'it never expires', present),
];

const before = (change) => both(multiStage, change);
const refuses = (code, story, change, expected = {}) => fires(code, story, before(change), { to: V2, ...expected });
const passes = (code, story, change) => silent(code, story, before(change), { to: V2, notEvenInfo: true });

const sameVersion = (w) => (w.find('ClusterStackRelease', V2).status.kubernetesVersion = OLD);
const larger = (cores) => foreseen({ machine: { flavor: 'SCS-4V-8' }, group: { flavors: [LARGE] }, free: { cores } });
const newTemplates = (instances) =>
  both(sameVersion, foreseen({ machine: { rootVolume: { sizeGiB: 30 } }, free: { instances } }));
const withImages = (...images) => foreseen({ group: { images } });
const diskless = { rootVolume: undefined };

const byOrcImage = (status) => (w) => {
  foreseen({ machine: { image: { imageRef: { name: 'node-image' } } }, group: { images: undefined } })(w);
  const metadata = { name: 'node-image', namespace: 'team-a' };
  if (status) w.add({ apiVersion: 'openstack.k-orc.cloud/v1alpha1', kind: 'Image', metadata, status });
};

const inServerGroup =
  (policy, limit = 10) =>
  (w) => {
    const members = w.machinesOf(w.deployment).map(serverIdOf);
    foreseen({
      machine: { serverGroup: { id: 'group-1' } },
      worker: { serverGroups: [{ id: 'group-1', policy, members }] },
      quotas: [{ resource: 'server-group-members', scope: 'group-1', of: 'group-1', limit, used: 2 }],
    })(w);
  };

const ofVolumeType = (limit) =>
  foreseen({
    group: { defaultVolumeType: 'ssd' },
    quotas: [{ resource: 'gigabytes', scope: 'project/ssd', of: 'ssd', limit, used: 75 }],
  });

const ONE_MACHINE = { instances: 1, cores: 2, ram: 4096, ports: 1, addresses: 1, volumes: 1, gigabytes: 25 };

export const CLOUD_PREFLIGHT = [
  refuses('cloud-quota-short', 'larger machines add up', larger(7), { says: ['short of 1 core', 'at least 14 cores'] }),
  passes('cloud-quota-short', 'larger machines fit exactly', larger(8)),
  passes('cloud-quota-short', 'a new version needs room for one machine', foreseen({ free: ONE_MACHINE })),
  ...Object.entries(ONE_MACHINE).map(([resource, need]) =>
    refuses('cloud-quota-short', `one unit of ${resource} is missing`, foreseen({ free: { [resource]: need - 1 } }), {
      reason: resource === 'addresses' ? 'subnet' : 'quota',
      says: ['short of 1 '],
      flavours: ['v1beta2'],
    }),
  ),
  refuses('cloud-quota-short', 'new templates roll both groups at once', newTemplates(1), {
    says: ['short of 1 instance', 'maxSurge of 0 for group worker'],
  }),
  passes('cloud-quota-short', 'there is room for both groups at once', newTemplates(2)),
  refuses('cloud-quota-short', 'the default volume type has a quota', ofVolumeType(99), { says: ['of type ssd'] }),
  passes('cloud-quota-short', 'the default volume type has no limit', ofVolumeType(-1)),
  refuses('cloud-quota-short', 'the server group is full', inServerGroup('soft-anti-affinity', 2), {
    says: ['1 member of server group group-1'],
  }),

  refuses('cloud-image-unusable', 'it was never uploaded', withImages(), { reason: 'missing', count: 1 }),
  refuses(
    'cloud-image-unusable',
    'a failed upload has left a second one',
    withImages(ACTIVE, { ...ACTIVE, id: 'image-2', status: 'queued' }),
    {
      reason: 'ambiguous',
      says: ['image-2'],
    },
  ),
  refuses('cloud-image-unusable', 'it has no data yet', withImages({ ...ACTIVE, status: 'queued' }), {
    reason: 'not-active',
  }),
  refuses('cloud-image-unusable', 'its ORC Image does not exist', byOrcImage(undefined), { reason: 'missing' }),
  refuses('cloud-image-unusable', 'ORC will import it', byOrcImage({}), { reason: 'importing', severity: 'info' }),
  refuses(
    'cloud-image-unusable',
    'ORC has given up',
    byOrcImage({ conditions: [{ type: 'Progressing', status: 'False' }] }),
    {
      reason: 'missing',
    },
  ),
  passes('cloud-image-unusable', 'one active image matches', withImages(ACTIVE)),

  refuses('cloud-flavor-unusable', 'it does not exist', foreseen({ worker: { flavors: [] } }), {
    reason: 'missing',
    says: ['for group worker, flavor SCS-2V-4'],
  }),
  refuses('cloud-flavor-unusable', 'it has no disk', foreseen({ machine: diskless }), { reason: 'no-disk' }),
  refuses(
    'cloud-flavor-unusable',
    'its disk is too small',
    foreseen({ machine: diskless, group: { flavors: [{ ...SMALL, diskGiB: 19 }] } }),
    {
      reason: 'disk-too-small',
    },
  ),
  refuses(
    'cloud-flavor-unusable',
    'the root volume is too small',
    foreseen({ machine: { rootVolume: { sizeGiB: 19 } } }),
    {
      says: ['the root volume has 19 GiB'],
    },
  ),
  refuses('cloud-flavor-unusable', 'it has too little RAM', withImages({ ...ACTIVE, minRamMiB: 4097 }), {
    reason: 'ram-too-small',
  }),
  refuses('cloud-flavor-unusable', 'the root volume is too large', foreseen({ group: { largestVolumeGiB: 24 } }), {
    reason: 'volume-too-large',
  }),
  passes(
    'cloud-flavor-unusable',
    'its disk is just large enough',
    foreseen({ machine: diskless, group: { flavors: [{ ...SMALL, diskGiB: 20 }] } }),
  ),
  passes(
    'cloud-flavor-unusable',
    'a root volume makes up for a small disk',
    foreseen({ group: { flavors: [{ ...SMALL, diskGiB: 10 }] } }),
  ),

  refuses(
    'cloud-resource-missing',
    'the server group was deleted',
    foreseen({ machine: { serverGroup: { id: 'group-1' } }, group: { serverGroups: [] } }),
    {
      reason: 'server-group',
    },
  ),
  refuses(
    'cloud-resource-missing',
    "the key pair is another user's",
    foreseen({ machine: { sshKeyName: 'ops' }, group: { hasKeyPair: false } }),
    {
      reason: 'key-pair',
    },
  ),
  passes(
    'cloud-resource-missing',
    'the key pair exists',
    foreseen({ machine: { sshKeyName: 'ops' }, group: { hasKeyPair: true } }),
  ),

  refuses('cloud-anti-affinity', 'the workers are kept apart', inServerGroup('anti-affinity'), {
    severity: 'warning',
    says: ['needs 3 hosts'],
  }),
  passes('cloud-anti-affinity', 'the policy is soft', inServerGroup('soft-anti-affinity')),

  refuses('cloud-credential-expiring', 'it could expire during the rollout', expiringIn(3), { reason: 'within-a-day' }),
  refuses('cloud-credential-expiring', 'it outlasts the rollout', expiringIn(48), { severity: 'warning' }),
  refuses('cloud-credential-rejected', 'it has expired', rejected),
  refuses(
    'cloud-credential-rejected',
    'the target uses another Secret',
    foreseen({ credentials: [{ ...REJECTED, secret: { ...SECRET, name: 'next' } }] }),
    {
      says: ['Secret next'],
    },
  ),
];
