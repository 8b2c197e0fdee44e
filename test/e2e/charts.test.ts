// Real helm, a registry on loopback, and two real API servers: the management cluster and the workload cluster.
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { agent, configMap, entryOf, owned, secret, service } from '../fixtures/addon-objects';
import { multiStage } from '../fixtures/upgrade';
import { inside, kubeconfigSecret } from '../fixtures/workload';
import { NEW, OLD, V1, V2, world } from '../fixtures/world';
import { ApiServer, until, urlOf } from '../support/api-server';
import { base64 } from '../support/certificates';
import { flat, scratchFolder } from '../support/cli';
import { binaries, describeLive, useCluster } from '../support/e2e';
import { multiStageRelease, ReleaseServer, singleStageRelease } from '../support/releases';

const PASSWORD = 'PLANTED-password';
const GENERATED = secret('ca', { key: '{{ randAlphaNum 16 }}', at: '{{ now | unixEpoch }}' });
const INSTALLED_CA = secret('ca', { key: 'PLANTED-key', at: '1' });

const driftIn = (result) =>
  result
    .json()
    .findings.filter(
      ({ code }) => code.startsWith('addon-') && code !== 'addon-may-block' && code !== 'addon-unhealthy',
    )
    .map(({ severity, reason, evidence }) => `${severity} ${reason} ${evidence.map(({ object }) => object.name)}`);

describeLive('--charts', () => {
  const { server: management, cso, kubectl } = useCluster('v1beta1');
  const workload = new ApiServer(binaries);
  const registry = new ReleaseServer();
  const applied = [];
  beforeAll(() => Promise.all([workload.start([]), registry.start()]));
  afterAll(() => Promise.all([workload.stop(), registry.stop()]));

  const PATH = binaries && [path.resolve('bin'), path.dirname(process.execPath), path.dirname(binaries.helm)].join(':');
  const run = (args, env = {}) => cso(args, { env: { PATH, SSL_CERT_FILE: management.file('ca.crt'), ...env } });

  /** What the operator does with a chart's objects, and what a Deployment's controller does then. */
  async function apply(objects) {
    const input = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: objects.map(owned) });
    const result = await kubectl(`--kubeconfig ${workload.kubeconfig} apply --server-side --force-conflicts -f -`, {
      input,
    });
    expect(result.stderr).toBe('');
    applied.push(...objects);
    for (const object of objects.filter(({ kind }) => kind === 'Deployment')) {
      await workload.patch(object, { status: { observedGeneration: 99 } }, '/status');
    }
  }

  function useRegistry(w) {
    const data = { repository: `${registry.host}/kaas/stacks`, password: PASSWORD };
    const from = (key) => ({ secretKeyRef: { name: 'variables', key } });
    const operator = w.find('Deployment', 'cso-controller');
    Object.assign(operator.spec.template.spec.containers[0], {
      command: ['/manager', '-source', 'oci'],
      env: [
        { name: 'OCI_REPOSITORY', valueFrom: from('repository') },
        { name: 'OCI_REGISTRY', value: registry.host },
        { name: 'OCI_USERNAME', value: 'robot' },
        { name: 'OCI_PASSWORD', valueFrom: from('password') },
      ],
    });
    w.add({
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { name: 'variables', namespace: operator.metadata.namespace },
      data: Object.fromEntries(Object.entries(data).map(([key, value]) => [key, base64(value)])),
    });
  }

  async function given(releases, installed, { change = (w) => void w, user = 'alice' } = {}) {
    const w = world('v1beta1', inside, useRegistry);
    w.addon.status.resources = installed.map(entryOf);
    change(w);
    w.add(kubeconfigSecret(w.cluster, { ...workload.config(), 'current-context': user }));
    for (const object of applied.splice(0)) await workload.request('DELETE', urlOf(object));
    await Promise.all([management.reset(w.objects), workload.reset(inside(w).objects)]);
    await apply(installed);
    registry.serve(releases, `robot:${PASSWORD}`);
    return w;
  }

  test('a fresh install shows no drift, whatever its chart generates, and nothing is stored', async () => {
    const values =
      'values: |\n  replicas: "{{ printf "%d" .ControlPlane.spec.replicas }}"\n  name: {{ .Cluster.metadata.name }}';
    const config = (data) => configMap('settings', data);
    const templates = [agent(1), GENERATED, config({ about: '{{ .Values.name }} {{ .Values.replicas }}' })];
    const { replicas } = world('v1beta1').controlPlane.spec;
    const installed = [agent(1), INSTALLED_CA, config({ about: `web ${replicas}` })];
    await given({ [V1]: singleStageRelease('v1', OLD, templates, values) }, installed);
    const result = await run('upgrade-check web --charts -o json');
    expect([result.code, driftIn(result), result.json().unchecked]).toEqual([0, [], []]);
    expect([...management.writes(), ...workload.writes()]).toEqual([]);
    expect(workload.audit().filter(({ verb }) => verb === 'patch')).not.toEqual([]);
    expect(result.all).not.toContain('PLANTED');

    registry.requests = [];
    await run('doctor web --charts');
    expect(registry.requests.filter((request) => request.includes('/blobs/'))).toEqual([]);
  });

  test('it tells stale, missing and edited objects apart, shows no secret, and a bundle agrees', async () => {
    const token = (value) => secret('token', { value });
    const same = [agent(1, { name: 'edited' }), configMap('gone')];
    const release = singleStageRelease('v1', OLD, [agent(2), token('PLANTED-new'), ...same]);
    await given({ [V1]: release }, [agent(1), token('PLANTED-old'), ...same]);
    await workload.request('DELETE', urlOf(configMap('gone')));
    await kubectl(
      `--kubeconfig ${workload.kubeconfig} -n kube-system set image deployment/edited main=example.org/x:9`,
    );

    const result = await run('upgrade-check web --charts -o json');
    const expected = ['error missing gone', 'error stale agent,token', 'warning edited edited'];
    expect([result.code, driftIn(result).sort()]).toEqual([1, expected]);
    expect(result.stdout).toContain('is example.org/agent:1, and in the chart example.org/agent:2');
    expect(result.stdout).toContain('kubectl-set');
    expect(driftIn(await run('doctor web --workload -o json'))).toEqual(['error missing gone']);

    const file = path.join(scratchFolder(), 'bundle.json');
    await run(`bundle web --charts --out ${file}`);
    expect(driftIn(await run(`doctor -f ${file} -o json`)).sort()).toEqual(expected);
    for (const output of [result.all, fs.readFileSync(file, 'utf8')]) {
      expect(output).not.toMatch(new RegExp(`PLANTED|${base64('PLANTED-new').slice(0, 8)}`));
    }
  });

  test('fix marks only the stale object, and is verified by comparing again', async () => {
    const w = await given({ [V1]: singleStageRelease('v1', OLD, [agent(2), GENERATED]) }, [agent(1), INSTALLED_CA]);
    const fixing = run('fix web --charts --yes --timeout 60s');
    const marked = await until(async () => {
      const { resources } = (await management.get(w.addon)).status;
      return resources.some(({ status }) => status !== 'synced') && resources;
    });
    expect(marked.map(({ name, status }) => `${name} ${status}`)).toEqual(['agent not-synced', 'ca synced']);
    await apply([agent(2)]);
    w.set(w.addon, 'HelmChartApplied', 'True', { minutes: 0 });
    await management.patch(w.addon, { status: w.addon.status }, '/status');
    const result = await fixing;
    expect([result.code, flat(result.all)]).toEqual([0, expect.stringContaining(`matches the charts of ${V1}`)]);
  });

  test('fix runs only the stage that is stale, and fails if the operator changes nothing', async () => {
    const release = multiStageRelease('v1', OLD, { cni: [GENERATED], csi: [agent(2)] });
    const w = await given({ [V1]: release }, [agent(1), INSTALLED_CA], { change: multiStage });
    const fixing = run('fix web --charts --yes --timeout 20s');
    const stages = await until(async () => (await management.get(w.addon)).status.stages);
    expect(stages.map(({ name, phase }) => `${name} ${phase}`)).toEqual(['cni done', 'csi Pending']);
    await management.patch(w.addon, { status: { ready: true, stages: null } }, '/status');
    const result = await fixing;
    expect(result.code).not.toBe(0);
    expect(flat(result.all)).toContain('still stale or missing: Deployment agent');
  });

  const upgradeTo = async (release, args = '-o json') => {
    const old = { cni: [agent(1), GENERATED], csi: [configMap('dropped'), configMap('moved')] };
    const installed = [agent(1), INSTALLED_CA, configMap('dropped'), configMap('moved')];
    await given({ [V1]: multiStageRelease('v1', OLD, old), [V2]: release }, installed, { change: multiStage });
    await kubectl(`--kubeconfig ${workload.kubeconfig} -n kube-system scale deployment/agent --replicas=1`);
    await workload.patch(
      agent(1),
      { status: { replicas: 1, updatedReplicas: 1, availableReplicas: 1, readyReplicas: 1 } },
      '/status',
    );
    return run(`upgrade-check web --to ${V2} --charts ${args}`);
  };

  test('the plan has the images, the added and removed objects, and the edits that are taken back', async () => {
    const env = [{ name: 'DB_PASSWORD', value: 'PLANTED-value' }];
    const charts = { cni: [agent(2, { env }), GENERATED], csi: [configMap('added'), configMap('moved')] };
    const result = await upgradeTo(multiStageRelease('v2', NEW, charts), '-o wide');
    expect(result.code).toBe(0);
    for (const words of [
      'example.org/agent:1 → 2 (agent)',
      'added ConfigMap added',
      'removed ConfigMap dropped',
      'reverted Deployment agent: spec.replicas, set by kubectl',
      'renewed Secret ca',
      '+ example.org/agent:2',
    ]) {
      expect(flat(result.stdout)).toContain(words);
    }
    expect(result.all).not.toContain('PLANTED');
    expect(workload.writes()).toEqual([]);
  });

  test('the preflight names each object that would fail, and the field', async () => {
    const unplaced = { ...configMap('moved'), metadata: { name: 'moved' } };
    const cni = [agent(2, { selector: { app: 'other' } }), GENERATED];
    const result = await upgradeTo(
      multiStageRelease('v2', NEW, { cni, csi: [service('web', 700000), unplaced], ccm: [] }),
    );
    expect([result.code, driftIn(result).sort()]).toEqual([
      1,
      ['error applied-then-deleted moved', 'error object-refused agent,web', `error stage-added ${V2}`],
    ]);
    expect(result.stdout).toMatch(/spec\.selector: .*immutable/);
    expect(result.stdout).toContain('spec.ports[0].port');
  });

  test("the preflight refuses a chart that does not render, with helm's error", async () => {
    const result = await upgradeTo(multiStageRelease('v2', NEW, { cni: ['{{ fail "region is required" }}'], csi: [] }));
    expect([result.code, driftIn(result)]).toEqual([1, [`error render-failed ${V2}`]]);
    expect(result.stdout).toMatch(/stage cni .* does not render: .*region is required/);
  });

  test('without helm, the release, or the right to dry-run, the answer is 3 with the way round', async () => {
    const releases = { [V1]: singleStageRelease('v1', OLD, [agent(1)]) };
    const expectUnchecked = (result, words) => {
      expect(result.code).toBe(3);
      expect(result.json().unchecked.find(({ resource }) => resource === 'charts').message).toMatch(words);
    };
    await given(releases, [agent(1)]);
    const withoutHelm = scratchFolder();
    fs.symlinkSync(process.execPath, path.join(withoutHelm, 'node'));
    const env = { PATH: [path.resolve('bin'), withoutHelm].join(':') };
    expectUnchecked(await run('upgrade-check web --charts -o json', env), /helm is not on PATH.*Install/);

    const named = await run(`upgrade-check web --releases oci://${registry.host}/kaas/stacks -o json`);
    expectUnchecked(named, /HTTP 401.*helm registry login/);

    await given(releases, [agent(1)], { user: 'tenant' });
    const rules = [{ apiGroups: ['*'], resources: ['*'], verbs: ['get', 'list'] }];
    const apiVersion = 'rbac.authorization.k8s.io/v1';
    const roleRef = { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'reader' };
    await apply([
      { apiVersion, kind: 'ClusterRole', metadata: { name: 'reader' }, rules },
      {
        apiVersion,
        kind: 'ClusterRoleBinding',
        metadata: { name: 'reader' },
        roleRef,
        subjects: [{ kind: 'User', name: 'tenant' }],
      },
    ]);
    expectUnchecked(await run('upgrade-check web --charts -o json'), /may not dry-run.*administrator/);
  });
});
