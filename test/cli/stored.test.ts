// Files that released versions wrote. They are never edited: a new format adds new ones.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { findPlace } from '../../src/cli/record/stored';
import { repairNamed } from '../../src/repairs';
import { Journal } from '../../src/repairs/journal';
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

test('every field of a format 1 entry survives the migration', () => {
  for (const { plan, ...entry } of new Journal(`${STORED}/journal-1`).list().entries) {
    const { plan: oldPlan, ...oldEntry } = JSON.parse(fs.readFileSync(`${STORED}/journal-1/${entry.id}.json`, 'utf8'));
    const { steps, goals, ...described } = plan;
    const [{ role, goals: firstGoals, ...change }, ...nudges] = steps;
    const nudge = nudges.map(({ target }) => `${target.namespace}/${target.name}`);
    expect({ ...described, ...change, goals: [...firstGoals, ...goals], nudge }).toEqual(oldPlan);
    expect([entry, role]).toMatchObject([{ ...oldEntry, formatVersion: 3 }, 'change']);
  }
  expect.assertions(4);
});

test('a journal of format 1 can bring a deleted object back', () => {
  const { plan, repair } = new Journal(`${STORED}/journal-1`)
    .list()
    .entries.find((entry) => entry.plan.code === 'webhook-stale');
  const [{ write }] = repairNamed(repair).undo(plan, {}).plan.steps;
  expect([write.verb, write.object.webhooks.length, write.object.metadata.uid]).toEqual(['create', 3, undefined]);
});

test('a journal of format 2 opens, and its repairs still exist', () => {
  const { entries, problems } = new Journal(`${STORED}/journal-2`).list();
  const summary = entries.map(({ repair, plan }) => [repairNamed(repair).name, ...plan.steps.map(({ role }) => role)]);
  expect([problems, summary]).toEqual([
    [],
    [
      ['abort-upgrade', 'change', 'change'],
      ['replace-machine', 'change'],
      ['retrigger-addon', 'change', 'nudge'],
      ['migrate-stored-version', 'touch', 'touch', 'change'],
    ],
  ]);
});

test('an entry of format 2 changes only its number', () => {
  const { entries } = new Journal(`${STORED}/journal-2`).list();
  const stored = entries.map(({ id }) => JSON.parse(fs.readFileSync(`${STORED}/journal-2/${id}.json`, 'utf8')));
  expect(entries).toEqual(stored.map((entry) => ({ ...entry, formatVersion: 3 })));
  expect(entries).toHaveLength(4);
});

test('a journal of format 3 opens', () => {
  const { entries, problems } = new Journal(`${STORED}/journal-3`).list();
  expect([problems, entries.map(({ repair }) => repairNamed(repair).name)]).toEqual([
    [],
    ['reapply-addon', 'migrate-stored-version'],
  ]);
  expect(entries[1].plan.steps.some(({ keepManagersOf }) => keepManagersOf)).toBe(true);
});

test.each([
  ['bundle-2.json', 'addon-apply-failed'],
  ['bundle-3-charts.json', 'addon-drifted'],
  ['bundle-3-cloud.json', 'cloud-credential-rejected'],
])('%s gives its finding', async (file, code) => {
  const { findings } = (await plugin(`doctor -f ${STORED}/${file} -o json`)).json();
  expect(findings.map((finding) => finding.code)).toContain(code);
});

test('a record of format 1 can be continued', () => {
  const { earlier } = findPlace(fs.readFileSync(`${STORED}/record-1.md`, 'utf8'), 'upgrade team-a/web');
  expect(earlier.clusters).toMatchObject([{ from: { version: 'v1.31.2' } }]);
});
