import { expect, test } from 'vitest';
import { decideStop } from '../../src/workflows/wait/stop-policy';

const complete = (edits = '1') => ({ status: 'complete', edits });
const stuck = (patience = 0, cause = 'a') => ({ status: 'stuck', cause, patience });
const unfinished = { status: 'unfinished' };
const refused = { status: 'refused' };

/** Each look is [seconds, sighting, 'list' if it came from new lists]. */
function actions(...looks) {
  let streak;
  return looks
    .map(([seconds, sighting, how]) => {
      const decision = decideStop(streak, { sighting, isListed: how === 'list', now: seconds * 1000 });
      streak = decision.streak;
      return decision.action;
    })
    .join(' ');
}

test.each([
  [
    'complete must last, and a list confirms it',
    [
      [0, complete()],
      [4, complete()],
      [5, complete()],
      [5, complete(), 'list'],
    ],
    'continue continue list stop',
  ],
  [
    'an edit starts the count again',
    [
      [0, complete()],
      [5, complete('2')],
      [9, complete('2')],
    ],
    'continue continue continue',
  ],
  [
    'a watch that lags ends nothing',
    [
      [0, complete()],
      [5, complete()],
      [5, unfinished, 'list'],
      [6, complete()],
    ],
    'continue list continue continue',
  ],
  [
    'a stuck upgrade ends at the next list',
    [
      [0, stuck()],
      [0, stuck(), 'list'],
    ],
    'list stop',
  ],
  [
    'a cause that may be gone gets its retry',
    [
      [0, stuck(20_000)],
      [19, stuck(20_000)],
      [20, stuck(20_000)],
      [20, stuck(20_000), 'list'],
    ],
    'continue continue list stop',
  ],
  [
    'and is forgotten once it has gone',
    [
      [0, stuck(20_000)],
      [10, unfinished],
      [25, stuck(20_000)],
    ],
    'continue continue continue',
  ],
  [
    'another cause gets its own time',
    [
      [0, stuck(20_000)],
      [25, stuck(20_000, 'b')],
    ],
    'continue continue',
  ],
  [
    'a refusal must last',
    [
      [0, refused],
      [29, refused],
      [30, refused],
      [30, refused, 'list'],
    ],
    'continue continue list stop',
  ],
  [
    'a refusal that only lists meet is not forgotten because the watches go on',
    [
      [0, refused, 'list'],
      [1, complete()],
      [30, refused, 'list'],
    ],
    'continue list stop',
  ],
])('%s', (_, looks, expected) => {
  expect(actions(...looks)).toBe(expected);
});
