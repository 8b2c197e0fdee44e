// A record in its file: Markdown between two comments, of which the second holds the data for a later run.
import { gunzipSync, gzipSync } from 'node:zlib';
import type { UpgradeRecord } from '../../contract/record';
import { at, text } from '../../inventory/fields';
import { allPrintable } from '../../output/escape';
import { recordLines, type RecordPage } from '../../output/record';
import { shortened } from '../../output/shorten';
import { EXIT } from '../../util/errors';

const RECORD_FORMAT = 1;
const BEGIN = '<!-- kubectl cso record -->';
const END = /^<!-- kubectl cso record, format (\d+), for a run that continues it: ([\w+/=]*) -->(?:\r?\n|$)/gm;
const LARGEST_DATA = 256 * 1024 * 1024;

/** A file's text, cut where this run's record goes. */
export interface RecordPlace {
  before: string;
  after: string;
  earlier?: UpgradeRecord;
}

function decode(data: string): unknown {
  try {
    return JSON.parse(gunzipSync(Buffer.from(data, 'base64'), { maxOutputLength: LARGEST_DATA }).toString());
  } catch {
    // Someone has edited the comment. That record stays as it is, and a new one begins.
    return undefined;
  }
}

/** A run continues the last record of the same `subject` if that has not ended well. Otherwise it appends a new one. */
export function findPlace(content: string, subject: string): RecordPlace {
  const ends = [...content.matchAll(END)].filter(([, format]) => Number(format) === RECORD_FORMAT);
  const last = ends
    .map((end) => ({ end, data: decode(end[2] ?? '') }))
    .findLast(({ data }) => text(data, 'subject') === subject);
  const begin = last ? content.lastIndexOf(BEGIN, last.end.index) : -1;
  const earlier = at(last?.data, 'record') as UpgradeRecord | undefined;
  const isOwnBegin = !ends.some(({ index }) => index > begin && index < (last?.end.index ?? 0));
  if (!last || !earlier || begin < 0 || !isOwnBegin || earlier.runs.at(-1)?.exitCode === EXIT.ok) {
    return { before: content && `${content.trimEnd()}\n\n`, after: '' };
  }
  return { before: content.slice(0, begin), after: content.slice(last.end.index + last.end[0].length), earlier };
}

export function withRecord({ before, after }: RecordPlace, subject: string, page: RecordPage): string {
  const data = gzipSync(JSON.stringify({ subject, record: page.record })).toString('base64');
  const end = `<!-- kubectl cso record, format ${RECORD_FORMAT}, for a run that continues it: ${data} -->`;
  return `${before}${[BEGIN, '', ...recordLines(allPrintable(shortened(page))), '', end].join('\n')}\n${after}`;
}
