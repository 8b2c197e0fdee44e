import { expect, test } from 'vitest';
import { decideStop, REFUSED, SETTLE } from '../../src/workflows/wait/stop-policy';

const complete = (edits = '1') => ({ is: 'complete', of: edits, mustLast: SETTLE });
const stuck = (patience = 0, cause = 'a') => ({ is: 'stuck', of: cause, mustLast: patience });
const unfinished = undefined;
const refused = REFUSED;

/** Each look is [seconds, ending, 'list' if it came from new lists]. */
function actions(...looks) {
  let seen;
  return looks
    .map(([seconds, ending, how]) => {
      const decision = decideStop(seen, ending, how === 'list', seconds * 1000);
      seen = decision.seen;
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
