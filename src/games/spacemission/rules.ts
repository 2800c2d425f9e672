import { enter, type GameState, type Result, type Setup } from '../../core/game';
import { createRandom, scramble } from '../../core/random';
import { fadeBlasts, fight, isWon, type Battle } from './battle';
import { NORMAL_MODE, RANDOM_MODE, type Level, type Save } from './level';
import { randomLevel } from './random-level';
import { moveShip, newShip, steer, type Ship } from './ship';

export const STEPS_PER_SECOND = 30;
/** Game time per step, in ms. */
export const DIFFICULTIES: Record<string, number> = { medium: 16, hard: 22, master: 33, easy: 10 };
const LIVES = 6;
const BRIEFING_STEPS = 60,
  CLEARED_STEPS = 45;
/** The wreck is shown this long before the player is asked what next. */
export const WRECK_STEPS = 25;

export interface SpaceState extends GameState {
  setup: Setup<Level>;
  /** How things stood when the level began. A retry and a save go back to it. */
  checkpoint: Save;
  stage: Level;
  battle: Battle;
  phase: 'briefing' | 'battle' | 'cleared' | 'wrecked';
  phaseAge: number;
  /** Steps since the run began, which the stars move by. */
  steps: number;
}

function stageFor({ levels, seed }: Setup<Level>, { mode, level }: Save): Level | undefined {
  return mode === RANDOM_MODE ? randomLevel(seed, level) : levels[level - 1];
}

function opening(
  setup: Setup<Level>,
  checkpoint: Save,
  stage: Level,
  ship?: Ship,
  livesLost = 0,
): Omit<SpaceState, 'outcome' | 'sounds' | 'steps'> {
  const { score, lives, level } = checkpoint;
  const battle: Battle = {
    ms: DIFFICULTIES[setup.choices.difficulty ?? 'medium'],
    step: 0,
    random: createRandom(scramble(setup.seed, -level)),
    roster: stage.enemies,
    entered: 0,
    ship: newShip(ship),
    units: [],
    shots: [],
    enemyShots: [],
    blasts: [],
    score,
    lives,
    livesLost,
  };
  return { setup, checkpoint, stage, battle, level, phase: 'briefing', phaseAge: 0 };
}

/** The level that a run starts with. A 1.0 save holds none, and may name one that does not exist. */
export function firstStage(setup: Setup<Level>): { checkpoint: Save; stage?: Level } {
  const { saved, level, choices } = setup;
  const checkpoint = saved?.save ?? {
    score: 0,
    lives: LIVES,
    level,
    mode: choices.mode === 'random' ? RANDOM_MODE : NORMAL_MODE,
  };
  return { checkpoint, stage: saved?.enemies.length ? saved : stageFor(setup, checkpoint) };
}

export function start(setup: Setup<Level>): SpaceState {
  const { checkpoint, stage } = firstStage(setup);
  return { outcome: 'playing', sounds: [], steps: 0, ...opening(setup, checkpoint, stage!) };
}

function begin(state: SpaceState, checkpoint: Save, stage: Level): void {
  Object.assign(state, opening(state.setup, checkpoint, stage, state.battle.ship, state.battle.livesLost));
}

function nextLevel(state: SpaceState): void {
  const { score, lives } = state.battle;
  const checkpoint = { ...state.checkpoint, score, lives, level: state.level + 1 };
  const stage = stageFor(state.setup, checkpoint);
  if (stage) begin(state, checkpoint, stage);
  else state.outcome = 'won';
}

export function act(state: SpaceState, action: string): void {
  const isAsked = state.phase === 'wrecked' && state.phaseAge >= WRECK_STEPS;
  if (isAsked && action === 'retry') begin(state, state.checkpoint, state.stage);
  else if (isAsked && action === 'give-up') state.outcome = 'lost';
  else steer(state.battle.ship, action);
}

export function tick(state: SpaceState): void {
  const { battle, phase, sounds } = state;
  state.phaseAge++;
  if (phase === 'wrecked') return fadeBlasts(battle);
  state.steps++;
  if (phase === 'briefing') {
    moveShip(battle.ship, battle.ms);
    if (state.phaseAge === BRIEFING_STEPS) enter(state, 'battle');
    return;
  }
  fight(battle, sounds);
  if (battle.lives <= 0) enter(state, 'wrecked');
  else if (phase === 'cleared' && state.phaseAge === CLEARED_STEPS) nextLevel(state);
  else if (phase === 'battle' && isWon(battle)) {
    battle.enemyShots = [];
    sounds.push('goal');
    enter(state, 'cleared');
  }
}

export function results({ setup, battle, checkpoint }: SpaceState): Result[] {
  const levels = checkpoint.mode === RANDOM_MODE ? 'Random' : setup.pack;
  return [{ list: `${levels}, ${setup.choices.difficulty ?? 'medium'}`, score: battle.score }];
}
