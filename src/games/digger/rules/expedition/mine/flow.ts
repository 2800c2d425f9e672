import type { Point } from '../../../../../core/geometry';
import { cellAt } from '../../terrain';
import type { Mine } from '../state';
import { ACID, BRICK, EMPTY, ICE, LAVA, OBSIDIAN, OIL, ROCK, RUBBLE, SAND, SIDES, SNOW, WATER } from '../tiles';
import { isAt, isLiquid, isLoose, isRound, plus, pointOf, tileAt, under } from '../tiles';
import { SPREAD, setTile, show } from './basics';
import { ignite } from './fire';
import { loosen } from './stones';

export const FLOW_TICKS = 5;
/** Lava and acid move at every third step, so that they can be outrun. */
const SLOW_STEPS = 3;

/** What two tiles that touch turn into. Sand must come from above, and acid eats downwards. */
function reaction(tile: number, other: number, side: Point): [number, number] | undefined {
  if (tile === LAVA && (other === WATER || other === SNOW)) return [OBSIDIAN, EMPTY];
  if (tile === LAVA && other === ICE) return [LAVA, WATER];
  if (tile === LAVA && other === SAND && side.y < 0) return [RUBBLE, EMPTY];
  if (tile === ACID && other === WATER) return [WATER, WATER];
  if (tile === ACID && (other === BRICK || other === ROCK) && side.y > 0) return [EMPTY, EMPTY];
  return undefined;
}

/** Acid in a pool is spent. Only a thin layer bites. */
function canReact({ terrain }: Mine, at: Point, other: number): boolean {
  return tileAt(terrain, at) !== ACID || other === WATER || cellAt(terrain, at.x, at.y - 1) === EMPTY;
}

function react(mine: Mine, at: Point, tile: number): boolean {
  for (const side of SIDES) {
    const beside = plus(at, side);
    const other = tileAt(mine.terrain, beside);
    if (tile === LAVA) ignite(mine, beside);
    const result = reaction(tile, other, side);
    if (!result || !canReact(mine, at, other)) continue;
    setTile(mine, at, result[0]);
    setTile(mine, beside, result[1]);
    show(mine, 'steam', at);
    mine.sounds.push('sizzle');
    return true;
  }
  return false;
}

function swap(mine: Mine, from: Point, to: Point): void {
  const moved = tileAt(mine.terrain, from);
  setTile(mine, from, tileAt(mine.terrain, to));
  setTile(mine, to, moved);
}

/** The side that is tried first changes, so that nothing drifts one way. */
function sidesFor({ clock }: Mine): number[] {
  return clock % (2 * FLOW_TICKS) ? [1, -1] : [-1, 1];
}

/** Sand and snow come to rest on the miner, and sink in water and oil. */
function slide(mine: Mine, at: Point): void {
  const { terrain, miner } = mine;
  const givesWay = (to: Point): boolean => [EMPTY, WATER, OIL].includes(tileAt(terrain, to)) && !isAt(to, miner);
  if (givesWay(under(at))) return swap(mine, at, under(at));
  if (isAt(under(at), miner)) return;
  const beside = sidesFor(mine).map((side) => ({ x: at.x + side, y: at.y }));
  const edge = beside.find((to) => givesWay(to) && givesWay(under(to)));
  if (edge) swap(mine, at, under(edge));
}

/** The side on which the nearest way down lies, or 0. */
function sideOfDrop(mine: Mine, { x, y }: Point, tile: number): number {
  const { terrain } = mine;
  let sides = sidesFor(mine);
  for (let distance = 1; distance <= SPREAD && sides.length; distance++) {
    sides = sides.filter((side) => cellAt(terrain, x + side * distance, y) === EMPTY);
    for (const side of sides) {
      const below = cellAt(terrain, x + side * distance, y + 1);
      if (below === EMPTY || (tile === WATER && below === LAVA)) return side;
    }
  }
  return 0;
}

/** The top of the nearest column that stands on this row of liquid, and so presses it out to one side. */
function pressingTile({ terrain }: Mine, at: Point, tile: number, side: number): Point | undefined {
  for (let x = at.x; cellAt(terrain, x, at.y) === tile; x -= side) {
    let y = at.y;
    while (cellAt(terrain, x, y - 1) === tile) y--;
    if (y < at.y) return { x, y };
  }
  return undefined;
}

/** Each move leads downwards, or nearer to a drop, so all liquids come to rest. None ever rises. */
function pour(mine: Mine, at: Point, tile: number): void {
  const { terrain } = mine;
  if (tileAt(terrain, under(at)) === EMPTY) return swap(mine, at, under(at));
  const drop = sideOfDrop(mine, at, tile);
  if (drop) return swap(mine, at, { x: at.x + drop, y: at.y });
  for (const side of sidesFor(mine)) {
    const outlet = { x: at.x + side, y: at.y };
    const top = tileAt(terrain, outlet) === EMPTY && pressingTile(mine, at, tile, side);
    if (top) return swap(mine, top, outlet);
  }
}

export function stepFlow(mine: Mine): void {
  const { terrain } = mine;
  const isSlowStep = mine.clock % (SLOW_STEPS * FLOW_TICKS) === 0 && !mine.seeping;
  // Lower tiles go first, so that a column falls as one.
  const due = [...new Set(mine.awake.splice(0))].sort((a, b) => b - a);
  const tiles = due.map((index) => terrain.cells[index]);
  due.forEach((index, place) => {
    const tile = terrain.cells[index];
    const at = pointOf(terrain, index);
    const isSlow = tile === LAVA || tile === ACID;
    if (tile !== tiles[place] || (isSlow && react(mine, at, tile))) return;
    if (isSlow && !isSlowStep) mine.awake.push(index);
    else if (isLiquid(tile)) pour(mine, at, tile);
    else if (isLoose(tile)) slide(mine, at);
    else if (isRound(tile)) loosen(mine, at);
  });
}
