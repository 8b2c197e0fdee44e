// A field whose value cannot be computed holds a marker made of everything that the value depends on. So a patch
// that both classes share, and that reads the same variables, still compares as equal.
import { createHash } from 'node:crypto';

const PREFIX = 'kubectl-cso/unknown-value:';

export const unknownValue = (...inputs: unknown[]): string =>
  PREFIX + createHash('sha256').update(JSON.stringify(inputs)).digest('hex');

export const isUnknown = (value: unknown): boolean => typeof value === 'string' && value.startsWith(PREFIX);

export const holdsUnknown = (value: unknown): boolean => JSON.stringify(value ?? null).includes(PREFIX);
