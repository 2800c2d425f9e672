import { range } from '../../core/numbers';
import { below, createRandom, pick, scramble } from '../../core/random';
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

const JOINS_AT = {
  [BLUE_ATTACKER]: 1,
  [METEOR]: 1,
  [GREEN_UFO]: 1,
  [RED_ATTACKER]: 14,
  [ORANGE_UFO]: 18,
  [BROWN_ATTACKER]: 22,
};
/** Levels stop growing here, so that their saves stay within the size of a file and a boss within its lives. */
const LARGEST = 199;

let latest: { seed: number; number: number; level: Level } | undefined;

/** The rules ask for it at every step, so the latest is remembered. */
export function randomLevel(seed: number, number: number): Level {
  if (latest?.seed !== seed || latest.number !== number) latest = { seed, number, level: generate(seed, number) };
  return latest.level;
}

function generate(seed: number, number: number): Level {
  const random = createRandom(scramble(seed, number));
  const size = Math.min(number, LARGEST);
  const types = Object.entries(JOINS_AT).flatMap(([type, from]) => (size >= from ? [Number(type)] : []));
  const count = 75 * size;
  const bossAt = size >= 10 ? Math.floor(count * 0.75) : count - 1;
  let x = 0;
  const enemies = range(0, count - 1).map((index): Placement => {
    x += 20 + below(random, 21);
    if (size >= 5 && index === bossAt) return { type: BOSS, x, y: 7 * GRID.height, lives: 5 * size };
    const type = index % 250 === 1 ? MEDIKIT : pick(random, types);
    return { type, x, y: below(random, LEVEL_HEIGHT - GRID.height + 1), lives: 1 + below(random, Math.min(size, 10)) };
  });
  return { name: 'Random level', author: '', width: x + GRID.width, enemies: enemies.sort(byPosition) };
}
