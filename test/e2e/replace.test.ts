import { expect, test } from 'vitest';
import { both } from '../findings/cases';
import { addMachine, addServer, pause } from '../fixtures/upgrade';
import * as states from '../fixtures/ways-out';
import { until } from '../support/api-server';
import { flat } from '../support/cli';
import { describeLive, useCluster } from '../support/e2e';
import { startProxy } from '../support/proxy';

const { newestMachine, workerWithoutNode, neverJoined } = states;

describeLive('replace-machine', () => {
  const { server, cso, journal, ...cluster } = useCluster();
  const given = (...changes) => cluster.given(states.threeMembers, ...changes);
  const replace = (w, flags = '', options = {}) =>
    cso(`replace-machine ${newestMachine(w).metadata.name} --yes ${flags}`, options);

  /** Plays the owner: once the command waits, the Machine goes and `create` adds the next. */
  async function ownerReacts(w, run, create) {
    await until(() => run.output.stderr.includes('…') || run.child.exitCode !== null);
    const old = newestMachine(w);
    create(w);
    w.remove(old);
    await server.update(w.objects);
    return run;
  }
  const healthyWorker = (w) => addMachine(w, w.deployment, 'ready');
  const healthyMember = (w) => states.healthyMember(w, addMachine(w, w.controlPlane, 'ready'));

  test.each([
    ['a worker without a Node', workerWithoutNode, healthyWorker, /node-not-joined.*Plan for.*fails the same way/],
    ['a worker whose server is in ERROR', states.workerInError, healthyWorker, /cause is gone: .*ERROR/],
    ['a control plane Machine without a member', states.joinedWithoutMember, healthyMember, /drains the Node/],
    ['one whose member never started', states.memberNeverStarted, healthyMember, /member with ID 1a will stay/],
  ])('replaces %s', async (_, state, create, says) => {
    const w = await given(state);
    const { code, stdout } = await ownerReacts(w, replace(w), create);
    expect([code, server.writes()], stdout).toEqual([0, ['delete machines', 'create events']]);
    expect(flat(stdout)).toMatch(says);
    expect(flat(stdout)).toContain(`Machine ${newestMachine(w).metadata.name}, has a healthy Node`);
  });

  test('a second run after a success has nothing to do', async () => {
    const w = await given(workerWithoutNode);
    const command = `replace-machine ${newestMachine(w).metadata.name} --yes`;
    await ownerReacts(w, cso(command), healthyWorker);
    expect(await cso(command)).toMatchObject({ code: 0, stdout: expect.stringContaining('is gone') });
  });

  test('fails with the diagnosis if the replacement fails too', async () => {
    const w = await given(workerWithoutNode);
    const { json } = await ownerReacts(w, replace(w, '-o json'), () =>
      addServer(w, addMachine(w, w.deployment, 'provisioning', 3), { instanceState: 'ERROR' }, 3),
    );
    expect(json()).toMatchObject({
      exitCode: 1,
      steps: [{ outcome: 'failed', message: expect.stringContaining('(machine-not-provisioned)') }],
    });
  });

  test.each([
    ['with a healthy Node', states.joined, 'has a healthy Node'],
    ['without an owner', (w) => (workerWithoutNode(w).metadata.ownerReferences = []), 'would replace it'],
    ['whose loss could cost quorum', both(neverJoined, states.twoMembersFail), 'could lose quorum'],
    ['whose etcd state is unknown', both(neverJoined, states.etcdUnreachable), 'state of etcd is unknown'],
    ['in a paused cluster', both(workerWithoutNode, pause), 'is paused'],
    ['that is paused', (w) => w.annotate(workerWithoutNode(w), 'cluster.x-k8s.io/paused'), 'is paused'],
    ['that is being deleted', (w) => (workerWithoutNode(w).metadata.deletionTimestamp = w.ago(1)), 'being deleted'],
  ])('refuses a Machine %s', async (_, state, reason) => {
    const { code, stdout } = await replace(await given(state));
    expect([code, flat(stdout), server.writes(), journal()]).toEqual([1, expect.stringContaining(reason), [], []]);
  });

  test('keeps a Machine that gets its Node between the plan and the write', async () => {
    const w = await given(workerWithoutNode);
    const proxy = await startProxy(server, async ({ isWrite, pass }) => {
      if (isWrite) await server.patch(newestMachine(w), { status: { nodeRef: { name: 'late' } } }, '/status');
      pass();
    });
    expect([(await replace(w, '', proxy)).code, journal()]).toEqual([1, []]);
    expect((await server.get(newestMachine(w))).metadata.deletionTimestamp).toBeUndefined();
  });

  test('after a kill, a second run follows the replacement and deletes nothing', async () => {
    const w = await given(workerWithoutNode, (w) => delete newestMachine(w).metadata.finalizers);
    const proxy = await startProxy(server, ({ isWrite, pass }) =>
      isWrite ? pass(() => first.child.kill('SIGKILL')) : pass(),
    );
    const first = replace(w, '', proxy);
    await first;
    // Without the failed Machine the group is one short.
    await server.patch(w.deployment, { spec: { replicas: 3 } });
    const { code, stdout } = await ownerReacts(w, replace(w, '', proxy), healthyWorker);
    expect([code, flat(stdout)]).toEqual([0, expect.stringContaining('has a healthy Node')]);
    expect([server.writes(), journal()]).toMatchObject([['delete machines'], [{ state: 'verified' }]]);
  });

  test('has no --force, suggests a name, and is never run by fix or a wait', async () => {
    const w = await given(neverJoined);
    expect((await replace(w, '--force')).code).toBe(2);
    expect(await cso(`replace-machine machine/${newestMachine(w).metadata.name}x --yes`)).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('Did you mean'),
    });
    expect([(await cso('fix web --yes')).code, (await cso('upgrade-check web --wait --fix --yes')).code]).toEqual([
      1, 1,
    ]);
    expect(server.writes()).toEqual([]);
  });
});
