import { overlap, type Point } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import type { Occasion } from '../../../engine/bot';
import { t, translated } from '../../../text/language';
import type { TestLevel } from '../../editing';
import type { Spot } from '../../editing-grid';
import { crowdInBattle } from '../bot/crowds';
import { SAFE_STEPS, type Battle } from '../rules/battle';
import { FIELD, GREEN_UFO, GRID, KINDS, LEVEL_HEIGHT, MEDIKIT, type Level, type Placement } from '../rules/level';
import type { SpaceState } from '../rules/rules';
import { entryStep, isTouchable, moveUnit, newUnit, type Unit } from '../rules/units';
import { busiestMark, busiestVerdict } from './busiest';
import { nearestPlace } from './places';

/** The level's x goes on by so much in a step. */
const X_PER_STEP = 4;

/** Of the units of its type that have entered along with it, the one whose flight ends nearest to it. */
function originOf(unit: Unit, { step, ms }: Battle, roster: Placement[]): Placement {
  const entered = step - unit.age / ms;
  const distanceOf = (listed: Placement): number => {
    const flown = newUnit(listed);
    while (flown.age < unit.age) moveUnit(flown, ms);
    return Math.abs(flown.y - unit.y);
  };
  const candidates = roster.filter((listed) => listed.type === unit.type && entryStep(listed) === entered);
  return candidates.sort((a, b) => distanceOf(a) - distanceOf(b))[0];
}

/** Where a UFO is listed that would be passing the ship now. A fight may go on long after the last unit has come. */
function shipInLevel({ ship, step, ms }: Battle, roster: Placement[]): Point {
  const stepsOnField = (FIELD.width - ship.x) / (KINDS[GREEN_UFO].speed * ms);
  const x = (step - stepsOnField - entryStep({ ...roster[0], x: 0 })) * X_PER_STEP;
  return { x: clamp(x, 0, roster.at(-1)!.x), y: (ship.y * LEVEL_HEIGHT) / FIELD.height };
}

function spotIn(battle: Battle, roster: Placement[], occasion: Occasion): Spot {
  if (occasion === 'closest call') return { place: nearestPlace(shipInLevel(battle, roster)), text: busiestMark() };
  const { ship, units } = battle;
  const isHit = ship.safety === SAFE_STEPS;
  const foes = units.filter(({ type }) => type !== MEDIKIT);
  const culprit = isHit ? foes.find((unit) => overlap(ship, unit) && isTouchable(unit)) : foes[0];
  if (!culprit) {
    const text = isHit ? t('A shot hit the ship here.') : t('The bot got no further than this.');
    return { place: nearestPlace(shipInLevel(battle, roster)), text };
  }
  const name = translated(KINDS[culprit.type].name);
  return {
    place: nearestPlace(originOf(culprit, battle, roster)),
    text: isHit
      ? t('The ship ran into this: {name}.', { name })
      : t('The bot did not get past this: {name}.', { name }),
  };
}

/** The units from a column on. */
export function unitsTrial(level: Level, column: number): TestLevel {
  const enemies = level.enemies
    .filter((unit) => nearestPlace(unit).x >= column)
    .map((unit) => ({ ...unit, x: Math.max(0, unit.x - column * GRID.width) }));
  if (!enemies.length) return { problem: t('There is no unit from the cursor on.') };
  return {
    level: { ...level, enemies },
    choices: { mode: 'normal' },
    describeMargin: (state) => busiestVerdict(crowdInBattle((state as SpaceState).battle)),
    spotsIn(state, occasion) {
      const { place, text } = spotIn((state as SpaceState).battle, enemies, occasion);
      return [{ place: { ...place, x: column + place.x }, text }];
    },
  };
}
