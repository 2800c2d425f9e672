import { sum } from '../../../../core/numbers';
import type { Action } from '../../../../engine/actions';
import { enter, type Result, type Setup } from '../../../../engine/game';
import type { Level } from '../level';
import { WRECK_STEPS, type SpaceActionName } from '../rules';
import { newShip, steer, type Ship } from '../ship';
import { beginTwist, holdsStill } from './twists';
import { clearBullets } from './damage';
import { difficultyOf } from './difficulty';
import { ARENA } from './field';
import { BOMBS_OF_A_SHIP } from './harm';
import { isWeapon } from './script';
import { advance, checkpointOf, fadeEffects, fly, isFlown, newSortie } from './sortie';
import { stageOf, type Stage } from './stage';
import type { ArcadeState, Checkpoint, Difficulty, Gear, Sortie } from './state';
import { dropBomb, swapWeapon } from './weapons';

export const PHASE_TICKS = { briefing: 90, cleared: 165, homecoming: 540 };
/** For a level's end. */
const BONUS = { noShipLost: 5000, allFormations: 5000, bomb: 500 };
const SAFE_START_TICKS = 30;

export function stageIn({ levels }: Setup<Level>, level: number): Stage {
  return stageOf(levels[level - 1]);
}

function startingGear({ power }: Stage, { ships }: Difficulty): Gear {
  return {
    weapon: 'fan',
    power: { fan: Math.max(1, power), lance: power, seeker: power },
    drones: 0,
    hasShield: true,
    bombs: BOMBS_OF_A_SHIP,
    gems: 0,
    ships,
  };
}

function levelStart(gear: Gear): Checkpoint {
  const tally = { points: 0, formations: 0, wholeFormations: 0, bestMultiplier: 1, shipsLost: 0 };
  return checkpointOf({ distance: 0, nextEvent: 0, gear, tally });
}

function launchedShip(before?: Ship): Ship {
  return { ...newShip(before, ARENA), safety: SAFE_START_TICKS };
}

export function start(setup: Setup<Level>): ArcadeState {
  const difficulty = difficultyOf(setup.choices, stageIn(setup, setup.level));
  const checkpoint = levelStart(startingGear(stageIn(setup, setup.level), difficulty));
  const sortie = newSortie(checkpoint, launchedShip(), difficulty);
  if (setup.daily) beginTwist(sortie, setup.daily);
  return {
    mode: 'arcade',
    outcome: 'playing',
    level: setup.level,
    sounds: [],
    // A daily task has had its briefing.
    phase: setup.daily ? 'battle' : 'briefing',
    phaseAge: 0,
    steps: 0,
    sortie,
    checkpoint,
    banked: 0,
    shipsLost: 0,
    retries: 0,
    isRetry: false,
  };
}

/** A retry is never worse off than a fresh start at this level, so nobody is stuck with a bare ship. */
function retry(state: ArcadeState, setup: Setup<Level>): void {
  const { ship, difficulty } = state.sortie;
  const fresh = startingGear(stageIn(setup, state.level), difficulty);
  state.sortie = newSortie(state.checkpoint, launchedShip(ship), difficulty);
  const { gear } = state.sortie;
  gear.power.fan = Math.max(gear.power.fan, fresh.power.fan);
  gear.power.lance = Math.max(gear.power.lance, fresh.power.lance);
  gear.power.seeker = Math.max(gear.power.seeker, fresh.power.seeker);
  Object.assign(gear, { ships: fresh.ships, hasShield: true, bombs: Math.max(gear.bombs, fresh.bombs) });
  state.retries++;
  state.isRetry = true;
  enter(state, 'briefing');
  state.phaseAge = PHASE_TICKS.briefing / 2;
}

function nextLevel(state: ArcadeState, setup: Setup<Level>): void {
  if (state.level === setup.levels.length) return enter(state, 'homecoming');
  const { gear, ship, tally } = state.sortie;
  state.banked += tally.points;
  state.level++;
  delete state.bonus;
  state.isRetry = false;
  state.checkpoint = levelStart({ ...gear, hasShield: true });
  state.sortie = newSortie(state.checkpoint, ship, difficultyOf(setup.choices, stageIn(setup, state.level)));
  enter(state, 'briefing');
}

function bonusFor({ tally, gear }: Sortie, isRetry: boolean): NonNullable<ArcadeState['bonus']> {
  return {
    noShipLost: tally.shipsLost || isRetry ? 0 : BONUS.noShipLost,
    allFormations: tally.formations && tally.wholeFormations === tally.formations ? BONUS.allFormations : 0,
    bombs: BONUS.bomb * gear.bombs,
  };
}

function runBattle(state: ArcadeState, stage: Stage): void {
  const { sortie } = state;
  if (holdsStill(sortie)) return;
  const lostBefore = sortie.tally.shipsLost;
  state.checkpoint = advance(sortie, stage) ?? state.checkpoint;
  fly(sortie, stage.terrain);
  state.shipsLost += sortie.tally.shipsLost - lostBefore;
  if (!sortie.gear.ships) return enter(state, 'wrecked');
  if (!isFlown(sortie, stage)) return;
  clearBullets(sortie, true);
  state.bonus = bonusFor(sortie, state.isRetry);
  sortie.tally.points += sum(Object.values(state.bonus));
  sortie.sounds.push('goal');
  enter(state, 'cleared');
}

export function tick(state: ArcadeState, setup: Setup<Level>): void {
  const { sortie, phase } = state;
  const stage = stageIn(setup, state.level);
  state.phaseAge++;
  // A daily task has no retry.
  if (setup.daily && phase === 'wrecked' && state.phaseAge >= WRECK_STEPS) state.outcome = 'lost';
  if (phase === 'wrecked') return fadeEffects(sortie);
  state.steps++;
  if (phase === 'battle') runBattle(state, stage);
  else if (phase !== 'homecoming') {
    if (phase === 'cleared') advance(sortie, stage);
    fly(sortie, stage.terrain, true);
  }
  state.sounds.push(...new Set(sortie.sounds.splice(0)));
  if (phase === 'battle' || state.phaseAge < PHASE_TICKS[phase]) return;
  if (phase === 'briefing') enter(state, 'battle');
  else if (phase === 'cleared') nextLevel(state, setup);
  else state.outcome = 'won';
  if (state.phase === 'homecoming' && !state.phaseAge) state.sounds.push('homecoming');
}

export function act(state: ArcadeState, action: Action<SpaceActionName>, setup: Setup<Level>): void {
  const { sortie, phase, phaseAge } = state;
  const { name } = action;
  const isAsked = phase === 'wrecked' && phaseAge >= WRECK_STEPS;
  if (name === 'retry') {
    if (isAsked) retry(state, setup);
    else if (phase === 'homecoming') state.outcome = 'won';
  } else if (name === 'give-up') {
    if (isAsked) state.outcome = 'lost';
  } else if (name === 'bomb') {
    if (phase === 'battle') dropBomb(sortie);
  } else if (name === 'swap' || isWeapon(name)) {
    swapWeapon(sortie, name === 'swap' ? undefined : name);
    state.sounds.push('relay');
  } else steer(sortie.ship, { ...action, name }, ARENA);
}

export function scoreOf({ banked, sortie }: ArcadeState): number {
  return banked + sortie.tally.points;
}

export function dailyProgress({ sortie }: ArcadeState): number {
  return sortie.twist?.done ?? 0;
}

export function scoreListFor({ pack, choices }: Setup<Level>): string {
  return `${pack}, arcade, ${choices.difficulty ?? 'medium'}`;
}

export function results(state: ArcadeState, setup: Setup<Level>): Result[] {
  return [{ list: scoreListFor(setup), score: scoreOf(state) }];
}
