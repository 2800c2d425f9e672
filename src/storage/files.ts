import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  statSync,
  writeFileSync,
  type PathLike,
} from 'node:fs';
import { dirname } from 'node:path';
import { phrase, t, translated } from '../text/language';

/** A lock is held for a few milliseconds. Waiting blocks the keyboard, so callers have a way to go on without it. */
const LOCK_WAIT_MS = 60;
/** The least that proper-lockfile allows. */
const LOCK_STALE_MS = 2000;
const NEVER_STALE_MS = Number.MAX_SAFE_INTEGER;
export const MAX_FILE_BYTES = 4 * 1024 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: phrase('it does not exist'),
  EACCES: phrase('permission is denied'),
  EPERM: phrase('permission is denied'),
  EROFS: phrase('the disk is read-only'),
  ENOSPC: phrase('the disk is full'),
  EDQUOT: phrase('the disk is full'),
  EFBIG: phrase('the disk is full'),
  ENOTDIR: phrase('a part of the path is not a folder'),
  EEXIST: phrase('a part of the path is not a folder'),
  EISDIR: phrase('it is a folder'),
  ELOOP: phrase('its links lead in a circle'),
};

/** Why a file operation failed, in plain words. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/** The same for a screen. Diagnostics stay English. */
export function shownCause(error: unknown): string {
  return translated(causeOf(error));
}

/** What is wrong with a file itself. Like a refusal by the system, it has a code, and is no fault of ours. */
export class Unreadable extends Error {
  readonly code = 'UNREADABLE';
}

export function tooLarge(size: number, mostBytes: number): string {
  return `it has ${size} bytes, and the limit is ${mostBytes / 2 ** 20} MiB`;
}

/** Refuses what is too large, or no plain file, before reading any of it. */
export function readLimited(path: PathLike, mostBytes = MAX_FILE_BYTES): Buffer {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Unreadable(stats.isDirectory() ? CAUSES.EISDIR : phrase('it is not a plain file'));
  if (stats.size > mostBytes) throw new Unreadable(tooLarge(stats.size, mostBytes));
  return readFileSync(path);
}

export function readIfPresent(path: string): Buffer | undefined {
  try {
    // Throwing is slow, and a new user has none of these files.
    return statSync(path, { throwIfNoEntry: false }) && readLimited(path);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code!)) return undefined;
    throw error;
  }
}

export function isFolder(path: PathLike): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  } catch {
    return false;
  }
}

/**
 * Why an existing file should not be replaced unasked, as a sentence without its full stop. Replacing it would succeed,
 * since that only needs its folder.
 */
export function protectionOf(path: string, name = path): string | undefined {
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (!stats) return undefined;
  if (isReadOnly(path)) return t('{name} is read-only', { name });
  const isForeign = stats.uid !== (process.getuid?.() ?? stats.uid);
  if (isForeign && !(stats.mode & (constants.S_IWGRP | constants.S_IWOTH)))
    return t('{name} belongs to another user', { name });
  try {
    accessSync(path, constants.R_OK | constants.W_OK);
    return undefined;
  } catch {
    return t('{name} is not open to you', { name });
  }
}

function isReadOnly(path: string): boolean {
  const anyoneWrites = constants.S_IWUSR | constants.S_IWGRP | constants.S_IWOTH;
  return existsSync(path) && !(statSync(path).mode & anyoneWrites);
}

/** For scores and settings, which several users may share and which are saved without a question. */
export function refuseReadOnly(path: string): void {
  if (isReadOnly(path)) throw new Error(phrase('the file is read-only'));
}

/** The temporary file has the rights of the file that it replaces, and gets them back when it has been written. */
function fillTemporary(path: string, bytes: Buffer): void {
  const { mode } = statSync(path);
  if (!(mode & constants.S_IWUSR)) chmodSync(path, mode | constants.S_IWUSR);
  writeFileSync(path, bytes);
}

/** A kill or a full disk at any moment leaves the old file or the new one. */
export function writeAtomically(path: string, data: Buffer | string): void {
  mkdirSync(dirname(path), { recursive: true });
  const { sync } = require('write-file-atomic') as typeof import('write-file-atomic');
  const bytes = Buffer.from(data);
  // The library takes a short write, which is how a disk fills up, for a whole one. So the space is claimed first.
  sync(path, bytes, { tmpfileCreated: (temporary) => fillTemporary(temporary, bytes) });
}

export class LockedError extends Error {
  constructor(path: string) {
    super(t('the lock {path}.lock is in the way; if no other Diskette is running, delete it', { path }));
  }
}

/** Returns how to release the lock, or throws ELOCKED. */
function takeLock(path: string): () => void {
  const { lockSync } = require('proper-lockfile') as typeof import('proper-lockfile');
  const lockedAt = statSync(`${path}.lock`, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
  if (lockedAt >= Date.now() - LOCK_STALE_MS)
    return lockSync(path, { realpath: false, stale: NEVER_STALE_MS, update: LOCK_STALE_MS });
  // Of two programs that find a dead one's lock, the second would break the first one's new lock. So they take turns.
  const endTurn = lockSync(`${path}.turn`, { realpath: false, stale: LOCK_STALE_MS });
  try {
    return lockSync(path, { realpath: false, stale: LOCK_STALE_MS });
  } finally {
    endTurn();
  }
}

/** Runs `work` while no other Diskette may change the file. */
export function withLock<T>(path: string, work: () => T): T {
  mkdirSync(dirname(path), { recursive: true });
  const deadline = Date.now() + LOCK_WAIT_MS;
  let release: (() => void) | undefined;
  while (!release) {
    try {
      release = takeLock(path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      if (Date.now() > deadline) throw new LockedError(path);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1 + Math.random() * 9);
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

/** None for a folder that cannot be listed. */
export function namesInFolder(path: string): string[] {
  try {
    return existsSync(path) ? readdirSync(path) : [];
  } catch {
    return [];
  }
}

/** For work on files whose failure changes nothing that anyone would need to know. */
export function quietly(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code) throw error;
  }
}
