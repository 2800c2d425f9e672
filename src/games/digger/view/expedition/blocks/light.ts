import type { Point } from '../../../../../core/geometry';
import { BLACK, rgb, type Colour } from '../../../../../video/colour';
import { DOTS_PER_LINE } from '../../../../../video/dots';
import type { Mine } from '../../../rules/expedition/state';
import { burns, isSky, tileAt } from '../../../rules/expedition/tiles';
import { DIM, lightAt } from '../light';
import { blended, type Easel } from './easel';
import { moodOf } from '../../moods';

/** Light comes in so many steps, so that a step of the miner changes few cells. */
const STEPS = 8;

/** Darkens one tile, cell by cell, towards the light of the tiles beside it. */
function shadeTile(easel: Easel, at: Point, lights: (x: number, y: number) => number, shadow: Colour): void {
  const { canvas, tile, look } = easel;
  const { width, pixels } = canvas.bitmap;
  const { width: across, height: down } = canvas.resolution;
  const corner = easel.dotOf(at);
  const own = lights(at.x, at.y);
  for (let y = Math.max(0, -corner.y); y < Math.min(tile, canvas.height - corner.y); y += DOTS_PER_LINE) {
    const offY = (y + 1) / tile - 0.5;
    const rise = Math.abs(offY) * (lights(at.x, at.y + Math.sign(offY)) - own);
    for (let x = Math.max(0, -corner.x); x < Math.min(tile, canvas.width - corner.x); x++) {
      const offX = (x + 0.5) / tile - 0.5;
      const share = Math.round(STEPS * (own + rise + Math.abs(offX) * (lights(at.x + Math.sign(offX), at.y) - own)));
      if (share >= STEPS || (look.colours !== 'rgb' && own > DIM)) continue;
      const first = ((corner.y + y) / DOTS_PER_LINE) * down * width + (corner.x + x) * across;
      for (let row = 0; row < down; row++) {
        for (let column = 0, index = first + row * width; column < across; column++, index++) {
          if (look.colours === 'rgb') pixels[index] = blended(shadow, pixels[index], share / STEPS);
          else if ((row + column) % 2) pixels[index] = BLACK;
        }
      }
    }
  }
}

/** The light on the tiles in view, for one frame. */
export class Light {
  private readonly values: number[] = [];
  private readonly first: Point;
  private readonly columns: number;

  constructor(
    private readonly easel: Easel,
    private readonly mine: Mine,
  ) {
    const { x, y, width, height } = easel.inView;
    this.first = { x: x - 1, y: y - 1 };
    this.columns = width + 2;
    for (let row = y - 1; row <= y + height; row++)
      for (let column = x - 1; column <= x + width; column++) this.values.push(lightAt(mine, { x: column, y: row }));
  }

  /** Only for tiles in view, and those that touch them. */
  readonly at = (x: number, y: number): number => this.values[(y - this.first.y) * this.columns + x - this.first.x];

  /** Darkens what has been drawn so far. Without shades of colour, every other pixel of a dim tile goes out. */
  cast(): void {
    const { easel, mine } = this;
    const { terrain } = mine;
    const shadow = rgb(moodOf(mine.stage).shadow);
    easel.forEachTile((at) => {
      const shines = at.y < 0 || isSky(terrain, at) || burns(tileAt(terrain, at));
      if (this.at(at.x, at.y) && !shines) shadeTile(easel, at, this.at, shadow);
    });
  }
}
