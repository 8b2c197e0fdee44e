import { describe, expect, test } from 'vitest';
import {
  applyFails,
  conditionLost,
  emptyStack,
  hookLost,
  leftBehind,
  scaledToZero,
  stageFails,
} from '../fixtures/faults';
import { finish, multiStage, oldMachines, pause, replaceOne, request, roll, stagesRunning } from '../fixtures/upgrade';
import { APIS, V1, V2 } from '../fixtures/world';
import { until } from '../support/api-server';
import { flat } from '../support/cli';
import { describeLive, useCluster } from '../support/e2e';
import { Operator } from '../support/operator';

describeLive.each(APIS)('retrigger-addon on %s', (api) => {
  const { server, cso, given, journal } = useCluster(api);

  test.each([
    ['single-stage', conditionLost, 'addon-applied-condition-lost', { clusterStack: V1, version: 'v0-retrigger' }],
    ['multi-stage', hookLost, 'addon-hook-lost', { hook: 'BeforeClusterUpgrade' }],
  ])('takes a blocked %s upgrade to its end', async (kind, fault, rootCause, spec) => {
    const w = await given(fault);
    await new Operator(server, w).settle();
    const diagnosis = await cso('doctor web -o json');
    expect([diagnosis.code, diagnosis.json().clusters[0].rootCause]).toEqual([1, rootCause]);
    expect((await cso('upgrade-check web')).code).toBe(1);

    const repair = await cso('retrigger-addon web --yes');
    expect(repair.code, repair.all).toBe(0);
    expect(flat(repair.stdout)).toMatch(
      /Plan for context admin \(https:.*verified in [\d.]+s: .* the hook no longer blocks/,
    );
    expect(flat(repair.stdout).includes('were not rewritten')).toBe(kind === 'single-stage');
    expect(server.writes()).toEqual(['patch clusteraddons', 'create events']);
    expect(journal()).toMatchObject([
      { state: 'verified', server: server.url, plan: { steps: [{ write: { patch: { spec } } }] } },
    ]);
    expect((await cso('upgrade-check web')).code).toBe(4);

    while (oldMachines(w, w.controlPlane).length) replaceOne(w, w.controlPlane);
    roll(w, w.deployment);
    finish(w);
    await server.update(w.objects);
    expect(await cso('upgrade-check web')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`team-a/web  upgrade complete  v1.31.6  (${V2})\n`),
    });
    expect((await cso('retrigger-addon web --yes')).code).toBe(0);
    expect(server.writes()).toHaveLength(2);
  });

  test('doctor, upgrade-check, stacks, bundle and a client dry run write nothing and read no Secret', async () => {
    await given(conditionLost);
    for (const args of ['doctor -A', 'upgrade-check web', 'stacks', 'bundle --out -']) await cso(args);
    for (const args of ['retrigger-addon --dry-run web', 'fix --dry-run=client']) {
      expect((await cso(args)).stdout).toContain(`+ spec.clusterStack: ${V1}`);
    }
    expect(new Set(server.audit().map(({ verb }) => verb))).toEqual(new Set(['get', 'list']));
    expect(server.audit().filter(({ requestURI }) => /secrets|configmaps/.test(requestURI))).toEqual([]);
    expect(journal()).toEqual([]);
  });
});

describeLive('retrigger-addon', () => {
  const { server, cso, given, journal } = useCluster();
  const appliedOf = async (w) =>
    (await server.get(w.addon)).status.conditions
      .filter(({ type }) => type === 'HelmChartApplied')
      .map(({ status }) => status);

  describe('the stand-in reproduces the repairs as they were tried', () => {
    const notApplied = { type: 'HelmChartApplied', status: 'False' };
    const statusWrite = (w, ...extra) => ({
      status: {
        conditions: [...w.addon.status.conditions, ...extra],
        resources: w.addon.status.resources.map((entry) => ({ ...entry, status: 'not-synced' })),
      },
    });

    test.each([
      ['both fields', conditionLost, { spec: { clusterStack: V1, version: 'v0' } }, ['True']],
      ['both fields removed', conditionLost, { spec: { clusterStack: null, version: null } }, ['True']],
      ['the quoted recipe', conditionLost, { spec: { clusterStack: V1, version: 'v1' } }, []],
      ['the stack alone', conditionLost, { spec: { clusterStack: V1 } }, []],
      ['the version alone', conditionLost, { spec: { version: 'v0' } }, []],
      ['the hook of a single-stage addon', conditionLost, { spec: { hook: 'BeforeClusterUpgrade' } }, []],
      ['an annotation', conditionLost, { metadata: { annotations: { poke: '1' } } }, []],
      ['the hook of a multi-stage addon', hookLost, { spec: { hook: 'BeforeClusterUpgrade' } }, ['True']],
      ['the version of a multi-stage addon', hookLost, { spec: { version: 'v0' } }, []],
    ])('%s', async (_, fault, patch, applied) => {
      const w = await given(fault);
      const operator = new Operator(server, w);
      await server.patch(w.addon, patch);
      await operator.settle();
      expect(await appliedOf(w)).toEqual(applied);
    });

    test('an upgrade that keeps the addon version blocks, and a restart changes nothing', async () => {
      const w = await given(request);
      const operator = new Operator(server, w, { hookWasCalled: false });
      await operator.settle();
      operator.restart();
      await operator.settle();
      expect((await cso('doctor web -o json')).json().findings.map(({ code }) => code)).toContain(
        'addon-applied-condition-lost',
      );
    });

    test.each([
      ['replaced', [notApplied], ['True']],
      ['appended', [{ ...notApplied, status: 'True' }, notApplied], ['True', 'False']],
    ])('a False condition, %s', async (how, conditions, applied) => {
      const w = await given(conditionLost);
      const operator = new Operator(server, w);
      await server.patch(w.addon, statusWrite(w, ...conditions), '/status');
      await operator.settle();
      expect([await appliedOf(w), operator.rewritten.length]).toEqual([applied, how === 'replaced' ? 1 : 0]);
    });

    test('the hook on an empty stack crashes it', async () => {
      const w = await given(hookLost);
      const operator = new Operator(server, w);
      await server.patch(w.addon, { spec: { clusterStack: null, hook: 'BeforeClusterUpgrade' } });
      await operator.settle();
      expect(operator.crashed).toBe(true);
    });
  });

  const then = (change) => (w) => (conditionLost(w), change(w));
  test.each([
    ['an apply error', applyFails, 'A retrigger does not help'],
    ['a template error', stageFails('HelmChartTemplated'), 'addon-template-failed'],
    ['a missing release', stageFails('ClusterStackReleaseDownloaded'), 'publish it again'],
    ['an empty stack', emptyStack, 'kubectl cso fix web'],
    ['stages that are running', (w) => stagesRunning(w, 'Pending', 1), 'still working'],
    [
      'an upgrade that has not reached the addon',
      (w) => (multiStage(w), request(w)),
      'no fault that a retrigger fixes',
    ],
    ['a paused cluster', then(pause), 'is paused'],
    ['a paused addon', then((w) => w.annotate(w.addon, 'cluster.x-k8s.io/paused')), 'is paused'],
    [
      'a cluster that is being deleted',
      then((w) => (w.cluster.metadata.deletionTimestamp = w.ago(1))),
      'being deleted',
    ],
    ['an addon that is being deleted', then((w) => (w.addon.metadata.deletionTimestamp = w.ago(1))), 'being deleted'],
    ['an operator that is down', then(scaledToZero('cso')), 'scaled to zero'],
  ])('refuses %s, also with --reapply, and so does fix', async (_, fault, reason) => {
    await given(fault);
    for (const flags of ['', '--reapply']) {
      const { code, stdout } = await cso(`retrigger-addon web --yes ${flags}`);
      expect([code, flat(stdout)]).toEqual([1, expect.stringContaining(reason)]);
    }
    if (fault !== emptyStack) await cso('fix web --yes');
    expect([server.writes(), journal()]).toEqual([[], []]);
  });

  test('goes through the status if no running release can be named', async () => {
    const w = await given(conditionLost, (w) => w.remove(w.find('ClusterStackRelease', V1)));
    const operator = new Operator(server, w);
    expect((await cso('retrigger-addon web --yes')).code).toBe(0);
    expect([server.writes()[0], await appliedOf(w), operator.rewritten]).toEqual([
      'patch clusteraddons/status',
      ['True'],
      [],
    ]);
  });

  test('works where spec.version is already wrong from an earlier try', async () => {
    new Operator(server, await given(conditionLost, (w) => (w.addon.spec.version = 'v0-retrigger')));
    expect((await cso('retrigger-addon web --yes')).code).toBe(0);
  });

  test('brings an addon that was left behind up to the stack', async () => {
    const w = await given(leftBehind);
    new Operator(server, w);
    expect((await cso('retrigger-addon web --yes')).code).toBe(0);
    expect((await cso('upgrade-check web')).code).toBe(0);
  });

  test.each([
    ['single-stage', (w) => w.set(w.addon, 'HelmChartApplied', 'True'), ['cni-config']],
    ['multi-stage', multiStage, ['cni']],
  ])('--reapply rewrites a healthy %s addon, after naming the risk', async (_, change, rewritten) => {
    const w = await given(change);
    const operator = new Operator(server, w);
    const { code, stdout } = await cso('retrigger-addon web --reapply --yes');
    expect([code, operator.rewritten, await appliedOf(w)]).toEqual([0, rewritten, ['True']]);
    expect(stdout).toContain('Risk:');
  });

  test('does not call it done while the hook still blocks', async () => {
    const w = await given(conditionLost);
    const run = cso('retrigger-addon web --yes --timeout 3s -o json');
    await until(async () => (await server.get(w.addon)).spec.clusterStack === V1);
    await server.patch(w.addon, { status: { conditions: [{ type: 'HelmChartApplied', status: 'True' }] } }, '/status');
    await server.patch(w.addon, { spec: { clusterStack: V2, version: 'v1' } });
    expect((await run).json()).toMatchObject({
      exitCode: 1,
      steps: [{ outcome: 'failed', message: expect.stringContaining('the hook is still blocking') }],
    });
  });

  test('reports an apply that fails after the retrigger, without sitting out the timeout', async () => {
    const w = await given(conditionLost);
    const run = cso('retrigger-addon web --yes');
    await until(async () => (await server.get(w.addon)).spec.clusterStack === V1);
    await server.patch(
      w.addon,
      { status: { resources: [{ kind: 'Service', name: 'dns', status: 'not-synced', error: 'field is immutable' }] } },
      '/status',
    );
    expect(await run).toMatchObject({ code: 1, stdout: expect.stringContaining('refuses Service dns') });
  });

  test('a server dry run is sent and changes nothing', async () => {
    const w = await given(conditionLost);
    expect((await cso('retrigger-addon web --dry-run=server')).code).toBe(0);
    expect(server.audit().filter(({ verb }) => verb === 'patch')).toHaveLength(1);
    expect([(await server.get(w.addon)).spec.clusterStack, journal()]).toEqual([V2, []]);
  });
});
