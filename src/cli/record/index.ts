import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { ExitCode } from '../../contract/common';
import type { RunRecord, UpgradeRecord } from '../../contract/record';
import type { RecordPage } from '../../output/record';
import { fileProblem, usageError } from '../../util/errors';
import { writeAtomically } from '../../util/files';
import { SECOND } from '../../util/time';
import { Timeline, type Listener } from '../../workflows/history/timeline';
import type { Flags } from '../flags';
import type { recordOption, ScopeOptions } from '../options';
import type { Connected } from '../source';
import { notice } from '../terminal/print';
import { findPlace, withRecord } from './stored';

type RecordOptions = ScopeOptions & Flags<typeof recordOption>;

/** A fleet's record is large, so it is written at most this often. */
const SAVE_PAUSE = SECOND;
/** Without an event it is still written this often, so that a killed run shows how long it watched. */
const HEARTBEAT = 30 * SECOND;

/** An arbitrary uid in a container has no account. */
function localAccount(): string | null {
  try {
    return os.userInfo().username;
  } catch {
    return null;
  }
}

/** The timeline of a run, which with `--record` is also written to a file as the run goes. */
export class Recording {
  readonly timeline: Timeline;
  private readonly who: RunRecord['who'];
  private readonly subject: string;
  /** Absent without `--record`, and for a pipe or a device, which gets the record once, at the end. */
  private readonly file?: { path: string; mode: number };
  private timer?: NodeJS.Timeout;
  private isDueSoon = false;
  private hasWarned = false;

  constructor(
    private readonly title: string,
    { management: { connection, api }, scope }: Connected,
    private readonly options: RecordOptions,
    view: Listener,
  ) {
    const { serverName: server, context = null } = connection;
    this.who = { user: localAccount(), context, impersonating: options.as ?? null, server };
    this.subject = JSON.stringify([title, server, scope.namespace, scope.name, scope.selector]);
    this.file = options.record === undefined ? undefined : openFile(options.record);
    const earlier = this.file && findPlace(fs.readFileSync(this.file.path, 'utf8'), this.subject).earlier;
    this.timeline = new Timeline([view, { event: () => this.saveSoon() }], () => api.now(), earlier);
  }

  begin(): void {
    if (this.file) this.save({ title: this.title, record: this.timeline.record(this.who) }, HEARTBEAT);
  }

  end(result: string, exitCode: ExitCode, remarks: Pick<RecordPage, 'left' | 'notes'> = {}): UpgradeRecord {
    const record = this.timeline.record(this.who, { result, exitCode });
    this.isDueSoon = true;
    clearTimeout(this.timer);
    if (this.options.record !== undefined && this.save({ title: this.title, record, ...remarks })) {
      notice(`The record is in ${this.options.record}.`);
    }
    return record;
  }

  private saveSoon(): void {
    if (!this.file || this.isDueSoon) return;
    this.isDueSoon = true;
    this.schedule(SAVE_PAUSE);
  }

  private schedule(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.isDueSoon = false;
      this.begin();
    }, ms).unref();
  }

  /** It reads the file again each time, so that what a person has added meanwhile stays. */
  private save(page: RecordPage, nextIn?: number): boolean {
    const { file, subject, options } = this;
    if (nextIn) this.schedule(nextIn);
    try {
      if (!file) fs.appendFileSync(String(options.record), withRecord({ before: '', after: '' }, subject, page));
      else {
        const place = findPlace(fs.readFileSync(file.path, 'utf8'), subject);
        // Not its owner: a colleague may have begun the record, and only root can give a file away.
        writeAtomically(file.path, withRecord(place, subject, page), { mode: file.mode });
      }
      return true;
    } catch (error) {
      if (!this.hasWarned) {
        notice(`Warning: cannot write the record to ${String(options.record)}: ${fileProblem(error)}`);
      }
      this.hasWarned = true;
      return false;
    }
  }
}

/** Finds out before an hour of waiting that the record cannot be written. It keeps what the file holds. */
function openFile(file: string): { path: string; mode: number } | undefined {
  try {
    fs.appendFileSync(file, '');
    const stats = fs.statSync(file);
    if (!stats.isFile()) return undefined;
    const real = fs.realpathSync(file);
    fs.accessSync(path.dirname(real), fs.constants.W_OK);
    return { path: real, mode: stats.mode };
  } catch (error) {
    throw usageError(`cannot write ${file}: ${fileProblem(error)}`);
  }
}
