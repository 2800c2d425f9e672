import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Script } from 'node:vm';
import { crc32 } from 'node:zlib';

/** The mark of the build, and a checksum. V8 itself checks neither that a cache is whole, nor that it is of this very source. */
const MARK_LENGTH = 32,
  HEAD_LENGTH = MARK_LENGTH + 4;

/** Nothing if it is missing, damaged or of another build. */
export function readCache(path: string, mark: string): Buffer | undefined {
  try {
    const bytes = readFileSync(path);
    const data = bytes.subarray(HEAD_LENGTH);
    const fits = bytes.toString('latin1', 0, MARK_LENGTH) === mark && bytes.readUInt32LE(MARK_LENGTH) === crc32(data);
    return fits ? data : undefined;
  } catch {
    return undefined;
  }
}

/** With all that has been compiled so far. A cache that cannot be written is only a slower start. */
export function writeCache(path: string, mark: string, script: Script): void {
  try {
    const bytes = Buffer.concat([Buffer.alloc(HEAD_LENGTH, mark), script.createCachedData()]);
    bytes.writeUInt32LE(crc32(bytes.subarray(HEAD_LENGTH)), MARK_LENGTH);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.${process.pid}`, bytes);
    renameSync(`${path}.${process.pid}`, path);
  } catch {
    return;
  }
}
