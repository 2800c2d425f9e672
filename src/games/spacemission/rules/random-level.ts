import { range } from '../../../core/numbers';
import { below, createRandom, scramble, type Random } from '../../../core/random';
import { phrase } from '../../../text/language';
import {
  BLUE_ATTACKER,
  BOSS,
  BROWN_ATTACKER,
  GREEN_UFO,
  GRID,
  LEVEL_HEIGHT,
  MEDIKIT,
  METEOR,
  ORANGE_UFO,
  RED_ATTACKER,
  byPosition,
  type Level,
  type Placement,
} from './level';

const BASIC = [BLUE_ATTACKER, METEOR, GREEN_UFO];
/** Level N draws evenly from the first N + 2 places. A place past the end counts as the last. */
const PLACES = [
  ...[...BASIC, ...BASIC, ...BASIC, ...BASIC, ...BASIC],
  ...[RED_ATTACKER, ...BASIC, ORANGE_UFO, ...BASIC, BROWN_ATTACKER],
  ...[METEOR, GREEN_UFO, BLUE_ATTACKER, BLUE_ATTACKER, BROWN_ATTACKER, RED_ATTACKER, GREEN_UFO, ORANGE_UFO],
];
const MOST_LIVES = 10,
  MOST_BROWN_LIVES = 6;
/** Levels stop growing here, so that their saves stay within the size of a file and a boss within its lives. */
const LARGEST = 199;

let latest: { seed: number; number: number; level: Level } | undefined;

/** The rules ask for it at every step, so the latest is remembered. */
export const RANDOM_LEVEL_NAME = phrase('Random level');

export function randomLevel(seed: number, number: number): Level {
  if (latest?.seed !== seed || latest.number !== number) latest = { seed, number, level: generate(seed, number) };
  return latest.level;
}

function drawnType(random: Random, level: number): number {
  const type = PLACES[Math.min(below(random, level + 2), PLACES.length - 1)];
  return type === BROWN_ATTACKER && below(random, 2) ? RED_ATTACKER : type;
}

function generate(seed: number, number: number): Level {
  const random = createRandom(scramble(seed, number));
  const size = Math.min(number, LARGEST);
  const count = 75 * size;
  const bossAt = size >= 10 ? Math.floor(count * 0.75) : count - 1;
  let x = 0;
  const enemies = range(0, count - 1).map((index): Placement => {
    x += 20 + below(random, 21);
    if (size >= 5 && index === bossAt) return { type: BOSS, x, y: 7 * GRID.height, lives: 5 * size };
    const type = index % 250 === 1 ? MEDIKIT : drawnType(random, size);
    const mostLives = type === BROWN_ATTACKER ? MOST_BROWN_LIVES : Math.min(size, MOST_LIVES);
    return { type, x, y: below(random, LEVEL_HEIGHT - GRID.height + 1), lives: 1 + below(random, mostLives) };
  });
  return { name: RANDOM_LEVEL_NAME, author: '', width: x + GRID.width, enemies: enemies.sort(byPosition) };
}
