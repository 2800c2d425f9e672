import { createRandom, scramble } from '../../../core/random';
import type { Action } from '../../../engine/actions';
import { enter, type GameState, type Result, type Setup } from '../../../engine/game';
import { isWeapon, type Weapon } from './arcade/script';
import { fadeBlasts, fight, isWon, type Battle } from './battle';
import { NORMAL_MODE, RANDOM_MODE, type Level, type Save } from './level';
import { randomLevel } from './random-level';
import { handlingAt, moveShip, newShip, steer, type ShipControl } from './ship';
import { mouseSteers, tuningOf } from './tunings';

export const STEPS_PER_SECOND = 30;
/** Game time per step, in ms. */
export const DIFFICULTIES: Record<string, number> = { medium: 16, hard: 22, master: 33, easy: 10 };
const LIVES = 6;
/** The wreck is shown this long before the player is asked what next. */
export const WRECK_STEPS = 25;

export type SpaceActionName = ShipControl | 'retry' | 'give-up' | 'bomb' | 'swap' | Weapon;

export interface SpaceState extends GameState {
  /** How things stood when the level began. A retry and a save go back to it. */
  checkpoint: Save;
  battle: Battle;
  phase: 'briefing' | 'battle' | 'cleared' | 'wrecked';
  phaseAge: number;
  /** How often the run has been tried again, and whether this level has. Going on from a save counts as that. */
  retries: number;
  isRetry: boolean;
  /** Steps since the run began, which the stars move by. */
  steps: number;
}

/** The level that is played from a checkpoint, if there is one. A save of format 1.2 brings its own. */
export function stageAt({ levels, seed, saved }: Setup<Level>, { mode, level }: Save): Level | undefined {
  if (saved?.enemies.length && saved.save!.level === level) return saved;
  return mode === RANDOM_MODE ? randomLevel(seed, level) : levels[level - 1];
}

/** The parts of the state that each try at a level sets anew. `before` is the try that has ended. */
function levelStart(
  setup: Setup<Level>,
  checkpoint: Save,
  before?: Battle,
): Omit<SpaceState, 'outcome' | 'sounds' | 'steps' | 'retries' | 'isRetry'> {
  const { score, lives, level } = checkpoint;
  const battle: Battle = {
    ms: DIFFICULTIES[setup.choices.difficulty ?? 'medium'],
    step: 0,
    random: createRandom(scramble(setup.seed, -level)),
    listed: stageAt(setup, checkpoint)!.enemies.length,
    entered: 0,
    ship: newShip(before?.ship),
    units: [],
    shots: [],
    enemyShots: [],
    blasts: [],
    score,
    lives,
    livesLost: before?.livesLost ?? 0,
  };
  return { checkpoint, battle, level, phase: 'briefing', phaseAge: 0 };
}

export function start(setup: Setup<Level>): SpaceState {
  const mode = setup.choices.mode === 'random' ? RANDOM_MODE : NORMAL_MODE;
  const checkpoint = setup.saved?.save ?? { score: 0, lives: LIVES, level: setup.level, mode };
  const isRetry = setup.saved !== undefined;
  return {
    outcome: 'playing',
    sounds: [],
    steps: 0,
    retries: Number(isRetry),
    isRetry,
    ...levelStart(setup, { ...checkpoint }),
  };
}

function nextLevel(state: SpaceState, setup: Setup<Level>): void {
  const { battle } = state;
  const checkpoint = { ...state.checkpoint, score: battle.score, lives: battle.lives, level: state.level + 1 };
  if (stageAt(setup, checkpoint)) Object.assign(state, levelStart(setup, checkpoint, battle), { isRetry: false });
  else state.outcome = 'won';
}

export function act(state: SpaceState, action: Action<SpaceActionName>, setup: Setup<Level>): void {
  const { name } = action;
  if (name === 'bomb' || name === 'swap' || isWeapon(name) || (name === 'fly-to' && !mouseSteers(setup))) return;
  const isAsked = state.phase === 'wrecked' && state.phaseAge >= WRECK_STEPS;
  if (name !== 'retry' && name !== 'give-up') steer(state.battle.ship, { ...action, name });
  else if (!isAsked) return;
  else if (name === 'retry')
    Object.assign(state, levelStart(setup, state.checkpoint, state.battle), {
      isRetry: true,
      retries: state.retries + 1,
    });
  else state.outcome = 'lost';
}

export function tick(state: SpaceState, setup: Setup<Level>): void {
  const { battle, phase, sounds } = state;
  state.phaseAge++;
  if (phase === 'wrecked') return fadeBlasts(battle);
  state.steps++;
  if (phase === 'briefing') {
    moveShip(battle.ship, handlingAt(battle.ms));
    if (state.phaseAge === tuningOf(setup).briefingSteps) enter(state, 'battle');
    return;
  }
  fight(battle, stageAt(setup, state.checkpoint)!.enemies, sounds);
  if (battle.lives <= 0) enter(state, 'wrecked');
  else if (phase === 'cleared' && state.phaseAge === tuningOf(setup).clearedSteps) nextLevel(state, setup);
  else if (phase === 'battle' && isWon(battle)) {
    battle.enemyShots = [];
    sounds.push('goal');
    enter(state, 'cleared');
  }
}

export function scoreListFor({ pack, choices, saved }: Setup<Level>): string {
  return `${isRandom({ choices, saved }) ? 'Random' : pack}, ${choices.difficulty ?? 'medium'}`;
}

export function isRandom({ choices, saved }: Pick<Setup<Level>, 'choices' | 'saved'>): boolean {
  return saved ? saved.save!.mode === RANDOM_MODE : choices.mode === 'random';
}

export function results({ battle }: SpaceState, setup: Setup<Level>): Result[] {
  return [{ list: scoreListFor(setup), score: battle.score }];
}
