import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { conditionLost, overQuota } from '../fixtures/faults';
import {
  addMachine,
  addonApplied,
  endRollout,
  finish,
  oldMachines,
  pause,
  recount,
  replaceOne,
  request,
  roll,
  startRollout,
  upgraded,
  workersRolling,
} from '../fixtures/upgrade';
import { NEW, world } from '../fixtures/world';
import { TOKEN_PREFIX, until } from '../support/api-server';
import { saved, scratchFolder } from '../support/cli';
import { describeLive, useCluster } from '../support/e2e';
import { Operator } from '../support/operator';
import { refuseWith, startProxy } from '../support/proxy';
import { hasTerminal, inTerminal } from '../support/terminal';

/** Longer than the plugin takes to confirm a complete upgrade. */
const LONG_ENOUGH_TO_END = 8000;

describeLive('upgrade-check --wait', () => {
  const { server, cso, given, env } = useCluster();
  const logged = (run, words) => until(() => run.output.stderr.includes(words), `"${words}" on stderr`);
  const become = (...changes) => server.update(world('v1beta2', ...changes).objects);

  /** A proxy that keeps watches open and silent until a user is revoked, and then refuses that user. */
  async function holdingWatches() {
    const watches = [];
    let revoked = '';
    const proxy = await startProxy(server, ({ request, response, url, pass }) => {
      if (revoked && request.headers.authorization.endsWith(revoked)) refuseWith(response, 401, 'Unauthorized');
      else if (url.includes('watch=') && !revoked) watches.push(response.writeHead(200));
      else pass();
    });
    return { config: server.config(proxy.url), watches, revoke: (user) => (revoked = user) };
  }

  test('follows the machines through a restart of the API server, and does not end before the last old one is gone', async () => {
    const w = await given(request);
    const run = cso('upgrade-check web --wait');
    const step = async (words, ...changes) => {
      for (const change of changes) change();
      await server.update(w.objects);
      await logged(run, words);
    };
    await logged(run, 'has not looked at the latest edit');
    await step(
      'control plane: active, 0/1',
      () => addonApplied(w),
      () => startRollout(w, w.controlPlane),
    );
    await step('control plane: done', () => replaceOne(w, w.controlPlane));
    await step('workers/worker: active, 0/2', () => startRollout(w, w.deployment));

    await server.kill();
    await step('reconnecting', () => replaceOne(w, w.deployment));
    await server.boot();
    await logged(run, 'workers/worker: active, 1/2');

    // All conditions say "done", and one old Machine is still there.
    addMachine(w, w.deployment, 'ready');
    endRollout(w, w.deployment);
    finish(w);
    await server.update(w.objects);
    await sleep(LONG_ENOUGH_TO_END);
    expect(run.child.exitCode).toBeNull();

    await step(
      'workers/worker: done',
      () => w.remove(...oldMachines(w, w.deployment)),
      () => recount(w, w.deployment),
    );
    const { code, stdout, stderr } = await run;
    expect([code, stdout]).toEqual([0, expect.stringContaining('upgrade complete')]);
    expect(
      stderr
        .trimEnd()
        .split('\n')
        .filter((line) => !/^\d{4}-.*Z \[\+\d+s\] /.test(line)),
    ).toEqual([]);
  });

  test('follows a change by its watches, without another list', async () => {
    const w = await given((w) => workersRolling(w, 1));
    const run = cso('upgrade-check web --wait');
    const lists = () => server.audit().filter(({ verb }) => verb === 'list').length;
    await logged(run, 'workers/worker: active, 0/2');
    await sleep(1500);
    const before = lists();
    await sleep(LONG_ENOUGH_TO_END);
    replaceOne(w, w.deployment);
    await server.update(w.objects);
    await logged(run, 'workers/worker: active, 1/2');
    run.child.kill();
    await run;
    expect(before).toBeGreaterThan(0);
    expect(lists()).toBe(before);
  });

  test('does not return 0 for an edit that lands just after its first pass', async () => {
    const w = await given();
    const run = cso('upgrade-check web --wait --timeout 7s');
    await logged(run, 'settled');
    request(w);
    await server.update(w.objects);
    expect(await run).toMatchObject({ code: 4, stderr: expect.stringContaining('Timed out') });
  });

  test('--expect-version waits for a change that has not been delivered', async () => {
    await given();
    const run = cso(`upgrade-check web --wait --expect-version ${NEW}`);
    await logged(run, `not yet for ${NEW}`);
    await become(upgraded);
    expect((await run).code).toBe(0);
  });

  test('keeps waiting while the upgrade is held, and ends with the diagnosis once it is stuck', async () => {
    await given(request, pause);
    expect((await cso('upgrade-check web --wait --timeout 2s')).code).toBe(1);
    const run = cso('upgrade-check web --wait -o json');
    await logged(run, 'held');
    await sleep(1500);
    expect(run.child.exitCode).toBeNull();
    await become(overQuota);
    expect((await run).json()).toMatchObject({ exitCode: 1, clusters: [{ rootCause: 'machine-not-provisioned' }] });
  });

  test('survives expired watches and a token that is replaced', async () => {
    await given((w) => workersRolling(w, 1));
    const tokenFile = saved(`${TOKEN_PREFIX}alice`, 'token');
    const { config, watches, revoke } = await holdingWatches();
    config.users[0].user = { tokenFile };
    const run = cso('upgrade-check web --wait', { env: { KUBECONFIG: saved(config) } });
    await logged(run, 'workers/worker: active');
    await until(() => watches.length > 10);
    await become(upgraded);
    fs.writeFileSync(tokenFile, `${TOKEN_PREFIX}bob`);
    revoke('alice');
    for (const watch of watches) {
      watch.end(`${JSON.stringify({ type: 'ERROR', object: { code: 410, message: 'too old resource version' } })}\n`);
    }
    expect((await run).code).toBe(0);
  });

  test('survives a login that fails once', async () => {
    await given((w) => workersRolling(w, 1));
    const folder = scratchFolder();
    const issue = (user) =>
      saved({ kind: 'ExecCredential', status: { token: TOKEN_PREFIX + user } }, 'credential', folder);
    const credential = issue('alice');
    const { config, watches, revoke } = await holdingWatches();
    config.users[0].user = {
      exec: { apiVersion: 'client.authentication.k8s.io/v1', command: 'cat', args: [credential] },
    };
    const run = cso('upgrade-check web --wait --timeout 40s', { env: { KUBECONFIG: saved(config) } });
    await logged(run, 'workers/worker: active');
    await until(() => watches.length > 10);
    fs.rmSync(credential);
    revoke('alice');
    for (const watch of watches) watch.end();
    await logged(run, 'reconnecting: the credential plugin cat failed');
    issue('bob');
    await become(upgraded);
    expect((await run).code).toBe(0);
  });

  test('survives a discovery that fails while a group is broken', async () => {
    await given((w) => workersRolling(w, 1));
    const name = 'infrastructure.clusterstack.x-k8s.io';
    const discoveries = () => proxy.requests.filter((line) => line === 'GET /apis').length;
    const proxy = await startProxy(server, ({ request, response, url, pass }) => {
      if (url !== '/apis') return pass();
      if (discoveries() > 1) return refuseWith(response, 403, 'not yet');
      delete request.headers['accept-encoding'];
      pass(async (answer) => {
        const body = JSON.parse(Buffer.concat(await answer.toArray()).toString());
        const stale = { metadata: { name }, versions: [{ version: 'v1alpha1', freshness: 'Stale' }] };
        response.end(
          JSON.stringify({ ...body, items: [...body.items.filter(({ metadata }) => metadata.name !== name), stale] }),
        );
      });
    });
    const run = cso('upgrade-check web --wait', proxy);
    await until(() => discoveries() > 1);
    await become(upgraded);
    expect((await run).code).toBe(0);
  });

  test.each([401, 403])('survives a moment in which a starting server answers %i', async (code) => {
    await given(upgraded);
    let isStarting = false;
    let refusals = 0;
    const proxy = await startProxy(server, ({ response, url, pass }) => {
      if (!isStarting || url.includes('watch=')) return pass();
      refuseWith(response, code, 'not yet');
      if (/\/clusters\?|\/apis$/.test(url) && ++refusals === 2) isStarting = false;
    });
    const run = cso('upgrade-check web --wait', proxy);
    await logged(run, 'settled');
    isStarting = true;
    expect([(await run).code, refusals]).toEqual([0, 2]);
  });

  test('ends although no watch gets through and a lesser kind cannot be listed', async () => {
    await given((w) => workersRolling(w, 1));
    const proxy = await startProxy(server, ({ url, response, pass }) =>
      /watch=|\/pods/.test(url) ? refuseWith(response, 405, 'not here') : pass(),
    );
    const run = cso('upgrade-check web --wait', proxy);
    await logged(run, 'reconnecting');
    await become(upgraded);
    expect(await run).toMatchObject({ code: 0, stdout: expect.stringContaining('Unchecked: pods') });
  });

  test('--fix repairs a blocked hook and goes on waiting', async () => {
    const w = await given(conditionLost);
    new Operator(server, w);
    const run = cso('upgrade-check web --wait --fix --yes -o json');
    await logged(run, 'verified in');
    replaceOne(w, w.controlPlane);
    roll(w, w.deployment);
    finish(w);
    await server.update(w.objects);
    expect((await run).json()).toMatchObject({ exitCode: 0, clusters: [{ complete: true }] });
  });

  test('--fix repairs each finding only once', async () => {
    const w = await given(conditionLost);
    const run = cso('upgrade-check web --wait --fix --yes');
    await until(() => server.writes().includes('create events'));
    const { spec, status } = w.addon;
    await server.patch(w.addon, { status: { resources: [{ status: 'not-synced', error: 'refused' }] } }, '/status');
    await logged(run, '" failed:');
    await server.patch(w.addon, { spec });
    await server.patch(w.addon, { status }, '/status');
    expect((await run).code).toBe(1);
    expect(server.writes().filter((write) => write === 'patch clusteraddons')).toHaveLength(1);
  });

  test('writes its report at a timeout and on SIGTERM, and JUnit then has a failure', async () => {
    await given((w) => workersRolling(w, 1));
    const terminated = cso('upgrade-check web --wait -o junit');
    await logged(terminated, 'upgrading');
    terminated.child.kill('SIGTERM');
    for (const run of [terminated, cso('upgrade-check web --wait --timeout 2s -o junit')]) {
      expect(await run).toMatchObject({ code: 4, stdout: expect.stringContaining('<failure') });
    }
  });

  test('behind a proxy that keeps its watches silent, the answer at the timeout is that of a fresh list', async () => {
    await given((w) => workersRolling(w, 1));
    const { config } = await holdingWatches();
    const run = cso('upgrade-check web --wait --timeout 6s -o json', { env: { KUBECONFIG: saved(config) } });
    await logged(run, 'workers/worker: active');
    await become(upgraded);
    expect((await run).json()).toMatchObject({ exitCode: 0, clusters: [{ complete: true }] });
  });

  test('waits for a server that is away at the start', async () => {
    await given(upgraded);
    await server.kill();
    const run = cso('upgrade-check web --wait');
    await logged(run, 'reconnecting');
    await server.boot();
    expect((await run).code).toBe(0);
  });

  test('ends on Ctrl-C, and at once for a cluster that is not there', async () => {
    await given(request);
    const run = cso('upgrade-check web --wait');
    await logged(run, 'upgrading');
    run.child.kill('SIGINT');
    expect((await run).code).toBe(130);
    expect((await cso('upgrade-check cluster.cluster.x-k8s.io/web')).code).toBe(4);
    expect(await cso('upgrade-check wbe --wait')).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('Did you mean web?'),
    });
  });

  test.skipIf(!hasTerminal).each([80, 160])('draws bars that fit a terminal of %i columns', async (columns) => {
    await given(
      (w) => workersRolling(w, 1),
      (w) => replaceOne(w, w.deployment),
    );
    const { stdout } = await inTerminal('upgrade-check web --wait --timeout 2s', env, columns);
    const lines = stripVTControlCharacters(stdout).split(/\r?\n/);
    expect(lines.filter((line) => /workers\/worker +█+░+ +1\/2/.test(line)).length).toBeGreaterThan(1);
    expect(lines.filter((line) => line.length > columns)).toEqual([]);
  });
});
