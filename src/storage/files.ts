import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const LOCK_WAIT_MS = 8000;
/** The least that proper-lockfile allows. A lock is held for a few milliseconds. */
const LOCK_STALE_MS = 2000;
export const MAX_FILE_BYTES = 4 * 1024 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: 'it does not exist',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the disk is full',
  ENOTDIR: 'a part of the path is not a folder',
  EEXIST: 'a part of the path is not a folder',
  EISDIR: 'it is a folder',
  ELOCKED: 'another program keeps it locked',
};

/** Why a file operation failed, in plain words. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/** Refuses what is too large, or no plain file, before reading any of it. */
export function readLimited(path: string): Buffer {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? CAUSES.EISDIR : 'it is not a plain file');
  if (stats.size > MAX_FILE_BYTES) throw new Error(`it has ${stats.size} bytes, and the limit is 4 MiB`);
  return readFileSync(path);
}

export function readIfPresent(path: string): Buffer | undefined {
  return existsSync(path) ? readLimited(path) : undefined;
}

/** A kill or a full disk at any moment leaves the old file or the new one. */
export function writeAtomically(path: string, data: Buffer | string): void {
  mkdirSync(dirname(path), { recursive: true });
  const { sync } = require('write-file-atomic') as typeof import('write-file-atomic');
  const bytes = Buffer.from(data);
  // The library takes a short write, which is how a disk fills up, for a whole one. So the space is claimed first.
  sync(path, bytes, { tmpfileCreated: (temporary) => writeFileSync(temporary, bytes) });
}

/** Runs `work` while no other Diskette may change the file. */
export function withLock<T>(path: string, work: () => T): T {
  const { lockSync } = require('proper-lockfile') as typeof import('proper-lockfile');
  mkdirSync(dirname(path), { recursive: true });
  const deadline = Date.now() + LOCK_WAIT_MS;
  let release: (() => void) | undefined;
  while (!release) {
    try {
      release = lockSync(path, { realpath: false, stale: LOCK_STALE_MS });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED' || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 + Math.random() * 20);
    }
  }
  try {
    return work();
  } finally {
    release();
  }
}

/** The first free name among NAME.BAD, NAME.BAD2 and so on, for keeping a file that we cannot use. */
export function spareName(path: string): string {
  for (let count = 1; ; count++) {
    const spare = `${path}.BAD${count > 1 ? count : ''}`;
    if (!existsSync(spare)) return spare;
  }
}
