import { MAX_DEPTH, tooDeep } from '../../kube/yaml';
import { usageError } from '../../util/errors';

/** Node cannot hold a string longer than 512 MiB. */
export const MAX_BYTES = 500 * 1024 * 1024;
/** YAML aliases may make a document this many times as large as its text. */
const MAX_EXPANSION = 10;
const ALWAYS_ALLOWED = 5_000_000;

export function tooLarge(file: string) {
  return usageError(
    `${file} is larger than the limit of ${MAX_BYTES / 1024 / 1024} MiB`,
    'Split it, for example by namespace, and pass the folder.',
  );
}

/** Refuses a document that is nested too deeply, or whose aliases make it huge. */
export function checkShape(document: unknown, textLength: number, place: string): void {
  let budget = textLength * MAX_EXPANSION + ALWAYS_ALLOWED;
  const visit = (value: unknown, depth: number): void => {
    budget -= typeof value === 'string' ? value.length + 1 : 1;
    if (budget < 0) throw usageError(`${place}: its YAML aliases expand to more than ${MAX_EXPANSION} times its size`);
    if (typeof value !== 'object' || value === null) return;
    if (depth >= MAX_DEPTH) throw tooDeep(place);
    for (const item of Object.values(value)) visit(item, depth + 1);
  };
  visit(document, 0);
}
