import { expect, test } from 'vitest';
import { clusterTemplates } from '../fixtures/class-templates';
import { emptyStack, failsWith, notFoundBy, STALE_NAME } from '../fixtures/faults';
import { CAPO_GROUP, capoLeftover, configuration, webhook } from '../fixtures/platform';
import { multiStage, pause } from '../fixtures/upgrade';
import { NEW, V1, V2 } from '../fixtures/world';
import { freePorts, until } from '../support/api-server';
import { flat, start } from '../support/cli';
import { binaries, describeLive, useCluster } from '../support/e2e';
import { Operator } from '../support/operator';
import { clientConfigAt, startWebhookServer } from '../support/webhook-server';

describeLive('with real webhooks', () => {
  const cluster = useCluster('v1beta2', { admission: true });
  const { server, cso, journal, env } = cluster;
  const tryWrite = async (object) =>
    (await server.patch(object, { metadata: { annotations: { test: 'x' } } }, '?dryRun=All')).body.message ?? 'passes';
  const writesThat = (object, outcome) =>
    until(async () => (await tryWrite(object)).includes(outcome), `a write that ${outcome}`);

  /** The fixture's own webhooks have no server, so only the given configuration is registered. */
  function given(config, ...changes) {
    const withoutWebhooks = (w) => w.remove(...w.objects.filter(({ kind }) => kind.endsWith('WebhookConfiguration')));
    return cluster.given(withoutWebhooks, (w) => config && w.add(config), ...changes);
  }

  test('fix deletes a configuration whose server answers 404, and undo brings it back as it was', async () => {
    const config = capoLeftover(await startWebhookServer());
    config.metadata.annotations = {
      'meta.helm.sh/release-name': 'capo',
      'kubectl.kubernetes.io/last-applied-configuration': '{}',
    };
    const w = await given(config, multiStage, failsWith(notFoundBy(STALE_NAME)));
    const infra = w.find('OpenStackCluster');
    await writesThat(infra, 'could not find the requested resource');
    const before = await server.get(config);

    expect((await cso('fix --dry-run')).code).toBe(0);
    expect(server.audit().filter(({ verb }) => !['get', 'list'].includes(verb))).toEqual([]);
    expect((await cso('fix --dry-run=server')).code).toBe(0);
    expect([await server.get(config), journal()]).toEqual([before, []]);

    const run = await cso('fix --yes');
    expect([run.code, flat(run.stdout)]).toEqual([
      0,
      expect.stringContaining('Helm manages this object and will bring it back'),
    ]);
    expect([await tryWrite(infra), await server.get(config)]).toEqual(['passes', undefined]);
    expect((await server.get(w.cluster)).metadata.annotations).toHaveProperty(['kubectl-cso/nudged-at']);
    expect(
      (await server.request('GET', '/api/v1/namespaces/default/events?fieldSelector=source=kubectl-cso')).body.items,
    ).toMatchObject([{ reason: 'RepairApplied' }]);

    expect((await cso(`undo ${journal()[0].id} --yes`)).code).toBe(0);
    const { labels, annotations } = before.metadata;
    expect(await server.get(config)).toMatchObject({ webhooks: before.webhooks, metadata: { labels, annotations } });
    await writesThat(infra, 'could not find the requested resource');
  });

  test('only the dead entries go if others work, and undo refuses once the configuration has moved on', async () => {
    const at = await startWebhookServer();
    const config = capoLeftover((kind) => at(kind === 'openstackmachine' ? 'allow' : 'gone'));
    await writesThat((await given(config)).find('OpenStackCluster'), 'could not find');
    expect((await cso('fix --yes')).code).toBe(0);
    const { webhooks } = await server.get(config);
    expect(webhooks.map(({ name }) => name)).toEqual([`default.openstackmachine.${CAPO_GROUP}`]);

    await server.patch(config, { webhooks: [{ ...webhooks[0], timeoutSeconds: 3 }] });
    expect(await cso(`undo ${journal()[0].id} --yes`)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('has changed'),
    });
    await server.patch(config, { webhooks });
    expect((await cso(`undo ${journal()[0].id} --yes`)).code).toBe(0);
    expect((await server.get(config)).webhooks).toHaveLength(3);
  });

  const guard = (type, label, at) =>
    configuration(type, 'guard', label, [
      webhook('guard.example.org', at('gone'), CAPO_GROUP, 'v1beta1', 'openstackclusters'),
    ]);
  const guardFails = failsWith(notFoundBy('guard.example.org'));
  test.each([
    [
      'one that refuses connections',
      (_, port) => capoLeftover((kind) => clientConfigAt(port, kind)),
      'connection refused',
    ],
    ['one that denies by policy', (at) => capoLeftover(() => at('deny')), 'changes are frozen'],
    [
      "someone's policy webhook that answers 404",
      (at) => guard('Mutating', undefined, at),
      'could not find',
      guardFails,
    ],
    [
      'a validating one that answers 404',
      (at) => guard('Validating', 'infrastructure-openstack', at),
      'could not find',
      guardFails,
    ],
    [
      'one whose provider is still rolling out',
      capoLeftover,
      'could not find',
      (w) => (w.find('Deployment', 'capo').status.replicas = 2),
    ],
    [
      'one with an old Pod behind it',
      capoLeftover,
      'could not find',
      (w) => (w.copy(w.find('Pod', 'capo'), 'old').spec.containers[0].image = 'capo:v0.9.2'),
    ],
  ])('%s is left alone', async (_, make, failure, change = () => {}) => {
    const config = make(await startWebhookServer(), ...(make === capoLeftover ? [] : await freePorts(1)));
    await writesThat((await given(config, change)).find('OpenStackCluster'), failure);
    expect([(await cso('fix --yes')).code, server.writes()]).toEqual([1, []]);
  });

  test("the proof keeps away from a paused cluster's objects", async () => {
    const w = await given(capoLeftover(await startWebhookServer()), pause);
    await writesThat(w.find('OpenStackCluster'), 'could not find');
    expect((await cso('fix --yes')).code).toBe(0);
    expect(server.audit().filter(({ verb }) => verb === 'patch')).toEqual([]);
  });

  test('a left-over whose rules match nothing goes without a dry run', async () => {
    const config = capoLeftover(await startWebhookServer());
    for (const { rules } of config.webhooks) rules[0].apiVersions = ['v1alpha5'];
    await given(config);
    expect([(await cso('fix --yes')).code, await server.get(config)]).toEqual([0, undefined]);
    expect(server.audit().filter(({ requestURI }) => requestURI.includes('dryRun'))).toEqual([]);
  });

  test('a self-healing wait deletes nothing cluster-wide, and names fix', async () => {
    await given(capoLeftover(await startWebhookServer()), failsWith(notFoundBy(STALE_NAME)));
    const { code, stdout } = await cso('upgrade-check web --wait --fix --yes');
    expect([code, stdout, server.writes()]).toEqual([1, expect.stringContaining('kubectl cso fix'), []]);
  });

  test("fix gets its write in between two crashes of the operator's webhook", async () => {
    const [port] = await freePorts(1);
    const entry = webhook(
      'validation.clusteraddon.clusterstack.x-k8s.io',
      clientConfigAt(port, 'allow'),
      'clusterstack.x-k8s.io',
      'v1alpha1',
      'clusteraddons',
    );
    const w = await given(
      configuration('Validating', 'cso-validating-webhook-configuration', 'cluster-stack-operator', [entry]),
      emptyStack,
    );
    await writesThat(w.addon, 'connection refused');
    const operator = new Operator(server, w);
    const run = cso('fix web --yes');
    await until(() => run.output.stderr.includes('trying again') && operator.crashed);
    await startWebhookServer(port);
    expect([(await run).code, operator.crashed]).toEqual([0, false]);
    expect(journal()).toMatchObject([
      { plan: { steps: [{ write: { patch: { spec: { clusterStack: V1 } } } }, { role: 'nudge' }] } },
    ]);
  });

  test("a preflight reports a webhook's refusal, and otherwise prints a patch that works", async () => {
    const at = await startWebhookServer();
    const freeze = (path) =>
      configuration('Validating', 'freeze', undefined, [
        webhook('freeze.example.org', at(path), 'cluster.x-k8s.io', 'v1beta2', 'clusters'),
      ]);
    await writesThat((await given(freeze('deny'), multiStage)).cluster, 'frozen');
    expect((await cso('upgrade-check web --to latest -o json')).json()).toMatchObject({
      exitCode: 1,
      findings: [{ code: 'upgrade-refused' }],
      target: { patch: null },
    });

    const w = await given(freeze('allow'), multiStage, clusterTemplates({}, {}));
    await writesThat(w.cluster, 'passes');
    const report = (await cso('upgrade-check web --to latest -o json')).json();
    expect([report.exitCode, report.unchecked, server.writes()]).toEqual([0, [], []]);
    await start('sh', ['-c', report.target.patch.replace('kubectl', binaries.kubectl)], { env });
    expect((await server.get(w.cluster)).spec.topology).toMatchObject({ classRef: { name: V2 }, version: NEW });
  });

  test('a conversion webhook that keeps the Clusters from being listed is the diagnosis', async () => {
    const [port] = await freePorts(1);
    await given(undefined, (w) => {
      const { spec } = w.find('CustomResourceDefinition', 'clusters.');
      spec.versions.push({ ...spec.versions[0], name: 'v1beta1', storage: false });
      spec.conversion = {
        strategy: 'Webhook',
        webhook: { clientConfig: clientConfigAt(port, 'convert'), conversionReviewVersions: ['v1'] },
      };
      w.cluster.apiVersion = 'cluster.x-k8s.io/v1beta1';
    });
    await until(async () =>
      JSON.stringify(await server.request('GET', '/apis/cluster.x-k8s.io/v1beta2/clusters?limit=1')).includes(
        'conversion webhook',
      ),
    );
    for (const args of ['doctor', 'doctor web', 'upgrade-check web']) {
      expect((await cso(`${args} -o json`)).json(), args).toMatchObject({
        exitCode: 1,
        findings: [{ code: 'webhook-unreachable' }],
      });
    }
  });
});
