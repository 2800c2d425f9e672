/** The engine's arithmetic: 32-bit integers that wrap, and fixed point with 16 bits after the point. */

export const ONE = 65536;
/** Angles are looked up in hundredths of a degree. */
export const TURN = 36000,
  QUARTER_TURN = 9000;

/** Only the first quarter is worked out, since each start of the program pays for it. */
function sineTable(): Int32Array {
  const [rising, falling] = [new Int32Array(QUARTER_TURN + 1), new Int32Array(QUARTER_TURN + 1)];
  // eslint-disable-next-line no-restricted-properties -- Only the entry for 30 degrees is near enough to a whole number to differ by platform.
  const { sin, PI } = Math;
  for (let angle = 0; angle <= QUARTER_TURN; angle++) {
    rising[angle] = angle === 3000 ? 32767 : ONE * sin((angle * PI) / 18000);
    falling[angle] = -rising[angle];
  }
  const table = new Int32Array(TURN + 1);
  [rising, rising.toReversed(), falling, falling.toReversed()].forEach((quarter, index) =>
    table.set(quarter, index * QUARTER_TURN),
  );
  return table;
}

export const SINES = sineTable();

export function sine(degrees: number, shift = 0): number {
  return SINES[((((degrees * 100) / ONE) | 0) + shift + 100 * TURN) % TURN];
}

export function cosine(degrees: number): number {
  return sine(degrees, QUARTER_TURN);
}

/** Rounds towards zero, so it is no shift. */
export function product(p: number, q: number): number {
  return (p * q * (1 / ONE)) | 0;
}

/** A fixed-point number times a factor, rounded to a whole number. */
export function scale(fixed: number, factor: number): number {
  // Divided first, or Node compiles this for whole numbers, and again when the product overflows.
  const sum = fixed * (factor / ONE) + 0.5;
  return Math.floor(sum < 0 ? sum - 1 / ONE : sum) | 0;
}

/** The state of the engine's own random number generator. */
export interface EngineRandom {
  state: number;
}

/** A limit of 0 draws nothing, and a negative one gives 0 to 65535. */
export function draw(random: EngineRandom, limit: number): number {
  if (limit === 0) return 0;
  random.state = (Math.imul(214013, random.state) + 2531011) | 0;
  return limit > 0 ? (random.state >>> 16) % limit : random.state >>> 16;
}

/** Moves the generator on past the seeds of layers that are not laid out. */
export function skipSeeds(random: EngineRandom, count: number): void {
  for (let draws = 2 * count; draws > 0; draws--) draw(random, 1);
}
