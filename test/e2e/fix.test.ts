import fs from 'node:fs';
import { expect, test } from 'vitest';
import { both } from '../findings/cases';
import { conditionLost, failsWith, HOOK_FAILURE, hookLost, leftBehind, notFoundBy } from '../fixtures/faults';
import { addMachine, controlPlaneRolling, multiStage, pause, stagesRunning, topologyFine } from '../fixtures/upgrade';
import { V1 } from '../fixtures/world';
import { until } from '../support/api-server';
import { flat, saved, scratchFolder } from '../support/cli';
import { describeLive, useCluster } from '../support/e2e';
import { Operator } from '../support/operator';
import { startProxy } from '../support/proxy';

describeLive('fix', () => {
  const { server, cso, given, journal, journalFolder } = useCluster();
  const isNudged = async (w) => (await server.get(w.cluster)).metadata.annotations?.['kubectl-cso/nudged-at'];

  /** Plays Cluster API, which retries at once when the Cluster is annotated. */
  async function reconcilesOnNudge(w) {
    await until(() => isNudged(w));
    topologyFine(w);
    await server.update(w.objects);
  }

  test('creates a missing ClusterAddon on the running release, and does not undo that', async () => {
    const w = await given(multiStage, failsWith(HOOK_FAILURE));
    const { addon } = w;
    w.remove(addon);
    await server.reset(w.objects);
    const run = cso('fix web --yes -o json');
    const created = await until(() => server.get(addon));
    expect(created).toMatchObject({
      metadata: { ownerReferences: [{ kind: 'Cluster', uid: w.cluster.metadata.uid }] },
      spec: { clusterStack: V1, clusterRef: { kind: 'Cluster', namespace: 'team-a', name: 'web' } },
    });
    await server.patch(addon, { status: addon.status }, '/status');
    await reconcilesOnNudge(w);
    expect((await run).json()).toMatchObject({ exitCode: 0, steps: [{ code: 'addon-missing', outcome: 'verified' }] });
    expect((await cso(`undo ${journal()[0].id} --yes`)).code).toBe(1);
  });

  test('makes Cluster API look again at an error whose cause is gone, and at no other', async () => {
    await given(failsWith('field is immutable'));
    expect([(await cso('fix web --yes')).code, server.writes()]).toEqual([1, []]);
    const w = await given(failsWith(notFoundBy('default.openstackcluster.infrastructure.cluster.x-k8s.io')));
    const run = cso('fix web --yes -o json');
    await reconcilesOnNudge(w);
    expect((await run).json()).toMatchObject({
      exitCode: 0,
      steps: [{ code: 'topology-failed', outcome: 'verified' }],
    });
  });

  const oldVersionListed = (w) => {
    const { spec, status } = w.find('CustomResourceDefinition', 'machines.cluster');
    spec.versions.push({ ...spec.versions[0], name: 'v1beta1', storage: false });
    status.storedVersions.unshift('v1beta1');
  };
  const MIGRATE = 'fix --only crd-stored-version --yes';

  test('migrates a stored version only on request, and trims the list only after every object', async () => {
    const w = await given(oldVersionListed);
    const stored = async () => (await server.get(w.find('CustomResourceDefinition', 'machines.cluster'))).status;
    expect([(await cso('fix --yes')).code, server.writes()]).toEqual([0, []]);

    let writes = 0;
    const proxy = await startProxy(server, ({ isWrite, pass }) =>
      isWrite && ++writes === 3 ? killed.child.kill('SIGKILL') : pass(),
    );
    const killed = cso(MIGRATE, proxy);
    await killed;
    expect((await stored()).storedVersions).toEqual(['v1beta1', 'v1beta2']);

    expect((await cso(MIGRATE, proxy)).code).toBe(0);
    expect(server.writes().slice(2)).toEqual([
      ...w.all('Machine').map(() => 'patch machines'),
      'patch customresourcedefinitions/status',
      'create events',
    ]);
    expect((await stored()).storedVersions).toEqual(['v1beta2']);
    expect(new Set(journal().map(({ state }) => state))).toEqual(new Set(['superseded', 'verified']));
  });

  test('does not migrate a kind that has an object in a paused cluster', async () => {
    await given();
    await given(oldVersionListed, pause);
    const { code, stdout } = await cso(MIGRATE);
    expect([code, flat(stdout), server.writes()]).toEqual([1, expect.stringContaining('is paused'), []]);
  });

  test('journals the nudge, and sends it in a second run after a kill', async () => {
    const w = await given(conditionLost);
    new Operator(server, w);
    let isKilled = false;
    const proxy = await startProxy(server, ({ isWrite, url, pass }) => {
      if (isKilled || !isWrite || !url.includes('/clusters/')) pass();
      else isKilled = first.child.kill('SIGKILL');
    });
    const first = cso('fix web --yes', proxy);
    await first;
    expect(journal()).toMatchObject([{ state: 'pending', plan: { steps: [{ role: 'change' }, { role: 'nudge' }] } }]);
    expect((await cso('fix web --yes', proxy)).code).toBe(0);
    expect([journal()[0].state, await isNudged(w)]).toEqual(['verified', expect.any(String)]);
  });

  test.each([
    ['single-stage', conditionLost],
    ['multi-stage', hookLost],
  ])('without the journal, still fails on its own unanswered %s retrigger, and writes no second', async (_, fault) => {
    await given(fault);
    expect((await cso('fix web --yes --timeout 1s')).code).toBe(1);
    const { code, stdout } = await cso('fix web --yes --timeout 1s', { env: { XDG_STATE_HOME: scratchFolder() } });
    expect([code, flat(stdout)]).toEqual([1, expect.stringContaining('the operator has not applied the addon')]);
    expect(server.writes()).toEqual(['patch clusteraddons', 'create events']);
  });

  test('says what it sees in a cluster that is not settled, and when a repair is due', async () => {
    await given((w) => stagesRunning(w, 'Pending', 1));
    expect(flat((await cso('fix web --yes')).stdout)).toContain('is upgrading: hook BeforeClusterUpgrade is blocking');
    await given(both(leftBehind, (w) => topologyFine(w, 0)));
    expect((await cso('fix web --yes -o json')).json()).toMatchObject({
      steps: [],
      unsettled: [{ cluster: 'team-a/web', nextRepair: { code: 'addon-behind-stack' } }],
    });
  });

  test('lists what needs manual action by the clock of --stuck-after', async () => {
    await given((w) => (controlPlaneRolling(w, 10), addMachine(w, w.controlPlane, 'joining', 10)));
    expect((await cso('fix web --yes -o json')).json()).toMatchObject({ exitCode: 0, left: [] });
    expect((await cso('fix web --yes --stuck-after 5m -o json')).json()).toMatchObject({
      exitCode: 1,
      left: [{ code: 'node-not-joined' }],
    });
  });

  test('rejects an empty -l, says that -A covers all namespaces, and takes --timeout 0 as no limit', async () => {
    const operator = new Operator(server, await given(conditionLost), { paused: true });
    expect([(await cso(['fix', '-l', '', '--yes'])).code, server.writes()]).toEqual([2, []]);
    const run = cso('fix -A --yes --timeout 0');
    await until(() => run.output.stderr.includes('has not applied'));
    operator.paused = false;
    expect(await run).toMatchObject({ code: 0, all: expect.stringContaining('covers all namespaces') });
  });

  test('names a damaged journal entry, which may be the unfinished repair of a cluster that is not settled', async () => {
    await given((w) => stagesRunning(w, 'Pending', 1));
    fs.mkdirSync(journalFolder, { recursive: true });
    saved('{"formatVersion": 2, "state": "pending"}', 'torn.json', journalFolder);
    expect(await cso('fix web --yes')).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('torn.json is damaged'),
    });
  });

  test('without a home directory, a dry run works, and a write names XDG_STATE_HOME', async () => {
    await given(conditionLost);
    const homeless = { env: { HOME: '' } };
    expect((await cso('fix web --dry-run', homeless)).code).toBe(0);
    for (const args of ['fix web --yes', 'undo']) {
      expect(await cso(args, homeless)).toMatchObject({ code: 1, stderr: expect.stringContaining('XDG_STATE_HOME') });
    }
    expect(server.writes()).toEqual([]);
  });

  test('finishes and undoes an entry of journal format 1', async () => {
    const w = await given(conditionLost, ({ addon }) =>
      Object.assign(addon.spec, { clusterStack: V1, version: 'v0-retrigger' }),
    );
    const stored = JSON.parse(
      fs.readFileSync('test/fixtures/data/stored/journal-1/20261225-111726-7d62b3.json', 'utf8'),
    );
    const entry = { ...stored, server: server.url, time: w.ago(1), plan: { ...stored.plan, nudge: ['team-a/web'] } };
    saved(entry, `${entry.id}.json`, journalFolder);
    expect((await cso(`undo ${entry.id} --dry-run`)).stdout).toContain('+ spec.version: v1');

    new Operator(server, w);
    expect((await cso('fix web --yes -o json')).json().steps).toMatchObject([
      { outcome: 'verified', journalId: entry.id },
    ]);
    expect(server.writes()).toEqual(['patch clusters']);
  });
});
