import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { applyFails, conditionLost, emptyStack, hookLost, leftBehind, serverDropped } from '../fixtures/faults';
import { pause } from '../fixtures/upgrade';
import { V1, V2, world } from '../fixtures/world';
import { until } from '../support/api-server';
import { flat, saved } from '../support/cli';
import { describeLive, useCluster } from '../support/e2e';
import { Operator } from '../support/operator';
import { startProxy } from '../support/proxy';
import { hasTerminal, inTerminal } from '../support/terminal';

describeLive('repairs', () => {
  const { server, cso, given, journal, journalFolder, env } = useCluster();
  const specOf = async (w) => (await server.get(w.addon)).spec;
  const outcomes = ({ json }) => json().steps.map(({ cluster, outcome }) => `${cluster} ${outcome}`);
  const alsoIn = (namespace, fault) => (w) => w.objects.push(...world('v1beta2', fault).tenantIn(namespace));

  /** A proxy that hands the first write to `onWrite`. */
  function atFirstWrite(onWrite) {
    let writes = 0;
    return startProxy(server, (exchange) => (exchange.isWrite && writes++ === 0 ? onWrite(exchange) : exchange.pass()));
  }

  test('without a terminal and --yes, the plan is shown and nothing is written', async () => {
    await given(conditionLost);
    expect(await cso('retrigger-addon web')).toMatchObject({
      code: 2,
      stdout: expect.stringContaining('- spec.version: v1'),
      stderr: expect.stringContaining('--yes'),
    });
    expect(server.writes()).toEqual([]);
  });

  test.skipIf(!hasTerminal).each([
    ['y', () => {}, 0],
    ['n', () => {}, 1],
    ['\u0003', () => {}, 130],
    ['y', (w) => server.patch(w.cluster, { spec: { paused: true } }), 1],
  ])(
    'the prompt names context and server, and the answer %j counts for what is there after it',
    async (answer, meanwhile, code) => {
      const w = await given(conditionLost);
      new Operator(server, w);
      const run = inTerminal('retrigger-addon web', env);
      await until(() => run.output.stdout.includes(`Apply this in context admin (${server.url})? [y/N]`));
      await meanwhile(w);
      run.child.stdin.write(`${answer}\n`);
      expect((await run).code).toBe(code);
      expect(server.writes().length > 0).toBe(code === 0);
    },
  );

  test('an edit between plan and write is not overwritten', async () => {
    const w = await given(hookLost);
    const proxy = await atFirstWrite(async ({ pass }) => {
      await server.patch(w.addon, { spec: { clusterStack: null } });
      pass();
    });
    const { code, all } = await cso('retrigger-addon web --yes', proxy);
    expect([code, (await specOf(w)).hook, journal()]).toEqual([1, undefined, []]);
    expect(all).toContain('addon-spec-invalid');
  });

  test('an unrelated edit between plan and write is kept, and the repair goes on', async () => {
    const w = await given(conditionLost);
    new Operator(server, w);
    const proxy = await atFirstWrite(({ pass }) =>
      server.patch(w.addon, { metadata: { labels: { team: 'a' } } }).then(() => pass()),
    );
    expect((await cso('retrigger-addon web --yes', proxy)).code).toBe(0);
    expect((await server.get(w.addon)).metadata.labels).toEqual({ team: 'a' });
  });

  test.each([
    ['retrigger-addon', 'the journal and the write', ['superseded', 'verified']],
    ['retrigger-addon', 'the write and its verification', ['verified']],
    ['fix', 'the journal and the write', ['superseded', 'verified']],
    ['fix', 'the write and its verification', ['verified']],
  ])('a kill of %s between %s loses nothing, and a second run finishes', async (command, moment, states) => {
    const w = await given(conditionLost);
    const operator = new Operator(server, w, { paused: true });
    const kill = () => first.child.kill('SIGKILL');
    const proxy = await atFirstWrite(({ pass }) => (moment.startsWith('the journal') ? kill() : pass(kill)));
    const first = cso(`${command} web --yes`, proxy);
    await first;
    expect(journal()).toMatchObject([{ state: 'pending', started: 1 }]);
    expect(journal()[0].plan.steps[0].inverse.patch.spec).toEqual({ clusterStack: V2, version: 'v1' });

    const second = cso(`${command} web --yes`, proxy);
    await until(() => second.output.stderr.includes('has not applied'));
    operator.paused = false;
    expect((await second).code).toBe(0);
    expect(
      journal()
        .map(({ state }) => state)
        .sort(),
    ).toEqual(states);
    expect(server.writes().filter((write) => write === 'patch clusteraddons')).toHaveLength(1);
  });

  test('two runs at once run the stages once', async () => {
    const operator = new Operator(server, await given(hookLost));
    const held = [];
    const proxy = await startProxy(server, ({ isWrite, url, pass }) => {
      if (!isWrite || !url.includes('clusteraddons')) pass();
      else if (held.push(pass) === 2) held.forEach((release) => release());
    });
    const runs = await Promise.all([cso('retrigger-addon web --yes', proxy), cso('retrigger-addon web --yes', proxy)]);
    expect([runs.map(({ code }) => code), operator.rewritten], runs.map(({ all }) => all).join()).toEqual([
      [0, 0],
      ['cni'],
    ]);
  });

  test.each([
    ['never arrives', ({ response }) => response.destroy(), 3],
    ['arrives, and its answer is lost', ({ pass, response }) => pass(() => response.destroy()), 0],
  ])('a write that %s is not sent again', async (_, onWrite, code) => {
    new Operator(server, await given(conditionLost));
    const proxy = await atFirstWrite(onWrite);
    expect((await cso('retrigger-addon web --yes', proxy)).code).toBe(code);
    expect(proxy.requests.filter((line) => line.startsWith('PATCH'))).toHaveLength(1);
  });

  test('the journal is private, and if it cannot be written nothing is changed', async () => {
    new Operator(server, await given(conditionLost));
    const blocked = await cso('retrigger-addon web --yes', { env: { XDG_STATE_HOME: saved('a file') } });
    expect([blocked.code, blocked.stderr, server.writes()]).toEqual([
      1,
      expect.stringContaining('nothing was changed'),
      [],
    ]);
    await cso('retrigger-addon web --yes');
    const modes = [journalFolder, path.join(journalFolder, `${journal()[0].id}.json`)].map(
      (file) => fs.statSync(file).mode & 0o777,
    );
    expect(modes).toEqual([0o700, 0o600]);
  });

  test('fix wakes a server, sees CAPO react, and makes Cluster API look again', async () => {
    const w = await given(serverDropped);
    const openStackServer = w.find('OpenStackServer');
    const run = cso('fix web --yes -o json');
    await until(async () => (await server.get(openStackServer)).metadata.annotations);
    await server.patch(
      openStackServer,
      {
        status: {
          instanceState: 'BUILD',
          conditions: [{ type: 'InstanceReady', status: 'False', lastTransitionTime: w.ago(0) }],
        },
      },
      '/status',
    );
    expect((await run).json()).toMatchObject({
      exitCode: 0,
      steps: [{ code: 'server-not-resumed', outcome: 'verified', plan: { nudge: ['team-a/web'] } }],
    });
    expect(server.writes()).toEqual(['patch openstackservers', 'create events', 'patch clusters']);
  });

  test('if CAPO does not react, fix says so and names the look-alikes, and undo removes the annotation', async () => {
    const w = await given(serverDropped);
    const { code, stdout } = await cso('fix web --yes --timeout 1s');
    expect([code, flat(stdout)]).toEqual([1, expect.stringMatching(/CAPO has not reacted Bad cloud credentials/)]);
    expect((await cso(`undo ${journal()[0].id} --yes`)).code).toBe(0);
    expect((await server.get(w.find('OpenStackServer'))).metadata.annotations ?? {}).toEqual({});
  });

  test.each([
    [
      'being deleted',
      (w) => Object.assign(serverDropped(w).metadata, { deletionTimestamp: w.ago(8), finalizers: ['openstackserver'] }),
    ],
    ['in a paused cluster', (w) => (serverDropped(w), pause(w))],
    ['paused itself', (w) => w.annotate(serverDropped(w), 'cluster.x-k8s.io/paused')],
  ])('fix leaves a server that is %s alone', async (_, fault) => {
    await given(fault);
    expect((await cso('fix web --yes')).stdout).toContain('Needs manual action');
    expect(server.writes()).toEqual([]);
  });

  test('fix names the running release, goes on to the retrigger, and undo will not empty the stack again', async () => {
    const operator = new Operator(
      server,
      await given(
        emptyStack,
        (w) => delete w.addon.spec.hook,
        (w) => (w.addon.status.stages = undefined),
      ),
    );
    const run = await cso('fix web --yes -o json');
    expect(run.json().steps.map(({ code, outcome }) => `${code} ${outcome}`)).toEqual([
      'addon-spec-invalid verified',
      'addon-hook-lost verified',
    ]);
    expect([run.code, operator.rewritten]).toEqual([0, ['cni']]);
    const first = journal().find(({ plan }) => plan.code === 'addon-spec-invalid');
    expect(await cso(`undo ${first.id} --yes`)).toMatchObject({ code: 1, stdout: expect.stringContaining('crashes') });
  });

  test('fix does not guess a running release', async () => {
    await given(emptyStack, (w) => w.remove(w.find('ClusterStackRelease', V1)));
    expect([(await cso('fix web --yes')).code, server.writes()]).toEqual([1, []]);
  });

  test('without a name, fix runs stages only where the hook blocks, or on --only', async () => {
    new Operator(server, await given(leftBehind));
    const unasked = await cso('fix -A --yes -o json');
    expect([unasked.code, unasked.json().left[0].code, server.writes()]).toEqual([1, 'addon-behind-stack', []]);
    expect(outcomes(await cso('fix -A --yes --only addon-behind-stack -o json'))).toEqual(['team-a/web verified']);
  });

  test.each([
    ['', ['team-0/web failed', 'team-a/web skipped']],
    ['--keep-going', ['team-0/web failed', 'team-a/web verified']],
  ])('across a fleet, fix %s goes one cluster at a time', async (flag, expected) => {
    new Operator(server, await given(conditionLost, alsoIn('team-0', conditionLost), alsoIn('team-z', applyFails)));
    const run = await cso(`fix -A --yes --timeout 3s -o json ${flag}`);
    expect([run.code, outcomes(run)]).toEqual([1, expected]);
    expect(run.json().left.map(({ cluster }) => cluster)).toEqual(['team-z/web']);
  });

  test('undo takes back a retrigger until the operator has consumed it', async () => {
    const w = await given(conditionLost);
    const operator = new Operator(server, w, { paused: true });
    await cso('retrigger-addon web --yes --timeout 1s');
    const [{ id }] = journal();
    expect((await cso('undo')).stdout).toMatch(new RegExp(`${id} +pending`));

    const elsewhere = await startProxy(server, ({ pass }) => pass());
    expect(await cso(`undo ${id} --yes`, elsewhere)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('was made on'),
    });
    await server.patch(w.cluster, { spec: { paused: true } });
    expect(await cso(`undo ${id} --yes`)).toMatchObject({ code: 1, stdout: expect.stringContaining('is paused') });
    await server.patch(w.cluster, { spec: { paused: null } });
    expect((await cso(`undo ${id} --dry-run`)).stdout).toContain(`+ spec.clusterStack: ${V2}`);
    expect(await specOf(w)).toMatchObject({ clusterStack: V1 });
    expect((await cso(`undo ${id} --yes`)).code).toBe(0);
    expect([await specOf(w), journal()[0].state]).toMatchObject([{ clusterStack: V2, version: 'v1' }, 'undone']);

    operator.paused = false;
    await cso('retrigger-addon web --yes');
    const consumed = await cso(`undo ${journal().find(({ state }) => state === 'verified').id} --yes`);
    expect([consumed.code, flat(consumed.stdout)]).toEqual([0, expect.stringContaining('nothing to undo')]);
  });
});
