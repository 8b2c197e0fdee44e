import { expect, test } from 'vitest';
import { bootOf, tellingLines } from '../../src/model/cloud/console';
import { serverInCloud } from '../../src/model/cloud/server';
import { present, serverIdOf } from '../fixtures/cloud-readings';
import { CONSOLE, JOIN_TOKEN } from '../fixtures/console-logs';
import { addMachine } from '../fixtures/upgrade';
import { world } from '../fixtures/world';
import { modelOf } from '../support/judge';

test.each([
  ['booting', 'undecided', undefined],
  ['joined', 'joined', undefined],
  ['joinedAtLast', 'joined', undefined],
  ['retrying', 'failing', /^error execution phase preflight: couldn't validate/],
  ['noApiServer', 'failed', /^error execution phase .* i\/o timeout$/],
  ['oneCpu', 'failed', /^\[ERROR NumCPU\]/],
])('the console log "%s" is %s', (name, outcome, error) => {
  expect(bootOf(tellingLines(CONSOLE[name]))).toEqual({ outcome, error: error && expect.stringMatching(error) });
});

test('few lines of a console log are kept, and no token', () => {
  expect(tellingLines(CONSOLE.booting)).toEqual([]);
  expect(tellingLines(CONSOLE.badToken).join()).toContain('is invalid');
  expect(tellingLines(CONSOLE.badToken).join()).not.toContain(JOIN_TOKEN);
  const flood = Array.from({ length: 400 }, (_, index) => `[ERROR Port-${index}]: in use`).join('\n');
  const lines = tellingLines(`${flood}\n${CONSOLE.noApiServer}`);
  expect(lines).toHaveLength(6);
  expect(bootOf(lines).outcome).toBe('failed');
});

function verdictOn(server, { isDeleting = false } = {}) {
  const w = world('v1beta2');
  const added = addMachine(w, w.deployment, 'joining');
  if (isDeleting) added.metadata.deletionTimestamp = w.ago(30);
  present(w, { servers: [{ id: serverIdOf(added), ...server }] });
  const model = modelOf(w);
  const [cluster] = model.clusters;
  return serverInCloud(
    cluster.machines.find(({ name }) => name === added.metadata.name),
    cluster,
    model,
  );
}

test.each([
  [
    { status: 'ERROR', fault: 'No valid host was found. ' },
    'failed',
    { reason: 'no-capacity', needsReplacement: true },
  ],
  [{ status: 'ERROR', fault: 'Exceeded maximum number of retries.' }, 'failed', { reason: 'server-failed' }],
  [
    { status: 'SHUTOFF' },
    'stopped',
    { needsReplacement: false, manual: [expect.stringMatching(/^openstack server start /)] },
  ],
  [{ status: 'DELETED' }, 'gone', { isFault: true, needsReplacement: true }],
  [
    { status: 'ACTIVE', console: tellingLines(CONSOLE.oneCpu) },
    'running',
    { isFault: true, help: 'Choose a larger flavor.' },
  ],
  [{ status: 'ACTIVE', console: tellingLines(CONSOLE.retrying) }, 'running', { reason: 'boot-failed', isFault: false }],
])('a new server that is %j has %s', (server, state, trouble) => {
  expect(verdictOn(server)).toMatchObject({ state, trouble });
});

test.each([
  [{ status: 'BUILD' }, {}],
  // Nova keeps the fault of a server that has recovered.
  [{ status: 'ACTIVE', fault: 'Internal error' }, {}],
  [{ status: 'DELETED' }, { isDeleting: true }],
  [{ status: 'SHUTOFF' }, { isDeleting: true }],
])('nothing is wrong with %j for a Machine with %j', (server, machine) => {
  expect(verdictOn(server, machine)).toHaveProperty('trouble', undefined);
});

test('a deletion that Nova has begun is a wait', () => {
  const troubleOf = (server) => verdictOn({ status: 'ACTIVE', ...server }, { isDeleting: true }).trouble;
  expect(troubleOf({ taskState: 'deleting' })).toMatchObject({ reason: 'server-deletion-hangs', isFault: false });
});
