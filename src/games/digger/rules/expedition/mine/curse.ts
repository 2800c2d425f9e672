import type { Point } from '../../../../../core/geometry';
import { clamp } from '../../../../../core/numbers';
import { QUEEN_HEALTH } from '../creatures/hits';
import { newWorm } from '../creatures/worms';
import type { Mine } from '../state';
import { EMPTY, isSky, tileAt } from '../tiles';
import { setTile, tell } from './basics';
import { caveIn, dropBoulder, release, spreadOver, wayHome } from './tremors';

/** A tide waits this long, and stops so many rows below the hut. */
const TIDE_DELAY_TICKS = 120;
const DRY_ROWS = 3;
const TILES_PER_FALL = 7;
const BOULDER_TICKS = 150;
/** In tiles: how far from the miner a worm comes out. */
const WORM_DISTANCE = 7;

/** The first comes from the side away from the hut, and the second from the other. */
function wormHole({ miner, hut, terrain }: Mine, number: number): Point {
  const away = miner.x < hut.x ? -1 : 1;
  const side = number % 2 ? -away : away;
  return { x: clamp(miner.x + side * WORM_DISTANCE, 0, terrain.width - 1), y: terrain.height - 1 };
}

function wakeQueen(mine: Mine): void {
  mine.miner.hasRelic = false;
  mine.queen = 'awake';
  mine.worms.push({ ...newWorm(wormHole(mine, 0)), health: QUEEN_HEALTH });
  mine.sounds.push('roar');
  tell(mine, 'queen');
}

function begin(mine: Mine): void {
  const { stage, terrain } = mine;
  const way = wayHome(mine);
  mine.curse = { age: 0, tideRow: terrain.height };
  caveIn(mine, way, Math.ceil(way.length / TILES_PER_FALL));
  release(mine, 'bat', spreadOver(wayHome(mine), stage.curse.bats ?? 0));
  for (let number = 0; number < stage.curse.worms; number++) mine.worms.push(newWorm(wormHole(mine, number)));
  mine.sounds.push('roar');
  tell(mine, 'curse');
}

function raiseTide(mine: Mine, row: number, tile: number): void {
  const { terrain } = mine;
  for (let x = 0; x < terrain.width; x++) {
    const at = { x, y: row };
    if (tileAt(terrain, at) === EMPTY && !isSky(terrain, at)) setTile(mine, at, tile);
  }
}

/** Taking the relic gives him a deep breath, and wakes the mountain. */
export function tickCurse(mine: Mine): void {
  const { miner, stage, curse, hut } = mine;
  if (!miner.hasRelic) return;
  if (!curse) {
    miner.air = mine.abilities.airTicks;
    return stage.hasQueen && !mine.queen ? wakeQueen(mine) : begin(mine);
  }
  const { tide, boulders = 0 } = stage.curse;
  const rising = ++curse.age - TIDE_DELAY_TICKS;
  if (tide && rising >= 0 && rising % tide.ticks === 0 && curse.tideRow > hut.y + DRY_ROWS)
    raiseTide(mine, --curse.tideRow, tide.tile);
  if (curse.age % BOULDER_TICKS === 0 && curse.age <= boulders * BOULDER_TICKS) {
    const ahead = wayHome(mine).at(2);
    if (ahead) dropBoulder(mine, ahead);
  }
}
