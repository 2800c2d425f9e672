import type { Size } from '../../core/geometry';
import { channels, type Colour } from '../../video/colour';
import type { Indexed } from './indexer';

export const MOST_SIXEL_COLOURS = 256;
const BAND_ROWS = 6;
const [EMPTY, REPEAT, COLOUR, RETURN, NEXT_BAND, ZERO] = Buffer.from('?!#$-0');
/** `#255` before a colour's part of a band, and `$` after it. */
const BYTES_AROUND = 5;

function definition(colour: Colour, index: number): string {
  const [red, green, blue] = channels(colour).map((value) => Math.round(value / 2.55));
  return `#${index};2;${red};${green};${blue}`;
}

/** Returns the place after it. */
function putNumber(bytes: Uint8Array, at: number, value: number): number {
  if (value > 9) at = putNumber(bytes, at, (value / 10) | 0);
  bytes[at] = ZERO + (value % 10);
  return at + 1;
}

function putRun(bytes: Uint8Array, at: number, bits: number, length: number): number {
  if (length > 3) {
    bytes[at] = REPEAT;
    at = putNumber(bytes, at + 1, length);
    length = 1;
  }
  for (; length > 0; length--) bytes[at++] = EMPTY + bits;
  return at;
}

/**
 * Writes sixel images, and enlarges them on the way. A band of six rows is written once for each of its colours. So that
 * each pixel is still looked at only once, the runs of a band are first chained up by colour.
 */
export class SixelEncoder {
  private bytes = Buffer.alloc(0);
  private length = 0;
  private readonly firstRuns = new Int32Array(MOST_SIXEL_COLOURS);
  private readonly lastRuns = new Int32Array(MOST_SIXEL_COLOURS);
  /** For each run its start, its end, its bits and the next of its colour. Run 0 stands for none. */
  private runs = new Int32Array(0);
  /** The picture's rows that make the band, and the bits that each fills. */
  private readonly rowStarts = new Int32Array(BAND_ROWS);
  private readonly rowBits = new Int32Array(BAND_ROWS);

  encode(picture: Indexed, size: Size): Buffer {
    const edges = new Int32Array(picture.width + 1).map((_, x) => Math.ceil((x * size.width) / picture.width));
    const runsLength = 4 * (BAND_ROWS * picture.width + 1);
    if (this.runs.length < runsLength) this.runs = new Int32Array(runsLength);
    // The 1 leaves the rows of the last band that lie below the image as they are.
    const header = `\x1bP0;1q"1;1;${size.width};${size.height}${picture.colours.map(definition).join('')}`;
    this.length = 0;
    this.reserve(header.length);
    this.length = this.bytes.write(header, 'latin1');
    for (let top = 0; top < size.height; top += BAND_ROWS) {
      this.reserve(picture.colours.length * (size.width + BYTES_AROUND) + 2);
      this.chainRuns(picture, edges, this.findRows(picture, top, size.height));
      this.writeBand(picture.colours.length);
    }
    // A step to a band below the last could scroll the screen.
    this.length--;
    this.length += this.bytes.write('\x1b\\', this.length, 'latin1');
    return Buffer.from(this.bytes.subarray(0, this.length));
  }

  /** Returns how many there are. */
  private findRows(picture: Indexed, top: number, height: number): number {
    const { rowStarts, rowBits } = this;
    let count = 0;
    rowBits.fill(0);
    for (let bit = 0; bit < Math.min(BAND_ROWS, height - top); bit++) {
      const start = Math.floor(((top + bit) * picture.height) / height) * picture.width;
      if (!count || start !== rowStarts[count - 1]) rowStarts[count++] = start;
      rowBits[count - 1] |= 1 << bit;
    }
    return count;
  }

  private chainRuns({ indices, width }: Indexed, edges: Int32Array, rows: number): void {
    const { runs, firstRuns, lastRuns, rowStarts, rowBits } = this;
    let free = 4;
    lastRuns.fill(0);
    for (let x = 0; x < width; x++) {
      for (let row = 0, done = 0; row < rows; row++) {
        if (done & rowBits[row]) continue;
        const colour = indices[rowStarts[row] + x];
        let bits = rowBits[row];
        for (let other = row + 1; other < rows; other++)
          if (indices[rowStarts[other] + x] === colour) bits |= rowBits[other];
        done |= bits;
        const last = lastRuns[colour];
        if (last && runs[last + 1] === edges[x] && runs[last + 2] === bits) {
          runs[last + 1] = edges[x + 1];
          continue;
        }
        if (last) runs[last + 3] = free;
        else firstRuns[colour] = free;
        lastRuns[colour] = free;
        runs[free++] = edges[x];
        runs[free++] = edges[x + 1];
        runs[free++] = bits;
        runs[free++] = 0;
      }
    }
  }

  private writeBand(colours: number): void {
    const { bytes, runs, firstRuns, lastRuns } = this;
    let at = this.length;
    for (let colour = 0; colour < colours; colour++) {
      if (!lastRuns[colour]) continue;
      bytes[at] = COLOUR;
      at = putNumber(bytes, at + 1, colour);
      for (let run = firstRuns[colour], x = 0; run; run = runs[run + 3]) {
        at = putRun(bytes, at, 0, runs[run] - x);
        x = runs[run + 1];
        at = putRun(bytes, at, runs[run + 2], x - runs[run]);
      }
      bytes[at++] = RETURN;
    }
    bytes[at - 1] = NEXT_BAND;
    this.length = at;
  }

  private reserve(count: number): void {
    const needed = this.length + count;
    if (needed > this.bytes.length) this.bytes = Buffer.concat([this.bytes.subarray(0, this.length)], 2 * needed);
  }
}
