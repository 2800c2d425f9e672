import type { Point } from '../../../core/geometry';
import type { Material } from '../../../landscape/materials';
import { EMPTY, type Terrain } from './terrain';

/** How far a liquid looks along its surface for a way down. */
const SPREAD = 40;
/** In a landslide, the rest waits for the next step. */
const MOST_AT_ONCE = 5000;

/** Which liquid and loose cells may be about to move. Only those are looked at, and cells only ever swap places. */
export interface Flow {
  /** Indexes of cells, in the order in which they were disturbed. */
  awake: number[];
  /** 1 for each cell that is among them. */
  isAwake: Uint8Array;
  /** The side that is tried first, which changes each time so that nothing drifts one way. */
  side: number;
}

export function newFlow({ cells }: Terrain): Flow {
  return { awake: [], isAwake: new Uint8Array(cells.length), side: 1 };
}

function kindAt({ materials, cells }: Terrain, index: number): Material['kind'] {
  return materials[cells[index]].kind;
}

function canFlow(kind: Material['kind']): boolean {
  return kind === 'liquid' || kind === 'loose';
}

function wake(flow: Flow, terrain: Terrain, index: number): void {
  if (flow.isAwake[index] || !canFlow(kindAt(terrain, index))) return;
  flow.isAwake[index] = 1;
  flow.awake.push(index);
}

/** Wakes what lies beside and above a cell that has been cleared, up to `reach` cells away. */
export function disturb(flow: Flow, terrain: Terrain, { x, y }: Point, reach = 1): void {
  const { width, cells } = terrain;
  for (let row = Math.max(0, y - 1); row <= y; row++) {
    wake(flow, terrain, row * width + x);
    for (let side = -1; side <= 1; side += 2) {
      let column = x + side;
      while (column > 0 && column < width - 1 && Math.abs(column - x) < reach && cells[row * width + column] === EMPTY)
        column += side;
      if (column >= 0 && column < width) wake(flow, terrain, row * width + column);
    }
  }
}

/** Always a lower cell, so everything comes to rest. It is -1 if there is none. */
function destination(flow: Flow, terrain: Terrain, from: number): number {
  const { width, cells } = terrain;
  const kind = kindAt(terrain, from);
  const isLoose = kind === 'loose';
  const givesWay = (index: number): boolean =>
    cells[index] === EMPTY || (isLoose && kindAt(terrain, index) === 'liquid');
  if (from + width >= cells.length || !canFlow(kind)) return -1;
  if (givesWay(from + width)) return from + width;
  const x = from % width;
  let best = Infinity;
  flow.side = -flow.side;
  for (const side of [flow.side, -flow.side]) {
    const toEdge = side < 0 ? x : width - 1 - x;
    const reach = Math.min(isLoose ? 1 : SPREAD, toEdge, Math.abs(best) - 1);
    for (let distance = 1; distance <= reach && givesWay(from + side * distance); distance++) {
      if (!givesWay(from + side * distance + width)) continue;
      best = side * distance;
      break;
    }
  }
  return best === Infinity ? -1 : from + best + width;
}

/** Loose materials come to rest on the miner, but liquids close over him. */
export function stepFlow(flow: Flow, terrain: Terrain, miner: Point): void {
  const { width, cells } = terrain;
  const feet = miner.y * width + miner.x;
  // Lower cells go first, so that a column falls as one.
  const due = Int32Array.from(flow.awake.splice(0, MOST_AT_ONCE)).sort().reverse();
  for (const from of due) {
    flow.isAwake[from] = 0;
    const to = destination(flow, terrain, from);
    const isLoose = kindAt(terrain, from) === 'loose';
    if (isLoose && (to === feet || to === feet - width)) wake(flow, terrain, from);
    else if (to >= 0) {
      [cells[from], cells[to]] = [cells[to], cells[from]];
      wake(flow, terrain, to);
      disturb(flow, terrain, { x: from % width, y: Math.floor(from / width) }, isLoose ? 1 : SPREAD);
    }
  }
}
