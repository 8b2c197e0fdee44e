import fs from 'node:fs';
import { at, list, numberAt, text, time } from '../../inventory/fields';
import { findKind, groupOf } from '../../inventory/kinds';
import { fileProblem, usageError } from '../../util/errors';
import type { Plan } from '../engine/plan';
import { migrateFormat1 } from './format-1';

export const JOURNAL_FORMAT = 2;

const STATES = ['pending', 'verified', 'failed', 'superseded', 'undoing', 'undone'] as const;

/** One file of the journal. docs/repairs.md describes it, and every released format must keep opening. */
export interface Entry {
  formatVersion: typeof JOURNAL_FORMAT;
  id: string;
  time: string;
  server: string;
  context: string | null;
  /** `pending` until the outcome is known, and so also after a kill or a timeout. */
  state: (typeof STATES)[number];
  /** The name of the repair that verifies and undoes it. */
  repair: string;
  plan: Plan;
  /** How many steps have begun. The last of them may not have arrived, and touches after it may have. */
  started: number;
}

const hasTexts = (value: unknown, fields: string[]) => fields.every((field) => text(value, field));
const areGoals = (goals: unknown) => Array.isArray(goals) && goals.every((goal) => text(goal, 'type'));

function isWrite(write: unknown): boolean {
  const verb = text(write, 'verb');
  return verb === 'delete' || Boolean(verb === 'patch' ? at(write, 'patch') : verb === 'create' && at(write, 'object'));
}

function isStep(step: unknown): boolean {
  const kind = findKind(text(step, 'target.kind') ?? '', groupOf(text(step, 'target.apiVersion') ?? ''));
  return (
    kind !== undefined &&
    hasTexts(step, ['role', 'target.name']) &&
    isWrite(at(step, 'write')) &&
    (at(step, 'inverse') === undefined || isWrite(at(step, 'inverse'))) &&
    Array.isArray(at(step, 'changes')) &&
    list(step, 'changes').every((change) => text(change, 'field')) &&
    areGoals(at(step, 'goals') ?? [])
  );
}

function isEntry(value: unknown): value is Entry {
  const steps = list(value, 'plan.steps');
  return (
    numberAt(value, 'formatVersion') === JOURNAL_FORMAT &&
    hasTexts(value, ['id', 'server', 'repair', 'plan.code', 'plan.title', 'plan.irreversible']) &&
    STATES.some((state) => state === at(value, 'state')) &&
    time(value, 'time') !== undefined &&
    typeof at(value, 'started') === 'number' &&
    Array.isArray(at(value, 'plan.consequences')) &&
    areGoals(at(value, 'plan.goals')) &&
    steps.length > 0 &&
    steps.every(isStep)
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
  const entry = format === 1 ? migrateFormat1(stored) : stored;
  if (!isEntry(entry)) throw usageError(`journal entry ${file} is damaged`);
  return entry;
}
