import fs from 'node:fs';
import os from 'node:os';
import type { UpgradeRecord } from '../contract/record';
import { allPrintable } from '../output/escape';
import { recordLines, type RecordPage } from '../output/record';
import { shortened } from '../output/shorten';
import { fileProblem, usageError } from '../util/errors';
import type { Management } from './management';
import type { ScopeOptions } from './options';
import { notice } from './terminal/print';

export interface RecordOptions extends ScopeOptions {
  record?: string;
}

/** An arbitrary uid in a container has no account. */
function localAccount(): string | null {
  try {
    return os.userInfo().username;
  } catch {
    return null;
  }
}

export function whoRuns({ connection }: Management, { as }: ScopeOptions): UpgradeRecord['who'] {
  return {
    user: localAccount(),
    context: connection.context ?? null,
    impersonating: as ?? null,
    server: connection.serverName,
  };
}

/** Finds out before an hour of waiting that the record cannot be written. It keeps what the file holds. */
export function checkRecordFile({ record: file }: RecordOptions): void {
  if (file === undefined) return;
  try {
    fs.appendFileSync(file, '');
  } catch (error) {
    throw usageError(`cannot write ${file}: ${fileProblem(error)}`);
  }
}

/** Appends, so that the record of a run that halted is still there after the run that finishes. */
export function saveRecord({ record: file }: RecordOptions, page: RecordPage): void {
  if (file === undefined) return;
  try {
    fs.appendFileSync(file, `${recordLines(allPrintable(shortened(page))).join('\n')}\n\n`);
    notice(`The record is in ${file}.`);
  } catch (error) {
    notice(`Warning: cannot write the record to ${file}: ${fileProblem(error)}`);
  }
}
