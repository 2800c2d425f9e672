import type { Point } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { decimal, t } from '../../../text/language';
import type { Spot } from '../../editing-grid';
import { laneName } from '../format/kinds';
import { LANES } from '../format/number-layout';
import { FIELD_WIDTH } from '../rules/level';
import { FULL_CLOCK, TICKS_PER_SECOND, playerOf, type QuappeState } from '../rules/rules';
import { GRASS_ROW, HOME_CENTRES, HOME_ROW, PIXEL, type World } from '../rules/world';
import { deathCaption } from '../view/captions';
import { STEP, flipped } from './moment';

/** The lawns and the homes are no lanes, so the nearest one stands in. */
function laneNear(row: number): number {
  return clamp(row < GRASS_ROW ? row - 1 : row - 2, 0, LANES - 1);
}

function placeOf(x: number, row: number): Point {
  return { x: Math.floor(clamp(x / PIXEL, 0, FIELD_WIDTH - 1) / STEP), y: flipped(laneNear(row)) };
}

function unreachedHomes({ homes }: World): Spot[] {
  const free = [...homes.keys()].filter((home) => homes[home] === null);
  return free.map((home) => ({
    place: placeOf(HOME_CENTRES[home], HOME_ROW),
    text: t('The bot finds no way into home {number}, counted from the left.', { number: home + 1 }),
  }));
}

function troubleIn(state: QuappeState): Spot[] {
  const { x, row, death } = state.frog;
  const { world } = playerOf(state);
  const place = placeOf(x, row);
  if (!death) return [];
  if (death === 'clock') {
    const seconds = decimal(FULL_CLOCK / TICKS_PER_SECOND / world.level.settings.zeit_zaehler, 1);
    return [{ place, text: t('The clock is too short: its {seconds} s last only to here.', { seconds }) }];
  }
  if (row === HOME_ROW) return unreachedHomes(world);
  const lane = row === GRASS_ROW ? t('the grass') : laneName(laneNear(row));
  return [{ place, text: t('The bot cannot get past {lane}. {death}.', { lane, death: deathCaption(death) }) }];
}

/** The bot loses a frog only on its last try, when it has found no way home. So a death shows what is in the way. */
export function spotsIn(state: QuappeState, show: (world: World) => void): Spot[] {
  return troubleIn(state).map((spot) => ({ ...spot, reveal: () => show(playerOf(state).world) }));
}
