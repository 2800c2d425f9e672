import type { Size } from '../../core/geometry';
import { clamp } from '../../core/numbers';
import type { Meter } from '../../core/progress';
import { MapError, attempt } from '../../landscape/map-error';
import { sizeProblem } from '../../landscape/render/limits';
import type { Picture } from '../../landscape/render/picture';
import { BLACK, LIGHT_RED, WHITE } from '../../video/colour';
import { Bitmap } from '../../video/pixels/bitmap';
import { digits } from '../../video/pixels/digits';
import { zoomedColours } from './colours';
import { CannotExport, type ExportOptions } from './formats';
import { pngOf } from './png';

export interface SheetOrder {
  size: Size;
  seeds: number[];
  /** May throw a MapError. */
  pictureFor(seed: number): Picture;
}

/** The digits grow by one step for so many pixels of a map's width. */
const WIDTH_PER_SCALE = 100;
const GAP = 6;

/** A PNG of one map with many seeds, each with its number below. Throws a MapError only if no seed gives a map. */
export function contactSheet({ size, seeds, pictureFor }: SheetOrder, options: ExportOptions, meter: Meter): Buffer {
  const [width, height] = [size.width * options.zoom, size.height * options.zoom];
  const scale = clamp(Math.round(width / WIDTH_PER_SCALE), 2, 16);
  const longest = digits(String(seeds.at(-1)), WHITE, scale);
  const tile = { width: Math.max(width, longest.width) + GAP, height: height + scale + longest.height + GAP };
  const columns = Math.ceil(Math.sqrt(seeds.length));
  const whole = { width: columns * tile.width + GAP, height: Math.ceil(seeds.length / columns) * tile.height + GAP };
  const problem = sizeProblem(whole);
  if (problem) throw new CannotExport(`with these --seeds and --zoom ${options.zoom}, ${problem}`);
  const sheet = new Bitmap(whole.width, whole.height);
  sheet.fill(BLACK);
  const errors = new Map<number, MapError>();
  seeds.forEach((seed, index) => {
    const x = GAP + (index % columns) * tile.width;
    const y = GAP + Math.floor(index / columns) * tile.height;
    const picture = attempt(() => pictureFor(seed).render(meter, `Seed ${seed}`));
    if (picture instanceof MapError) errors.set(seed, picture);
    else sheet.draw(Bitmap.painted(width, height, zoomedColours(picture, options)), x, y);
    const caption = digits(String(seed), errors.has(seed) ? LIGHT_RED : WHITE, scale);
    sheet.draw(caption, x + (tile.width - GAP - caption.width) / 2, y + height + scale);
  });
  if (errors.size === seeds.length) throw errors.get(seeds[0])!;
  for (const [seed, { message }] of errors) options.warn(`seed ${seed} gives no map: ${message}`);
  return pngOf(sheet, (x, y) => sheet.at(x, y));
}
