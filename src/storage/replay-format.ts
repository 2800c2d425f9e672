import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { passedLimit, type JsonBudget } from '../core/json-budget';
import { t } from '../text/language';
import { Unreadable, readLimited, tooLarge } from './files';
import type { Body, Summary } from './replay-schema';

const VERSION = 1;
export const REPLAY_EXTENSION = '.replay';
const MAGIC = 'DISKETTE REPLAY';
export const MAX_REPLAY_BYTES = 16 * 2 ** 20;
export const MAX_INFLATED_BYTES = 32 * 2 ** 20;
const MAX_SUMMARY_BYTES = 2 ** 20;
/** Enough for the head of nearly every file. */
const USUAL_HEAD_BYTES = 4096;
/** Ours have a result and a medal for each level at most. The rest is room for fields that are added later. */
const SUMMARY_BUDGET: JsonBudget = { depth: 16, containers: 10_000, strings: 50_000, entries: 50_000 };
/**
 * A body is 5 deep. It has 4 objects for each level, and one for each different action. Most of its strings are the files
 * of materials, of which 32 MiB hold 250,000. Most of its entries are the 2 million numbers of the log.
 */
const BODY_BUDGET: JsonBudget = { depth: 16, containers: 20_000, strings: 600_000, entries: 3_000_000 };

/** A replay as it lies in its file, with its body still packed. */
export interface ReplayFile {
  summary: Summary;
  packedBody: Buffer;
}

/** The first two lines of a file. The packed body follows them. */
export function headOf(summary: Summary): Buffer {
  return Buffer.from(`${MAGIC} ${VERSION}\n${JSON.stringify(summary)}\n`);
}

function parsedJson(bytes: Buffer, budget: JsonBudget): unknown {
  const passed = passedLimit(bytes, budget);
  const limit = passed ? budget[passed] : 0;
  if (passed === 'depth') throw new Unreadable(t('it is nested past the limit of {limit} levels', { limit }));
  if (passed) throw new Unreadable(t('it holds more entries of one kind than the limit of {limit}', { limit }));
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw new Unreadable(t('it is damaged: it holds something that is no JSON'));
  }
}

export function isReplay(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, MAGIC.length) === MAGIC;
}

/** Throws an Unreadable that names the cause. */
export function decodeReplay(bytes: Buffer): ReplayFile {
  if (bytes.length > MAX_REPLAY_BYTES) throw new Unreadable(tooLarge(bytes.length, MAX_REPLAY_BYTES));
  const [first, version] = new RegExp(`^${MAGIC} (\\d{1,9})\\n`).exec(bytes.toString('latin1', 0, 40)) ?? [];
  if (!first) throw new Unreadable(t('it is no replay of Diskette'));
  if (Number(version) > VERSION)
    throw new Unreadable(
      t('it comes from a newer Diskette: its format is {version}, and this one reads {known}', {
        version,
        known: VERSION,
      }),
    );
  const end = bytes.subarray(0, MAX_SUMMARY_BYTES).indexOf('\n', first.length);
  if (end < 0) throw new Unreadable(t('it is cut off or damaged'));
  return {
    summary: (require('./replay-schema') as typeof import('./replay-schema')).checkedSummary(
      parsedJson(bytes.subarray(first.length, end), SUMMARY_BUDGET),
    ),
    packedBody: bytes.subarray(end + 1),
  };
}

export function readReplay(path: string): ReplayFile {
  return decodeReplay(readLimited(path, MAX_REPLAY_BYTES));
}

function firstBytes(path: string, count: number): Buffer {
  const bytes = Buffer.allocUnsafe(count);
  const file = openSync(path, 'r');
  try {
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

/** Reads only the head of a file, and refuses what `readReplay` refuses. */
export function readSummary(path: string): Summary {
  const stats = statSync(path);
  // That refuses these unread, and says why.
  if (!stats.isFile() || stats.size > MAX_REPLAY_BYTES) return readReplay(path).summary;
  const start = firstBytes(path, USUAL_HEAD_BYTES);
  const hasBothLines = start.includes('\n', start.indexOf('\n') + 1);
  return decodeReplay(hasBothLines ? start : firstBytes(path, MAX_SUMMARY_BYTES)).summary;
}

export function unpackBody({ packedBody }: ReplayFile): Body {
  let json: Buffer;
  try {
    json = gunzipSync(packedBody, { maxOutputLength: MAX_INFLATED_BYTES });
  } catch (error) {
    throw new Unreadable(
      (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE'
        ? t('it would inflate past the limit of 32 MiB')
        : t('it is cut off or damaged'),
    );
  }
  return (require('./replay-schema') as typeof import('./replay-schema')).checkedBody(parsedJson(json, BODY_BUDGET));
}
