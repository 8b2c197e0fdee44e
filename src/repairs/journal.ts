// One JSON file for each repair. Every format version ever released must keep opening here; docs/repairs.md describes it.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { at, numberAt, text, time } from '../inventory/fields';
import { EXIT, fileProblem, systemCode, usageError, UserError } from '../util/errors';
import { writeAtomically } from '../util/files';
import { compactTime } from '../util/time';
import { didYouMean } from '../util/words';
import type { Plan } from './plan/plan';

const JOURNAL_VERSION = 1;

export interface Entry {
  formatVersion: typeof JOURNAL_VERSION;
  id: string;
  time: string;
  server: string;
  context: string | null;
  /** `pending` until the outcome is known, and so also after a kill or a timeout. */
  state: 'pending' | 'verified' | 'failed' | 'superseded' | 'undoing' | 'undone';
  plan: Plan;
}

export function journalFolder(): string {
  const { XDG_STATE_HOME = '' } = process.env;
  return path.join(
    path.isAbsolute(XDG_STATE_HOME) ? XDG_STATE_HOME : path.join(os.homedir(), '.local', 'state'),
    'kubectl-cso',
    'journal',
  );
}

function parseEntry(file: string): Entry {
  let entry: unknown;
  try {
    entry = JSON.parse(fs.readFileSync(file, 'utf8'));
  } catch (error) {
    throw usageError(
      `cannot read journal entry ${file}: ${error instanceof SyntaxError ? 'it is not JSON' : fileProblem(error)}`,
    );
  }
  const version = numberAt(entry, 'formatVersion') ?? 0;
  if (version > JOURNAL_VERSION) {
    throw usageError(`journal entry ${file} has format ${version}, which needs a newer plugin`);
  }
  const hasTexts = [
    'id',
    'server',
    'state',
    'plan.title',
    'plan.target.apiVersion',
    'plan.target.kind',
    'plan.target.name',
    'plan.write.verb',
  ].every((field) => text(entry, field));
  const hasLists = ['changes', 'goals', 'nudge'].every((field) => Array.isArray(at(entry, `plan.${field}`)));
  if (version !== JOURNAL_VERSION || !hasTexts || !hasLists || !time(entry, 'time')) {
    throw usageError(`journal entry ${file} is damaged`);
  }
  return entry as Entry;
}

export class Journal {
  constructor(private readonly folder = journalFolder()) {}

  /** Records a repair before its write. If this throws, the write must not be sent. */
  begin(plan: Plan, server: string, context: string | undefined): Entry {
    const now = Date.now();
    const id = `${compactTime(now)}-${randomBytes(3).toString('hex')}`;
    const entry: Entry = {
      formatVersion: JOURNAL_VERSION,
      id,
      time: new Date(now).toISOString(),
      server,
      context: context ?? null,
      state: 'pending',
      plan,
    };
    return this.record(entry);
  }

  record(entry: Entry): Entry {
    try {
      this.save(entry);
    } catch (error) {
      const message = `the journal in ${this.folder} cannot be written, so nothing was changed: ${fileProblem(error)}`;
      throw new UserError(message, EXIT.problems, 'Set XDG_STATE_HOME to a directory that you can write to.');
    }
    return entry;
  }

  /** An entry that keeps its old state loses nothing: `undo` and a second run go by the object. */
  settle(entry: Entry, state: Entry['state']): void {
    try {
      this.save({ ...entry, state });
    } catch (error) {
      if (!systemCode(error)) throw error;
    }
  }

  /** For a write that the server has turned down: there is nothing to undo. */
  discard(entry: Entry): void {
    fs.rmSync(this.fileOf(entry.id), { force: true });
  }

  ids(): string[] {
    try {
      return fs
        .readdirSync(this.folder)
        .filter((name) => /^[^.].*\.json$/.test(name))
        .map((name) => path.parse(name).name);
    } catch (error) {
      if (systemCode(error) === 'ENOENT' || systemCode(error) === 'ENOTDIR') return [];
      throw usageError(`cannot read the journal in ${this.folder}: ${fileProblem(error)}`);
    }
  }

  read(id: string): Entry {
    const ids = this.ids();
    if (!ids.includes(id)) {
      throw usageError(
        `the journal has no entry "${id}"`,
        didYouMean(id, ids) ?? '`kubectl cso undo` lists the entries.',
      );
    }
    return parseEntry(this.fileOf(id));
  }

  /** All entries, oldest first. One that is damaged does not hide the others. */
  list(): { entries: Entry[]; problems: string[] } {
    const entries: Entry[] = [];
    const problems: string[] = [];
    for (const id of this.ids()) {
      try {
        entries.push(parseEntry(this.fileOf(id)));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        problems.push(error.message);
      }
    }
    return { entries: entries.sort((a, b) => Date.parse(a.time) - Date.parse(b.time)), problems };
  }

  private fileOf(id: string): string {
    return path.join(this.folder, `${id}.json`);
  }

  private save(entry: Entry): void {
    fs.mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    writeAtomically(this.fileOf(entry.id), `${JSON.stringify(entry, null, 2)}\n`);
  }
}
