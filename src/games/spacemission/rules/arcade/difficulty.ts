import type { Choices } from '../../../../engine/game';
import { MOST_IN_WAVE } from './script';
import type { Stage } from './stage';
import type { Difficulty } from './state';

const BASES: Record<string, Pick<Difficulty, 'bulletSpeed' | 'reload' | 'ships'>> = {
  easy: { bulletSpeed: 3.2, reload: 1.5, ships: 6 },
  medium: { bulletSpeed: 4.2, reload: 1, ships: 4 },
  hard: { bulletSpeed: 5, reload: 0.8, ships: 3 },
  master: { bulletSpeed: 5.8, reload: 0.62, ships: 2 },
};
/** By a level's power. */
const ARMED_ONE_IN = [MOST_IN_WAVE + 1, 7, 4, 3, 2, 1];
const HEAT = [0, 1, 2.3, 3.2, 4.8, 6];

/** A level that expects more power has tougher foes, which fire sooner and faster. */
export function difficultyOf({ difficulty = 'medium' }: Choices, { power }: Stage): Difficulty {
  const { bulletSpeed, reload, ships } = BASES[difficulty];
  return {
    bulletSpeed: bulletSpeed * (1 + 0.05 * HEAT[power]),
    reload: reload * (1 - 0.07 * HEAT[power]),
    armour: 1 + 0.35 * HEAT[power],
    armedOneIn: ARMED_ONE_IN[power],
    ships,
  };
}
