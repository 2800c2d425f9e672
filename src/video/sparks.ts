import type { Point } from '../core/geometry';
import { scramble } from '../core/random';
import type { ColourMode } from './look';
import { attribute } from './attributes';
import type { Canvas } from './canvas';
import { DARK_GREY, LIGHT_RED, RED, WHITE, YELLOW, type Colour } from './colour';
import { lineAt } from './dots';
import { ink } from './ink';
import type { Pane } from './pane';

/** Bits that fly apart from a point. They are worked out from their age, so nothing needs to be stored. */
export interface Burst extends Point {
  /** From 0 to 1. */
  progress: number;
  /** How far the fastest get, in dots. */
  reach: number;
  count: number;
  /** From the first colour of a spark to its last. */
  colours: Colour[];
  /** How far they have sunk at the end, as a share of the reach. */
  fall?: number;
  salt?: number;
}

/** `age` is the share of its own life that a spark has behind it. */
type SparkPainter = (x: number, y: number, colour: Colour, spark: number, age: number) => void;

function forEachSpark({ x, y, progress, reach, count, colours, fall = 0, salt = 0 }: Burst, paint: SparkPainter): void {
  const distance = reach * Math.sqrt(progress);
  const sunk = fall * reach * progress * progress;
  for (let spark = 0; spark < count; spark++) {
    const bits = scramble(spark, salt);
    const across = (bits & 255) / 128 - 1;
    const down = ((bits >> 8) & 255) / 128 - 1;
    const lifetime = 0.6 + (bits >>> 24) / 640;
    if (across * across + down * down > 1 || progress >= lifetime) continue;
    const age = progress / lifetime;
    paint(x + across * distance, y + down * distance + sunk, colours[Math.floor(age * colours.length)], spark, age);
  }
}

export function drawBurst(canvas: Canvas, burst: Burst): void {
  forEachSpark(burst, (x, y, colour, spark) => canvas.rect(x, y - 0.5, spark & 1 ? 1 : 0.5, 1, colour));
}

/** From young to old. */
const SPARK_GLYPHS = '☼*+·';

/** The same in characters. Its place is still in dots, and its colours must be of the 16. */
export function writeBurst(pane: Pane, burst: Burst): void {
  forEachSpark(burst, (x, y, colour, _, age) =>
    pane.put(Math.floor(x), lineAt(y), SPARK_GLYPHS[Math.floor(age * SPARK_GLYPHS.length)], attribute(colour)),
  );
}

const FIRE = [
  ink(0xffffff, WHITE),
  ink(0xffe848, YELLOW),
  ink(0xff9420, LIGHT_RED),
  ink(0xe03818, RED),
  ink(0x605058, DARK_GREY),
];

/** A ball of fire that swells, cools and breaks up into debris. */
export function drawExplosion(
  canvas: Canvas,
  { x, y }: Point,
  radius: number,
  progress: number,
  mode: ColourMode,
): void {
  const colours = FIRE.map((each) => each[mode]);
  const salt = Math.round(radius);
  const swell = Math.min(1, 0.45 + 2 * progress) * Math.min(1, 2.6 * (0.8 - progress));
  const heat = Math.floor(progress * 3.5);
  for (const [layer, size] of swell > 0 ? [1, 0.7, 0.4].entries() : []) {
    for (let puff = 0; puff < 5; puff++) {
      const bits = scramble(puff, salt);
      const drift = radius * (0.3 + 0.5 * progress);
      const across = drift * ((bits & 255) / 128 - 1) * size;
      const down = drift * (((bits >> 8) & 255) / 128 - 1) * size;
      canvas.disc(x + across, y + down, 0.7 * radius * swell * size, colours[Math.min(4, heat + 2 - layer)]);
    }
  }
  drawBurst(canvas, { x, y, progress, reach: 2.2 * radius, count: 10 + 5 * radius, colours, salt });
}
