// Ever higher waves of garbage, which well-timed clears break.

import { below, createRandom } from '../../../core/random';
import { garbageFor } from './clears';
import { answer, rowsComing } from './garbage';
import { TICKS_PER_SECOND, type Clear, type Exchange, type TetrisState } from './state';

/** A wave is in sight for the last part of its period. In the calm before it, the players build their answer. */
const PERIOD = 25 * TICKS_PER_SECOND,
  IN_SIGHT = 12 * TICKS_PER_SECOND;
const WAVES_PER_LEVEL = 2,
  TOP_LEVEL = 10;
const POINTS_PER_CALLED_SECOND = 100;
const BREAKER_EVERY = 5,
  BREAKER_ROWS = 3;

/** Every fifth wave is a breaker, which is higher than its neighbours. */
export function rowsOfWave(wave: number): number {
  return 1 + Math.floor(wave / 2) + (wave % BREAKER_EVERY ? 0 : BREAKER_ROWS);
}

/** The tick at which a wave strikes. */
export function dueOf({ calledTicks }: TetrisState, wave: number): number {
  return wave * PERIOD - calledTicks;
}

export function brewStorm(state: TetrisState, seed: number): void {
  state.exchange = { holes: createRandom(~seed), incoming: [], outgoing: 0, sent: 0 };
  state.wave = 0;
}

/** The holes are on the left and the right in turn, so that each side has waves to dig out. */
export function tickStorm(state: TetrisState): void {
  const wave = state.wave! + 1;
  if (state.ticks < dueOf(state, wave) - IN_SIGHT) return;
  const { holes, incoming } = state.exchange!;
  const half = state.well[0].length / 2;
  const hole = below(holes, half) + (wave % 2 ? 0 : half);
  incoming.push({ rows: rowsOfWave(wave), due: dueOf(state, wave), hole });
  state.wave = wave;
  state.level = Math.min(TOP_LEVEL, Math.ceil(wave / WAVES_PER_LEVEL));
  state.sounds.push('low-beep');
}

/** Ends the calm at once, and pays for the time that this gives up. */
export function callWave(state: TetrisState): void {
  if (state.exchange!.incoming.length) return;
  const calm = dueOf(state, state.wave! + 1) - IN_SIGHT - state.ticks;
  state.calledTicks += calm;
  state.score += POINTS_PER_CALLED_SECOND * state.level * Math.floor(calm / TICKS_PER_SECOND);
  tickStorm(state);
}

/** A clear has its force of versus, and a duet one more for each row. Returns the rows that this takes off the wave. */
export function breakWave(exchange: Exchange, clear: Clear): number {
  const force = garbageFor(clear) + (clear.isDuet ? clear.rows.length : 0);
  const broken = Math.min(force, rowsComing(exchange));
  answer(exchange, broken);
  exchange.sent += broken;
  return broken;
}
