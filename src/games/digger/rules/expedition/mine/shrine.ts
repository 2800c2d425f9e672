import { contains, type Point } from '../../../../../core/geometry';
import { DIRECTIONS, type Direction } from '../../../../../engine/controls';
import { newCreature } from '../creatures/basics';
import type { Find, Mine, Shrine } from '../state';
import { BOULDER, DOOR, EARTH, EMPTY, GRANITE, indexOf, isAt, isFirm, tileAt, under } from '../tiles';
import { move, moverAt, setTile, show } from './basics';
import { drop, take } from './finds';
import { puzzleAt, shrineAt, tilesOf } from './places';
import { wayDown } from './stones';

const TILES: Record<string, number> = { X: GRANITE, D: DOOR, O: BOULDER, _: EMPTY, B: EMPTY };
const FINDS: Record<string, Find['kind']> = { '+': 'shard', '*': 'gem', a: 'air' };
const STONE_TICKS = 5;
/** What each boulder turns into, by the number of resets. */
const REWARDS: Find['kind'][] = ['gem', 'gem', 'coins'];
/** Each reset after the first gives away one more part of the solution. */
const HINT_PARTS = 3;

function signAt({ rows, x, y }: Shrine, at: Point): string {
  return rows[at.y - y][at.x - x];
}

function plannedTile(shrine: Shrine, at: Point): number {
  return TILES[signAt(shrine, at)] ?? EARTH;
}

/** Puts all its things where its plan has them. */
export function furnish(mine: Mine, shrine: Shrine): void {
  const { terrain } = mine;
  mine.finds = mine.finds.filter((find) => find.kind !== 'shard' || !contains(shrine, find));
  for (const at of tilesOf(shrine)) {
    const sign = signAt(shrine, at);
    terrain.cells[indexOf(terrain, at)] = plannedTile(shrine, at);
    if (sign in FINDS) drop(mine, FINDS[sign], at);
    if (sign === 'B') mine.creatures.push(newCreature('beetle', at));
  }
}

export function shardsIn({ finds }: Mine, shrine: Shrine): Find[] {
  return finds.filter((find) => find.kind === 'shard' && contains(shrine, find));
}

/** What each boulder would turn into now. */
export function rewardOf({ resets }: Shrine): Find['kind'] | undefined {
  return REWARDS[resets];
}

/** The next step of the solution, as long as he has kept to it. */
export function nextStepOf({ solution, steps }: Shrine): Direction | undefined {
  return solution.startsWith(steps) ? DIRECTIONS.find((way) => way[0] === solution[steps.length]) : undefined;
}

/** The step that the shrine shows to someone who has failed a few times. */
export function hintOf(shrine: Shrine): Direction | undefined {
  const shown = ((shrine.resets - 1) * shrine.solution.length) / HINT_PARTS;
  return shrine.steps.length < shown ? nextStepOf(shrine) : undefined;
}

/** It counts only if something has to be put back. */
export function reset(mine: Mine, shrine: Shrine): void {
  const changed = tilesOf(shrine).filter((at) => tileAt(mine.terrain, at) !== plannedTile(shrine, at));
  shrine.steps = '';
  delete shrine.before;
  if (!isAt(mine.miner, shrine.door)) Object.assign(mine.miner, moverAt(shrine.door));
  if (!changed.length) return;
  shrine.resets++;
  furnish(mine, shrine);
  for (const at of changed) show(mine, 'dust', at);
  mine.sounds.push('rumble');
}

export function rememberStep(mine: Mine, shrine: Shrine): void {
  const { terrain, miner } = mine;
  const tiles = tilesOf(shrine).map((at) => tileAt(terrain, at));
  const shards = shardsIn(mine, shrine).map((shard) => ({ ...shard }));
  shrine.before = { tiles, shards, miner: { x: miner.x, y: miner.y }, steps: shrine.steps };
}

/** Only the latest one: that forgives a slipped key, but not a wrong plan. */
export function takeStepBack(mine: Mine, shrine: Shrine): void {
  const { before } = shrine;
  if (!before) return;
  delete shrine.before;
  tilesOf(shrine).forEach((at, index) => (mine.terrain.cells[indexOf(mine.terrain, at)] = before.tiles[index]));
  const left = shardsIn(mine, shrine);
  mine.finds = [...mine.finds.filter((find) => !left.includes(find)), ...before.shards];
  Object.assign(mine.miner, moverAt(before.miner));
  shrine.steps = before.steps;
  mine.sounds.push('low-beep');
}

function freeKey(mine: Mine, shrine: Shrine): void {
  shrine.isSolved = true;
  take(
    mine,
    mine.finds.find((find) => find.kind === 'key' && contains(shrine, find))!,
  );
}

function solve(mine: Mine, shrine: Shrine): void {
  const reward = rewardOf(shrine);
  mine.stones = mine.stones.filter((stone) => !contains(shrine, stone));
  shrine.isStirring = false;
  for (const at of tilesOf(shrine).filter((each) => tileAt(mine.terrain, each) === BOULDER)) {
    setTile(mine, at, EMPTY);
    show(mine, 'sparkle', at);
    if (reward) drop(mine, reward, at);
  }
  freeKey(mine, shrine);
}

/** One boulder moves at a time, so that the same steps always end the same way. */
function shift(mine: Mine, shrine: Shrine, from: Point, to: Point, roll: number): void {
  const stone = { ...moverAt(from), isWobbling: false, roll, fallen: 0 };
  setTile(mine, from, EMPTY);
  setTile(mine, to, BOULDER);
  move(stone, to, STONE_TICKS);
  mine.stones.push(stone);
  shrine.isStirring = true;
}

export function pushInShrine(mine: Mine, shrine: Shrine, at: Point, side: number): void {
  shift(mine, shrine, at, { x: at.x + side, y: at.y }, side);
  mine.sounds.push('rumble');
}

/** Starts the lowest boulder that is loose. */
function stir(mine: Mine, shrine: Shrine): void {
  const isLoose = (at: Point): boolean => tileAt(mine.terrain, at) === BOULDER && wayDown(mine, at) !== undefined;
  const loose = tilesOf(shrine).findLast(isLoose);
  if (loose) shift(mine, shrine, loose, wayDown(mine, loose)!, 0);
}

/** After each step that ends in a shrine that is not solved yet. */
export function stepInShrine(mine: Mine, shrine: Shrine, way: Direction): void {
  if (isAt(mine.miner, shrine.door)) return reset(mine, shrine);
  shrine.steps += way[0];
  if (!shardsIn(mine, shrine).length) solve(mine, shrine);
  else if (!shrine.isStirring) stir(mine, shrine);
}

export function tickWildShrine(mine: Mine): void {
  const shrine = shrineAt(mine, mine.miner);
  if (shrine?.isWild && !shrine.isSolved && !shardsIn(mine, shrine).length) freeKey(mine, shrine);
}

/** Its boulders do no harm: they come to rest on the miner. One that was pushed rolls on, also after a drop. */
export function tickShrine(mine: Mine): void {
  const shrine = puzzleAt(mine, mine.miner);
  if (!shrine?.isStirring) return;
  const stone = mine.stones.find((each) => contains(shrine, each))!;
  if (--stone.busy > 0) return;
  mine.stones = mine.stones.filter((other) => other !== stone);
  shrine.isStirring = false;
  const onwards = stone.roll ? [under(stone), { x: stone.x + stone.roll, y: stone.y }] : [];
  const to = onwards.find((at) => !isFirm(tileAt(mine.terrain, at)));
  if (to) return shift(mine, shrine, stone, to, stone.roll);
  stir(mine, shrine);
  if (!shrine.isStirring) mine.sounds.push('thud');
}
