// The full text output for each finding, which its page in docs/findings quotes. `npm run snapshots` refreshes both.
// CODE.yaml was recorded from the real controllers and trimmed; its first line is the command to run on it.
// A code without a recording is shown on its first test case.
import fs from 'node:fs';
import { Chalk } from 'chalk';
import { afterEach, expect, test, vi } from 'vitest';
import { CODES } from '../../src/findings';
import { renderReport } from '../../src/output/render';
import { DOCTOR_CASES, PREFLIGHT_CASES } from '../findings/all';
import { PROVIDER_CASES } from '../findings/providers';
import { FLAVOURS, world } from '../fixtures/world';
import { plugin } from '../support/cli';
import { alarms, doctor } from '../support/judge';
import { preflight } from '../support/preflight';
import { providers } from '../support/providers';

const WIDTH = 100;

afterEach(() => vi.useRealTimers());

async function fromRecording(file) {
  const [, command] = /^# kubectl cso (.*)/.exec(fs.readFileSync(file, 'utf8'));
  const { stdout } = await plugin(`${command} -f ${file}`, { env: { COLUMNS: String(WIDTH) } });
  return stdout;
}

function fromTestCase(code) {
  // A day in the past, so that the fixtures' certificates, which are made now, have not expired.
  vi.useFakeTimers({ now: Date.parse('2026-03-01T12:00:00Z'), toFake: ['Date'] });
  const item = [...DOCTOR_CASES, ...PREFLIGHT_CASES, ...PROVIDER_CASES].find(
    (candidate) => candidate.code === code && candidate.fires,
  );
  const w = world((item.flavours ?? FLAVOURS).at(-1), item.change);
  const run = PREFLIGHT_CASES.includes(item) ? preflight : PROVIDER_CASES.includes(item) ? providers : undefined;
  const report = run ? run(w, item.to, item) : doctor(w);
  expect(alarms(report).filter((other) => other !== code)).toEqual(item.beside);
  return renderReport(report, 'text', { color: new Chalk({ level: 0 }), width: WIDTH });
}

const HEALTHY = fs.readdirSync('test/examples').filter((name) => /^healthy-.*\.yaml$/.test(name));

test.each(HEALTHY)('%s raises nothing', async (file) => {
  const output = await fromRecording(`test/examples/${file}`);
  expect(output).not.toMatch(/(error|warning)\[/);
  await expect(output).toMatchFileSnapshot(file.replace('.yaml', '.txt'));
});

test.each(CODES)('%s', async (code) => {
  const recording = `test/examples/${code}.yaml`;
  const output = fs.existsSync(recording) ? await fromRecording(recording) : fromTestCase(code);
  expect(output).toContain(`[${code}]`);
  await expect(output).toMatchFileSnapshot(`${code}.txt`);
});
