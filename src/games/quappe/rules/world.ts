import { wrap } from '../../../core/numbers';
import { scramble } from '../../../core/random';
import { BITES, CROCODILE, DIVES, FIELD_WIDTH, FLOAT_WIDTHS, SNAKES, TURTLE, type Level, type Mover } from './level';
import type { ClassicTwist } from './twists';

/** Positions count in thirds of a pixel, so that a speed is a whole number of them per tick. */
export const PIXEL = 3;
export const FIELD = FIELD_WIDTH * PIXEL;
export const GRASS_ROW = 6,
  FIRST_RIVER_ROW = 7,
  HOME_ROW = 12;
export const HOME_CENTRES = [34, 98, 162, 226, 290].map((x) => x * PIXEL);
export const HOME_WIDTH = 28 * PIXEL,
  SNAKE_WIDTH = 32 * PIXEL,
  FROG_WIDTH = 12 * PIXEL;
const WARNING_TICKS = 45;

/** One swim of the otter. `nose` is where its front is at tick `from`; from `arrives` on it lunges at a float. */
export interface OtterTrip {
  from: number;
  arrives: number;
  until: number;
  row: number;
  nose: number;
  speed: number;
  floatSpeed: number;
}

/** All that moves is a function of the tick, which lets a view and a bot look at any moment. */
export interface World {
  /** Where things were at tick 0, and how they move. */
  level: Level;
  seed: number;
  tick: number;
  /** The tick at which each home was filled, or null while it is free. In a rescue, that at which its girl was fetched. */
  homes: (number | null)[];
  /** The lap on which the girl was last picked up. */
  girlTaken: number;
  otter?: OtterTrip;
  twist?: ClassicTwist;
}

/** How dangerous a turtle or a crocodile is at the moment. */
export type Threat = 'none' | 'warning' | 'deadly';

export function riverWidth({ settings }: Level): number {
  return settings.level_breite_fluss * PIXEL;
}

export function leftEdge({ x, speed }: Mover, tick: number, period: number): number {
  return wrap(x * PIXEL + speed * tick, period);
}

function threatInCycle(tick: number, length: number, from: number): Threat {
  if (length <= from) return 'none';
  const phase = tick % length;
  if (phase >= from) return 'deadly';
  return phase >= from - Math.min(WARNING_TICKS, from / 2) ? 'warning' : 'none';
}

/** A turtle's dive, or a crocodile's mouth. */
export function threatOf({ level: { settings }, tick }: World, { item, extra }: Mover): Threat {
  if (item === TURTLE && extra === DIVES) return threatInCycle(tick, settings.turtel_oben, settings.turtel_unten);
  return item === CROCODILE && extra === BITES ? threatInCycle(tick, settings.croco_auf, settings.croco_zu) : 'none';
}

export function isGirlWaiting({ twist, homes }: World, home: number): boolean {
  return twist === 'rescue' && homes[home] === null;
}

/** Someone who comes to a free home after each gap. */
function visitor(
  { tick, seed, homes }: World,
  stay: number,
  gap: number,
  salt: number,
): { home: number; age: number } | undefined {
  const age = (tick % (stay + gap)) - gap;
  if (!(age >= 0)) return undefined;
  const free = HOME_CENTRES.map((_, home) => home).filter((home) => (homes[home] ?? Infinity) >= tick - age);
  const home = free[scramble(seed + tick - age, salt) % free.length];
  return home !== undefined && homes[home] === null ? { home, age } : undefined;
}

export function homeCrocodile(world: World): { home: number; threat: Threat } | undefined {
  const { ali_erlaubt, zeit_ali, zeit_keine_ali } = world.level.settings;
  const visit = ali_erlaubt ? visitor(world, zeit_ali, zeit_keine_ali, 1) : undefined;
  return (
    visit && { home: visit.home, threat: visit.age < Math.min(WARNING_TICKS, zeit_ali / 2) ? 'warning' : 'deadly' }
  );
}

export function flyHome(world: World): number | undefined {
  const { fliege_erlaubt, zeit_fliege, zeit_keine_fliege } = world.level.settings;
  const home = fliege_erlaubt ? visitor(world, zeit_fliege, zeit_keine_fliege, 2)?.home : undefined;
  return home === homeCrocodile(world)?.home ? undefined : home;
}

/** Her middle, if she is out on this lap. Laps change where her log is off the screen. */
export function girlOf({ level, tick, girlTaken }: World): { x: number; lap: number; log: Mover } | undefined {
  const log: Mover | undefined = level.rivers[0][level.settings.frog_girl - 1];
  if (!log) return undefined;
  const period = riverWidth(level);
  const lapAt = (time: number): number => Math.floor((log.x * PIXEL + log.speed * time - FIELD) / period);
  const lap = Math.abs(lapAt(tick) - lapAt(0)) + 1;
  if (lap % (level.settings.frog_appearence || 1) || lap === girlTaken) return undefined;
  return { x: leftEdge(log, tick, period) + (FLOAT_WIDTHS[log.item] * PIXEL) / 2, lap, log };
}

export interface Snake {
  row: number;
  left: number;
  heading: number;
  step: number;
  /** It is still coming out of the grass, and does no harm. */
  emerging?: boolean;
  log?: Mover;
}

export function snakesOf({ level, tick }: World): Snake[] {
  const { settings } = level;
  return SNAKES.flatMap((name): Snake[] => {
    const speed = settings[`${name}_speed`];
    if (!speed) return [];
    const start = settings[`${name}_pos`] * PIXEL;
    const step = Math.floor(tick / (settings[`${name}_anim_speed`] || 1));
    const log: Mover | undefined = level.rivers[2][settings[`${name}_art`] - 1];
    if (log) {
      const room = Math.max(1, FLOAT_WIDTHS[log.item] * PIXEL - SNAKE_WIDTH);
      const way = wrap(Math.min(room, Math.max(0, start)) + speed * tick, 2 * room);
      const left = leftEdge(log, tick, riverWidth(level)) + (way < room ? way : 2 * room - way);
      return [{ row: FIRST_RIVER_ROW + 2, left, heading: way < room ? speed : -speed, step, log }];
    }
    const delay = settings[`${name}_wieoft`];
    const crawl = Math.max(1, Math.ceil((speed > 0 ? FIELD - start : start + SNAKE_WIDTH) / Math.abs(speed)));
    const age = (tick % (delay + crawl)) - delay;
    return age < 0
      ? []
      : [{ row: GRASS_ROW, left: start + speed * age, heading: speed, step, emerging: age < WARNING_TICKS / 2 }];
  });
}
