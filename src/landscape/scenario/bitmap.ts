import { decode, encode, type BmpColor } from 'bmp-ts';
import type { Size } from '../../core/geometry';
import { range } from '../../core/numbers';

/** A file of 4 MiB holds no more. */
const MOST_MEGAPIXELS = 4.2;
const INDEXES = range(0, 255);
/** Places in a bitmap's headers. */
const FILE_HEADER_LENGTH = 14,
  PIXELS_AT = 10,
  COLOUR_COUNT_AT = 46,
  LEAST_LENGTH = 54;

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
  if (bytes.length < LEAST_LENGTH || bytes.toString('latin1', 0, 2) !== 'BM') return 'it is no Windows bitmap';
  try {
    const { width, height, bitPP, compression, data } = decode(withGreyPalette(bytes), {
      maxResolutionInMP: MOST_MEGAPIXELS,
    });
    if (bitPP !== 8) return `it has ${bitPP} bits per pixel, and a map needs 8: save it with a palette of 256 colours`;
    if (compression) return 'it is compressed: save it without compression';
    return { size: { width, height }, pixels: new Uint8Array(width * height).map((_, index) => data[4 * index + 1]) };
  } catch (error) {
    return `it is no sound Windows bitmap (${(error as Error).message})`;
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
