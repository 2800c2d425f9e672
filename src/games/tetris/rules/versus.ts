import { createRandom, scramble } from '../../../core/random';
import type { Action } from '../../../engine/actions';
import { playerAt, type Choices, type GameState, type Result, type Setup } from '../../../engine/game';
import { send } from './garbage';
import { isClimbOver, newLadder, nextRung, settleRung, type Ladder } from './ladder';
import { TICKS_PER_ROW } from './modern';
import { VERSUS, isLadder, listFor } from './modes';
import { act, isHandlingAction, milliseconds, start, tick } from './rules';
import type { TetrisActionName, TetrisState } from './state';
import { tuningOf } from './tunings';

/** Two wells, each with the same pieces. A seat plays the side of its number. */
export interface VersusState extends GameState {
  mode: typeof VERSUS;
  sides: TetrisState[];
  /** By seat, the rounds that it has won, and how many decide the match. */
  wins: number[];
  winsNeeded: number;
  /** From 0, and the sides' tick at which it began. */
  round: number;
  roundStart: number;
  /** Between two rounds, the ticks that are left of the break. */
  breakTicks: number;
  /** With it, rounds go on until the climb is over. */
  ladder?: Ladder;
}

const BREAK_TICKS = 270;

/** On the ladder, the chosen level is the first rung. */
function firstLevel({ level, choices }: Setup): number {
  return isLadder(choices) ? 1 : level;
}

function newSides(setup: Setup, seed: number): TetrisState[] {
  const sides = [0, 1].map(() => start({ ...setup, seed, level: firstLevel(setup) }, 1));
  for (const side of sides) side.exchange = { holes: createRandom(~seed), incoming: [], outgoing: 0, sent: 0 };
  return sides;
}

export function startMatch(setup: Setup): VersusState {
  const rounds = {
    wins: [0, 0],
    winsNeeded: setup.choices.rounds === '3' && !isLadder(setup.choices) ? 2 : 1,
    round: 0,
    roundStart: 0,
    breakTicks: 0,
  };
  return {
    mode: VERSUS,
    outcome: 'playing',
    level: firstLevel(setup),
    sounds: [],
    sides: newSides(setup, setup.seed),
    ...rounds,
    ladder: isLadder(setup.choices) ? newLadder(setup.level) : undefined,
  };
}

/** The wells are new. The clock, the figures and the players' keys go on. */
function startNextRound(state: VersusState, setup: Setup): void {
  const sides = newSides(setup, scramble(setup.seed, ++state.round));
  state.sides.forEach(({ ticks, score, pieces, attack, exchange, chutes }, seat) => {
    const { handling, isTuned, heldKeys } = chutes[0];
    Object.assign(sides[seat], { ticks, score, pieces, attack });
    Object.assign(sides[seat].chutes[0], { handling, isTuned, heldKeys });
    sides[seat].exchange!.sent = exchange!.sent;
  });
  state.sides = sides;
  if (state.ladder) state.ladder.rung = nextRung(state.ladder);
  state.roundStart = sides[0].ticks;
  state.sounds.push('low-beep');
}

/** The seat that is left standing. There is none while a round goes on, or if both fall at once. */
export function winnerOf({ sides }: VersusState): number | undefined {
  const standing = sides.filter(({ outcome }) => outcome === 'playing');
  return standing.length === 1 ? sides.indexOf(standing[0]) : undefined;
}

export function isAgainstComputer({ opponent }: Choices): boolean {
  return opponent !== 'human';
}

function hasMoreRounds({ ladder, wins, winsNeeded }: VersusState): boolean {
  return ladder ? !isClimbOver(ladder) : winsNeeded > 1 && !wins.includes(winsNeeded);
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
  if (winner !== undefined) state.wins[winner]++;
  if (state.ladder) settleRung(state.ladder, winner, sides[0].ticks - state.roundStart);
  if (hasMoreRounds(state)) {
    state.breakTicks = BREAK_TICKS;
    state.sounds.push('goal');
  } else state.outcome = winner === 0 || (winner === 1 && !isAgainstComputer(choices)) ? 'won' : 'lost';
}

export function actInMatch(state: VersusState, action: Action<TetrisActionName>, setup: Setup): void {
  // In a break no piece moves, but a key may be let go, and the handling set.
  if (state.breakTicks && action.hold !== 'end' && !isHandlingAction(action.name)) return;
  act(state.sides[action.seat], { ...action, seat: 0 });
  if (!state.breakTicks) exchangeBlows(state, setup);
}

export function tickMatch(state: VersusState, setup: Setup): void {
  if (state.breakTicks && --state.breakTicks) return;
  if (state.sides.some(({ outcome }) => outcome !== 'playing')) startNextRound(state, setup);
  const risen = Math.floor((state.sides[0].ticks - state.roundStart) / tuningOf(setup).ticksPerLevel);
  state.level = Math.min(TICKS_PER_ROW.length, firstLevel(setup) + risen);
  for (const side of state.sides) {
    side.level = state.level;
    tick(side);
  }
  exchangeBlows(state, setup);
}

/** Against the computer only a win counts, and the sooner the better. Two people each keep their points. */
export function matchResults({ outcome, sides, ladder }: VersusState, setup: Setup): Result[] {
  const list = listFor(setup);
  if (ladder) return [{ list, score: ladder.score }];
  if (!isAgainstComputer(setup.choices))
    return sides.map(({ score }, seat) => ({ list, score, player: playerAt(seat) }));
  return [{ list, timed: true, score: outcome === 'won' ? milliseconds(sides[0]) : 0 }];
}
