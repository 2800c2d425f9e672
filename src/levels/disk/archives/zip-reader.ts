import { crc32, inflateRawSync } from 'node:zlib';
import { RandomAccessReader, fromRandomAccessReader, type Entry, type ZipFile } from 'yauzl';
import { Unreadable } from '../../../storage/files';
import { decodedName } from '../../../storage/text-files';

const STORED = 0;
const DEFLATED = 8;
const UTF8_FLAG = 0x800;
const END_RECORD = { signature: 'PK\x05\x06', length: 22, commentLength: 20 };

export interface ZipEntry {
  path: string;
  size: number;
  packedSize: number;
  unpack(): Buffer;
}

type Callback<Result> = (error: Error | null, result?: Result) => void;

/** It answers at once, so the library calls back before it returns. Formats read their files without waiting. */
class MemoryReader extends RandomAccessReader {
  constructor(private readonly bytes: Buffer) {
    super();
  }

  override read(target: Buffer, offset: number, length: number, position: number, done: Callback<number>): void {
    done(null, this.bytes.subarray(position, position + length).copy(target, offset));
  }
}

/** What a call to a library has called back with. Whatever goes wrong in it becomes a refusal. */
function resultOf<Result>(call: (done: Callback<Result>) => void): Result {
  let answer: { error: Error | null; result?: Result } = { error: new Error('a part of it is empty') };
  try {
    call((error, result) => (answer = { error, result }));
  } catch (error) {
    answer = { error: error as Error };
  }
  if (answer.error)
    throw new Unreadable(`it is cut off, damaged, or no zip that we can read (${answer.error.message})`);
  return answer.result!;
}

/** Old file transfers filled up a file's last block, which the library would refuse. */
function lengthWithoutPadding(bytes: Buffer): number {
  const at = bytes.lastIndexOf(END_RECORD.signature);
  if (at < 0 || at + END_RECORD.length > bytes.length) return bytes.length;
  return Math.min(bytes.length, at + END_RECORD.length + bytes.readUInt16LE(at + END_RECORD.commentLength));
}

/** Reads a zip's entries one at a time, so that each can be judged before the next is made. */
export class ZipReader {
  private readonly zip: ZipFile;
  private answer?: Callback<Entry>;

  constructor(private readonly bytes: Buffer) {
    const options = { lazyEntries: true, decodeStrings: false, autoClose: false, validateEntrySizes: false };
    const length = lengthWithoutPadding(bytes);
    this.zip = resultOf<ZipFile>((done) => fromRandomAccessReader(new MemoryReader(bytes), length, options, done));
    this.zip.on('entry', (entry: Entry) => this.answer!(null, entry));
    this.zip.on('error', (error: Error) => this.answer!(error));
  }

  get entryCount(): number {
    return this.zip.entryCount;
  }

  *entries(): Generator<ZipEntry> {
    for (let index = 0; index < this.entryCount; index++) {
      const entry = resultOf<Entry>((done) => {
        this.answer = done;
        this.zip.readEntry();
      });
      // A zip may have millions of these, and they have been used by now.
      entry.extraFields = [];
      const { fileNameRaw: name, generalPurposeBitFlag: flags } = entry;
      yield {
        path: flags & UTF8_FLAG ? name.toString() : decodedName(name, 'cp437'),
        size: entry.uncompressedSize,
        packedSize: entry.compressedSize,
        unpack: () => this.unpack(entry),
      };
    }
  }

  private unpack(entry: Entry): Buffer {
    const { compressionMethod: method, compressedSize, uncompressedSize: size } = entry;
    if (entry.isEncrypted()) throw new Unreadable('it needs a password: unpack the zip first');
    if (size === 0 && compressedSize === 0) return Buffer.alloc(0);
    if (method !== STORED && method !== DEFLATED)
      throw new Unreadable(`it is packed by method ${method}, which we cannot read: unpack the zip first`);
    const { fileDataStart: start } = resultOf<{ fileDataStart: number }>((done) =>
      this.zip.readLocalFileHeader(entry, { minimal: true }, done),
    );
    const packed = this.bytes.subarray(start, start + compressedSize);
    const inflate = (): Buffer => inflateRawSync(packed, { maxOutputLength: size + 1 });
    const bytes = method === STORED ? packed : resultOf<Buffer>((done) => done(null, inflate()));
    if (bytes.length !== size) throw new Unreadable('it is damaged: its size is not the one that the zip claims');
    if (crc32(bytes) !== entry.crc32) throw new Unreadable('it is damaged: its checksum is wrong');
    return bytes;
  }
}
