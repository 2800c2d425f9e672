import { overlap, type Point, type Rect } from '../../../../../core/geometry';
import { below, shuffled } from '../../../../../core/random';
import { newCreature } from '../creatures/basics';
import { drop } from '../mine/finds';
import type { Creature, Mine, Situation, SituationKind } from '../state';
import { ACID, BOULDER, BRICK, CRYSTAL, EARTH, EMPTY, GEODE, ICE, LAVA, OIL, SAND, SULPHUR, WATER } from '../tiles';
import { gap, indexOf, isFirm, tileAt } from '../tiles';
import { PLANS, rowsOf } from './plans';

const TILES: Record<string, number> = {
  '.': EARTH,
  '*': EARTH,
  '#': BRICK,
  O: BOULDER,
  o: GEODE,
  '~': WATER,
  '%': OIL,
  L: LAVA,
  A: ACID,
  s: SAND,
  S: SULPHUR,
  i: ICE,
  C: CRYSTAL,
};
const CREATURES: Record<string, Creature['kind']> = { B: 'beetle', b: 'bat', F: 'salamander' };
const PLACES_TRIED = 80;
/** In tiles: the rows below the hut that stay free, and how far to the side the relic lies. */
const TOP_ROWS = 3;
const RELIC_OFFSET = 11;

/** With the margin of earth that lets the miner get all around it. */
export function withMargin({ x, y, width, height }: Rect): Rect {
  return { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
}

export function tilesOf({ x, y, width, height }: Rect): Point[] {
  return Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));
}

/** Builds a situation, but for its prize. */
export function build(mine: Mine, kind: SituationKind, corner: Point, isMirrored: boolean): Situation {
  const { terrain } = mine;
  const rows = rowsOf(PLANS[kind]);
  const rect = { x: corner.x, y: corner.y, width: rows[0].length, height: rows.length };
  const situation = { ...rect, kind, isMirrored, prize: corner };
  for (const at of tilesOf(withMargin(rect))) {
    const column = isMirrored ? rect.x + rect.width - 1 - at.x : at.x - rect.x;
    const sign = rows[at.y - rect.y]?.[column] ?? '.';
    terrain.cells[indexOf(terrain, at)] = TILES[sign === 'P' ? PLANS[kind].prizeIn : sign] ?? EMPTY;
    terrain.underground[indexOf(terrain, at)] = 1;
    if (sign === 'P') situation.prize = at;
    if (sign === '*') drop(mine, 'gem', at);
    if (sign in CREATURES) mine.creatures.push(newCreature(CREATURES[sign], at));
  }
  mine.situations.push(situation);
  return situation;
}

/** Best is firm ground at the wanted depth. The first lies near the hut, where it is found at once. */
function placeFor(mine: Mine, kind: SituationKind, depth: number): Point | undefined {
  const { terrain, hut, random, situations } = mine;
  const rows = rowsOf(PLANS[kind]);
  const size = { width: rows[0].length, height: rows.length };
  const top = hut.y + TOP_ROWS + 1;
  const room = { across: terrain.width - size.width - 1, down: terrain.height - size.height - top };
  let best: (Point & { flaw: number }) | undefined;
  for (let tries = 0; tries < PLACES_TRIED; tries++) {
    const rect = { ...size, x: 1 + below(random, room.across), y: top + below(random, room.down) };
    if (situations.some((other) => overlap(withMargin(other), withMargin(rect)))) continue;
    const tiles = tilesOf(withMargin(rect));
    const hollow = tiles.filter((at) => !isFirm(tileAt(terrain, at))).length / tiles.length;
    const aside = gap({ x: rect.x + size.width / 2, y: 0 }, { x: hut.x, y: 0 }) / terrain.width;
    const flaw = 2 * hollow + Math.abs((rect.y - top) / room.down - depth) + (depth ? 0.3 : 2) * aside;
    if (flaw < (best?.flaw ?? Infinity)) best = { x: rect.x, y: rect.y, flaw };
  }
  return best;
}

/** What is new at this stage comes first, and then a mix of what the player has met. */
function kindsFor({ stage, random }: Mine): SituationKind[] {
  const known = (Object.keys(PLANS) as SituationKind[]).filter((kind) => PLANS[kind].from <= stage.number);
  const isNew = (kind: SituationKind): boolean => PLANS[kind].from === stage.number;
  const ageOf = (kind: SituationKind): number => stage.number - PLANS[kind].from + below(random, 5);
  const aged = known.filter((kind) => !isNew(kind)).map((kind) => ({ kind, age: ageOf(kind) }));
  const older = aged.sort((a, b) => a.age - b.age).map(({ kind }) => kind);
  return [...shuffled(random, known.filter(isNew)), ...older].slice(0, stage.situations);
}

function buildVault(mine: Mine): void {
  const { terrain, hut, stage, random } = mine;
  const kind = stage.hasQueen ? 'lair' : 'vault';
  const rows = rowsOf(PLANS[kind]);
  const middle = hut.x + (below(random, 2) ? RELIC_OFFSET : -RELIC_OFFSET);
  const corner = { x: middle - (rows[0].length >> 1), y: terrain.height - rows.length - 1 };
  drop(mine, 'relic', build(mine, kind, corner, false).prize);
}

/** The keys lie at different depths, and the other situations hold chests. */
export function buildSituations(mine: Mine): void {
  const { stage, random } = mine;
  const kinds = kindsFor(mine);
  const depths = [0, 1, 0.5, 0.2, 0.8, 0.35, 0.65, 0.1, 0.9];
  buildVault(mine);
  let keys = 0;
  kinds.forEach((kind, index) => {
    const corner = placeFor(mine, kind, depths[index]);
    if (!corner) return;
    const { prize } = build(mine, kind, corner, below(random, 2) === 1);
    const holdsKey = keys < stage.keys;
    keys += Number(holdsKey);
    drop(mine, holdsKey ? 'key' : 'chest', prize);
  });
  mine.stage = { ...stage, keys };
}
