import { materialNamed } from '../../landscape/materials';
import { gridLines, type Picture } from '../../landscape/render/picture';
import type { Paint } from '../../landscape/render/scene';
import { wholeTable } from '../../landscape/scenario/ground';
import { entryFor } from '../../landscape/scenario/painted';
import { UNDERGROUND } from '../../landscape/scenario/texture-map';
import { channels } from '../../video/colour';
import { coloursByPainter, zoomedColours, type Colouring } from './colours';
import { pngOf } from './png';
import { adviceOnTable } from './table-advice';

export type ExportFormat = 'png' | 'ansi' | 'grid' | 'bmp';

/** The format cannot hold this map. */
export class CannotExport extends Error {}

export interface ExportOptions extends Colouring {
  warn(text: string): void;
}

function* png(picture: Picture, options: ExportOptions): Generator<Buffer> {
  const { zoom } = options;
  yield pngOf({ width: picture.width * zoom, height: picture.height * zoom }, zoomedColours(picture, options));
}

/** Two rows to a line, in 24-bit colour. */
function* ansi(picture: Picture, options: ExportOptions): Generator<string> {
  const { zoom } = options;
  const { width, height, painters } = picture;
  const colours = coloursByPainter(picture, options).map((colour) => `8;2;${channels(colour).join(';')}`);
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
  const { table, added, materials } = ground;
  const writeBitmap = (require('../../landscape/scenario/bitmap') as typeof import('../../landscape/scenario/bitmap'))
    .writeBitmap;
  const paints = picture.byPainter((paint) => paint);
  const changes = new Set<string>();
  const indexFor = (paint?: Paint): number => {
    if (!paint?.material) return 0;
    const wanted = `${paint.material}-${paint.texture ?? 'smooth'}`;
    const [index, name] = entryFor(paint, table, added) ?? [];
    if (!index) throw new CannotExport(adviceOnTable(picture, ground));
    if (name !== wanted) changes.add(`${wanted} as ${name}`);
    return index + (paint.sub ? UNDERGROUND : 0);
  };
  const indexes: number[] = [];
  for (const painter of picture.painters) indexes[painter] ??= indexFor(paints[painter]);
  const inUse = new Set(indexes.map((index) => index % UNDERGROUND));
  const pairs = wholeTable(ground);
  // The palette leaves out an added entry that the map does not use, so that such a map keeps the bytes of 1.1.0.
  const pairAt = (index: number): string | undefined =>
    added?.[index] && !inUse.has(index) ? undefined : pairs[index];
  const colourOf = (index: number): number =>
    materialNamed(pairAt(index % UNDERGROUND)?.split('-')[0], materials).colour;
  yield writeBitmap(picture, (pixel) => indexes[picture.painters[pixel]], colourOf);
  if (changes.size) warn(`TexMap.txt lacks some textures, so the bmp has ${[...changes].join(', ')}`);
}

/** In pieces, because a large map's text is longer than a string can be. */
export const ENCODERS: Record<ExportFormat, (picture: Picture, options: ExportOptions) => Iterable<Buffer | string>> = {
  png,
  ansi,
  grid: gridLines,
  bmp,
};
