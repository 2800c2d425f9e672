import { createRandom } from '../../../core/random';
import type { Action } from '../../../engine/actions';
import { playerAt, type Choices, type GameState, type Result, type Setup } from '../../../engine/game';
import { send } from './garbage';
import { TICKS_PER_ROW } from './modern';
import { VERSUS, listFor } from './modes';
import { act, milliseconds, start, tick } from './rules';
import type { TetrisActionName, TetrisState } from './state';
import { tuningOf } from './tunings';

/** Two wells, each with the same pieces. A seat plays the side of its number. */
export interface VersusState extends GameState {
  mode: typeof VERSUS;
  sides: TetrisState[];
}

export function startMatch(setup: Setup): VersusState {
  const sides = [0, 1].map(() => start(setup, 1));
  for (const side of sides) side.exchange = { holes: createRandom(~setup.seed), incoming: [], outgoing: 0, sent: 0 };
  return { mode: VERSUS, outcome: 'playing', level: setup.level, sounds: [], sides };
}

/** The seat that is left standing. There is none while the match goes on, or if both fall at once. */
export function winnerOf({ sides }: VersusState): number | undefined {
  const standing = sides.filter(({ outcome }) => outcome === 'playing');
  return standing.length === 1 ? sides.indexOf(standing[0]) : undefined;
}

export function isAgainstComputer({ opponent }: Choices): boolean {
  return opponent !== 'human';
}

function exchangeBlows(state: VersusState, { choices }: Setup): void {
  const { sides } = state;
  sides.forEach((side, seat) => {
    send(side.exchange!, sides[1 - seat].exchange!, side.ticks);
    const sounds = side.sounds.splice(0);
    if (seat === 0 || !isAgainstComputer(choices)) state.sounds.push(...sounds);
  });
  if (sides.every(({ outcome }) => outcome === 'playing')) return;
  const winner = winnerOf(state);
  state.outcome = winner === 0 || (winner === 1 && !isAgainstComputer(choices)) ? 'won' : 'lost';
}

export function actInMatch(state: VersusState, { seat, name }: Action<TetrisActionName>, setup: Setup): void {
  act(state.sides[seat], { seat: 0, name });
  exchangeBlows(state, setup);
}

export function tickMatch(state: VersusState, setup: Setup): void {
  const risen = Math.floor(state.sides[0].ticks / tuningOf(setup).ticksPerLevel);
  state.level = Math.min(TICKS_PER_ROW.length, setup.level + risen);
  for (const side of state.sides) {
    side.level = state.level;
    tick(side);
  }
  exchangeBlows(state, setup);
}

/** Against the computer only a win counts, and the sooner the better. Two people each keep their points. */
export function matchResults({ outcome, sides }: VersusState, { choices }: Setup): Result[] {
  if (!isAgainstComputer(choices))
    return sides.map(({ score }, seat) => ({ list: listFor(choices), score, player: playerAt(seat) }));
  return [{ list: listFor(choices), timed: true, score: outcome === 'won' ? milliseconds(sides[0]) : 0 }];
}
