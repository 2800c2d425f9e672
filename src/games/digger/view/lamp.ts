import type { Point } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { EMPTY, type Terrain } from '../rules/terrain';

/** In cells: how far the lamp and the daylight reach at full strength, and at all. */
export const LAMP_REACH = [4.5, 7.5];
export const DAYLIGHT_REACH = [3, 6];

export function isInLamplight(lamp: Point, { x, y }: Point): boolean {
  return (x - lamp.x) ** 2 + (y - lamp.y) ** 2 <= LAMP_REACH[1] ** 2;
}

/** What the player has seen of a terrain. The rest is dark, but for what glows. */
export class Explored {
  private readonly seen: Uint8Array;
  private readonly daylit: Uint8Array;
  private stepsFollowed = 0;

  constructor(private readonly terrain: Terrain) {
    const { width, height, cells, underground } = terrain;
    const depths = new Int32Array(width);
    this.seen = new Uint8Array(cells.length);
    for (let index = 0; index < width * height; index++) {
      const x = index % width;
      const isSky = cells[index] === EMPTY && !underground[index];
      depths[x] = isSky ? 0 : depths[x] + 1;
      this.seen[index] = Number(depths[x] <= DAYLIGHT_REACH[1] || terrain.materials[cells[index]].hurts === true);
    }
    this.daylit = this.seen.slice();
  }

  /** Takes in the steps that a trail has gained. */
  follow(trail: number[]): void {
    const { width } = this.terrain;
    for (const index of trail.slice(this.stepsFollowed)) this.shine({ x: index % width, y: Math.floor(index / width) });
    this.stepsFollowed = trail.length;
  }

  showAll(): void {
    this.seen.fill(1);
  }

  shine(lamp: Point): void {
    const { width, height } = this.terrain;
    const reach = Math.floor(LAMP_REACH[1]);
    for (let y = Math.max(0, lamp.y - reach); y <= Math.min(height - 1, lamp.y + reach); y++)
      for (let x = Math.max(0, lamp.x - reach); x <= Math.min(width - 1, lamp.x + reach); x++)
        if (isInLamplight(lamp, { x, y })) this.seen[y * width + x] = 1;
  }

  has(x: number, y: number): boolean {
    return this.isMarked(this.seen, x, y);
  }

  /** It could be seen from the start. */
  isInDaylight(x: number, y: number): boolean {
    return this.isMarked(this.daylit, x, y);
  }

  /** The bedrock around the map shows where the cell beside it does. */
  private isMarked(marks: Uint8Array, x: number, y: number): boolean {
    const { width, height } = this.terrain;
    return y < 0 || marks[Math.min(y, height - 1) * width + clamp(x, 0, width - 1)] === 1;
  }
}
