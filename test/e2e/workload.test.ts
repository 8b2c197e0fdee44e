// Two real API servers: the management cluster, and the workload cluster behind its kubeconfig Secret.
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ANNOTATION } from '../../src/inventory/keys';
import { cniCrashing } from '../findings/workload-addon';
import { postgres } from '../findings/workload-drain';
import { addonApplied, multiStage, request, topologyBlocks } from '../fixtures/upgrade';
import { drainRule, ENV_VALUE, inside, kubeconfigSecret } from '../fixtures/workload';
import { V2, world } from '../fixtures/world';
import { ApiServer, freePorts, TOKEN_PREFIX, until } from '../support/api-server';
import { flat, saved, scratchFolder } from '../support/cli';
import { binaries, describeLive, useCluster } from '../support/e2e';

const codesOf = (result) => result.json().findings.map(({ code, severity }) => `${severity} ${code}`);

describeLive('--workload', () => {
  const { server: management, cso } = useCluster();
  const workload = new ApiServer(binaries);
  beforeAll(() => workload.start([]));
  afterAll(() => workload.stop());

  /** The management cluster is used as `admin`, so the users in an audit log tell the two logins apart. */
  function login({ user = {}, cluster = {}, name = 'alice' } = {}) {
    const config = { ...workload.config(), 'current-context': name };
    Object.assign(config.clusters[0].cluster, cluster);
    Object.assign(config.users.find((entry) => entry.name === name).user, user);
    return config;
  }

  async function given(changes = [], kubeconfig = login()) {
    const w = world('v1beta2', inside, ...changes);
    if (kubeconfig) w.add(kubeconfigSecret(w.cluster, kubeconfig));
    await Promise.all([management.reset(w.objects), workload.reset(inside(w).objects)]);
    return w;
  }

  const secretsRead = () =>
    management
      .audit()
      .filter(({ objectRef }) => objectRef?.resource === 'secrets')
      .map(({ verb, objectRef }) => `${verb} ${objectRef.name}`);

  function expectUnchecked(result, words) {
    expect(result.code).toBe(3);
    expect(result.json().unchecked).toContainEqual(expect.objectContaining({ cluster: 'team-a/web' }));
    expect(JSON.stringify(result.json().unchecked)).toContain(words);
  }

  test('a healthy cluster is complete, by reads alone and with the login of its Secret alone', async () => {
    await given([postgres(2)]);
    const result = await cso('upgrade-check web --workload --verbose --as bob --as-group system:masters');
    expect(result.code).toBe(0);
    expect(secretsRead()).toEqual(['get web-kubeconfig']);
    const requests = workload.audit();
    expect(requests.map(({ requestURI }) => requestURI.split('?')[0])).toEqual(
      expect.arrayContaining(['/api/v1/pods', '/metrics']),
    );
    expect(new Set(requests.map(({ verb }) => verb))).toEqual(new Set(['get', 'list']));
    expect(new Set(requests.map(({ user }) => user.username))).toEqual(new Set(['alice']));
    expect(
      workload.audit('kubectl-cso/', 'ResponseComplete').filter(({ impersonatedUser }) => impersonatedUser),
    ).toEqual([]);
    expect(result.all).not.toContain(TOKEN_PREFIX);
    expect(result.all).not.toContain(new URL(workload.url).host);
  });

  test('without the flags no Secret is read, and the answer says what it did not see', async () => {
    await given([postgres(), cniCrashing()]);
    for (const command of ['doctor web', 'upgrade-check web', `upgrade-check web --to ${V2}`]) {
      const result = await cso(command);
      expect([result.code, result.stdout]).toEqual([0, expect.stringContaining('--workload')]);
    }
    expect(secretsRead()).toEqual([]);
    expect(workload.audit()).toEqual([]);
  });

  test('a budget that never allows refuses the upgrade, unless a MachineDrainRule skips its Pod', async () => {
    await given([postgres()]);
    const refused = await cso(`upgrade-check web --to ${V2} --workload`);
    expect(refused.code).toBe(1);
    expect(flat(refused.stdout)).toContain(
      'PodDisruptionBudget default/postgres blocks the eviction of Pod postgres-0',
    );
    await given([postgres(), (w) => drainRule(w, 'skip', 'Skip')]);
    expect((await cso(`upgrade-check web --to ${V2} --workload`)).code).toBe(0);
  });

  test('a Secret with exec runs nothing', async () => {
    const trace = path.join(scratchFolder(), 'ran');
    const exec = {
      apiVersion: 'client.authentication.k8s.io/v1',
      interactiveMode: 'Never',
      command: process.execPath,
      args: ['-e', `require('fs').writeFileSync(${JSON.stringify(trace)}, '')`],
    };
    await given([], login({ user: { token: undefined, exec } }));
    expectUnchecked(await cso('doctor web --workload -o json'), 'it sets exec');
    expect(fs.existsSync(trace)).toBe(false);
    expect(workload.audit()).toEqual([]);
  });

  test('a Secret with a file path sends nothing, although the file would log in', async () => {
    const tokenFile = saved(`${TOKEN_PREFIX}alice`, 'token');
    await given([], login({ user: { token: undefined, tokenFile } }));
    const result = await cso('doctor web --workload -o json --verbose');
    expectUnchecked(result, 'it sets tokenFile');
    expect(result.all).not.toContain(tokenFile);
    expect(workload.audit()).toEqual([]);
  });

  test('a cluster that cannot be reached is unchecked by name, and never complete', async () => {
    const [port] = await freePorts(1);
    await given([], login({ cluster: { server: `https://127.0.0.1:${port}` } }));
    for (const command of ['doctor web', 'upgrade-check web', `upgrade-check web --to ${V2}`]) {
      const result = await cso(`${command} --workload -o json --verbose`);
      expectUnchecked(result, 'the connection was refused');
      expect(result.all).not.toContain(`:${port}`);
    }
  });

  test.each([
    ['does not exist', () => null],
    ['rejects the credentials in Secret web-kubeconfig', () => login({ user: { token: 'expired' } })],
    ['list pods', () => login({ name: 'tenant' })],
    ['cannot be used', () => login({ user: { 'client-certificate-data': 'bm8=', 'client-key-data': 'bm8=' } })],
  ])('a Secret that does not give access is unchecked: %s', async (words, kubeconfig) => {
    await given([], kubeconfig());
    expectUnchecked(await cso('doctor web --workload -o json'), words);
  });

  test('an own login reads no Secret', async () => {
    await given([cniCrashing()]);
    const result = await cso(`doctor web -o json --workload-kubeconfig ${workload.kubeconfig} --workload-context bob`);
    expect(codesOf(result)).toEqual(['error addon-unhealthy']);
    expect(secretsRead()).toEqual([]);
    expect(new Set(workload.audit().map(({ user }) => user.username))).toEqual(new Set(['bob']));
  });

  test('an own login to another cluster is refused, even if its Nodes have the same names', async () => {
    await given([
      (w) =>
        inside(w)
          .all('Node')
          .forEach(({ spec }) => (spec.providerID += '-other')),
    ]);
    expectUnchecked(await cso(`doctor web -o json --workload-kubeconfig ${workload.kubeconfig}`), 'is another cluster');
    expect(workload.audit().map(({ requestURI }) => requestURI.split('?')[0])).toEqual(['/version', '/api/v1/nodes']);
  });

  test('an own login is for one cluster, and must exist', async () => {
    await given([(w) => w.objects.push(...w.tenantIn('team-b'))]);
    const several = await cso(`doctor -A --workload-kubeconfig ${workload.kubeconfig}`);
    expect([several.code, flat(several.stderr)]).toEqual([2, expect.stringContaining('are for one cluster')]);
    const missing = await cso('doctor web --workload-context nowhere');
    expect([missing.code, flat(missing.stderr)]).toEqual([2, expect.stringContaining('no context "nowhere"')]);
  });

  test('upgrade keeps its gate while an addon crashes, and removes it once the Pods are ready', async () => {
    const gated = (w) => {
      multiStage(w);
      request(w);
      w.annotate(w.cluster, ANNOTATION.ownGate);
      topologyBlocks(w, { message: `annotation ${ANNOTATION.ownGate} is set`, minutes: 5 });
      addonApplied(w, 5);
    };
    const w = await given([gated, cniCrashing(2)]);
    const held = await cso('upgrade web --to latest --yes --timeout 5s');
    expect([held.code, management.writes()]).toEqual([4, []]);
    expect(flat(held.all)).toMatch(/waits for the addons' Pods.*CrashLoopBackOff/);
    expect(held.stderr).toContain('no machine has been replaced');

    await given([gated]);
    const released = cso('upgrade web --to latest --yes');
    await until(async () => (await management.get(w.cluster)).metadata.annotations?.[ANNOTATION.ownGate] === undefined);
    released.child.kill();
    expect((await released).code).toBe(4);
  });

  test('a bundle gives the same findings, and holds no credential or environment value', async () => {
    await given([
      postgres(),
      cniCrashing(),
      (w) =>
        inside(w).webhook('policy', ['pods'], {
          namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': 'kube-system' } },
        }),
      (w) => inside(w).deployment('batch'),
      (w) => drainRule(w, 'wait', 'WaitCompleted', { pods: [{ selector: { matchLabels: { app: 'batch' } } }] }),
    ]);
    const file = path.join(scratchFolder(), 'bundle.json');
    expect((await cso(`bundle web --workload --out ${file}`)).code).toBe(0);
    const [live, bundled] = [await cso('doctor web --workload -o json'), await cso(`doctor web -f ${file} -o json`)];
    expect(codesOf(live).sort()).toEqual([
      'error addon-unhealthy',
      'warning drain-will-block',
      'warning drain-will-block',
      'warning workload-webhook-down',
    ]);
    expect(bundled.json().findings).toEqual(live.json().findings);
    const content = fs.readFileSync(file, 'utf8');
    expect(content).toContain('postgres-0');
    const { 'certificate-authority-data': ca } = login().clusters[0].cluster;
    for (const secret of [ENV_VALUE, TOKEN_PREFIX, ca, new URL(workload.url).host]) {
      expect(content).not.toContain(secret);
    }
  });
});
