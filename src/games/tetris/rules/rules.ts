import { clamp } from '../../../core/numbers';
import { createRandom } from '../../../core/random';
import type { Action } from '../../../engine/actions';
import type { Result, Setup } from '../../../engine/game';
import { lowestFirst, plummet, spawn, swap } from './chutes';
import { classic } from './classic';
import { startDig } from './dig';
import { countKey } from './finesse';
import { isGuarded, repeatedMoves, trackHold } from './handling';
import { TICKS_PER_ROW, modern } from './modern';
import { CLASSIC, DAILY, DRILL, PRACTICE, STORM, ULTRA_SECONDS, depthOf, isRace, isStrict, listFor } from './modes';
import {
  HANDLING_ACTIONS,
  RULE_COMMANDS,
  TICKS_PER_SECOND,
  type Chute,
  type PieceMove,
  type RuleCommand,
  type RuleSet,
  type TetrisActionName,
  type TetrisState,
} from './state';
import { brewStorm, tickStorm } from './storm';
import { startDrill, tickDrill } from './training/drilling';
import { drilling, practice } from './training/rule-set';
import { rewardsTeamwork } from './tunings';
import { isTwisted, newTwist, twistRulesOf } from './twists';
import { emptyWell } from './well';

const RULE_SETS: Record<string, RuleSet> = { [CLASSIC]: classic, [PRACTICE]: practice, [DRILL]: drilling };

function rulesOf({ mode }: TetrisState): RuleSet {
  return RULE_SETS[mode] ?? modern;
}

/** Until a player sets another. */
const PLAIN_HANDLING = { delay: 170, interval: 50, softDrop: 50, guard: 0 };

export function start(setup: Setup, pieces: 1 | 2): TetrisState {
  const { seed } = setup;
  const twist = newTwist(setup, pieces);
  const choices = twist ? { mode: DAILY } : setup.choices;
  const level = twist ? clamp(setup.level, 1, TICKS_PER_ROW.length) : setup.level;
  const state: TetrisState = {
    outcome: 'playing',
    mode: choices.mode ?? CLASSIC,
    combo: 0,
    isInStreak: false,
    pieces: 0,
    level,
    sounds: [],
    random: createRandom(seed),
    well: emptyWell(pieces === 1 ? 10 : 16),
    chutes: Array.from({ length: pieces }, () => ({
      next: [],
      handling: { ...PLAIN_HANDLING },
      isTuned: false,
      heldKeys: [],
      lockedAt: null,
      retries: 0,
    })),
    ticks: 0,
    score: 0,
    bonus: 0,
    rows: 0,
    preview: false,
    attack: 0,
    wastedKeys: 0,
    isStrict: isStrict(choices),
    splits: [],
    rewardsTeamwork: pieces === 2 && (choices.mode ?? CLASSIC) !== CLASSIC && rewardsTeamwork(setup),
    harmony: 0,
    chord: 0,
    calledTicks: 0,
    feats: { fours: 0, spins: 0 },
    savesUp: false,
    betterKeys: [],
    history: [],
    cleared: { rows: [], tick: 0, points: 0 },
  };
  if (pieces === 2) state.stamps = state.well.map((row) => row.map(() => null));
  if (twist) state.twist = twist;
  if (isTwisted(state)) twistRulesOf(state)!.start?.(state);
  if (state.mode === 'dig') startDig(state, depthOf(choices));
  if (state.mode === DRILL) startDrill(state);
  if (state.mode === STORM) brewStorm(state, seed);
  for (const chute of state.chutes) spawn(state, rulesOf(state), chute);
  return state;
}

function steerOne(state: TetrisState, chute: Chute, move: PieceMove): void {
  if (state.outcome === 'playing' && chute.piece && !chute.piece.dropped)
    rulesOf(state).steer(state, chute, chute.piece, move);
}

/** The left piece moves first, whichever is steered. */
function steer(state: TetrisState, chute: Chute, move: PieceMove): void {
  const echo = twistRulesOf(state)?.echo?.(move, state.chutes.indexOf(chute));
  if (!echo) return steerOne(state, chute, move);
  for (const each of state.chutes) steerOne(state, each, each === chute ? move : echo);
}

/** Pieces that drop together stay in step: one that locks by itself takes the other along, and neither goes on alone. */
function keepInStep(state: TetrisState, chute: Chute, hasLocked: boolean): void {
  if (!twistRulesOf(state)?.echo) return;
  if (hasLocked)
    steerOne(
      state,
      state.chutes.find((other) => other !== chute)!,
      'drop',
    );
  else if (!chute.piece) state.outcome = 'lost';
}

function dropBoth(state: TetrisState): void {
  const falling = lowestFirst(state).filter(({ piece }) => piece);
  for (const chute of falling) steerOne(state, chute, 'drop');
}

/** The rules of 1989 leave repeating to the keyboard. */
function repeatHeldKeys(state: TetrisState, chute: Chute, passedTicks: 0 | 1): void {
  if (!chute.heldKeys.length || state.mode === CLASSIC) return;
  for (const move of repeatedMoves(chute, passedTicks)) steer(state, chute, move);
}

function press(state: TetrisState, chute: Chute, action: Action<PieceMove>): void {
  const { name, hold } = action;
  if (hold) trackHold(chute, action);
  if (hold === 'end' || (name === 'drop' && state.mode !== CLASSIC && isGuarded(chute, state.ticks))) return;
  if (chute.piece) countKey(chute.piece, name, state.ticks);
  steer(state, chute, name);
  repeatHeldKeys(state, chute, 0);
}

export function isHandlingAction(name: string): name is keyof typeof HANDLING_ACTIONS {
  return name in HANDLING_ACTIONS;
}

function isRuleCommand(name: string): name is RuleCommand {
  return RULE_COMMANDS.includes(name as RuleCommand);
}

export function act(state: TetrisState, action: Action<TetrisActionName>): void {
  const { seat, name, target = 0 } = action;
  const chute = state.chutes[seat];
  if (isHandlingAction(name)) {
    chute.handling[HANDLING_ACTIONS[name]] = target;
    chute.isTuned = true;
  } else if (name === 'drop-both') dropBoth(state);
  else if (name === 'swap') {
    if (!twistRulesOf(state)?.forbidsSwap) swap(state);
  } else if (isRuleCommand(name)) rulesOf(state).command?.(state, name);
  else press(state, chute, { ...action, name });
}

export function tick(state: TetrisState): void {
  const rules = rulesOf(state);
  state.ticks++;
  if (state.mode === 'ultra' && state.ticks >= ULTRA_SECONDS * TICKS_PER_SECOND) state.outcome = 'won';
  if (state.mode === STORM) tickStorm(state);
  if (state.drill) tickDrill(state, state.drill);
  for (const chute of lowestFirst(state)) {
    if (state.outcome !== 'playing') return;
    repeatHeldKeys(state, chute, 1);
    const { pieces } = state;
    if (!chute.piece) spawn(state, rules, chute);
    else if (chute.piece.dropped) plummet(state, rules, chute, chute.piece);
    else rules.fall(state, chute, chute.piece);
    keepInStep(state, chute, state.pieces > pieces);
  }
}

export function milliseconds({ ticks }: TetrisState): number {
  return Math.round((1000 * ticks) / TICKS_PER_SECOND);
}

/** A race that is not finished has no time, and practice and a daily task have no result. */
export function results(state: TetrisState, setup: Setup): Result[] {
  const { mode, score, outcome } = state;
  const list = listFor(setup);
  if (mode === PRACTICE || mode === DAILY) return [];
  if (state.drill) return [{ list, score: state.drill.earned }];
  return [isRace(mode) ? { list, timed: true, score: outcome === 'won' ? milliseconds(state) : 0 } : { list, score }];
}
