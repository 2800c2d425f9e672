import { decode, encode, type BmpColor } from 'bmp-ts';
import type { Size } from '../../core/geometry';
import { range } from '../../core/numbers';

/** A file of 4 MiB holds no more. */
const MOST_MEGAPIXELS = 4.2;
const INDEXES = range(0, 255);
/** Places in a bitmap's headers. */
const FILE_HEADER_LENGTH = 14,
  PIXELS_AT = 10,
  WIDTH_AT = 18,
  HEIGHT_AT = 22,
  BITS_AT = 28,
  COMPRESSION_AT = 30,
  COLOUR_COUNT_AT = 46,
  LEAST_LENGTH = 54;
/** The second header begins with its length, which tells its kind. */
const WINDOWS_HEADERS = [40, 52, 56, 108, 124],
  OS2_HEADERS = [12, 16, 64];
const ADVICE = 'save it as a Windows bitmap with a palette of 256 colours';
const DAMAGED = 'it is cut off or damaged';

/** The library would call a sound bitmap of another kind damaged, so the headers are judged first. */
function problemWith(bytes: Buffer): string | undefined {
  if (bytes.toString('latin1', 0, 2) !== 'BM') return `it is no Windows bitmap: ${ADVICE}`;
  const header = bytes.length < WIDTH_AT ? 0 : bytes.readUInt32LE(FILE_HEADER_LENGTH);
  if (OS2_HEADERS.includes(header)) return `it is a bitmap of OS/2: ${ADVICE}`;
  if (!WINDOWS_HEADERS.includes(header) || bytes.length < LEAST_LENGTH) return DAMAGED;
  const bits = bytes.readUInt16LE(BITS_AT);
  if (bits !== 8) return `it has ${bits} bits per pixel, and a map needs 8: ${ADVICE}`;
  if (bytes.readUInt32LE(COMPRESSION_AT)) return 'it is compressed: save it without compression';
  // A negative height says that the rows run from the top.
  const [width, height] = [bytes.readInt32LE(WIDTH_AT), Math.abs(bytes.readInt32LE(HEIGHT_AT))];
  if (width < 1 || height < 1) return `it is ${width} by ${height}, and so has no pixels`;
  const length = bytes.readUInt32LE(PIXELS_AT) + 4 * Math.ceil(width / 4) * height;
  return length > bytes.length ? `${DAMAGED}: it is too short for ${width} by ${height} pixels` : undefined;
}

/** The library gives colours and no indexes, so it gets the file with a palette in which each colour is its index. */
function withGreyPalette(bytes: Buffer): Buffer {
  const headerSize = bytes.readUInt32LE(FILE_HEADER_LENGTH);
  const headers = Buffer.from(bytes.subarray(0, FILE_HEADER_LENGTH + headerSize));
  const palette = Buffer.from(INDEXES.flatMap((index) => [index, index, index, 0]));
  headers.writeUInt32LE(headers.length + palette.length, PIXELS_AT);
  headers.writeUInt32LE(INDEXES.length, COLOUR_COUNT_AT);
  return Buffer.concat([headers, palette, bytes.subarray(bytes.readUInt32LE(PIXELS_AT))]);
}

/** The indexes of a painted map, row by row from the top, or what is wrong with it. */
export function readBitmap(bytes: Buffer): { size: Size; pixels: Uint8Array } | string {
  const problem = problemWith(bytes);
  if (problem) return problem;
  try {
    const { width, height, data } = decode(withGreyPalette(bytes), { maxResolutionInMP: MOST_MEGAPIXELS });
    return { size: { width, height }, pixels: new Uint8Array(width * height).map((_, index) => data[4 * index + 1]) };
  } catch {
    return DAMAGED;
  }
}

/** The library finds a pixel's index by its colour, so each colour carries its index in its lowest bits. */
function paletteEntry(hex: number, index: number): BmpColor {
  const red = ((hex >> 16) & 0xf8) | (index >> 5);
  const green = ((hex >> 8) & 0xfc) | ((index >> 3) & 3);
  return { red, green, blue: (hex & 0xf8) | (index & 7), quad: 0 };
}

/** `colourOf` gives 0xRRGGBB for an index, so that the map can be painted on. */
export function writeBitmap(
  { width, height }: Size,
  indexAt: (pixel: number) => number,
  colourOf: (index: number) => number,
): Buffer {
  const palette = INDEXES.map((index) => paletteEntry(colourOf(index), index));
  const data = Buffer.alloc(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const { red, green, blue } = palette[indexAt(pixel)];
    data[4 * pixel + 1] = blue;
    data[4 * pixel + 2] = green;
    data[4 * pixel + 3] = red;
  }
  return encode({ width, height, bitPP: 8, palette, data }).data;
}
