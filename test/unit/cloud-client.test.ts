import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { addressQuotas } from '../../src/collect/sources/cloud/addresses';
import { CloudHttp } from '../../src/collect/sources/cloud/http';
import { Keystone, utcTime } from '../../src/collect/sources/cloud/keystone';
import { loginFrom } from '../../src/collect/sources/cloud/login';
import { Project } from '../../src/collect/sources/cloud/project';
import { readServer } from '../../src/collect/sources/cloud/servers';
import { Rejected } from '../../src/collect/sources/cloud/unreadable';
import { world } from '../fixtures/world';
import { base64, CA } from '../support/certificates';
import { CREDENTIAL, OpenStack } from '../support/openstack';

const cloud = new OpenStack();
beforeAll(() => cloud.start());
beforeEach(() => cloud.reset(world()));
afterAll(() => cloud.stop());

const loginOf = (auth = CREDENTIAL) => loginFrom(cloud.entry(auth), { ca: base64(CA) }, 'the entry');

async function enter(place = {}) {
  const keystone = new Keystone(new CloudHttp());
  return new Project(keystone, loginOf(), place, await keystone.tokenFor(loginOf()));
}

const inDomain = { name: 'ops', domain: { name: 'd' } };

test.each([
  [
    { username: 'ops', password: 1234, project_name: 'p', domain_name: 'd' },
    { password: { user: { ...inDomain, password: '1234' } } },
    { project: { name: 'p', domain: { name: 'd' } } },
  ],
  [
    { username: 'ops', password: 'x', project_id: 'i', project_name: 'p', default_domain: 'default' },
    { password: { user: { name: 'ops', domain: { id: 'default' }, password: 'x' } } },
    { project: { id: 'i' } },
  ],
  [
    {
      application_credential_name: 'n',
      application_credential_secret: 's',
      username: 'ops',
      user_domain_name: 'd',
      project_id: 'i',
    },
    { application_credential: { name: 'n', secret: 's', user: inDomain } },
    undefined,
  ],
  [{ token: 't', project_id: 'i' }, { token: { id: 't' } }, { project: { id: 'i' } }],
])('%j logs in as gophercloud does', (auth, proof, scope) => {
  expect(loginOf(auth).auth).toEqual({ identity: { methods: Object.keys(proof), ...proof }, scope });
});

test.each([
  ['https://cloud.example:5000', 'https://cloud.example:5000/v3'],
  ['https://cloud.example/identity/v3/', 'https://cloud.example/identity/v3'],
  ['https://cloud.example/v2.0', 'https://cloud.example/v3'],
])('auth_url %s means %s', (auth_url, url) => {
  expect(loginOf({ ...CREDENTIAL, auth_url }).url.href).toBe(url);
});

test.each([
  'file:///etc/passwd',
  'https://user:pw@cloud.example',
  'https://cloud.example/x?',
  'https://cloud.example/#x',
])('auth_url %s is refused without being quoted', (auth_url) => {
  expect(() => loginOf({ ...CREDENTIAL, auth_url })).toThrow(
    /^the entry has no auth_url that is a plain http or https URL$/,
  );
});

test('a time without a zone is in UTC', () => {
  for (const stamp of ['2027-01-05T10:00:00.000000', '2027-01-05T10:00:00Z', '2027-01-05T11:00:00+01:00']) {
    expect(utcTime(stamp, '')).toBe(Date.UTC(2027, 0, 5, 10));
  }
});

test('the endpoint is chosen by region and interface, under any name of the service, with or without its version', async () => {
  const endpoint = (region, kind, path) => ({ region_id: region, interface: kind, url: cloud.url + path });
  const endpoints = [
    endpoint('A', 'public', '/a'),
    endpoint('B', 'public', '/b/v3/p/'),
    endpoint('B', 'internal', '/i'),
  ];
  cloud.answers.token.token.catalog = [{ type: 'block-storage', endpoints }];
  cloud.intercept = (line) => (line.startsWith('GET') ? [200, { line }] : undefined);
  const asked = async (place) => (await (await enter(place)).get('volume', ['limits'])).line;
  expect(await asked({})).toBe('GET /a/v3/limits');
  expect(await asked({ region: 'B' })).toBe('GET /b/v3/p/limits');
  expect(await asked({ region: 'B', endpointType: 'internalURL' })).toBe('GET /i/v3/limits');
  await expect(asked({ region: 'C' })).rejects.toThrow('no public endpoint of Cinder');
});

test('a token that has expired is renewed once for all requests', async () => {
  const project = await enter();
  cloud.validTokens = [];
  await Promise.all([project.get('compute', ['limits']), project.list('compute', ['flavors', 'detail'], 'flavors')]);
  expect(cloud.logins).toHaveLength(2);
});

test("only Keystone's own refusal means that a credential is dead, and only Nova's 404 that a server is gone", async () => {
  const project = await enter();
  expect(await readServer('gone', project)).toBeUndefined();
  for (const [status, body, isRejected] of [
    [404, cloud.answers.credentialDeleted, true],
    [401, cloud.answers.tokenRefused, true],
    [401, '<html>Log in to the proxy</html>', false],
    [404, 'Not Found', false],
  ]) {
    cloud.intercept = () => [status, body];
    expect((await enter().catch((error) => error)) instanceof Rejected).toBe(isRejected);
  }
  await expect(readServer('hidden', project)).rejects.toThrow('HTTP 404');
});

test('a list that never ends is refused', async () => {
  const project = await enter();
  cloud.intercept = () => [200, { images: [{}], next: '/v2/images?marker=same' }];
  await expect(project.list('image', ['images'], 'images')).rejects.toThrow('does not end');
});

test('a silent cloud is waited for once, however many credentials use it', async () => {
  cloud.intercept = () => 'silent';
  const keystone = new Keystone(new CloudHttp(200));
  const logins = Array.from({ length: 40 }, (_, id) =>
    loginOf({ ...CREDENTIAL, application_credential_id: `id-${id}` }),
  );
  const errors = await Promise.all(logins.map((login) => keystone.tokenFor(login).catch(({ message }) => message)));
  expect(new Set(errors)).toEqual(new Set([expect.stringContaining('Keystone did not answer')]));
  expect(cloud.requests.length).toBeLessThanOrEqual(8);
});

test("free addresses are the allocation pools less the ports in them, and the router's is outside", async () => {
  const infrastructure = { status: { network: { id: 'network' } } };
  cloud.answers.subnets.subnets.push({ id: 'v6', ip_version: 6, cidr: '2001:db8::/64' });
  expect(cloud.answers.ports.ports).toHaveLength(4);
  expect(await addressQuotas([{}], infrastructure, await enter())).toMatchObject([
    { of: '10.8.0.0/28', limit: 13, used: 3 },
  ]);
});

test('text from the cloud loses what the login holds, and keeps the words that a short password is part of', async () => {
  const { token } = await enter();
  const project = new Project(undefined, loginOf({ username: 'ops', password: 'ail' }), {}, token);
  expect(project.scrub(`ail failed for ${token.projectId}`)).toBe('[masked] failed for [masked]');
});
