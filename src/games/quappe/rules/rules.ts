import { scramble } from '../../../core/random';
import type { Action } from '../../../engine/actions';
import type { Direction } from '../../../engine/controls';
import { playerAt, type GameState, type Result, type Setup } from '../../../engine/game';
import { deathAt, floatUnder, homeAt, hopped, touches, type Death, type Spot } from './hazards';
import type { Level } from './level';
import { advance } from './otter';
import { clockWaitsForCard, paysByShareOfClock, paysChains, tuningOf } from './tunings';
import { classicTwistOf } from './twists';
import {
  FIRST_RIVER_ROW,
  FROG_WIDTH,
  HOME_CENTRES,
  HOME_ROW,
  flyHome,
  girlOf,
  isGirlWaiting,
  riverWidth,
  type World,
} from './world';

export const TICKS_PER_SECOND = 60;
export const FULL_CLOCK = 5400;
export const HOP_TICKS = 6,
  DYING_TICKS = 80;
const CHEER_TICKS = 180,
  CAPTION_TICKS = 90,
  HOME_TICKS = 20;
const POINTS_PER_LIFE = 10_000;
export const POINTS = { row: 10, home: 50, second: 10, fly: 200, girl: 200, allHomes: 500, chain: 100 };
/** A frog who is home within this time adds to the chain. */
const QUICK_TICKS = 8 * TICKS_PER_SECOND;

export interface Player {
  score: number;
  lives: number;
  deaths: number;
  level: number;
  /** The score and the deaths when that level began, and since then the points that count for no medal. */
  scoreBefore: number;
  deathsBefore: number;
  extras: number;
  /** The quick frogs in a row, in this level. */
  chain: number;
  world: World;
  finished: boolean;
}

export interface Frog extends Spot {
  facing: Direction;
  /** Ticks until it can hop again. A key that comes sooner is kept as `queued`. */
  airborne: number;
  queued?: Direction;
  furthestRow: number;
  clock: number;
  hasGirl: boolean;
  /** In a rescue, the home that she goes back to if he dies. */
  girlsHome?: number;
  death?: Death;
}

/** One part of the points for a frog that is home. */
export type Earning = [reason: keyof typeof POINTS, points: number];

export type QuappeActionName = Direction | 'ready' | 'leap';

export interface QuappeState extends GameState {
  /** Their version. */
  rules: number;
  players: Player[];
  turn: number;
  frog: Frog;
  /** Ticks until the next frog, while a death or a full house is shown. */
  interlude: number;
  /** The turn has passed to the other player, and all stands still until they are ready. */
  isHandingOver: boolean;
  /** What the view announces, and for how many more ticks. */
  caption: { about: 'level' | 'death' | 'home'; ticks: number; earnings?: Earning[] };
}

function newWorld(setup: Setup<Level>, level: number): World {
  const { levels, seed } = setup;
  return {
    level: levels[level - 1],
    seed: scramble(seed, level),
    tick: 0,
    homes: HOME_CENTRES.map(() => null),
    girlTaken: 0,
    twist: classicTwistOf(setup),
  };
}

function newFrog(): Frog {
  return { x: HOME_CENTRES[2], row: 0, facing: 'up', airborne: 0, furthestRow: 0, clock: FULL_CLOCK, hasGirl: false };
}

export function playerOf({ players, turn }: QuappeState): Player {
  return players[turn];
}

export function secondsLeft(state: QuappeState): number {
  return Math.floor(state.frog.clock / playerOf(state).world.level.settings.zeit_zaehler / TICKS_PER_SECOND);
}

function timePoints(state: QuappeState): number {
  const seconds = paysByShareOfClock(state) ? Math.floor(state.frog.clock / TICKS_PER_SECOND) : secondsLeft(state);
  return POINTS.second * seconds;
}

/** The card goes with his first hop forward. */
export function isLevelCardUp({ caption, frog }: QuappeState): boolean {
  return caption.about === 'level' && caption.ticks > 0 && !frog.furthestRow;
}

export function start(setup: Setup<Level>): QuappeState {
  const { level, choices } = setup;
  const players = Array.from({ length: Number(choices.players ?? 1) }, (): Player => ({
    score: 0,
    lives: tuningOf(setup).lives,
    deaths: 0,
    level,
    scoreBefore: 0,
    deathsBefore: 0,
    extras: 0,
    chain: 0,
    world: newWorld(setup, level),
    finished: false,
  }));
  return {
    outcome: 'playing',
    rules: setup.rules,
    level,
    sounds: [],
    players,
    turn: 0,
    frog: newFrog(),
    interlude: 0,
    isHandingOver: false,
    caption: { about: 'level', ticks: setup.daily ? 0 : CAPTION_TICKS },
  };
}

function earn(player: Player, points: number): void {
  player.lives += Math.floor((player.score + points) / POINTS_PER_LIFE) - Math.floor(player.score / POINTS_PER_LIFE);
  player.score += points;
}

function die(state: QuappeState, death: Death): void {
  const { world } = playerOf(state);
  const { girlsHome } = state.frog;
  state.frog.death = death;
  if (girlsHome !== undefined) world.homes[girlsHome] = null;
  // In a daily task, a lost frog costs only time.
  if (!world.twist) playerOf(state).lives--;
  playerOf(state).deaths++;
  playerOf(state).extras += POINTS.row * state.frog.furthestRow;
  playerOf(state).chain = 0;
  state.interlude = DYING_TICKS;
  state.caption = { about: 'death', ticks: DYING_TICKS };
  state.sounds.push(['water', 'turtle'].includes(death) ? 'splash' : 'hurt');
}

export function isFull({ homes }: World): boolean {
  return !homes.includes(null);
}

function comeHome(state: QuappeState): void {
  const player = playerOf(state);
  const { world } = player;
  const home = homeAt(state.frog.x);
  const earnings: Earning[] = [
    ['home', POINTS.home],
    ['second', timePoints(state)],
  ];
  if (flyHome(world) === home) {
    earnings.push(['fly', POINTS.fly]);
    player.extras += POINTS.fly;
  }
  const isQuick = FULL_CLOCK - state.frog.clock <= QUICK_TICKS * world.level.settings.zeit_zaehler;
  player.chain = isQuick && paysChains(state) ? player.chain + 1 : 0;
  if (player.chain) earnings.push(['chain', POINTS.chain * player.chain]);
  player.extras += POINTS.chain * player.chain;
  if (state.frog.hasGirl) earnings.push(['girl', POINTS.girl]);
  world.homes[home] = world.tick;
  if (isFull(world)) earnings.push(['allHomes', POINTS.allHomes]);
  for (const [, points] of earnings) earn(player, points);
  state.interlude = isFull(world) ? CHEER_TICKS : HOME_TICKS;
  state.caption = { about: 'home', ticks: CHEER_TICKS, earnings: world.twist ? undefined : earnings };
  state.sounds.push(isFull(world) ? 'goal' : 'croak');
}

/** In a rescue he takes a girl from her home, and sets her down at the start. */
function carry(state: QuappeState): void {
  const { frog, sounds } = state;
  const { world } = playerOf(state);
  if (frog.row === 0 && frog.hasGirl) {
    Object.assign(frog, { hasGirl: false, girlsHome: undefined, furthestRow: 0 });
    sounds.push('goal');
  }
  if (frog.row !== HOME_ROW) return;
  const home = homeAt(frog.x);
  frog.x = HOME_CENTRES[home];
  if (frog.hasGirl || !isGirlWaiting(world, home)) return;
  Object.assign(frog, { hasGirl: true, girlsHome: home });
  world.homes[home] = world.tick;
  sounds.push('pickup');
}

/** Whatever follows from where the frog is now. */
function settle(state: QuappeState): void {
  const { frog } = state;
  const player = playerOf(state);
  const death = deathAt(player.world, frog) ?? (frog.clock <= 0 ? 'clock' : undefined);
  if (death) return die(state, death);
  if (frog.row > frog.furthestRow) earn(player, POINTS.row);
  frog.furthestRow = Math.max(frog.furthestRow, frog.row);
  if (player.world.twist === 'rescue') return carry(state);
  if (frog.row === HOME_ROW) return comeHome(state);
  const girl = frog.row === FIRST_RIVER_ROW && !frog.hasGirl && girlOf(player.world);
  if (girl && touches(frog.x, girl.x - FROG_WIDTH / 2, FROG_WIDTH, riverWidth(player.world.level))) {
    frog.hasGirl = true;
    player.world.girlTaken = girl.lap;
    state.sounds.push('pickup');
  }
}

function nextFrog(state: QuappeState, setup: Setup<Level>): void {
  const { players, turn: turnBefore, level: levelBefore } = state;
  const player = playerOf(state);
  if (isFull(player.world)) {
    player.finished = player.level === setup.levels.length;
    player.scoreBefore = player.score;
    player.deathsBefore = player.deaths;
    player.extras = 0;
    player.chain = 0;
    if (!player.finished) player.world = newWorld(setup, ++player.level);
  }
  if (state.frog.death || player.finished) {
    const next = [(state.turn + 1) % players.length, state.turn].find(
      (turn) => players[turn].lives > 0 && !players[turn].finished,
    );
    if (next === undefined) {
      state.outcome = players.some(({ finished }) => finished) ? 'won' : 'lost';
      return;
    }
    state.turn = next;
  }
  state.frog = newFrog();
  state.level = playerOf(state).level;
  state.isHandingOver = state.turn !== turnBefore;
  if (!state.isHandingOver && state.level !== levelBefore) state.caption = { about: 'level', ticks: CAPTION_TICKS };
}

function hop(state: QuappeState, direction: Direction): void {
  const { frog } = state;
  if (state.interlude) return;
  frog.queued = frog.airborne ? direction : undefined;
  if (frog.airborne || (frog.row === HOME_ROW && direction !== 'down')) return;
  Object.assign(frog, hopped(frog, direction), { facing: direction, airborne: HOP_TICKS });
  state.sounds.push('hop');
  settle(state);
}

/** Two players take turns at the same keys, so there is one seat. */
export function act(state: QuappeState, { name }: Action<QuappeActionName>): void {
  if (name === 'ready') state.isHandingOver = false;
  else if (name !== 'leap' && !state.isHandingOver) hop(state, name);
}

export function tick(state: QuappeState, setup: Setup<Level>): void {
  const { frog, caption } = state;
  const { world } = playerOf(state);
  if (state.isHandingOver) return;
  if (caption.ticks) caption.ticks--;
  if (state.interlude) {
    // The world stands still for a moment after a death, so that the player sees what happened.
    if (!frog.death || state.interlude < DYING_TICKS / 2) advance(world);
    if (--state.interlude === 0) nextFrog(state, setup);
    return;
  }
  frog.x += floatUnder(world, frog)?.speed ?? 0;
  advance(world);
  const isClockWaiting = world.twist || (clockWaitsForCard(state) && isLevelCardUp(state));
  if (!isClockWaiting) frog.clock = Math.max(0, frog.clock - world.level.settings.zeit_zaehler);
  if (frog.airborne) frog.airborne--;
  settle(state);
  if (frog.queued) hop(state, frog.queued);
}

/** The frogs that are home, or the girls that have been set down. */
export function dailyProgress(state: QuappeState): number {
  const { homes } = playerOf(state).world;
  return homes.filter((filled, home) => filled !== null && home !== state.frog.girlsHome).length;
}

export function results({ players }: QuappeState, setup: Setup<Level>): Result[] {
  return players.map(({ score }, index) => ({
    list: setup.pack,
    score,
    player: players.length > 1 ? playerAt(index) : undefined,
  }));
}
