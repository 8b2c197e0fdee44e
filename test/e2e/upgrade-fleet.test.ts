import fs from 'node:fs';
import { expect, test } from 'vitest';
import { scaledToZero } from '../fixtures/faults';
import { pause, upgraded } from '../fixtures/upgrade';
import { V1, V2 } from '../fixtures/world';
import { until } from '../support/api-server';
import { saved } from '../support/cli';
import { describeLive, useCluster } from '../support/e2e';
import { completes, Fleet, keepsRolling, neverJoins, V1_32, V1_33 } from '../support/fleet';

const ALL = 'upgrade -A --no-workload --yes -o json --to';
const staging = (w) => (w.cluster.metadata.labels.env = 'staging');
const sickNode = (w) => w.set(w.machinesOf(w.deployment)[0], 'NodeHealthy', 'False', { minutes: 30 });
const statuses = ({ upgrade }) => upgrade.clusters.map(({ cluster, status }) => `${cluster.split('/')[0]} ${status}`);

describeLive('upgrade of a fleet', () => {
  const { server, cso, journal } = useCluster();
  const logged = (run, words) => until(() => run.output.stderr.includes(words), `"${words}" on stderr`);
  const three = { a: undefined, b: undefined, c: undefined };

  test('the plan lists every cluster, and neither it nor upgrade-check writes', async () => {
    await Fleet.start(server, { a: undefined, b: staging, c: sickNode, d: pause, e: upgraded });
    const plan = (await cso(`${ALL} latest --wave env=staging --dry-run`)).json();
    expect(statuses(plan)).toEqual(['b ready', 'a ready', 'c refused', 'e at-target', 'd passed-over']);
    expect(plan.upgrade.clusters.map(({ wave }) => wave)).toEqual([0, 2, 2, 2, null]);
    const check = await cso('upgrade-check -A --to latest --wave env=staging');
    expect(check).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/b\/web +openstack-scs-1-31-v1 +1-31-v2 +v1.31.6 +canary +ready/),
    });
    expect(server.writes()).toEqual([]);
  });

  test('the canary goes alone, and then as many as the concurrency allows', async () => {
    const fleet = await Fleet.start(
      server,
      { ...three, d: undefined },
      { a: keepsRolling, b: keepsRolling, c: keepsRolling },
    );
    const run = cso(`${ALL} latest --concurrency 2`);
    const started = () =>
      fleet.started
        .map((line) => line[0])
        .sort()
        .join('');
    await logged(run, 'a/web control plane: active');
    expect(started()).toBe('a');
    await fleet.change('a', completes);
    await logged(run, 'b/web control plane: active');
    await logged(run, 'c/web control plane: active');
    expect(started()).toBe('abc');
    for (const namespace of ['b', 'c']) await fleet.change(namespace, completes);
    expect((await run).json()).toMatchObject({ exitCode: 0, upgrade: { halt: null } });
    expect(started()).toBe('abcd');
  });

  test('halts before it patches a cluster that is refused, and the same command then finishes', async () => {
    const fleet = await Fleet.start(server, { ...three, b: sickNode });
    const halted = (await cso(`${ALL} latest`)).json();
    expect(statuses(halted)).toEqual(['a upgraded', 'b refused', 'c not-started']);
    expect(halted).toMatchObject({
      exitCode: 1,
      upgrade: {
        halt: { reason: 'too-many-failures' },
        failures: [{ rootCause: 'node-not-ready', clusters: ['b/web'] }],
      },
    });
    await fleet.change('b', (w) => w.set(w.machinesOf(w.deployment)[0], 'NodeHealthy', 'True'));
    const finished = (await cso(`${ALL} latest --concurrency 2`)).json();
    expect([finished.exitCode, ...statuses(finished)]).toEqual([0, 'a at-target', 'b upgraded', 'c upgraded']);
    expect(fleet.started).toHaveLength(3);
  });

  test.each([
    ['a failed canary halts whatever the budget', 'a', ['a stuck', 'b not-started', 'c not-started']],
    ['another failure within the budget does not', 'b', ['a upgraded', 'b stuck', 'c upgraded']],
  ])('%s', async (_, failing, expected) => {
    await Fleet.start(server, three, { [failing]: neverJoins });
    const report = (await cso(`${ALL} latest --max-failures 50%`)).json();
    expect([report.exitCode, ...statuses(report)]).toEqual([1, ...expected]);
  });

  test('a canary that falls sick during its soak halts the run', async () => {
    const fleet = await Fleet.start(server, three);
    const run = cso(`${ALL} latest --soak 5s --stuck-after 5s`);
    await logged(run, 'the canary soaks');
    // The soak must not end before the change has arrived.
    run.child.kill('SIGSTOP');
    await fleet.change('a', sickNode);
    run.child.kill('SIGCONT');
    expect(statuses((await run).json())).toEqual(['a unhealthy', 'b not-started', 'c not-started']);
  });

  test('a canary that is not ready at the end of its soak holds the run until it recovers', async () => {
    const fleet = await Fleet.start(server, { a: undefined, b: undefined });
    const nodeIs = (status) => (w) => w.set(w.machinesOf(w.deployment)[0], 'NodeHealthy', status, { minutes: 0 });
    const run = cso(`${ALL} latest --soak 3s`);
    await logged(run, 'the canary soaks');
    run.child.kill('SIGSTOP');
    await fleet.change('a', nodeIs('False'));
    run.child.kill('SIGCONT');
    await logged(run, 'is not healthy yet');
    expect(fleet.started).toHaveLength(1);
    await fleet.change('a', nodeIs('True'));
    expect(statuses((await run).json())).toEqual(['a upgraded', 'b upgraded']);
  });

  test('a platform fault halts it, although no cluster has failed', async () => {
    const fleet = await Fleet.start(server, three);
    const run = cso(`${ALL} latest --soak 1h --max-failures 100%`);
    await logged(run, 'the canary soaks');
    await fleet.change('a', scaledToZero('capo'));
    expect((await run).json()).toMatchObject({
      exitCode: 1,
      upgrade: { halt: { reason: 'platform-fault' } },
      findings: expect.arrayContaining([expect.objectContaining({ code: 'controller-down' })]),
    });
    expect(fleet.started).toHaveLength(1);
  });

  test('two runs at once start each hop once', async () => {
    const fleet = await Fleet.start(server, { a: undefined, b: undefined });
    const runs = await Promise.all([cso(`${ALL} 1.33`), cso(`${ALL} 1.33`)]);
    expect(runs.map(({ code }) => code)).toEqual([0, 0]);
    expect(fleet.started).toEqual([`a ${V1_32}`, `a ${V1_33}`, `b ${V1_32}`, `b ${V1_33}`]);
    expect(journal().filter(({ repair, state }) => repair === 'start-upgrade' && state === 'verified')).toHaveLength(4);
  });

  test('a fleet crosses a kill and two windows with one record', async () => {
    const fleet = await Fleet.start(server, { a: undefined, b: undefined }, { a: keepsRolling });
    const file = saved('# CHG-1\n', 'ticket.md');
    const record = () => fs.readFileSync(file, 'utf8');
    const command = `${ALL} latest --record ${file}`;
    const killed = cso(command);
    await until(() => record().includes('control plane'));
    killed.child.kill('SIGKILL');
    await fleet.change('a', completes);
    const closed = (await cso(`${command} --not-after 2020-01-01T00:00:00Z`)).json();
    expect([closed.exitCode, closed.upgrade.windowClosed, ...statuses(closed)]).toEqual([
      4,
      true,
      expect.stringMatching(/^a (at-target|upgraded)/),
      'b not-started',
    ]);
    const last = (await cso(`${command} --not-after 1h`)).json();
    expect(last.record.runs.map(({ exitCode }) => exitCode)).toEqual([null, 4, 0]);
    expect(last.upgrade.clusters[1]).toMatchObject({ class: V1, classNow: V2, target: V2 });
    expect(record().match(/^# .*|^- \w\/web went|^```mermaid/gm)).toEqual([
      '# CHG-1',
      '# Upgrade to latest',
      '- a/web went',
      '- b/web went',
      '```mermaid',
    ]);
  });
});
