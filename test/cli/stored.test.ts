// Files that released versions wrote. They are never edited: a new format adds new ones.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Journal } from '../../src/repairs/journal';
import { decideUndo } from '../../src/repairs/plan/undo';
import { plugin, saved, scratchFolder } from '../support/cli';

const STORED = 'test/fixtures/data/stored';

test('a bundle of format 1 opens, with its clock and its gaps', async () => {
  expect((await plugin(`doctor -f ${STORED}/bundle-1.json -o json`)).json()).toMatchObject({
    clock: 'bundle',
    clusters: [{ name: 'web', rootCause: 'addon-applied-condition-lost' }],
    unchecked: [{ resource: 'pods', reason: 'forbidden' }],
  });
});

test('a journal of format 1 is listed, beside entries that are damaged or newer', async () => {
  const state = scratchFolder();
  const folder = path.join(state, 'kubectl-cso/journal');
  fs.cpSync(`${STORED}/journal-1`, folder, { recursive: true });
  saved('{"formatV', 'torn.json', folder);
  saved({ formatVersion: 99 }, 'later.json', folder);
  const { json, stderr } = await plugin('undo -o json', { env: { XDG_STATE_HOME: state } });
  expect(json().entries.map(({ code }) => code)).toEqual(['addon-applied-condition-lost', 'webhook-stale']);
  expect(stderr).toMatch(/later.json has format 99[^]*torn.json: it is not JSON/);
});

test('a journal of format 1 can bring a deleted object back', () => {
  const { plan } = new Journal(`${STORED}/journal-1`)
    .list()
    .entries.find((entry) => entry.plan.code === 'webhook-stale');
  const { write } = decideUndo(plan, undefined, undefined).plan;
  expect([write.verb, write.object.webhooks.length, write.object.metadata.uid]).toEqual(['create', 3, undefined]);
});
