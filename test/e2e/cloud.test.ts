// The built plugin against a real API server, and an OpenStack on loopback that replays recorded answers.
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { newServer } from '../fixtures/cloud';
import { MACHINE, serverIdOf, templates } from '../fixtures/cloud-readings';
import { CONSOLE, JOIN_TOKEN } from '../fixtures/console-logs';
import { addMachine, multiStage, workersRolling } from '../fixtures/upgrade';
import { V1, V2 } from '../fixtures/world';
import { CA } from '../support/certificates';
import { flat, saved, scratchFolder } from '../support/cli';
import { describeLive, useCluster } from '../support/e2e';
import { CREDENTIAL, OpenStack } from '../support/openstack';

const RECORDED_MACHINE = { ...MACHINE, image: { filter: { name: 'ubuntu-capi-image-v1.31.1' } } };
const alarmsOf = (result) =>
  result
    .json()
    .findings.filter(({ severity }) => severity !== 'info')
    .map(({ code, reason }) => (reason ? `${code}/${reason}` : code));
const uncheckedOf = (result) => result.json().unchecked.filter(({ resource }) => resource === 'cloud');

describeLive('--cloud', () => {
  const { cso, kubectl, server, given } = useCluster();
  const cloud = new OpenStack();
  beforeAll(() => cloud.start());
  afterAll(() => cloud.stop());

  /** `after` may edit the World and the cloud's answers. */
  function givenCloud(before = () => {}, after = (w) => w.add(cloud.secret())) {
    return given(multiStage, before, (w) => {
      w.find('OpenStackCluster').status.network = { id: 'network' };
      templates(w, V1, RECORDED_MACHINE);
      templates(w, V2, { ...RECORDED_MACHINE, flavor: 'SCS-4V-8' });
      cloud.reset(w);
      after(w);
    });
  }
  const doctor = (flags = '', more = {}) => cso(`doctor web -n team-a --cloud -o json ${flags}`, more);
  const preflight = (flags = '', more = {}) => cso(`upgrade-check web -n team-a --to ${V2} --cloud ${flags}`, more);
  const secretsRead = () => server.audit().filter(({ objectRef }) => objectRef?.resource === 'secrets');

  function expectNothingOfTheSecret(text) {
    const { project, user } = cloud.answers.token.token;
    const values = [...Object.values(CREDENTIAL), ...cloud.validTokens, new URL(cloud.url).host, project.id, user.id];
    for (const value of values) expect(text).not.toContain(value);
  }

  /** CAPO 0.14 has this kind, and the World's CAPO is older. */
  async function installIdentities() {
    const [group, plural] = ['infrastructure.cluster.x-k8s.io', 'openstackclusteridentities'];
    const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
    const versions = [{ name: 'v1alpha1', served: true, storage: true, schema }];
    const spec = { group, scope: 'Cluster', names: { kind: 'OpenStackClusterIdentity', plural }, versions };
    const metadata = { name: `${plural}.${group}` };
    await kubectl([
      'create',
      '-f',
      saved({ apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', metadata, spec }),
    ]);
    await kubectl(`wait --for condition=Established crd/${metadata.name}`);
  }

  test('without the flag, no Secret is read and the cloud is not asked', async () => {
    await givenCloud();
    expect((await cso('doctor web -n team-a')).code).toBe(0);
    expect([...secretsRead(), ...cloud.requests]).toEqual([]);
  });

  test('a healthy report says that the credential was checked', async () => {
    await givenCloud();
    expect((await doctor()).json().notes).toContain('Also checked: the cloud credential.');
  });

  test('the preflight shows need, free and limit, with one login and by reads alone', async () => {
    await givenCloud();
    const result = await preflight('-o json');
    expect([result.code, alarmsOf(result), uncheckedOf(result)]).toEqual([0, [], []]);
    expect(result.json().target.quotas.map(Object.values)).toEqual([
      ['instances', null, 1, 6, 10],
      ['cores', null, 8, 13, 20],
      ['ram', null, 16384, 37888, 51200],
      ['ports', null, 1, 496, 500],
      ['addresses', '10.8.0.0/28', 1, 10, 13],
      ['volumes', null, 1, 7, 10],
      ['gigabytes', null, 25, 925, 1000],
    ]);
    expect(cloud.requests.filter((line) => !line.startsWith('GET'))).toEqual(['POST /identity/v3/auth/tokens']);
    expect(server.writes()).toEqual([]);
    expectNothingOfTheSecret(result.all);
  });

  test('upgrade refuses before its patch, also when another service fails', async () => {
    await givenCloud();
    cloud.answers.limits.limits.absolute.maxTotalCores = 14;
    cloud.intercept = (line) =>
      line.includes('/volume/') ? [500, CREDENTIAL.application_credential_secret] : undefined;
    const result = await cso(`upgrade web -n team-a --to ${V2} --cloud --no-workload --yes --timeout 5s`);
    expect(result.code).toBe(1);
    expect(flat(result.all)).toContain('short of 1 core');
    expect(flat(result.all)).toContain('cores 8 7 14 1');
    expect(flat(result.all)).toContain('Cinder answered');
    expect(server.writes()).toEqual([]);
    expectNothingOfTheSecret(result.all);
  });

  test('a service that cannot be read leaves the upgrade unjudged', async () => {
    await givenCloud();
    cloud.intercept = (line) => (line.includes('/image/') ? [403, {}] : undefined);
    const result = await preflight('-o json');
    expect([result.code, result.json().target.verdict]).toEqual([3, 'unknown']);
    expect(uncheckedOf(result)).toMatchObject([{ message: 'Glance answered the request for images with HTTP 403' }]);
  });

  test('a credential that expires has a metric, and a dead one is an error', async () => {
    const w = await givenCloud();
    const expiry = w.ago(-3 * 24 * 60);
    cloud.answers.credential.application_credential.expires_at = expiry.replace('Z', '.000000');
    const { stdout } = await cso('doctor -A --cloud -o prometheus', { env: { TZ: 'Asia/Tokyo' } });
    const labels = '{namespace="team-a",cluster="web"}';
    expect(stdout).toContain(`cloud_credential_expiry_timestamp_seconds${labels} ${Date.parse(expiry) / 1000}\n`);
    expect(stdout).toContain('code="cloud-credential-expiring",severity="warning"} 1');
    cloud.intercept = () => [401, cloud.answers.tokenRefused];
    const result = await doctor();
    expect([result.code, alarmsOf(result)]).toEqual([1, ['cloud-credential-rejected']]);
  });

  test('a credential of another project is an error, and one deleted server is not taken for that', async () => {
    const w = await givenCloud();
    delete cloud.servers[serverIdOf(w.all('Machine')[0])];
    expect((await doctor()).code).toBe(0);
    cloud.servers = {};
    for (const result of [await doctor(), await preflight('-o json')]) {
      expect([result.code, alarmsOf(result)]).toEqual([1, ['cloud-credential-rejected/other-project']]);
    }
    const file = path.join(scratchFolder(), 'bundle.json');
    await cso(`bundle web -n team-a --cloud --out ${file}`);
    expect(alarmsOf(await cso(`doctor -f ${file} -o json`))).toEqual(['cloud-credential-rejected/other-project']);
  });

  test('a region that the cloud does not have is not healthy, and -v shows no address', async () => {
    await givenCloud(undefined, (w) => w.add(cloud.secret(cloud.entry(CREDENTIAL, { region_name: 'Nope' }))));
    const result = await doctor('-v');
    expect([result.code, uncheckedOf(result)[0].message]).toEqual([3, expect.stringContaining('only in RegionOne')]);
    expect(result.stderr).toMatch(/^POST Keystone 201 in/m);
    expectNothingOfTheSecret(result.all);
  });

  test("a bundle cannot answer the preflight's questions to the cloud", async () => {
    await givenCloud();
    const file = path.join(scratchFolder(), 'bundle.json');
    await cso(`bundle web -n team-a --cloud --out ${file}`);
    expect(await preflight(`-f ${file}`)).toMatchObject({ code: 3, stderr: expect.stringContaining('quotas') });
  });

  test('--os-cloud takes a password, a CA and the default domain as the openstack client does', async () => {
    await givenCloud();
    const entry = cloud.entry({ username: 'alice', project_name: 'web' });
    const env = {
      OS_CLIENT_CONFIG_FILE: saved({ clouds: { mine: entry } }, 'clouds.yaml'),
      OS_CACERT: saved(CA, 'ca.crt'),
      OS_PASSWORD: CREDENTIAL.application_credential_secret,
    };
    expect((await doctor('--os-cloud mine', { env })).code).toBe(0);
    expect(cloud.logins).toMatchObject([{ identity: { password: { user: { domain: { id: 'default' } } } } }]);
  });

  test("Nova's fault explains a server in ERROR", async () => {
    await givenCloud((w) => newServer(w, { instanceID: 'failed', instanceState: 'ERROR' }));
    cloud.servers.failed = cloud.answers.serverWithoutHost.server;
    const result = await doctor();
    expect(alarmsOf(result)).toEqual(['machine-not-provisioned/no-capacity']);
    expect(result.stdout).toContain('No valid host was found');
  });

  test('the console log explains a failed join, also from a bundle, and neither holds a secret', async () => {
    await givenCloud((w) => {
      workersRolling(w, 5);
      addMachine(w, w.deployment, 'joining', 5).spec.providerID = 'openstack://RegionOne/joining';
    });
    cloud.console = CONSOLE.badToken.replace('is invalid', `${CREDENTIAL.application_credential_secret} is invalid`);
    const live = await doctor();
    expect(alarmsOf(live)).toEqual(['node-not-joined/boot-failed']);
    const file = path.join(scratchFolder(), 'bundle.json');
    await cso(`bundle web -n team-a --cloud --out ${file}`);
    const stored = await cso(`doctor -f ${file} -o json`);
    const essence = (result) => result.json().findings.map(({ code, reason, summary }) => [code, reason, summary]);
    expect(essence(stored)).toEqual(essence(live));
    for (const text of [live.all, fs.readFileSync(file, 'utf8')]) {
      expectNothingOfTheSecret(text);
      expect(text).not.toContain(JOIN_TOKEN);
    }
  });

  test('a fleet logs in once for each credential, and lists the clusters that it cannot ask for', async () => {
    await givenCloud(undefined, (w) => {
      const add = (namespace, change = () => {}) => {
        const objects = w.tenantIn(namespace);
        w.objects.push(...objects);
        change(objects.find(({ kind }) => kind === 'Cluster'));
      };
      for (let index = 0; index < 12; index++) {
        const [namespace, auth] = [`shared-${index}`, { ...CREDENTIAL, application_credential_id: `id-${index % 10}` }];
        add(namespace);
        w.add(cloud.secret(cloud.entry(auth), { namespace }));
      }
      add('docker', ({ spec }) => (spec.infrastructureRef.kind = 'DockerCluster'));
      add('by-path');
      // CAPO ignores this path, so the plugin must too.
      w.add(cloud.secret(cloud.entry(CREDENTIAL, { cacert: saved(CA, 'ca.crt') }), { namespace: 'by-path' }, {}));
      add('garbled');
      w.add(
        cloud.secret(
          {},
          { namespace: 'garbled' },
          { 'clouds.yaml': btoa(`a: [${CREDENTIAL.application_credential_secret}`) },
        ),
      );
    });
    const result = await cso('doctor -A --cloud -o json');
    expect(result.code).toBe(3);
    expect(Object.fromEntries(uncheckedOf(result).map(({ cluster, message }) => [cluster, message]))).toEqual({
      'by-path/web': expect.stringMatching(/in Secret by-path\/openstack: .* its certificate is not trusted/),
      'docker/web': expect.stringContaining('DockerCluster'),
      'garbled/web': 'clouds.yaml in Secret garbled/openstack is not valid YAML',
      'team-a/web': 'Secret team-a/openstack does not exist, so CAPO cannot log in either',
    });
    expect(cloud.logins).toHaveLength(10);
    expect(cloud.mostAtOnce).toBeLessThanOrEqual(8);
    expectNothingOfTheSecret(result.all);
  });

  test('an OpenStackClusterIdentity leads to its Secret, if it allows the namespace', async () => {
    const allowing = async (team) => {
      const namespaceSelector = { matchLabels: { team } };
      const identity = {
        apiVersion: 'infrastructure.cluster.x-k8s.io/v1alpha1',
        kind: 'OpenStackClusterIdentity',
        metadata: { name: 'central' },
        spec: { secretRef: { name: 'openstack', namespace: 'vault' }, namespaceSelector },
      };
      await kubectl(['apply', '--server-side', '--validate=false', '-f', saved(identity)]);
      await givenCloud(undefined, (w) => {
        const identityRef = { type: 'ClusterIdentity', name: 'central', cloudName: 'openstack', region: 'RegionOne' };
        w.find('OpenStackCluster').spec.identityRef = identityRef;
        for (const { spec } of w.all('OpenStackClusterTemplate')) spec.template.spec = { identityRef };
        w.add(cloud.secret(cloud.entry(CREDENTIAL, { region_name: 'Elsewhere' }), { namespace: 'vault' }));
        w.add({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'team-a', labels: { team: 'a' } } });
      });
    };
    await installIdentities();
    await allowing('a');
    expect((await preflight()).code).toBe(0);
    expect(cloud.logins).toHaveLength(1);
    await allowing('b');
    expect(uncheckedOf(await doctor())).toMatchObject([
      { message: expect.stringContaining('does not allow namespace') },
    ]);
    expect([...secretsRead(), ...cloud.requests]).toEqual([]);
  });

  test("--os-cloud reads no Secret, and is used only for the cluster's own project", async () => {
    const w = await givenCloud();
    const { application_credential_secret, ...rest } = CREDENTIAL;
    const entry = cloud.entry(rest, { cacert: saved(CA, 'ca.crt') });
    const env = {
      OS_CLIENT_CONFIG_FILE: saved(`\uFEFF${JSON.stringify({ clouds: { mine: entry } })}\r\n`, 'clouds.yaml'),
      OS_CLIENT_SECURE_FILE: saved({ clouds: { mine: { auth: { application_credential_secret } } } }, 'secure.yaml'),
    };
    const own = await preflight('--os-cloud mine -o json', { env });
    expect([own.code, own.json().target.quotas.length]).toEqual([0, 7]);
    expect(uncheckedOf(own)).toMatchObject([{ reason: 'unverified', codes: ['cloud-credential-expiring'] }]);
    for (const machine of w.all('Machine')) cloud.servers[serverIdOf(machine)].tenant_id = 'another';
    const foreign = await preflight('--os-cloud mine', { env });
    expect([foreign.code, flat(foreign.all)]).toEqual([3, expect.stringContaining('another project owns its servers')]);
    const mistyped = await doctor('--os-cloud mien', { env });
    expect([mistyped.code, mistyped.stderr]).toEqual([2, expect.stringContaining('Did you mean mine?')]);
    expect(secretsRead()).toEqual([]);
  });
});
