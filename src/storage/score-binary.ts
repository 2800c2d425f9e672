import { crc32 } from 'node:zlib';
import { cleanName, dateOf, type ScoreList } from './score-lists';

/** The layout is documented in docs/formats.md. */
const MAGIC = Buffer.from('DISKETTE\x1a');
const VERSION = 1;
const LESS_IS_BETTER = 1;
const NUMBER_BYTES = 6;

function number(value: number, bytes: number): Buffer {
  const buffer = Buffer.alloc(bytes);
  buffer.writeUIntLE(value, 0, bytes);
  return buffer;
}

function text(value: string): Buffer {
  return Buffer.concat([number(Buffer.byteLength(value), 2), Buffer.from(value)]);
}

export function encodeScores(lists: ScoreList[]): Buffer {
  const body = Buffer.concat([
    MAGIC,
    number(VERSION, 2),
    number(lists.length, 2),
    ...lists.flatMap(({ name, timed, entries }) => [
      text(name),
      number(timed ? LESS_IS_BETTER : 0, 1),
      number(entries.length, 1),
      ...entries.flatMap((entry) => [
        text(entry.name),
        number(entry.score, NUMBER_BYTES),
        number(Date.parse(entry.date) / 1000, NUMBER_BYTES),
      ]),
    ]),
  ]);
  return Buffer.concat([body, number(crc32(body), 4)]);
}

export function decodeScores(bytes: Buffer): ScoreList[] | 'foreign' | 'damaged' | 'newer' {
  if (!bytes.subarray(0, MAGIC.length).equals(MAGIC)) return 'foreign';
  const body = bytes.subarray(0, -4);
  if (crc32(body) !== bytes.readUInt32LE(body.length)) return 'damaged';
  let offset = MAGIC.length;
  const readNumber = (size: number): number => {
    const value = body.readUIntLE(offset, size);
    offset += size;
    return value;
  };
  const readText = (): string => {
    const length = readNumber(2);
    const name = body.toString('utf8', offset, offset + length);
    offset += length;
    return cleanName(name);
  };
  const repeat = <T>(count: number, read: () => T): T[] => Array.from({ length: count }, read);
  try {
    if (readNumber(2) > VERSION) return 'newer';
    const lists = repeat(readNumber(2), () => ({
      name: readText(),
      timed: readNumber(1) === LESS_IS_BETTER,
      entries: repeat(readNumber(1), () => ({
        name: readText(),
        score: readNumber(NUMBER_BYTES),
        date: dateOf(readNumber(NUMBER_BYTES) * 1000),
      })),
    }));
    return offset === body.length ? lists : 'damaged';
  } catch {
    return 'damaged';
  }
}
