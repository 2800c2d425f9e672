import { CLEAR, type Colour } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { CANVAS, GLASS, LAMPLIGHT, SNOW, STEEL, STRAW, shade } from '../palette';
import { speckle } from '../sprites';
import type { Site } from '../town/site';

export type RoofShape = 'ridged' | 'hipped' | 'gabled' | 'spire' | 'flat' | 'sawtooth';

/** How far a gable rises, for each pixel from the eaves. */
export const GABLE_PITCH = 0.7;

/** Paints roofs as they are seen from above and from the south, with the sun on their left. */
class Roofer {
  private readonly course: number;
  private readonly salt: number;
  private readonly tiles: Ramp;

  constructor(
    private readonly site: Site,
    private readonly width: number,
    private readonly height: number,
    private readonly material: Ramp,
  ) {
    this.course = Math.max(2, site.px(1.7));
    this.salt = site.roll(1000);
    this.tiles = site.materials.hasSnow ? SNOW : material;
  }

  ridged(x: number, y: number): Colour {
    const ridge = Math.round(0.28 * this.height);
    if (y === ridge) return this.tiles[5];
    if (y >= this.height - 1) return this.material[1];
    if (x === 0 || x === this.width - 1) return this.material[x ? 1 : 4];
    return this.tile(x, y - ridge, y < ridge ? 2 : 3.9 - (1.1 * (y - ridge)) / (this.height - ridge));
  }

  hipped(x: number, y: number): Colour {
    const { width, height } = this;
    const ridge = Math.round(0.33 * height);
    const rise = y < ridge ? y / ridge : (height - 1 - y) / (height - 1 - ridge);
    const hip = Math.round(rise * Math.min(0.45 * height, width / 2 - 1));
    if (y === height - 1) return this.material[1];
    if (x < hip) return this.tile(y, x, 4.3);
    if (width - 1 - x < hip) return this.tile(y, x, 1.6);
    if (y === ridge || (x === hip && y > ridge)) return this.tiles[5];
    return this.tile(x, y - ridge, y < ridge ? 2.2 : 3.2);
  }

  gabled(x: number, y: number): Colour {
    const { width, height } = this;
    const fromEaves = Math.min(x, width - 1 - x);
    const top = Math.round(GABLE_PITCH * (width / 2 - fromEaves - 1));
    const bottom = height - 1 - Math.round(GABLE_PITCH * fromEaves);
    const isLeft = x < width / 2;
    if (y < top || y > bottom) return CLEAR;
    if (y === bottom) return this.material[isLeft ? 2 : 0];
    if (x === (width - 1) >> 1) return this.tiles[5];
    return this.tile(y - top, x, isLeft ? 3.9 : 2);
  }

  spire(x: number, y: number): Colour {
    const half = ((y + 1) / this.height) ** 1.25 * (this.width / 2) + 0.3;
    const side = (x + 0.5 - this.width / 2) / half;
    if (Math.abs(side) > 1) return CLEAR;
    return shade(this.material, 3.2 - 1.8 * side - Number(y % (this.course + 1) === 0));
  }

  flat(x: number, y: number): Colour {
    const { width, height, material } = this;
    const rim = this.site.px(1);
    if (x < rim || y < rim || x >= width - rim || y >= height - rim) return material[x >= width - rim ? 3 : 5];
    if (x < 2 * rim || y < 2 * rim) return this.tiles[1];
    return this.tiles[speckle(x >> 1, y, this.salt) < 0.16 ? 3 : 2];
  }

  sawtooth(x: number, y: number): Colour {
    const tooth = this.site.px(8);
    const share = (x % tooth) / tooth;
    const drop = Math.round((1 - share) * this.site.px(3));
    if (y < drop || y >= this.height - this.site.px(3) + drop) return CLEAR;
    const pane = this.site.materials.isDark ? LAMPLIGHT[0] : GLASS[3];
    if (share > 0.7) return y % (this.course + 1) ? pane : STEEL[0];
    return shade(this.tiles, 2.4 + 3 * share - Number((y - drop) % (this.course + 1) === 0));
  }

  /** `along` runs with a course of tiles, and `down` with the slope. */
  private tile(along: number, down: number, level: number): Colour {
    const { course, tiles, salt } = this;
    if (tiles === SNOW) return shade(SNOW, 1.5 * level - 0.6 + 0.7 * speckle(along >> 2, down, salt));
    if (tiles === STRAW) return shade(STRAW, level - 0.8 + 1.4 * speckle(along, Math.floor(down / (2 * course)), salt));
    const row = Math.floor(down / course);
    const weathering = speckle(Math.floor((along + row * 2) / (course + 1)), row, salt) - 0.5;
    return shade(tiles, level + 0.9 * weathering - (down % course === 0 ? 0.9 : 0));
  }
}

/** Vents, skylights and a mark for helicopters. */
function clutter(site: Site, roof: Bitmap): void {
  const size = site.px(3);
  const room = roof.height - 2 * size - 1;
  const hasPad = room > site.px(5) && roof.width > site.px(20) && !site.roll(3);
  if (hasPad) {
    const [x, y] = [site.px(7), roof.height >> 1];
    roof.ellipse(x + 0.5, y + 0.5, 1.6 * size, 1.4 * size, CANVAS[3], 1);
    for (const side of [-1, 1]) roof.rect(x + side * site.px(1), y - site.px(1), 1, 2 * site.px(1) + 1, CANVAS[5]);
    roof.rect(x - site.px(1), y, 2 * site.px(1), 1, CANVAS[5]);
  }
  for (let x = site.px(hasPad ? 14 : 3); x < roof.width - size - 3; x += size + 2 + site.roll(size)) {
    const y = site.px(2) + site.roll(Math.max(1, room));
    const material = site.roll(3) ? STEEL : GLASS;
    roof.rect(x + 1, y + 1, size + 1, size, STEEL[0]);
    roof.rect(x, y, size + 1, size, material[2]);
    roof.rect(x, y, size + 1, size - site.px(1), material[4]);
    roof.rect(x + 1, y + (size >> 2), site.px(1), site.px(1), material[material === GLASS ? 5 : 1]);
  }
}

export function roofOf(site: Site, shape: RoofShape, width: number, height: number, material: Ramp): Bitmap {
  const roofer = new Roofer(site, width, height, material);
  const roof = Bitmap.painted(width, height, (x, y) => roofer[shape](x, y));
  if (shape === 'flat') clutter(site, roof);
  return roof;
}
