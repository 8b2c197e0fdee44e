import { setImmediate as everythingHasRun } from 'node:timers/promises';

export const START = Date.parse('2026-03-01T12:00:00Z');
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

/** Time that passes only when everyone is waiting. */
export class Clock {
  now = START;
  #timers = [];

  at(time, action) {
    const index = this.#timers.findLastIndex((timer) => timer.time <= time) + 1;
    this.#timers.splice(index, 0, { time, action });
  }

  sleep(ms) {
    return new Promise((resolve) => this.at(this.now + Math.max(ms, 0), resolve));
  }

  /** Lets time pass until `work` has ended. */
  async run(work) {
    let isOver = false;
    const result = work.finally(() => (isOver = true));
    result.catch(() => {});
    for (await everythingHasRun(); !isOver; await everythingHasRun()) {
      const { time, action } = this.#timers.shift();
      if (time > START + 24 * 60 * MINUTE) throw new Error('it has not ended within a day');
      this.now = Math.max(this.now, time);
      action();
    }
    return result;
  }
}
