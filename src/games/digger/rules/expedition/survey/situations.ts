import type { Point } from '../../../../../core/geometry';
import { below, shuffled } from '../../../../../core/random';
import { charmOf } from '../charms';
import { newCreature } from '../creatures/basics';
import { drop } from '../mine/finds';
import { tilesOf, withMargin } from '../mine/places';
import type { Creature, Mine, Situation, SituationKind } from '../state';
import { ACID, BOULDER, BRICK, CRYSTAL, EARTH, EMPTY, GEODE, ICE, LAVA, OIL, SAND, SULPHUR, WATER } from '../tiles';
import { indexOf } from '../tiles';
import { placeFor } from './placing';
import { PLANS, rowsOf } from './plans';
import { exitAfter, relicPlan, type Stratum } from './strata';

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
/** In tiles: the most that a room lies to the side of the way in. */
const MOST_ASIDE = 14;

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

/** What is new at this stage comes first, and then a mix of what the player has met. */
function kindsFor({ stage, random }: Mine): SituationKind[] {
  const known = (Object.keys(PLANS) as SituationKind[]).filter((kind) => PLANS[kind].from <= stage.number);
  const isNew = (kind: SituationKind): boolean => PLANS[kind].from === stage.number;
  const ageOf = (kind: SituationKind): number => stage.number - PLANS[kind].from + below(random, 5);
  const aged = known.filter((kind) => !isNew(kind)).map((kind) => ({ kind, age: ageOf(kind) }));
  const older = aged.sort((a, b) => a.age - b.age).map(({ kind }) => kind);
  return [...shuffled(random, known.filter(isNew)), ...older].slice(0, stage.situations);
}

export function buildVault(mine: Mine): void {
  const { terrain, stage, gates } = mine;
  const rows = rowsOf(relicPlan(stage));
  const corner = { x: exitAfter(mine, gates.at(-1)) - (rows[0].length >> 1), y: terrain.height - rows.length - 1 };
  drop(mine, 'relic', build(mine, stage.hasQueen ? 'lair' : 'vault', corner, false).prize);
}

/** Each stratum gets its share, and each situation holds a chest, or the stage's charm. */
export function buildSituations(mine: Mine, strata: Stratum[]): void {
  const { random } = mine;
  kindsFor(mine).forEach((kind, index) => {
    const rows = rowsOf(PLANS[kind]);
    const size = { width: rows[0].length, height: rows.length };
    const corner = placeFor(mine, size, strata[index % strata.length], below(random, MOST_ASIDE));
    const hasCharmLeft = charmOf(mine) && !mine.finds.some((find) => find.kind === 'charm');
    if (corner) drop(mine, hasCharmLeft ? 'charm' : 'chest', build(mine, kind, corner, below(random, 2) === 1).prize);
  });
}
