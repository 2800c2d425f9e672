import { contains, type Point } from '../../../../../core/geometry';
import { below, shuffled } from '../../../../../core/random';
import { newCreature } from '../creatures/basics';
import { drop } from '../mine/finds';
import { roomsOf, withMargin } from '../mine/places';
import type { Creature, Find, Mine } from '../state';
import { ASHES, BOULDER, COAL, CRYSTAL, EARTH, EMPTY, GEODE, GOLD, ICE, ORE, ROCK, SAND, SULPHUR } from '../tiles';
import { around, gap, indexOf, isAt, isFirm, isRound, isSky, pointOf, tileAt, under } from '../tiles';

/** In tiles: how far from the hut stones and creatures begin. */
const STONE_PEACE = 3;
const CREATURE_PEACE = 9;
const PLAIN = [EARTH, SAND, ASHES, ROCK];

/** Its finds by stratum, and in tiles: its size, its least depth in the stratum, and how far from the edge it may lie. */
const LODE = { finds: ['gem', 'crystal', 'fossil'], size: 6, depth: 7, side: 7 } as const;

/** So many veins for each stratum, of this many tiles at most, from this share of the depth on, and from this stage on. */
const VEINS = [
  { tile: GOLD, count: 3, size: 3, depth: 0, stage: 1 },
  { tile: COAL, count: 2, size: 4, depth: 0.1, stage: 1 },
  { tile: ORE, count: 2, size: 3, depth: 0.2, stage: 1 },
  { tile: SULPHUR, count: 1, size: 2, depth: 0.3, stage: 2 },
  { tile: ICE, count: 1, size: 3, depth: 0.4, stage: 3 },
  { tile: CRYSTAL, count: 2, size: 2, depth: 0.6, stage: 2 },
];

/** Hands out the tiles that nothing has been put in yet, in a random order. */
class Ground {
  private readonly free: Point[];

  constructor(private readonly mine: Mine) {
    const { terrain, hut, gates, random } = mine;
    const rooms = [...roomsOf(mine), ...gates.map((gate) => ({ ...gate, width: 1, height: 1 }))].map(withMargin);
    const all = Array.from(terrain.cells, (_, index) => pointOf(terrain, index));
    const isFree = (at: Point): boolean => gap(at, hut) >= STONE_PEACE && !rooms.some((room) => contains(room, at));
    this.free = shuffled(random, all.filter(isFree));
  }

  /** Up to so many that pass a test, from a share of the depth on. */
  take(count: number, depth: number, fits: (at: Point) => boolean): Point[] {
    const { terrain, hut } = this.mine;
    const top = hut.y + depth * (terrain.height - hut.y);
    const taken: Point[] = [];
    for (let index = 0; index < this.free.length && taken.length < count; index++) {
      const at = this.free[index];
      if (at.y >= top && fits(at) && taken.every((other) => gap(other, at) > 1))
        taken.push(...this.free.splice(index--, 1));
    }
    return taken;
  }

  takePlain(count: number, depth: number): Point[] {
    return this.take(count, depth, (at) => PLAIN.includes(tileAt(this.mine.terrain, at)));
  }

  /** Takes one tile, if it is still free and of plain ground. */
  claim(at: Point): boolean {
    const index = this.free.findIndex((each) => isAt(each, at));
    if (index < 0 || !PLAIN.includes(tileAt(this.mine.terrain, at))) return false;
    this.free.splice(index, 1);
    return true;
  }
}

function put({ terrain }: Mine, at: Point, tile: number): void {
  terrain.cells[indexOf(terrain, at)] = tile;
}

function strewVeins(mine: Mine, ground: Ground): void {
  for (const { tile, count, size, depth } of VEINS.filter(({ stage }) => stage <= mine.stage.number)) {
    for (const start of ground.takePlain(count * mine.stage.keys, depth)) {
      const beside = shuffled(mine.random, around(mine.terrain, start, 1)).slice(0, size);
      for (const at of [start, ...beside.filter((each) => ground.claim(each))].slice(0, size)) put(mine, at, tile);
    }
  }
}

/** A closed tunnel of a few tiles, with a gem at one end. A boulder lies ready at the other, or over it. */
function digDen(mine: Mine, ground: Ground, kind: Creature['kind'], at: Point): void {
  const side = below(mine.random, 2) ? 1 : -1;
  const along = (steps: number, down = 0): Point => ({ x: at.x + side * steps, y: at.y + down });
  put(mine, at, EMPTY);
  mine.creatures.push(newCreature(kind, at));
  let length = 1;
  while (length < (kind === 'salamander' ? 6 : 4) && ground.claim(along(length))) put(mine, along(length++), EMPTY);
  if (ground.claim(along(-1))) bury(mine, 'gem', along(-1));
  const trap = below(mine.random, 2) ? along(length) : along(1, -2);
  if (kind !== 'bat' && canCarryStone(mine, trap) && ground.claim(trap)) put(mine, trap, BOULDER);
}

function strewCreatures(mine: Mine, ground: Ground): void {
  const { terrain, hut, stage } = mine;
  const isFar = (at: Point): boolean => gap(at, hut) >= CREATURE_PEACE;
  const isCeiling = (at: Point): boolean =>
    tileAt(terrain, at) === EMPTY && !isSky(terrain, at) && isFirm(tileAt(terrain, { x: at.x, y: at.y - 1 }));
  const isWalledIn = (at: Point): boolean =>
    PLAIN.includes(tileAt(terrain, at)) && around(terrain, at, 1).every((each) => isFirm(tileAt(terrain, each)));
  const digDens = (kind: Creature['kind'], count: number, depth: number): void => {
    for (const at of ground.take(count, depth, (each) => isFar(each) && isWalledIn(each)))
      digDen(mine, ground, kind, at);
  };
  const roosts = ground.take(stage.bats, 0.2, (at) => isFar(at) && isCeiling(at));
  for (const at of roosts) mine.creatures.push(newCreature('bat', at));
  digDens('bat', (stage.bats - roosts.length) >> 1, 0.2);
  digDens('beetle', stage.beetles, 0.1);
  digDens('salamander', stage.salamanders, 0.3);
}

function canCarryStone({ terrain }: Mine, at: Point): boolean {
  const below = tileAt(terrain, under(at));
  return isFirm(below) && !isRound(below) && below !== SAND;
}

function bury(mine: Mine, kind: Find['kind'], at: Point): void {
  if (tileAt(mine.terrain, at) === ROCK) put(mine, at, EARTH);
  drop(mine, kind, at);
}

/** Some boulders lie on a gem. */
function strewStones(mine: Mine, ground: Ground): void {
  const { terrain, stage, random } = mine;
  const fits = (at: Point): boolean => PLAIN.includes(tileAt(terrain, at)) && canCarryStone(mine, at);
  for (const at of ground.take(5 * stage.keys + stage.number, 0, fits)) put(mine, at, GEODE);
  for (const at of ground.take(22 * stage.keys + 5 * stage.number, 0, fits)) {
    put(mine, at, BOULDER);
    if (!below(random, 6) && ground.claim(under(at))) bury(mine, 'gem', under(at));
  }
}

function strewFinds(mine: Mine, ground: Ground): void {
  const { number, keys } = mine.stage;
  const amounts: [Find['kind'], count: number, depth: number][] = [
    ['nugget', 4 * keys, 0],
    ['coins', 3 * keys, 0],
    ['gem', 3 + number, 0.5],
    ['air', 2 * keys, 0.25],
    ['herb', 4 - Math.floor(number / 3), 0.3],
    ['flint', keys, 0.2],
  ];
  for (const [kind, count, depth] of amounts) for (const at of ground.takePlain(count, depth)) bury(mine, kind, at);
  for (const at of ground.takePlain(keys + 1 + (number >> 1), 0.2)) {
    bury(mine, 'fossil', at);
    mine.finds.at(-1)!.isHidden = true;
  }
}

/** Each stratum has a nest of rich finds, which glows from afar, as far from its shrine's air as there is room. */
function strewLodes(mine: Mine, ground: Ground): void {
  const { terrain, shrines, gates, hut, seen } = mine;
  shrines.forEach(({ door }, stratum) => {
    const top = (gates[stratum - 1] ?? hut).y + LODE.depth;
    const bottom = (gates[stratum]?.y ?? terrain.height) - 1;
    const isAtFarSide = ({ x }: Point): boolean => (door.x < hut.x ? x > terrain.width - LODE.side : x < LODE.side);
    const fits = (at: Point): boolean =>
      at.y > top && at.y < bottom && isAtFarSide(at) && PLAIN.includes(tileAt(terrain, at));
    for (const middle of ground.take(1, 0, fits)) {
      const beside = around(terrain, middle, 1).filter((at) => ground.claim(at));
      for (const at of [middle, ...beside].slice(0, LODE.size)) {
        bury(mine, LODE.finds[stratum], at);
        seen[indexOf(terrain, at)] = 1;
      }
    }
  });
}

/** Fills the ground between the situations. */
export function strew(mine: Mine): void {
  const ground = new Ground(mine);
  strewLodes(mine, ground);
  strewCreatures(mine, ground);
  strewVeins(mine, ground);
  strewStones(mine, ground);
  strewFinds(mine, ground);
}
