import { expect, test } from 'vitest';
import { both } from '../findings/cases';
import { pause, stagesRunning, workersRolling } from '../fixtures/upgrade';
import * as states from '../fixtures/ways-out';
import { APIS, NEW, OLD, V1, world } from '../fixtures/world';
import { until } from '../support/api-server';
import { flat } from '../support/cli';
import { describeLive, useCluster } from '../support/e2e';
import { refuseWith, startProxy } from '../support/proxy';

const { OVERRIDE, threeMembers, neverJoined, newestMachine } = states;
const AFTER_CLUSTER = ['patch kubeadmcontrolplanes', 'delete machines', 'patch clusteraddons'];
const ALL_WRITES = ['patch clusters', 'patch clusters', ...AFTER_CLUSTER];

function useAborts(api?) {
  const cluster = useCluster(api);
  const { server, cso } = cluster;
  return {
    ...cluster,
    given: (...changes) => cluster.given(threeMembers, ...changes),
    writes: () => server.writes().filter((write) => write !== 'create events'),
    /** Runs the command, and plays the controllers once it waits for them. `stored` is the Cluster just before. */
    async abort(w, options = {}) {
      const run = cso('abort-upgrade web --yes', options);
      await until(() => run.output.stderr.includes('is not settled') || run.child.exitCode !== null);
      const stored = await server.get(w.cluster);
      await server.update(world(w.api, threeMembers).objects);
      return { ...(await run), stored };
    },
  };
}

describeLive.each(APIS)('abort-upgrade on %s', (api) => {
  const { given, abort, writes, journal } = useAborts(api);

  test.each([
    ['while the hook blocks', stagesRunning, ALL_WRITES.slice(0, 2), 'have run, and stay applied: cni.'],
    ['after the first new Machine failed to join', neverJoined, ALL_WRITES, 'do not endorse'],
    ['after someone reverted the Cluster too late', states.revertedTooLate, AFTER_CLUSTER, 'stay applied'],
  ])('calls an upgrade off %s', async (_, state, expected, warning) => {
    const { code, stdout, stored } = await abort(await given(state));
    expect([code, writes()]).toEqual([0, expected]);
    expect(flat(stdout)).toContain(warning);
    expect(flat(stdout)).toContain(`the cluster is settled on ${V1} (${OLD})`);
    const { version, classRef, class: className = classRef.name } = stored.spec.topology;
    expect([className, version, stored.metadata.annotations?.[OVERRIDE]]).toEqual([V1, OLD, undefined]);
    expect(journal()).toMatchObject([{ repair: 'abort-upgrade', state: 'verified', started: expected.length }]);
  });
});

describeLive('abort-upgrade', () => {
  const { server, cso, given, abort, writes, journal } = useAborts();

  /** A proxy that hands the write with this number to `onWrite`. Events do not count. */
  function atWrite(number, onWrite) {
    let count = 0;
    return startProxy(server, (exchange) =>
      exchange.isWrite && !exchange.url.includes('/events') && ++count === number ? onWrite(exchange) : exchange.pass(),
    );
  }

  test('one 429 does not leave the unsafe annotation behind', async () => {
    const w = await given(stagesRunning);
    const { env } = await atWrite(2, ({ response }) => refuseWith(response, 429, 'too many requests'));
    const { code, stored } = await abort(w, { env });
    expect([code, stored.metadata.annotations?.[OVERRIDE]]).toEqual([0, undefined]);
  });

  test('an abort that ends early says what it has left in place', async () => {
    await given(stagesRunning);
    const { env } = await atWrite(2, ({ response }) => refuseWith(response, 403, 'forbidden'));
    const { code, stdout } = await cso('abort-upgrade web --yes -o json', { env });
    expect([code, JSON.parse(stdout).steps[0].help]).toEqual([
      1,
      expect.stringMatching(`Left in place: .*${OVERRIDE}`),
    ]);
  });

  test.each([
    [
      'a new Machine has joined',
      states.joined,
      /no way back, because .* has joined .* 3 on v1.31.2, 1 on v1.31.6.* way forward/,
    ],
    ['a new Machine holds an etcd member', states.memberNeverStarted, /no way back, because .* etcd member/],
    ['the workers are rolling', workersRolling, /no way back, because the control plane already runs v1.31.6/],
    ['the target is another minor', states.otherMinor, /no way back, because .* older minor/],
    ['the old class is gone', both(stagesRunning, states.oldClassGone), /no way back, because .* is gone/],
    ['etcd cannot be inspected', both(neverJoined, states.etcdUnreachable), /the state of etcd is unknown/],
    ['the cluster is paused', both(stagesRunning, pause), /is paused/],
  ])('refuses when %s', async (_, state, message) => {
    await given(state);
    const { code, stdout } = await cso('abort-upgrade web --yes');
    expect([code, flat(stdout), writes(), journal()]).toEqual([1, expect.stringMatching(message), [], []]);
  });

  test('writes nothing on a settled cluster, in a dry run, or without consent', async () => {
    await given();
    expect(await cso('abort-upgrade web --yes')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('no upgrade'),
    });
    await given(neverJoined);
    expect((await cso('abort-upgrade web')).code).toBe(2);
    const { steps } = (await cso('abort-upgrade web --dry-run=server -o json')).json();
    expect([steps[0].outcome, steps[0].plan.writes.length, writes(), journal()]).toEqual(['planned', 5, [], []]);
  });

  test('keeps an annotation that the user set, and says that Git must be reverted too', async () => {
    const w = await given(stagesRunning, ({ cluster }) => {
      cluster.metadata.annotations = { [OVERRIDE]: '' };
      cluster.metadata.labels['kustomize.toolkit.fluxcd.io/name'] = 'clusters';
    });
    const { code, stdout, stored } = await abort(w);
    expect([code, writes(), stored.metadata.annotations[OVERRIDE]]).toEqual([0, ['patch clusters'], '']);
    expect(flat(stdout)).toContain('Flux manages this Cluster. Revert the change in Git too');
  });

  test.each(ALL_WRITES.flatMap((_, index) => ['before', 'after'].map((moment) => [moment, index + 1])))(
    'killed %s write %i, a second run finishes and repeats no write',
    async (moment, number) => {
      const w = await given(neverJoined);
      const kill = () => first.child.kill('SIGKILL');
      const proxy = await atWrite(number, ({ pass }) => (moment === 'before' ? kill() : pass(kill)));
      const first = cso('abort-upgrade web --yes', proxy);
      await first;
      expect(journal()).toMatchObject([{ state: 'pending', plan: { steps: { length: ALL_WRITES.length } } }]);
      const { code, all, stored } = await abort(w, proxy);
      expect([code, writes(), stored.metadata.annotations[OVERRIDE]], all).toEqual([0, ALL_WRITES, undefined]);
      expect(journal().filter(({ state }) => state === 'pending')).toEqual([]);
    },
  );

  test('doctor warns of an annotation that a kill left behind, and fix removes only that', async () => {
    const w = await given(neverJoined);
    const first = cso('abort-upgrade web --yes', await atWrite(2, () => first.child.kill('SIGKILL')));
    await first;
    const { findings } = (await cso('doctor web -o json')).json();
    expect(findings).toContainEqual(expect.objectContaining({ code: 'version-check-disabled', severity: 'warning' }));
    expect((await cso('fix web --yes -o json')).json().steps).toMatchObject([{ outcome: 'verified' }]);
    expect((await server.get(w.cluster)).metadata.annotations).not.toHaveProperty([OVERRIDE]);
    expect(writes()).toEqual(ALL_WRITES.slice(0, 2));
  });

  test('stops if the Machine joins meanwhile, and still removes the annotation', async () => {
    const w = await given(neverJoined);
    const proxy = await atWrite(1, async ({ pass }) => {
      await server.patch(newestMachine(w), { status: { nodeRef: { name: 'late' } } }, '/status');
      pass();
    });
    const { code, stdout } = await cso('abort-upgrade web --yes', proxy);
    expect([code, writes()]).toEqual([1, ALL_WRITES.slice(0, 2)]);
    expect(flat(stdout)).toMatch(new RegExp(`no way back.*set the Cluster to ${NEW}`));
  });

  test('does not call it done before the cluster is settled, and cannot be undone', async () => {
    await given(neverJoined);
    const { json } = await cso('abort-upgrade web --yes --timeout 1s -o json');
    expect(json()).toMatchObject({ exitCode: 1, steps: [{ message: expect.stringContaining('is not settled') }] });
    expect(await cso(`undo ${journal()[0].id} --yes`)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('kubectl cso upgrade'),
    });
  });
});
