import fs from 'node:fs';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { CODES } from '../../src/findings';
import { FLAVOURS, world } from '../fixtures/world';
import { alarms, doctor } from '../support/judge';
import { preflight } from '../support/preflight';
import { DOCTOR_CASES, PREFLIGHT_CASES } from './all';
import { PROVIDER_CASES } from './providers';

const isValid = new Ajv({ allowUnionTypes: true }).compile(
  JSON.parse(fs.readFileSync('docs/report.schema.json', 'utf8')),
);

function expectFindings(report, { code, fires, severity, says, beside, instead, count, notEvenInfo, reason }) {
  expect(isValid(JSON.parse(JSON.stringify(report))), JSON.stringify(isValid.errors)).toBe(true);
  const found = report.findings.filter((finding) => finding.code === code);
  expect(alarms(report).sort()).toEqual((fires ? [...(severity === 'info' ? [] : [code]), ...beside] : instead).sort());
  if (notEvenInfo) expect(found).toEqual([]);
  if (!fires) return;
  expect(found[0].severity).toBe(severity);
  expect(found[0].evidence).not.toEqual([]);
  expect(report.exitCode).toBe(severity === 'error' ? 1 : 0);
  if (reason) expect(found[0].reason).toBe(reason);
  if (count) expect(found).toHaveLength(count);
  for (const words of says) expect(JSON.stringify(found)).toContain(words);
}

const titled = (cases, flavour) =>
  cases
    .filter(({ flavours = FLAVOURS }) => flavours.includes(flavour))
    .map((item) => [`${item.code} ${item.fires ? 'fires' : 'is silent'}: ${item.story}`, item]);

describe.each(FLAVOURS)('on %s', (flavour) => {
  test.each(titled(DOCTOR_CASES, flavour))('%s', (_, item) => {
    const report = doctor(world(flavour, item.change));
    expectFindings(report, item);
    const [{ state, rootCause }] = report.clusters;
    if (item.state) expect(state).toBe(item.state);
    if (item.fires) expect(rootCause).toBe(state === 'stuck' || state === 'held' ? item.code : null);
  });

  test.each(titled(PREFLIGHT_CASES, flavour))('before an upgrade, %s', (_, item) => {
    const report = preflight(world(flavour, item.change), item.to, item);
    expectFindings(report, item);
    expect(report.target.patch !== null).toBe(report.exitCode === 0);
  });
});

test.each(CODES)('%s has a case where it fires and one where it is silent', (code) => {
  const kinds = [...DOCTOR_CASES, ...PREFLIGHT_CASES, ...PROVIDER_CASES]
    .filter((item) => item.code === code)
    .map(({ fires }) => fires);
  expect(new Set(kinds)).toEqual(new Set([true, false]));
});
