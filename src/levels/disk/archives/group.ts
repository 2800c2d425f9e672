import { gunzipSync } from 'node:zlib';
import { range, sum } from '../../../core/numbers';
import { Unreadable } from '../../../storage/files';
import { iconv } from '../../../storage/text-files';
import { quoted } from '../../../text/phrases';
import { packedFile, type Item } from '../items';
import type { Budget } from './budget';

const GZIP_MAGIC = [0x1f, 0x8b];
/** The engine writes the first, and reads both. */
const MAGICS = [[0x1e, 0x8c], GZIP_MAGIC];
const SIGNATURE = 'RedWolf Design GrpFolder';
const HEADER = { length: 204, count: 36, mask: 237 };
const ENTRY = { length: 316, nameLength: 260, isGroup: 264, size: 268, offset: 276 };
/** Deflate cannot pack more tightly than this. */
const BEST_RATIO = 1032;
const LEAST_LENGTH = 18;

export function isGroup(bytes: Buffer): boolean {
  return MAGICS.some((magic) => magic.every((byte, index) => bytes[index] === byte));
}

/** A gzip stream ends with its inflated size, so that is claimed first, and no more is accepted. */
function inflated(packed: Buffer, budget: Budget): Buffer {
  const size = packed.length < LEAST_LENGTH ? Infinity : packed.readUInt32LE(packed.length - 4);
  if (size > BEST_RATIO * packed.length) throw new Unreadable('it is cut off or damaged');
  budget.claimBytes(size, 'it is cut off, or ');
  const stream = Buffer.from(packed);
  stream.set(GZIP_MAGIC);
  try {
    return gunzipSync(stream, { maxOutputLength: size + 1, chunkSize: size + 64 });
  } catch {
    throw new Unreadable('it is cut off or damaged');
  }
}

function unscrambled(header: Buffer): Buffer {
  return Buffer.from(header.map((_, index) => header[index + 2 - 2 * (index % 3)] ^ HEADER.mask));
}

function entryAt(data: Buffer, index: number, dataAt: number): { name: string; contents: Buffer; isFolder: boolean } {
  const entry = data.subarray(HEADER.length + index * ENTRY.length);
  const [name] = iconv().decode(entry.subarray(0, ENTRY.nameLength), 'windows-1252').split('\0');
  const start = dataAt + entry.readUInt32LE(ENTRY.offset);
  const end = start + entry.readUInt32LE(ENTRY.size);
  if (end > data.length) throw new Unreadable(`it is damaged: ${quoted(name)} lies past its group's end`);
  return { name, contents: data.subarray(start, end), isFolder: entry.readUInt32LE(ENTRY.isGroup) !== 0 };
}

function itemsIn(data: Buffer, budget: Budget, depth: number): Item[] {
  budget.checkDepth(depth);
  const header = unscrambled(data.subarray(0, HEADER.length));
  if (data.length < HEADER.length || !header.toString('latin1').startsWith(SIGNATURE))
    throw new Unreadable('it is damaged: a group has no header');
  const count = header.readUInt32LE(HEADER.count);
  const dataAt = HEADER.length + count * ENTRY.length;
  if (dataAt > data.length)
    throw new Unreadable(`it is damaged: a group claims ${count} entries, and ends before them`);
  budget.claimEntries(count);
  const entries = range(0, count - 1).map((index) => entryAt(data, index, dataAt));
  // The data has been claimed once. Entries that share their bytes come to more than that.
  const total = sum(entries.map(({ contents }) => contents.length));
  budget.claimBytes(Math.max(0, total - (data.length - dataAt)));
  return entries.map(({ name, contents, isFolder }): Item => {
    if (!isFolder) return packedFile(name, contents.length, () => contents);
    const items = itemsIn(contents, budget, depth + 1);
    return { name, items: () => items };
  });
}

/** The contents of one of Clonk's packed groups. */
export function groupItems(packed: Buffer, budget: Budget, depth: number): Item[] {
  return itemsIn(inflated(packed, budget), budget, depth);
}
