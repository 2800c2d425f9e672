import { crc32, deflateSync } from 'node:zlib';
import { sum } from '../../core/numbers';
import { channels } from '../../video/colour';
import type { Indexed } from './indexer';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const BIT_DEPTH = 8;
const WITH_PALETTE = 3;
/** A row of zeros with this filter repeats the row above, and costs next to nothing to pack. */
const FILTER_UP = 2;
const PACKING = { level: 1, chunkSize: 1 << 16 };
/** Room for the headers of stored data, so that zlib's output is of one piece. */
const SPARE_BYTES = 1024;

function chunk(type: string, data: Uint8Array): Uint8Array[] {
  const [head, checksum] = [Buffer.allocUnsafe(8), Buffer.allocUnsafe(4)];
  head.writeUInt32BE(data.length);
  head.write(type, 4, 'latin1');
  checksum.writeUInt32BE(data.length ? crc32(data, crc32(type)) : crc32(type));
  return [head, data, checksum];
}

function widen(indices: Int32Array, from: number, width: number, rows: Uint8Array, to: number, scale: number): void {
  // Each `| 0` keeps the places integers for the compiler.
  for (let source = from | 0, target = to | 0, end = (from + width) | 0; source < end; source++, target += scale | 0) {
    const index = indices[source];
    rows[target] = index;
    // This is the same place again at a scale of 1, and spares the usual scale of 2 a loop.
    rows[target + scale - 1] = index;
    for (let copy = scale - 2; copy > 0; copy--) rows[target + copy] = index;
  }
}

/** Writes PNGs with a palette, which pngjs cannot, and which are several times cheaper than those in RGB. */
export class PngEncoder {
  private rows = new Uint8Array(0);
  private shape = '';
  private file = Buffer.alloc(0);

  /** Each pixel becomes a square of `scale` by `scale`. The result is good until the next call. */
  encode(picture: Indexed, scale: number, isPacked: boolean): Buffer {
    const rows = this.enlarge(picture, scale);
    const options = isPacked ? PACKING : { level: 0, chunkSize: rows.length + SPARE_BYTES };
    const header = Buffer.alloc(13);
    header.writeUInt32BE(scale * picture.width);
    header.writeUInt32BE(scale * picture.height, 4);
    header.set([BIT_DEPTH, WITH_PALETTE], 8);
    return this.join([
      SIGNATURE,
      ...chunk('IHDR', header),
      ...chunk('PLTE', Uint8Array.from(picture.colours.flatMap(channels))),
      ...chunk('IDAT', deflateSync(rows, options)),
      ...chunk('IEND', new Uint8Array(0)),
    ]);
  }

  /** A new buffer of this size for each frame would keep the garbage collector busy. */
  private join(parts: Uint8Array[]): Buffer {
    const length = sum(parts.map((part) => part.length));
    if (this.file.length < length) this.file = Buffer.alloc(2 * length);
    let at = 0;
    for (const part of parts) {
      this.file.set(part, at);
      at += part.length;
    }
    return this.file.subarray(0, length);
  }

  private enlarge({ width, height, indices }: Indexed, scale: number): Uint8Array {
    const stride = 1 + scale * width;
    const shape = [width, height, scale].join();
    if (shape !== this.shape) {
      this.shape = shape;
      this.rows = new Uint8Array(stride * scale * height);
      for (let row = 0; row < scale * height; row++) if (row % scale) this.rows[row * stride] = FILTER_UP;
    }
    for (let y = 0; y < height; y++) widen(indices, y * width, width, this.rows, y * scale * stride + 1, scale);
    return this.rows;
  }
}
