import { constants, crc32, deflateSync } from 'node:zlib';
import { channels } from '../../video/colour';
import type { Indexed } from './indexer';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const BIT_DEPTH = 8;
const WITH_PALETTE = 3;
/** A row of zeros with this filter repeats the row above, and costs next to nothing to pack. */
const FILTER_UP = 2;
/** Looking only for runs takes half the time of zlib's quickest level, and packs pixel art as well. */
const PACKING = { strategy: constants.Z_RLE, chunkSize: 1 << 16 };

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(12 + data.length);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), 8 + data.length);
  return bytes;
}

/** Writes PNGs with a palette, which pngjs cannot, and which are several times cheaper than those in RGB. */
export class PngEncoder {
  private rows = new Uint8Array(0);
  private shape = '';

  /** Each pixel becomes a square of `scale` by `scale`. */
  encode(picture: Indexed, scale: number): Buffer {
    const header = Buffer.alloc(13);
    header.writeUInt32BE(scale * picture.width);
    header.writeUInt32BE(scale * picture.height, 4);
    header.set([BIT_DEPTH, WITH_PALETTE], 8);
    return Buffer.concat([
      SIGNATURE,
      chunk('IHDR', header),
      chunk('PLTE', Uint8Array.from(picture.colours.flatMap(channels))),
      chunk('IDAT', deflateSync(this.enlarge(picture, scale), PACKING)),
      chunk('IEND', new Uint8Array(0)),
    ]);
  }

  private enlarge({ width, height, indices }: Indexed, scale: number): Uint8Array {
    const stride = 1 + scale * width;
    const shape = [width, height, scale].join();
    if (shape !== this.shape) {
      this.shape = shape;
      this.rows = new Uint8Array(stride * scale * height);
      for (let row = 0; row < scale * height; row++) if (row % scale) this.rows[row * stride] = FILTER_UP;
    }
    const { rows } = this;
    for (let y = 0; y < height; y++) {
      for (let copy = 0; copy < scale; copy++) {
        let to = y * scale * stride + 1 + copy;
        for (let from = y * width, end = from + width; from < end; from++, to += scale) rows[to] = indices[from];
      }
    }
    return rows;
  }
}
