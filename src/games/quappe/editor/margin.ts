import type { GameState } from '../../../engine/game';
import { decimal, t } from '../../../text/language';
import { FULL_CLOCK, TICKS_PER_SECOND, playerOf, type QuappeState } from '../rules/rules';

/** The state is the one in which the bot's slowest frog has come home. */
export function describeMargin(state: GameState): string {
  const { frog } = state as QuappeState;
  const { settings } = playerOf(state as QuappeState).world.level;
  const seconds = (clock: number): string => decimal(clock / settings.zeit_zaehler / TICKS_PER_SECOND, 1);
  return t('The slowest frog used {used} s of its clock, and had {left} s left.', {
    used: seconds(FULL_CLOCK - frog.clock),
    left: seconds(frog.clock),
  });
}
