import fs from 'node:fs';
import Ajv, { type ValidateFunction } from 'ajv';
import { numberAt, record, time } from '../../inventory/fields';
import { findKind, groupOf } from '../../inventory/kinds';
import { fileProblem, usageError } from '../../util/errors';
import type { Plan } from '../engine/plan';
import schema from './entry.schema.json';
import { migrateFormat1 } from './format-1';

export const JOURNAL_FORMAT = 3;

/** One file of the journal. docs/repairs.md describes it, and every released format must keep opening. */
export interface Entry {
  formatVersion: typeof JOURNAL_FORMAT;
  id: string;
  time: string;
  server: string;
  context: string | null;
  /** `pending` until the outcome is known, and so also after a kill or a timeout. */
  state: 'pending' | 'verified' | 'failed' | 'superseded' | 'undoing' | 'undone';
  /** The name of the repair that verifies and undoes it. */
  repair: string;
  plan: Plan;
  /** How many steps have begun. The last of them may not have arrived, and touches after it may have. */
  started: number;
}

let validate: ValidateFunction<Entry> | undefined;

function isEntry(value: unknown): value is Entry {
  validate ??= new Ajv({ meta: false, validateSchema: false, allowUnionTypes: true }).compile<Entry>(schema);
  return (
    validate(value) &&
    time(value, 'time') !== undefined &&
    value.plan.steps.length > 0 &&
    value.plan.steps.every(({ target }) => findKind(target.kind, groupOf(target.apiVersion)))
  );
}

export function readEntry(file: string): Entry {
  let stored: unknown;
  try {
    stored = JSON.parse(fs.readFileSync(file, 'utf8'));
  } catch (error) {
    const problem = error instanceof SyntaxError ? 'it is not JSON' : fileProblem(error);
    throw usageError(`cannot read journal entry ${file}: ${problem}`);
  }
  const format = numberAt(stored, 'formatVersion') ?? 0;
  if (format > JOURNAL_FORMAT) {
    throw usageError(`journal entry ${file} has format ${format}, which needs a newer version of the plugin`);
  }
  const current = format === 1 ? migrateFormat1(stored) : stored;
  // Format 3 only adds to format 2. A release that does not know `keepManagersOf` must not continue such an entry.
  const entry = format === 1 || format === 2 ? { ...record(current, ''), formatVersion: JOURNAL_FORMAT } : current;
  if (!isEntry(entry)) throw usageError(`journal entry ${file} is damaged`);
  return entry;
}
