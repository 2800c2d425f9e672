/** Plain data, so that a game's state can be copied and compared whole. */
export interface Random {
  state: number;
}

export function createRandom(seed: number): Random {
  return { state: scramble(seed) };
}

/** A well-mixed unsigned 32-bit number. Views use it for decoration that needs no state. */
export function scramble(value: number, salt = 0): number {
  let mixed = (value + Math.imul(salt + 1, 0x9e3779b9)) | 0;
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return (mixed ^ (mixed >>> 15)) >>> 0;
}

/** A number from 0 to 1, which is always the same for the same two. */
export function chance(value: number, salt = 0): number {
  return scramble(value, salt) / 2 ** 32;
}

export function scrambleText(text: string, start = 0): number {
  return [...text].reduce((mixed, letter) => scramble(mixed, letter.charCodeAt(0)), start);
}

/** A whole number from 0 up to, but not including, `limit`. */
export function below(random: Random, limit: number): number {
  random.state = (random.state + 0x9e3779b9) | 0;
  return Math.floor((scramble(random.state) / 2 ** 32) * limit);
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[below(random, items.length)];
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const rest = [...items];
  return items.map(() => rest.splice(below(random, rest.length), 1)[0]);
}
