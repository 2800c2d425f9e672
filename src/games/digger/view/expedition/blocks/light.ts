import type { Point } from '../../../../../core/geometry';
import { clamp } from '../../../../../core/numbers';
import { BLACK, rgb, type Colour } from '../../../../../video/colour';
import { DOTS_PER_LINE } from '../../../../../video/dots';
import { isInLamplight, isInShrineLight, lampReach } from '../../../rules/expedition/mine/light';
import type { Mine } from '../../../rules/expedition/state';
import { burns, isSky, tileAt } from '../../../rules/expedition/tiles';
import { blended, type Easel } from './easel';
import { moodOf } from './moods';

/** Shares of full light: for what is only remembered, at the lamp's edge, and for each row under the sky. */
const DIM = 0.5;
const EDGE = 0.8;
const DAYLIGHT = [1, 1, 0.85, 0.7];
/** Light comes in so many steps, so that a step of the miner changes few cells. */
const STEPS = 8;

function daylightAt({ terrain }: Mine, { x, y }: Point): number {
  for (let depth = 0; depth < DAYLIGHT.length && depth <= y; depth++)
    if (isSky(terrain, { x, y: y - depth })) return DAYLIGHT[depth];
  return 0;
}

/** From 0, where nothing shows, to 1. The bedrock around the mine is as bright as the tile beside it. */
export function lightAt(mine: Mine, place: Point): number {
  const { terrain, miner, seen, curse, stage } = mine;
  const at = { x: clamp(place.x, 0, terrain.width - 1), y: clamp(place.y, 0, terrain.height - 1) };
  if (Math.abs(place.x - at.x) > 1 || place.y > terrain.height) return 0;
  if (place.y < 0 || isSky(terrain, at)) return 1;
  const isLit = isInLamplight(mine, at);
  if (!isLit && (!seen[at.y * terrain.width + at.x] || (curse && stage.curse.isDark))) return 0;
  if (burns(tileAt(terrain, at)) || isInShrineLight(mine, at)) return 1;
  const isNear = (at.x - miner.x) ** 2 + (at.y - miner.y) ** 2 <= (lampReach(mine) - 0.7) ** 2;
  return Math.max(daylightAt(mine, at), isLit ? (isNear ? 1 : EDGE) : DIM);
}

/** Whether what moves there can be seen now. */
export function isInSight(mine: Mine, at: Point): boolean {
  return lightAt(mine, at) > DIM;
}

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
