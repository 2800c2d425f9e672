import { contains, type Point, type Rect } from '../../../../../core/geometry';
import type { Random } from '../../../../../core/random';
import { abilitiesOf, firstKit, strokesFor } from '../kit';
import { newMiner } from '../mine/miner';
import { roomsOf, tilesOf, withMargin } from '../mine/places';
import { findWays, isHeld, pathTo } from '../mine/steps';
import type { Stage } from '../stages';
import type { Creature, Mine } from '../state';
import {
  ACID,
  BRICK,
  COAL,
  EARTH,
  EMPTY,
  GATE,
  GRANITE,
  ICE,
  LAVA,
  OIL,
  ROCK,
  SIDES,
  SAND,
  SNOW,
  SULPHUR,
  WATER,
} from '../tiles';
import { around, burns, gap, indexOf, isFirm, isInside, isLiquid, isLoose, isRound, isSky } from '../tiles';
import { plus, pointOf, tileAt, under } from '../tiles';
import { buildShrines } from './shrines';
import type { Site } from './site';
import { buildSituations, buildVault } from './situations';
import { isInBand, layStrata } from './strata';
import { strew } from './strewing';

/** What it costs the survey to go through a tile, or to put earth in its place. */
const COSTS = { open: 1, soft: 2, wet: 7, built: 12, burning: 30 };
/** Rows of ground that daylight shows. */
const DAYLIGHT_ROWS = 3;
const SPOILS_LAVA = [WATER, OIL, COAL, SULPHUR, ICE, SNOW, SAND];

function put({ terrain }: Mine, at: Point, tile: number): void {
  terrain.cells[indexOf(terrain, at)] = tile;
}

function isInRoom({ situations, shrines }: Mine, at: Point): boolean {
  const holds = (room: Rect): boolean => contains(room, at);
  return situations.some(holds) || shrines.some(holds);
}

function levelGround(mine: Mine): void {
  const { terrain, hut } = mine;
  for (const at of around(terrain, hut, 2)) {
    put(mine, at, at.y > hut.y ? EARTH : EMPTY);
    terrain.underground[indexOf(terrain, at)] = Number(at.y > hut.y);
  }
}

function costOf(mine: Mine, at: Point): number {
  const { terrain } = mine;
  const tile = tileAt(terrain, at);
  if (isInBand(mine, at)) return tile === GATE ? COSTS.open : Infinity;
  if (burns(tile)) return COSTS.burning;
  if (isLiquid(tile)) return COSTS.wet;
  if (!isFirm(tile)) return isHeld(terrain, at) ? COSTS.open : COSTS.built;
  return isRound(tile) || !strokesFor(tile, firstKit()) ? COSTS.built : COSTS.soft;
}

/** Makes sure that the first pick gets to each room and back, without a burn and without a fall. */
function clearWays(mine: Mine): void {
  const { terrain, hut } = mine;
  const salamanders = mine.creatures.filter((creature) => creature.kind === 'salamander' && !isInRoom(mine, creature));
  // One that sits in a narrow way could not be passed.
  const guards = (creature: Creature, at: Point): boolean => salamanders.includes(creature) && gap(creature, at) <= 1;
  const detourAt = (at: Point): number => (salamanders.some((each) => guards(each, at)) ? COSTS.built : 0);
  const ways = findWays(terrain, hut, (_, to) => (isInRoom(mine, to) ? Infinity : costOf(mine, to) + detourAt(to)));
  const costAt = (at: Point): number => ways.costs[indexOf(terrain, at)];
  for (const room of roomsOf(mine)) {
    const door = tilesOf(withMargin(room)).reduce((best, at) => (costAt(at) < costAt(best) ? at : best));
    const path = pathTo(terrain, ways, door);
    for (const at of path) if (costOf(mine, at) >= COSTS.built) put(mine, at, EARTH);
    mine.creatures = mine.creatures.filter((creature) => !path.some((at) => guards(creature, at)));
    const nearby = [...path, ...tilesOf(withMargin(room))].flatMap((at) => around(terrain, at, 1));
    for (const at of nearby) if (burns(tileAt(terrain, at)) && !isInRoom(mine, at)) put(mine, at, GRANITE);
  }
}

/** What a tile must become so that nothing moves or reacts before the miner touches it. */
function stillTile({ terrain }: Mine, at: Point): number {
  const tile = tileAt(terrain, at);
  const below = tileAt(terrain, under(at));
  const [above, left, right] = SIDES.map((side) => tileAt(terrain, plus(at, side)));
  const touches = (other: number): boolean => [above, left, right, below].includes(other);
  if (tile === LAVA && SPOILS_LAVA.some(touches)) return ROCK;
  if (tile === ACID && (touches(WATER) || below === ROCK || below === BRICK)) return GRANITE;
  if (isLiquid(tile) && [left, right, below].includes(EMPTY)) return burns(tile) ? ROCK : EARTH;
  if (isRound(tile) && (!isFirm(below) || isLoose(below) || isRound(below))) return EARTH;
  const slidesTo = (side: number): boolean =>
    [0, 1].every((down) => !isFirm(tileAt(terrain, { x: at.x + side, y: at.y + down })));
  return isLoose(tile) && (!isFirm(below) || [-1, 1].some(slidesTo)) ? EARTH : tile;
}

function seal(mine: Mine): void {
  const { terrain } = mine;
  for (let index = terrain.cells.length - 1; index >= 0; index--) {
    const at = pointOf(terrain, index);
    if (!isInRoom(mine, at)) put(mine, at, stillTile(mine, at));
  }
  mine.creatures = mine.creatures.filter((creature) => tileAt(terrain, creature) === EMPTY);
}

/** Daylight shows the top of the ground, and lava and acid glow. */
function light({ terrain, seen }: Mine): void {
  seen.forEach((_, index) => {
    const at = pointOf(terrain, index);
    if (burns(terrain.cells[index])) seen[index] = 1;
    if (!isSky(terrain, at) && at.y > 0) return;
    for (let down = 0; down <= DAYLIGHT_ROWS; down++)
      if (isInside(terrain, { x: at.x, y: at.y + down })) seen[index + down * terrain.width] = 1;
  });
}

/** Bare ground, with the miner at the hut. */
export function newMine({ terrain: bare, hut }: Site, stage: Stage, random: Random): Mine {
  const kit = firstKit();
  return {
    stage,
    terrain: { ...bare, cells: bare.cells.slice(), underground: bare.underground.slice() },
    seen: new Uint8Array(bare.cells.length),
    hut,
    situations: [],
    gates: [],
    shrines: [],
    kit,
    abilities: abilitiesOf(kit),
    random,
    clock: 0,
    miner: newMiner(hut),
    finds: [],
    stones: [],
    creatures: [],
    worms: [],
    shots: [],
    fires: [],
    fuses: [],
    awake: [],
    seeping: 0,
    deepestRow: hut.y,
    hasTrembled: false,
    shaking: 0,
    effects: [],
    sounds: [],
  };
}

/** Turns a part of any map into a mine that can be won with the first kit. */
export function survey(site: Site, stage: Stage, random: Random): Mine {
  const mine = newMine(site, stage, random);
  levelGround(mine);
  const strata = layStrata(mine);
  buildShrines(mine, strata);
  buildVault(mine);
  buildSituations(mine, strata);
  strew(mine);
  seal(mine);
  clearWays(mine);
  seal(mine);
  light(mine);
  return mine;
}
