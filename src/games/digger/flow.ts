import type { Point } from '../../core/numbers';
import { EMPTY, type Terrain } from './terrain';

/** How far a liquid looks along its surface for a way down. */
const SPREAD = 40;
/** In a landslide, the rest waits for the next step. */
const MOST_AT_ONCE = 5000;

/** Moves liquids and loose materials. Only what has been disturbed is looked at, and cells only ever swap places. */
export class Flow {
  private awake: number[] = [];
  private readonly isAwake: Uint8Array;
  /** By material number. */
  private readonly isLiquid: boolean[];
  private readonly isLoose: boolean[];
  private side = 1;

  constructor(private readonly terrain: Terrain) {
    this.isAwake = new Uint8Array(terrain.cells.length);
    this.isLiquid = terrain.materials.map(({ kind }) => kind === 'liquid');
    this.isLoose = terrain.materials.map(({ kind }) => kind === 'loose');
  }

  get isAtRest(): boolean {
    return !this.awake.length;
  }

  /** Wakes what lies beside and above a cell that has been cleared, up to `reach` cells away. */
  disturb({ x, y }: Point, reach = 1): void {
    const { width, cells } = this.terrain;
    for (let row = Math.max(0, y - 1); row <= y; row++) {
      this.wake(row * width + x);
      for (let side = -1; side <= 1; side += 2) {
        let column = x + side;
        while (
          column > 0 &&
          column < width - 1 &&
          Math.abs(column - x) < reach &&
          cells[row * width + column] === EMPTY
        )
          column += side;
        if (column >= 0 && column < width) this.wake(row * width + column);
      }
    }
  }

  /** Loose materials come to rest on the miner, but liquids close over him. */
  step(miner: Point): void {
    const { width, cells } = this.terrain;
    const feet = miner.y * width + miner.x;
    // Lower cells go first, so that a column falls as one.
    const due = Int32Array.from(this.awake.splice(0, MOST_AT_ONCE)).sort().reverse();
    for (const from of due) {
      this.isAwake[from] = 0;
      const to = this.destination(from);
      const isLoose = this.isLoose[cells[from]];
      if (isLoose && (to === feet || to === feet - width)) this.wake(from);
      else if (to >= 0) {
        [cells[from], cells[to]] = [cells[to], cells[from]];
        this.wake(to);
        this.disturb({ x: from % width, y: Math.floor(from / width) }, isLoose ? 1 : SPREAD);
      }
    }
  }

  private wake(index: number): void {
    const cell = this.terrain.cells[index];
    if (this.isAwake[index] || !(this.isLiquid[cell] || this.isLoose[cell])) return;
    this.isAwake[index] = 1;
    this.awake.push(index);
  }

  /** Always a lower cell, so everything comes to rest. It is -1 if there is none. */
  private destination(from: number): number {
    const { width, cells } = this.terrain;
    const isLoose = this.isLoose[cells[from]];
    const yields = (index: number): boolean => cells[index] === EMPTY || (isLoose && this.isLiquid[cells[index]]);
    if (from + width >= cells.length || !(isLoose || this.isLiquid[cells[from]])) return -1;
    if (yields(from + width)) return from + width;
    const x = from % width;
    let best = Infinity;
    this.side = -this.side;
    for (const side of [this.side, -this.side]) {
      const reach = Math.min(isLoose ? 1 : SPREAD, side < 0 ? x : width - 1 - x, Math.abs(best) - 1);
      for (let distance = 1; distance <= reach && yields(from + side * distance); distance++) {
        if (!yields(from + side * distance + width)) continue;
        best = side * distance;
        break;
      }
    }
    return best === Infinity ? -1 : from + best + width;
  }
}
