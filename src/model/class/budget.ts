// Bounds the work that a class can cause. Its templates and schemas are programs, and run on the event loop.
import { cannotEvaluate, OverLimit } from './errors';
import { isUnknown } from './unknown-value';

export const MAX_DEPTH = 100;
const MAX_SIZE = 2 ** 20;
const CHARACTERS_PER_STEP = 64;

/** For one template or variable, and for everything that a class renders for one cluster. */
export const STEPS = { one: 100_000, all: 1_000_000 };

export function ensureDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new OverLimit(`it is nested more than ${MAX_DEPTH} levels deep`);
}

/** Call it before building a text or a list whose size is a product of its inputs. */
export function ensureSize(size: number): void {
  if (size > MAX_SIZE) throw new OverLimit('it makes a value of more than 1 MiB');
}

export function known<T>(value: T): T {
  return isUnknown(value) ? cannotEvaluate('it reads a value that is not known before the upgrade') : value;
}

export class Budget {
  private spent = 0;

  constructor(
    private readonly steps = STEPS.one,
    private readonly whole?: Budget,
  ) {}

  spend(steps: number): void {
    this.whole?.spend(Math.min(steps, this.steps));
    this.spent += steps;
    if (this.spent > this.steps) throw new OverLimit(`it takes more than ${this.steps.toLocaleString('en')} steps`);
  }

  spendOnText(length: number): void {
    ensureSize(length);
    this.spend(1 + length / CHARACTERS_PER_STEP);
  }

  /** Pays for one pass over a value. A part that it holds twice counts twice. */
  spendOn(value: unknown, depth = 0): void {
    ensureDepth(depth);
    this.spendOnText(typeof value === 'string' ? known(value).length : 0);
    if (typeof value !== 'object' || value === null) return;
    for (const [key, item] of Object.entries(value)) {
      this.spend(key.length / CHARACTERS_PER_STEP);
      this.spendOn(item, depth + 1);
    }
  }
}
