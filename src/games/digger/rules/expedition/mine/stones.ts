import type { Point } from '../../../../../core/geometry';
import { hitCreatures } from '../creatures/hits';
import type { Mine, Stone } from '../state';
import { DOOR, EMPTY, FIRE, GEODE, LAVA, RUBBLE, isAt, isFirm, isRound, tileAt, under } from '../tiles';
import { hurt, move, moverAt, setTile, show } from './basics';
import { drop } from './finds';
import { puzzleAt } from './places';

const FALL_TICKS = 5;
const ROLL_TICKS = 6;
/** A geode cracks after a drop of so many tiles. */
const CRACKING_DROP = 2;

export function stoneAt({ stones }: Mine, at: Point): Stone | undefined {
  return stones.find((stone) => isAt(stone, at));
}

/** Where a stone at rest would go: down, or off another round one. The miner holds it back. */
export function wayDown({ terrain, miner }: Mine, at: Point): Point | undefined {
  const isFree = (to: Point): boolean => !isFirm(tileAt(terrain, to)) && !isAt(to, miner);
  if (isFree(under(at))) return under(at);
  if (!isRound(tileAt(terrain, under(at)))) return undefined;
  return [-1, 1].map((side) => ({ x: at.x + side, y: at.y })).find((to) => isFree(to) && isFree(under(to)));
}

export function loosen(mine: Mine, at: Point): void {
  if (stoneAt(mine, at) || puzzleAt(mine, at) || !wayDown(mine, at)) return;
  mine.stones.push({ ...moverAt(at, mine.stage.wobbleTicks), isWobbling: true, roll: 0, fallen: 0 });
  mine.sounds.push('creak');
}

function crack(mine: Mine, at: Point): void {
  setTile(mine, at, EMPTY);
  drop(mine, 'gem', at);
  show(mine, 'sparkle', at);
  mine.sounds.push('gem');
}

/** It crushes creatures, and plugs lava. Returns whether it is still there. */
function advance(mine: Mine, stone: Stone, to: Point): boolean {
  const { terrain, miner } = mine;
  const tile = tileAt(terrain, stone);
  const displaced = tileAt(terrain, to);
  const isHit = (at: Point): boolean => isAt(at, to);
  const hitsMiner = isHit(miner);
  const hitsWorm = hitCreatures(mine, isHit, 'stone');
  if (hitsMiner) hurt(mine, 'crushed');
  if (hitsMiner || hitsWorm || displaced === LAVA) {
    setTile(mine, stone, EMPTY);
    if (displaced === LAVA) setTile(mine, to, hitsMiner ? EMPTY : RUBBLE);
    show(mine, displaced === LAVA ? 'steam' : 'splinters', to);
    mine.sounds.push(displaced === LAVA ? 'sizzle' : 'thud');
    return false;
  }
  const isFall = to.y > stone.y;
  setTile(mine, stone, displaced === FIRE ? EMPTY : displaced);
  setTile(mine, to, tile);
  move(stone, to, isFall ? FALL_TICKS : ROLL_TICKS);
  stone.isWobbling = false;
  stone.fallen = isFall ? stone.fallen + 1 : 0;
  return true;
}

/** No stone blocks the door of a shrine. */
function shatter(mine: Mine, stone: Stone): false {
  setTile(mine, stone, EMPTY);
  show(mine, 'splinters', stone);
  mine.sounds.push('thud');
  return false;
}

/** What it has come to lie on is pressed out behind it, so that nothing is buried. */
function settle(mine: Mine, stone: Stone): void {
  for (const find of mine.finds) if (isAt(find, stone)) Object.assign(find, stone.came);
  mine.sounds.push('thud');
}

/** Returns whether the stone is still on its way. */
function tickStone(mine: Mine, stone: Stone): boolean {
  const { terrain } = mine;
  if (!isRound(tileAt(terrain, stone))) return false;
  if (--stone.busy > 0) return true;
  if (stone.isWobbling) {
    const to = wayDown(mine, stone);
    return to !== undefined && advance(mine, stone, to);
  }
  const below = under(stone);
  if (stone.fallen && tileAt(terrain, below) === GEODE && !stoneAt(mine, below)) crack(mine, below);
  if (!isFirm(tileAt(terrain, below))) return advance(mine, stone, below);
  if (tileAt(terrain, stone) === GEODE && stone.fallen >= CRACKING_DROP) {
    crack(mine, stone);
    return false;
  }
  const ahead = { x: stone.x + stone.roll, y: stone.y };
  if (stone.roll && tileAt(terrain, ahead) === GEODE) crack(mine, ahead);
  if (stone.roll && !isFirm(tileAt(terrain, ahead))) return advance(mine, stone, ahead);
  if (tileAt(terrain, below) === DOOR) return shatter(mine, stone);
  settle(mine, stone);
  mine.awake.push(stone.y * terrain.width + stone.x);
  return false;
}

/** A shrine moves its own. */
export function tickStones(mine: Mine): void {
  if (mine.stones.length) mine.stones = mine.stones.filter((stone) => puzzleAt(mine, stone) ?? tickStone(mine, stone));
}

export function canPush({ terrain }: Mine, at: Point, side: number): boolean {
  return isRound(tileAt(terrain, at)) && !isFirm(tileAt(terrain, { x: at.x + side, y: at.y }));
}

export function push(mine: Mine, at: Point, side: number): void {
  const stone = { ...moverAt(at), isWobbling: false, roll: side, fallen: 0 };
  mine.stones = mine.stones.filter((other) => !isAt(other, at));
  if (advance(mine, stone, { x: at.x + side, y: at.y })) mine.stones.push(stone);
  mine.sounds.push('rumble');
}
