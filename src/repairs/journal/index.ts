import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Connection } from '../../kube/connection/connection';
import { EXIT, fileProblem, systemCode, usageError, UserError } from '../../util/errors';
import { writeAtomically } from '../../util/files';
import { inXdg } from '../../util/home';
import { compactTime } from '../../util/time';
import { didYouMean } from '../../util/words';
import type { Plan } from '../engine/plan';
import { JOURNAL_FORMAT, readEntry, type Entry } from './entry';

const SET_STATE_HOME = 'Set XDG_STATE_HOME to a directory that you can write to.';

/** One JSON file for each repair. Without a home directory it is empty, and cannot be written. */
export class Journal {
  constructor(private readonly location = inXdg('XDG_STATE_HOME', 'kubectl-cso', 'journal')) {}

  get folder(): string {
    if (this.location) return this.location;
    throw new UserError('there is no place for the journal, because HOME is not set', EXIT.problems, SET_STATE_HOME);
  }

  /** A new entry, not yet on disk. */
  draft(repair: string, plan: Plan, { serverName, context }: Connection, now: number): Entry {
    return {
      formatVersion: JOURNAL_FORMAT,
      id: `${compactTime(now)}-${randomBytes(3).toString('hex')}`,
      time: new Date(now).toISOString(),
      server: serverName,
      context: context ?? null,
      state: 'pending',
      repair,
      started: 0,
      plan,
    };
  }

  /** Saves an entry before a write. If this throws, the write must not be sent. */
  record(entry: Entry): Entry {
    const { folder } = this;
    try {
      this.save(entry);
    } catch (error) {
      const effect = entry.started > 1 ? 'the remaining writes were not sent' : 'nothing was changed';
      const message = `the journal in ${folder} cannot be written, so ${effect}: ${fileProblem(error)}`;
      throw new UserError(message, EXIT.problems, SET_STATE_HOME);
    }
    return entry;
  }

  /** Saves an outcome. If that fails nothing is lost, because `undo` and a second run look at the objects. */
  update(entry: Entry): Entry {
    try {
      this.save(entry);
    } catch (error) {
      if (!systemCode(error)) throw error;
    }
    return entry;
  }

  /** For an entry whose first write the server turned down. */
  discard(entry: Entry): void {
    fs.rmSync(this.fileOf(entry.id), { force: true });
  }

  ids(): string[] {
    if (!this.location) return [];
    try {
      return fs
        .readdirSync(this.location)
        .filter((name) => /^[^.].*\.json$/.test(name))
        .map((name) => path.parse(name).name);
    } catch (error) {
      if (systemCode(error) === 'ENOENT' || systemCode(error) === 'ENOTDIR') return [];
      throw usageError(`cannot read the journal in ${this.location}: ${fileProblem(error)}`, SET_STATE_HOME);
    }
  }

  read(id: string): Entry {
    const file = this.fileOf(id);
    const ids = this.ids();
    if (ids.includes(id)) return readEntry(file);
    throw usageError(
      `the journal has no entry "${id}"`,
      didYouMean(id, ids) ?? '`kubectl cso undo` lists the entries.',
    );
  }

  /** All entries, oldest first, and what is wrong with those that cannot be read. */
  list(): { entries: Entry[]; problems: string[] } {
    const entries: Entry[] = [];
    const problems: string[] = [];
    for (const id of this.ids()) {
      try {
        entries.push(readEntry(this.fileOf(id)));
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
