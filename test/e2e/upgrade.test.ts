import fs from 'node:fs';
import path from 'node:path';
import yaml from 'js-yaml';
import { expect, test } from 'vitest';
import { addonApplied, multiStage, OWN_GATE, request, topologyBlocks, upgraded } from '../fixtures/upgrade';
import { NEW, OLD, V1, V2 } from '../fixtures/world';
import { until } from '../support/api-server';
import { scratchFolder } from '../support/cli';
import { describeLive, useCluster } from '../support/e2e';
import { completes, Fleet, keepsRolling, neverJoins, V1_32, V1_33 } from '../support/fleet';
import { Operator } from '../support/operator';
import { refuseWith, startProxy } from '../support/proxy';
import { hasTerminal, inTerminal } from '../support/terminal';

const GO = '--no-workload --yes';
const byFlux = (w) => (w.cluster.metadata.labels['kustomize.toolkit.fluxcd.io/name'] = 'clusters');

describeLive('upgrade of one cluster', () => {
  const { server, cso, given, journal, env } = useCluster();
  const one = (change?, reaction?) => Fleet.start(server, { 'team-a': change }, { 'team-a': reaction });
  const logged = (run, words) => until(() => run.output.stderr.includes(words), `"${words}" on stderr`);

  test('goes one minor at a time, journals each patch, and writes the record', async () => {
    const fleet = await one();
    const record = path.join(scratchFolder(), 'ticket.md');
    const report = (await cso(`upgrade web --to 1.33 ${GO} --record ${record} -o json`)).json();
    expect(fleet.started).toEqual([`team-a ${V1_32}`, `team-a ${V1_33}`]);
    expect(report).toMatchObject({
      exitCode: 0,
      clusters: [{ complete: true, class: V1_33 }],
      upgrade: { clusters: [{ status: 'upgraded' }] },
      record: {
        clusters: [
          { from: { version: OLD }, to: { version: 'v1.33.0' }, preflights: [{ class: V1_32 }, { class: V1_33 }] },
        ],
      },
    });
    const starts = journal().filter(({ repair }) => repair === 'start-upgrade');
    expect(starts.map(({ state }) => state)).toEqual(['verified', 'verified']);
    expect(fs.readFileSync(record, 'utf8')).toMatch(
      /1 upgraded[^]*went from v1.31.2 .* to v1.33.0[^]*checks passed[^]*Final health/,
    );

    const again = await cso(`upgrade web --to 1.33 ${GO}`);
    expect([again.code, again.stdout, fleet.started.length]).toEqual([
      0,
      expect.stringContaining('at the target already'),
      2,
    ]);
  });

  test.each([
    ['without --to', 'upgrade web', 0, /recommended[^]*kubectl cso upgrade web --to openstack-scs-1-31-v2/],
    ['in a dry run', 'upgrade web --to latest --no-workload --dry-run', 0, /\+ spec.topology.version: v1.31.6/],
    ['in a server-side dry run', 'upgrade web --to latest --no-workload --dry-run=server', 0, /would go through/],
    ['without a terminal', 'upgrade web --to latest --no-workload', 2, /--yes/],
    ['if the workload cluster cannot be read', 'upgrade web --to latest --yes', 3, /web-kubeconfig[^]*--no-workload/],
    ['for a target that does not exist', `upgrade web --to 1.35 ${GO}`, 1, /target-not-found/],
    ['with a wave that selects nothing', `upgrade -A --to latest --wave env=stagin ${GO}`, 2, /selects none/],
    ['without a cluster or a fleet', `upgrade --to latest ${GO}`, 2, /-A or -l/],
    ['with an empty selector', ['upgrade', '-l', '', '--to', 'latest', '--yes'], 2, /selector of -l is empty/],
  ])('writes nothing %s', async (_, args, code, words) => {
    await one();
    expect(await cso(args)).toMatchObject({ code, all: expect.stringMatching(words) });
    expect([server.writes(), journal()]).toEqual([[], []]);
  });

  test('a Cluster that Flux owns is not patched: --emit prints its patch, and --accept overrides', async () => {
    const fleet = await one(byFlux);
    expect(await cso(`upgrade web --to latest ${GO}`)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('gitops-managed'),
    });
    const emitted = await cso('upgrade web --to 1.33 --no-workload --emit');
    expect([emitted.code, server.writes()]).toEqual([0, []]);
    expect(yaml.load(emitted.stdout)).toMatchObject({ kind: 'Cluster', spec: { topology: { version: 'v1.32.1' } } });
    const { record } = (await cso(`upgrade web --to latest ${GO} --accept gitops-managed -o json`)).json();
    expect([fleet.started.length, record.clusters[0].preflights[0].accepted]).toMatchObject([
      1,
      [{ code: 'gitops-managed' }],
    ]);
  });

  test('ends with the cause when it gets stuck, and does not start the next hop', async () => {
    const fleet = await one(undefined, neverJoins);
    expect((await cso(`upgrade web --to 1.33 ${GO} -o json`)).json()).toMatchObject({
      exitCode: 1,
      upgrade: { clusters: [{ status: 'stuck', rootCause: 'node-not-joined' }] },
    });
    expect(fleet.started).toHaveLength(1);
  });

  test('a dry run does not pass while an upgrade is under way', async () => {
    const fleet = await one((w) => (request(w), keepsRolling(w)));
    const command = 'upgrade web --to 1.33 --no-workload --dry-run';
    expect(await cso(command)).toMatchObject({ code: 4, stdout: expect.stringContaining('cannot start until') });
    expect((await cso('upgrade web')).stdout).toContain('has to finish first');
    await fleet.change('team-a', neverJoins);
    expect([(await cso(command)).code, server.writes()]).toEqual([1, []]);
  });

  test('Ctrl-C, SIGTERM, a timeout and --no-wait leave it running, and the same command finishes', async () => {
    const fleet = await one(undefined, keepsRolling);
    const command = `upgrade web --to latest ${GO}`;
    expect(await cso(`${command} --no-wait`)).toMatchObject({ code: 0, stderr: expect.stringContaining('goes on') });
    const timedOut = await cso(`${command} --timeout 1s`);
    expect(timedOut.code, timedOut.all).toBe(4);
    for (const [signal, code] of [
      ['SIGINT', 130],
      ['SIGTERM', 4],
    ]) {
      const record = path.join(scratchFolder(), 'ticket.md');
      const run = cso(`${command} -o junit --record ${record}`);
      await logged(run, 'upgrading');
      run.child.kill(signal);
      expect(await run).toMatchObject({
        code,
        stderr: expect.stringContaining('goes on'),
        stdout: expect.stringContaining('<failure'),
      });
      expect(fs.readFileSync(record, 'utf8')).toContain(`stopped following on ${signal}`);
      expect(fs.readFileSync(record, 'utf8')).toContain('which it has not reached');
    }
    await fleet.change('team-a', completes);
    expect([(await cso(command)).code, fleet.started.length]).toEqual([0, 1]);
  });

  test('does not start again what someone has called off meanwhile', async () => {
    const fleet = await one(undefined, keepsRolling);
    const run = cso(`upgrade web --to 1.33 ${GO}`);
    await logged(run, 'upgrading');
    await fleet.change('team-a', (w) => (request(w, V1, OLD), completes(w)));
    expect(await run).toMatchObject({ code: 1, stdout: expect.stringContaining(`set its class to ${V1}`) });
    expect(fleet.started).toHaveLength(1);
  });

  test('before Cluster API 1.10 it cannot hold, and retriggers a single-stage addon that blocks the hook', async () => {
    const w = await given((own) => own.setImage('capi', 'v1.9.11'));
    const run = cso(`upgrade web --to latest ${GO} --no-fix --no-wait`);
    await until(async () => (await server.get(w.cluster)).spec.topology.version === NEW);
    request(w);
    await server.update(w.objects);
    new Operator(server, w, { hookWasCalled: false });
    expect(await run).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('cannot hold'),
      stderr: expect.stringMatching(/retrigger.* verified/),
    });
  });

  test('says that a single-stage addon may have old content, and --reapply rewrites it once, also at the target', async () => {
    const fleet = await one();
    const plain = (await cso(`upgrade web --to 1.32 ${GO} -o json`)).json();
    expect([plain.notes.join(), server.writes().join()]).toEqual([
      expect.stringContaining('--charts'),
      expect.not.stringContaining('clusteraddons'),
    ]);

    const command = `upgrade web --to 1.32 ${GO} --reapply -o json`;
    const run = cso(command);
    const { addon } = fleet.worlds['team-a'];
    await until(async () => (await server.get(addon)).status.resources.every(({ status }) => status === 'not-synced'));
    await fleet.change('team-a', (w) => addonApplied(w, 1));
    const { exitCode, notes, record } = (await run).json();
    expect([exitCode, notes.join(), record.repairs]).toMatchObject([
      0,
      expect.not.stringContaining('single-stage'),
      [{ code: 'addon-reapply-due', outcome: 'verified' }],
    ]);
    expect((await cso(command)).json()).toMatchObject({ exitCode: 0, record: { repairs: [] } });
  });

  test('a patch that fails while the status changes is not verified', async () => {
    const fleet = await one();
    const { env: through } = await startProxy(server, async (exchange) => {
      if (!exchange.isWrite) return exchange.pass();
      await fleet.change('team-a', (w) => (w.cluster.status.phase = `Provisioned ${Date.now()}`));
      refuseWith(exchange.response, 500, 'etcdserver: request timed out');
    });
    const { code, all } = await cso(`upgrade web --to latest ${GO}`, { env: through });
    expect([code, all, fleet.started]).toEqual([3, expect.not.stringContaining('upgrade complete'), []]);
    expect(journal().map(({ state }) => state)).not.toContain('verified');
  });

  test('--verify gets the cluster through its environment, and its failure or its silence fails the run', async () => {
    await one(upgraded);
    const verify = (command, ...more) =>
      cso(['upgrade', 'web', '--to', 'latest', '--no-workload', '-o', 'json', '--verify', command, ...more]);
    const failed = (
      await verify('echo "$CSO_NAMESPACE $CSO_CLUSTER $CSO_RELEASE"; echo token=hunter2hunter2 >&2; exit 7')
    ).json();
    expect(failed).toMatchObject({
      exitCode: 1,
      upgrade: { clusters: [{ status: 'unhealthy', why: 'the command of --verify exited with 7' }] },
    });
    expect(failed.record.clusters[0].smokeTests[0].lastLines).toContain(`team-a web ${V2}`);
    expect(JSON.stringify(failed)).not.toContain('hunter2');
    const silent = (await verify('sleep 600 & sleep 600', '--verify-timeout', '1s')).json();
    expect(silent.upgrade.clusters[0].why).toContain('did not end within 1s');
    expect([(await verify('true')).code, (await verify(' ')).code]).toEqual([0, 2]);
  });

  test('on Cluster API 1.13 it gates the upgrade for the addon stages, and after a kill a second run finishes', async () => {
    const w = await given(multiStage, (w) => w.setImage('capi', 'v1.13.4'));
    const command = `upgrade web --to latest ${GO} --no-fix`;
    const killed = cso(command);
    await until(async () => (await server.get(w.addon)).spec.hook);
    killed.child.kill('SIGKILL');
    const gated = await server.get(w.cluster);
    expect([gated.spec.topology.version, gated.metadata.annotations[OWN_GATE]]).toEqual([NEW, V2]);

    request(w);
    const startedAt = new Date(Date.now() - 5 * 60_000).toISOString();
    w.cluster.metadata.annotations = { ...gated.metadata.annotations, 'kubectl-cso/upgrade-started-at': startedAt };
    topologyBlocks(w, { message: `annotation ${OWN_GATE} is set`, minutes: 5 });
    addonApplied(w, 5);
    await server.update(w.objects);
    expect((await cso('doctor web -o json')).json().findings).toMatchObject([
      { code: 'hook-blocking', reason: 'own-gate', severity: 'warning' },
    ]);

    // The gate is older than --stuck-after, and the Cluster reports it for a moment longer.
    const second = cso(`${command} --stuck-after 1m`);
    await logged(second, 'resolved: hook-blocking');
    delete w.cluster.metadata.annotations[OWN_GATE];
    completes(w);
    await server.update(w.objects);
    expect(await second).toMatchObject({ code: 0, stderr: expect.not.stringContaining('upgrade-stalled') });
  });

  test.skipIf(!hasTerminal).each([
    ['n', 1, 0],
    ['y', 0, 2],
  ])('asks once for all hops, and the answer is %s', async (answer, code, hops) => {
    const fleet = await one();
    const run = inTerminal('upgrade web --to 1.33 --no-workload', env);
    await until(() => run.output.stdout.includes('[y/N]'));
    expect(run.output.stdout).toContain(`patched to ${V1_33}`);
    run.child.stdin.write(`${answer}
`);
    expect([(await run).code, fleet.started.length]).toEqual([code, hops]);
  });
});
