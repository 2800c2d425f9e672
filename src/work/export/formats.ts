import { materialNamed } from '../../landscape/materials';
import { gridLines, type Picture } from '../../landscape/render/picture';
import type { Paint } from '../../landscape/render/scene';
import { wholeTable, type Ground } from '../../landscape/scenario/ground';
import { entryFor } from '../../landscape/scenario/painted';
import { UNDERGROUND } from '../../landscape/scenario/texture-map';
import { channels, rgb } from '../../video/colour';
import { withDetails } from '../../video/materials';

export type ExportFormat = 'png' | 'ansi' | 'grid' | 'bmp';

/** The format cannot hold this map. */
export class CannotExport extends Error {}

export interface ExportOptions {
  zoom: number;
  /** Textures and "underground" are shown. */
  hasDetails?: boolean;
  ground: Ground;
  warn(text: string): void;
}

function channelsByPainter(picture: Picture, { materials }: Ground): number[][] {
  return picture.byPainter((layer) => channels(rgb(materialNamed(layer?.material, materials).colour)));
}

/** Every weave repeats after this many pixels. */
const WEAVE = 12;

/** By painter, and by the place in its weave. Each is worked out when it is first needed. */
function detailedChannels(
  picture: Picture,
  { materials }: Ground,
): (painter: number, x: number, y: number) => number[] {
  const paints = picture.byPainter((paint) => paint);
  const known = new Map<number, number[]>();
  return (painter, x, y) => {
    const key = (painter * WEAVE + (y % WEAVE)) * WEAVE + (x % WEAVE);
    if (!known.has(key)) {
      const { material, texture, sub = false } = paints[painter] ?? {};
      const plain = rgb(materialNamed(material, materials).colour);
      known.set(key, channels(material ? withDetails(plain, { texture, isUnderground: sub }, x, y) : plain));
    }
    return known.get(key)!;
  };
}

function* png(picture: Picture, { zoom, hasDetails, ground }: ExportOptions): Generator<Buffer> {
  const { PNG } = require('pngjs') as typeof import('pngjs');
  const colours = channelsByPainter(picture, ground);
  const colourAt = hasDetails ? detailedChannels(picture, ground) : (painter: number) => colours[painter];
  const [width, height] = [picture.width * zoom, picture.height * zoom];
  const data = Buffer.alloc(3 * width * height);
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.floor(y / zoom) * picture.width;
    for (let x = 0; x < width; x++) {
      const colour = colourAt(picture.painters[row + Math.floor(x / zoom)], x, y);
      for (let channel = 0; channel < 3; channel++) data[at++] = colour[channel];
    }
  }
  // One fixed filter, "up", is several times faster than trying all five on each row.
  yield PNG.sync.write(Object.assign(new PNG(), { width, height, data }), {
    colorType: 2,
    inputColorType: 2,
    inputHasAlpha: false,
    filterType: 2,
  });
}

/** Two rows to a line, in 24-bit colour. */
function* ansi(picture: Picture, { zoom, ground }: ExportOptions): Generator<string> {
  const { width, height, painters } = picture;
  const colours = channelsByPainter(picture, ground).map((colour) => `8;2;${colour.join(';')}`);
  const colourAt = (x: number, y: number): string =>
    y < height * zoom ? colours[painters[Math.floor(y / zoom) * width + x]] : '9';
  for (let y = 0; y < height * zoom; y += 2) {
    let [line, last] = ['', ''];
    for (let x = 0; x < width; x++) {
      const style = `\x1b[3${colourAt(x, y)};4${colourAt(x, y + 1)}m`;
      line += (style === last ? '' : style) + '▀'.repeat(zoom);
      last = style;
    }
    yield `${line}\x1b[0m\n`;
  }
}

/** The Map.bmp that the engine loads. It can hold only what the scenario's TexMap.txt has an index for. */
function* bmp(picture: Picture, { ground, warn }: ExportOptions): Generator<Buffer> {
  const { table, materials } = ground;
  const writeBitmap = (require('../../landscape/scenario/bitmap') as typeof import('../../landscape/scenario/bitmap'))
    .writeBitmap;
  const paints = picture.byPainter((paint) => paint);
  const changes = new Set<string>();
  const indexFor = (paint?: Paint): number => {
    if (!paint?.material) return 0;
    const wanted = `${paint.material}-${paint.texture ?? 'smooth'}`;
    const [index, name] = entryFor(paint, table) ?? [];
    if (!index)
      throw new CannotExport(
        `a bmp cannot hold ${paint.material}: add a line such as 99=${wanted} to the scenario's TexMap.txt`,
      );
    if (name !== wanted) changes.add(`${wanted} as ${name}`);
    return index + (paint.sub ? UNDERGROUND : 0);
  };
  const indexes: number[] = [];
  const indexAt = (pixel: number): number =>
    (indexes[picture.painters[pixel]] ??= indexFor(paints[picture.painters[pixel]]));
  const colourOf = (index: number): number =>
    materialNamed(wholeTable(ground)[index % UNDERGROUND]?.split('-')[0], materials).colour;
  yield writeBitmap(picture, indexAt, colourOf);
  if (changes.size) warn(`TexMap.txt lacks some textures, so the bmp has ${[...changes].join(', ')}`);
}

/** In pieces, because a large map's text is longer than a string can be. */
export const ENCODERS: Record<ExportFormat, (picture: Picture, options: ExportOptions) => Iterable<Buffer | string>> = {
  png,
  ansi,
  grid: gridLines,
  bmp,
};
