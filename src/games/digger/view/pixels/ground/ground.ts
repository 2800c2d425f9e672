import type { Point } from '../../../../../core/geometry';
import { wrap } from '../../../../../core/numbers';
import type { Easel } from '../easel';
import { Sky } from '../sky/sky';
import { Carver, NATURAL_BIT, GLOOM_SHIFT, VEIL_SHIFT } from './carver';
import { FULL_LEVEL, LEVELS, LEVEL_BITS, Palette, SHADES } from './palette';
import type { GroundPlan } from './plan';
import { drawProps, drawTrees } from './props';
import { Sight, type Lamp, type Land } from './sight';
import { Stuffs, type Stuff } from './stuffs';
import { BACK_WALL } from './tones';

/** The texels between the middles of a cell and of those to its right and below. */
interface Patch {
  x: number;
  y: number;
  stuffs: Stuff[];
  texels: Int32Array;
}

/** Light is stepped along a row in whole numbers, with so many bits for its fraction. */
const FRACTION_BITS = 12;
const TEXEL_MASK = NATURAL_BIT - 1;
/** In units: the room around the miner, from his middle to its side and over the rows that he fills, and its rim. */
const HOLLOW = { side: 11, above: 6.5, rim: 1.6 };
const LIP_LEVEL = FULL_LEVEL - 1;

/** Draws the sky, the ground, the light on it and what grows there. A patch is carved anew only when its cells change. */
export class Ground {
  readonly stuffs: Stuffs;
  readonly sight = new Sight();
  private readonly palette = new Palette();
  private readonly carver: Carver;
  private readonly sky: Sky;
  private readonly gloom: Int32Array;
  private readonly patches: Patch[] = [];
  private hasChanged = false;

  constructor(private readonly plan: GroundPlan) {
    this.stuffs = new Stuffs(plan.mood);
    this.gloom = Int32Array.from(this.stuffs.gloom);
    this.carver = new Carver(this.palette, plan.cell, plan.scale, plan.squareness);
    this.sky = new Sky(plan.mood, plan.scale);
  }

  /** Returns whether any cell or its light has changed. `miner` is the place of his feet. */
  draw(easel: Easel, land: Land, lamps: Lamp[], miner?: Point): boolean {
    const { sight, plan } = this;
    sight.look(easel, land, lamps);
    this.palette.cycleTo(easel.beat);
    this.hasChanged = sight.isChanging;
    let lowestSky = -Infinity;
    sight.forEachCell((x, y, { form }) => (lowestSky = form === 'sky' ? y : lowestSky));
    if (lowestSky > -Infinity) {
      this.sky.draw(easel, plan.horizon * plan.cell, plan.cell * (lowestSky + 2) - easel.corner.y);
      drawTrees(easel, sight, land, plan.mood);
    }
    sight.forEachCell((x, y) => this.drawPatch(easel, x, y));
    if (miner) this.drawHollow(easel, miner);
    drawProps(easel, sight, plan);
    return this.hasChanged;
  }

  /** He is wider than a cell, so the ground gives way around him. The floor and all masonry stay as they are. */
  private drawHollow(easel: Easel, miner: Point): void {
    const { bitmap, corner, cell, scale } = easel;
    const isInTunnel = (whole: (place: number) => number): boolean =>
      this.sight.stuffAt(whole(miner.x), whole(miner.y)).form === 'wall';
    if (!easel.shows(miner, 0) || ![Math.floor, Math.ceil].some(isInTunnel)) return;
    const feet = easel.pixelOf(miner, 0.5, 1);
    const [side, rim] = [scale * HOLLOW.side, scale * HOLLOW.rim];
    const straight = this.plan.headroom * cell + scale * HOLLOW.above - side;
    const reach = Math.ceil(side + rim);
    for (let y = Math.max(0, Math.floor(feet.y - straight - reach)); y < Math.min(bitmap.height, feet.y); y++) {
      for (let x = Math.max(0, feet.x - reach); x < Math.min(bitmap.width, feet.x + reach); x++) {
        const up = feet.y - y;
        const bend = Math.max(0, up - straight, 0.7 * (side - up));
        const outside = Math.sqrt((x + 0.5 - feet.x) ** 2 + bend ** 2) - side;
        const texel = outside < rim ? this.texelAt(x + corner.x, y + corner.y) : 0;
        if (!(texel & NATURAL_BIT)) continue;
        const lip = ((texel & TEXEL_MASK) | (SHADES - 1)) << LEVEL_BITS;
        bitmap.plot(
          x,
          y,
          outside > 0 ? this.palette.colours[lip | LIP_LEVEL] : BACK_WALL[outside > -3 * scale ? 5 : 7],
        );
      }
    }
  }

  /** At a pixel of the whole map that is in view. */
  private texelAt(x: number, y: number): number {
    const { cell } = this.plan;
    const [across, down] = [x - cell / 2, y - cell / 2];
    const { texels } = this.patches[this.sight.indexOf(Math.floor(across / cell), Math.floor(down / cell))];
    return texels[wrap(down, cell) * cell + wrap(across, cell)];
  }

  private patchAt(x: number, y: number): Patch {
    const { sight } = this;
    const { cell } = this.plan;
    const patch = (this.patches[sight.indexOf(x, y)] ??= { x, y, stuffs: [], texels: new Int32Array(cell * cell) });
    let isStale = patch.x !== x || patch.y !== y;
    for (let corner = 0; corner < 4; corner++) {
      const stuff = sight.stuffAt(x + (corner & 1), y + (corner >> 1));
      isStale ||= stuff !== patch.stuffs[corner];
      patch.stuffs[corner] = stuff;
    }
    if (!isStale) return patch;
    patch.x = x;
    patch.y = y;
    this.hasChanged = true;
    this.carver.carve(patch.stuffs, cell * (x + 0.5), cell * (y + 0.5), patch.texels);
    return patch;
  }

  private levelAt(x: number, y: number): number {
    return Math.min(LEVELS - 1, FULL_LEVEL * this.sight.lightAt(x, y)) * (1 << FRACTION_BITS);
  }

  private drawPatch({ bitmap, corner, cell }: Easel, x: number, y: number): void {
    const { width, height, pixels } = bitmap;
    const left = (cell * x + cell / 2 - corner.x) | 0;
    const top = (cell * y + cell / 2 - corner.y) | 0;
    const first = Math.max(0, -left);
    const columns = Math.min(cell, width - left);
    const rows = Math.min(cell, height - top);
    if (first >= columns || rows <= 0 || top <= -cell) return;
    const { texels } = this.patchAt(x, y);
    const { gloom } = this;
    const { colours } = this.palette;
    const upperLeft = this.levelAt(x, y);
    const upperRight = this.levelAt(x + 1, y);
    const leftStep = (this.levelAt(x, y + 1) - upperLeft) / cell;
    const rightStep = (this.levelAt(x + 1, y + 1) - upperRight) / cell;
    for (let row = Math.max(0, -top); row < rows; row++) {
      const start = upperLeft + row * leftStep;
      const step = ((upperRight + row * rightStep - start) / cell) | 0;
      let light = (start + first * step) | 0;
      let to = ((top + row) * width + left + first) | 0;
      for (let from = (row * cell + first) | 0, end = (row * cell + columns) | 0; from < end; from++, to++) {
        const texel = texels[from];
        const level = light >> FRACTION_BITS;
        light = (light + step) | 0;
        if (level < ((texel >> VEIL_SHIFT) & 255)) pixels[to] = gloom[texel >> GLOOM_SHIFT];
        else if (texel) pixels[to] = colours[((texel & TEXEL_MASK) << LEVEL_BITS) | level];
      }
    }
  }
}
