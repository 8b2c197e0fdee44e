/** A state in which `code` is the one alarm. By default it is an error, and the root cause of a stuck cluster. */
export const fires = (code, story, change, expected = {}) => ({
  code,
  story,
  change,
  fires: true,
  severity: 'error',
  state: 'stuck',
  says: [],
  beside: [],
  ...expected,
});

/** A state that looks like `code` and is not. `instead` lists the alarms that it does raise. */
export const silent = (code, story, change, expected = {}) => ({
  code,
  story,
  change,
  fires: false,
  instead: [],
  ...expected,
});

export const both =
  (...changes) =>
  (w) =>
    changes.forEach((change) => change(w));

export const HELD = { severity: 'warning', state: 'held' };
export const IDLE_WARNING = { severity: 'warning', state: 'settled' };
export const IDLE_ERROR = { state: 'settled' };
/** For what Cluster API 1.8 does not show. */
export const FROM_1_9 = { flavours: ['v1beta1', 'v1beta2'] };
