// A field whose value cannot be computed holds a marker made of everything that the value depends on. So a patch
// that both classes share, and that reads the same variables, still compares as equal.

const PREFIX = 'kubectl-cso/unknown-value:';

export const unknownValue = (...inputs: unknown[]): string => PREFIX + JSON.stringify(inputs);

export const holdsUnknown = (value: unknown): boolean => JSON.stringify(value ?? null).includes(PREFIX);
