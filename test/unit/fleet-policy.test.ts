import { expect, test } from 'vitest';
import { afterCheck, failuresAllowed, nextStep } from '../../src/workflows/upgrade/fleet-policy';

const NOW = 1_000_000;
const RULES = { concurrency: 2, soak: 0, maxFailures: 0, verifies: false };
const done = { phase: 'arrived', arrivedAt: 0, checkedAt: NOW };
const waiting = { phase: 'waiting' };
const following = { phase: 'following' };

/** The members are named a, b, c and so on. The first is the canary, and the others are in wave 1 unless they say otherwise. */
function step(members, rules = {}, hasPlatformFault = false) {
  const named = members.map((member, index) => ({ key: 'abcd'[index], wave: index && 1, ...member }));
  const next = nextStep({ members: named, hasPlatformFault }, { ...RULES, ...rules }, NOW);
  return [next.do, next.key ?? next.keys?.join('')].filter(Boolean).join(' ');
}

test.each([
  ['the canary goes first', [waiting, waiting], {}, 'start a'],
  ['and alone', [following, waiting], {}, 'wait'],
  ['also when a later cluster was started by hand', [waiting, following], {}, 'wait'],
  ['then as many as the concurrency allows', [done, following, waiting], {}, 'start c'],
  ['and no more', [done, following, following, waiting], {}, 'wait'],
  ['one start at a time, so that a refusal is known first', [done, { phase: 'starting' }, waiting], {}, 'wait'],
  [
    'nothing starts beside a cluster that may have failed',
    [done, { ...following, isInDoubt: true }, waiting],
    {},
    'wait',
  ],
  [
    'a cluster that is at the target is checked first, in any wave',
    [waiting, { phase: 'arrived' }],
    {},
    'check-health b',
  ],
  [
    'an old check of the canary lets nothing start',
    [{ ...done, checkedAt: NOW - 60_000 }, waiting],
    {},
    'check-health a',
  ],
  [
    'nor does one from before the last hop ended',
    [{ ...done, isCheckOutdated: true }, done, waiting],
    {},
    'check-health a',
  ],
  ['an unsettled canary holds the run', [{ ...done, unsettledSince: NOW }, waiting], {}, 'wait'],
  ['the next wave waits for the whole of this one', [done, following, { ...waiting, wave: 2 }], {}, 'wait'],
  ['a soak counts from the arrival', [{ ...done, arrivedAt: NOW - 1 }, waiting], { soak: 10 }, 'soak'],
  [
    'and ends with a check',
    [{ ...done, arrivedAt: NOW - 20, checkedAt: NOW - 15 }, waiting],
    { soak: 10 },
    'check-health a',
  ],
  ['the last wave soaks too', [done, { ...done, arrivedAt: NOW }], { soak: 10 }, 'soak'],
  ['a run ends with a check of all', [{ ...done, isCheckOutdated: true }, done], {}, 'check-health a'],
  ['a failed canary halts whatever the budget', [{ phase: 'failed' }, waiting], { maxFailures: 5 }, 'end'],
  ['another failure within the budget does not', [done, { phase: 'failed' }, waiting], { maxFailures: 1 }, 'start c'],
  ['a halted run follows what is under way', [done, { phase: 'failed' }, following, waiting], {}, 'wait'],
  ['after the window nothing starts', [done, waiting], { notAfter: NOW - 1 }, 'end'],
  [
    'a soak that outlasts the window is left to the next run',
    [{ ...done, arrivedAt: NOW }, waiting],
    { soak: 10, notAfter: NOW + 5 },
    'end',
  ],
  ['an arrival is tested', [done, waiting], { verifies: true }, 'verify a'],
  ['and again after its soak', [{ ...done, verifiedAt: 5 }, waiting], { verifies: true, soak: 10 }, 'verify a'],
  [
    'but not twice if the soak was over',
    [{ ...done, verifiedAt: 15 }, waiting],
    { verifies: true, soak: 10 },
    'start b',
  ],
])('%s', (_, members, rules, expected) => {
  expect(step(members, rules)).toBe(expected);
});

test('a platform fault halts the run', () => {
  expect(step([done, waiting], {}, true)).toBe('end');
});

test('a percentage of failures is rounded down', () => {
  expect([failuresAllowed('50%', 3), failuresAllowed('2', 100)]).toEqual([1, 2]);
});

test('what may pass fails once it has outlasted the patience, and a first soak begins with health', () => {
  const first = afterCheck({ key: 'a', wave: 0, phase: 'arrived', arrivedAt: 0 }, 'unsettled', 100, 50);
  expect(afterCheck(first, 'unsettled', 149, 50).phase).toBe('arrived');
  expect(afterCheck(first, 'unsettled', 150, 50).phase).toBe('failed');
  expect(afterCheck(first, 'healthy', 120, 50)).toMatchObject({ arrivedAt: 120, unsettledSince: undefined });
});
