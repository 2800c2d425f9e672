import type { Point } from '../../../../../core/geometry';
import { range } from '../../../../../core/numbers';
import { below } from '../../../../../core/random';
import type { Stage } from '../stages';
import type { Mine } from '../state';
import { EARTH, GATE, GRANITE, around, indexOf } from '../tiles';
import { PLANS, rowsOf, type Plan } from './plans';

/** In tiles: how far to the side of the hut the gates and the relic lie, and the rows below the hut that stay free. */
const OFFSET = 9;
const TOP_ROWS = 3;

/** The rows that rooms may take, with their margins. `entry` is the column where the miner comes in. */
export interface Stratum {
  top: number;
  rows: number;
  entry: number;
}

export function relicPlan({ hasQueen }: Stage): Plan {
  return hasQueen ? PLANS.lair : PLANS.vault;
}

/** The relic's room has rows of its own, under the lowest stratum. */
export function rowsOfGround(stage: Stage): number {
  return stage.keys * (stage.stratumRows + 1) + rowsOf(relicPlan(stage)).length;
}

/** Where the way leads on from a stratum: always on the other side, so that no shaft goes straight home. */
export function exitAfter({ hut, random }: Mine, previous?: Point): number {
  const isLeft = previous ? previous.x > hut.x : below(random, 2) === 0;
  return hut.x + (isLeft ? -OFFSET : OFFSET);
}

/** Parts the ground by rows of granite, each with one gate. No daylight gets below the first. */
export function layStrata(mine: Mine): Stratum[] {
  const { terrain, hut, stage, gates } = mine;
  const strata = [{ top: hut.y + TOP_ROWS, rows: stage.stratumRows - TOP_ROWS + 1, entry: hut.x }];
  for (const number of range(1, stage.keys - 1)) {
    const gate = { x: exitAfter(mine, gates.at(-1)), y: hut.y + number * (stage.stratumRows + 1) };
    for (const at of around(terrain, gate, 1)) terrain.cells[indexOf(terrain, at)] = EARTH;
    terrain.cells.fill(GRANITE, gate.y * terrain.width, (gate.y + 1) * terrain.width);
    terrain.cells[indexOf(terrain, gate)] = GATE;
    terrain.underground.fill(1, (gate.y - 1) * terrain.width);
    gates.push(gate);
    strata.push({ top: gate.y + 1, rows: stage.stratumRows - 1, entry: gate.x });
  }
  return strata;
}

export function isInBand({ gates }: Mine, { y }: Point): boolean {
  return gates.some((gate) => gate.y === y);
}
