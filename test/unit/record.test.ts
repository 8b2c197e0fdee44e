import { expect, test } from 'vitest';
import { findPlace, withRecord } from '../../src/cli/record/stored';
import { Timeline } from '../../src/workflows/history/timeline';
import { controlPlaneRolling, upgraded, workersRolling } from '../fixtures/upgrade';
import { OLD, V1, world } from '../fixtures/world';
import { diagnosisOf } from '../support/judge';

const WHO = { user: 'ci', context: 'prod', impersonating: null, server: 'https://example.org' };
const SUBJECT = 'the same command';

/** One run that sees these states, a minute apart. Returns the file's new content. */
function run(content, minute, worlds, end?) {
  let now = Date.parse('2026-03-01T12:00:00Z') + minute * 60_000;
  const place = findPlace(content, SUBJECT);
  const timeline = new Timeline([], () => now, place.earlier);
  for (const w of worlds) {
    timeline.observe(diagnosisOf(w));
    now += 60_000;
  }
  return withRecord(place, SUBJECT, { title: 'Upgrade to 1.31', record: timeline.record(WHO, end) });
}

const [idle, rolling, done] = [() => {}, (w) => controlPlaneRolling(w, 1), upgraded].map((change) =>
  world('v1beta2', change),
);
const FINISHED = { result: '1 cluster: 1 upgraded.', exitCode: 0 };

test('a run continues the record of a killed one, and gives no time that nobody saw', () => {
  const killed = run('# CHG-1\n', 0, [idle, rolling, rolling]);
  expect(killed).toContain('**Result:** Not finished');
  const text = run(`${killed}\nApproved.\n`, 60, [done], FINISHED);
  expect(text.match(/^# .*/gm)).toEqual(['# CHG-1', '# Upgrade to 1.31']);
  expect(text).toMatch(/\*\*Result:\*\* 1 cluster: 1 upgraded[^]*went from v1.31.2 [^]* with 3 machines replaced/);
  expect(text).toContain('| control plane | 2026-03-01T12:01:00Z | more than 60s; no run saw its end |');
  expect(text).toContain('  control plane 1-31-v2 :done, 2026-03-01 12:01:00, 2026-03-01 12:02:00');
  expect(text).toMatch(
    /It was killed after this entry[^]*Exit code 0[^]*before 2026-03-01T13:00:00Z[^]*\nApproved.\n$/,
  );
});

test('a step that began before the run has no start', () => {
  expect(run('', 0, [rolling, done], FINISHED)).toContain(
    '| before 2026-03-01T12:00:00Z | more than 60s; no run saw its start |',
  );
});

test.each([
  ['ended well', (text) => text, FINISHED],
  ['has damaged data', (text) => text.replace(/it: \w/, 'it: '), undefined],
])('a record that %s stays, and a new one follows', (_, edit, end) => {
  const first = edit(run('', 0, [done], end));
  expect(run(first, 5, [done], FINISHED).startsWith(first)).toBe(true);
});

test('a record that was saved with CRLF is continued', () => {
  expect(findPlace(run('', 0, [rolling]).replaceAll('\n', '\r\n'), SUBJECT).earlier.runs).toHaveLength(1);
});

test('the class that a record starts from has the version that it names', () => {
  const change = (w) => workersRolling(w, 1);
  const timeline = new Timeline([], () => 0);
  timeline.observe(diagnosisOf(world('v1beta2', change)));
  expect(timeline.record(WHO).clusters[0].from).toEqual({ class: V1, version: OLD });
});
