import type { Point, Size } from '../../../core/geometry';
import { range } from '../../../core/numbers';
import { scramble } from '../../../core/random';
import { attribute } from '../../../video/attributes';
import { LIGHT_CYAN, LIGHT_GREEN, PINK, WHITE, YELLOW, type Colour } from '../../../video/colour';
import { dotsIn, lineAt } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import { paneOf } from './text/well';

const ROCKET_TICKS = 42,
  ROCKET_GAP = 5;
const COLOURS = [YELLOW, PINK, LIGHT_CYAN, LIGHT_GREEN];
/** From the head of a ray to its tail. */
const TRAIL = '*+·';

/** Sixteen directions, all round. */
const RAYS = range(-2, 2)
  .flatMap((x) => range(-2, 2).map((y) => ({ x, y, length: Math.sqrt(x * x + y * y) })))
  .filter(({ length }) => length >= 2)
  .map(({ x, y, length }) => ({ x: x / length, y: y / length }));

/** Fireworks that go up one after another. */
export interface Salvo {
  count: number;
  /** Of each burst, as a share of the window's height. */
  reach: number;
  salt: number;
}

/** Its place is in dots. */
interface Spark extends Point {
  colour: Colour;
  glyph: string;
}

export function salvoTicks(count: number): number {
  return ROCKET_TICKS + ROCKET_GAP * (count - 1);
}

/** A rocket that is in the air, and where it bursts. `progress` runs from 0 to 1. */
interface Flight extends Point {
  rocket: number;
  progress: number;
}

/** They burst left and right in turn, towards the window's edges, where the boxes leave most sky. */
export function flightsOf({ width, height }: Size, salvo: Salvo, age: number): Flight[] {
  return range(0, salvo.count - 1).flatMap((rocket) => {
    const progress = (age - ROCKET_GAP * rocket) / ROCKET_TICKS;
    if (progress < 0 || progress >= 1) return [];
    const bits = scramble(rocket, salvo.salt);
    const inset = width * (0.04 + (bits % 14) / 100);
    const x = rocket % 2 ? inset : width - inset;
    const sunk = 0.06 * progress * progress;
    const y = height * ([0.15, 0.7, 0.42][(rocket >> 1) % 3] + ((bits >>> 8) % 10) / 100 + sunk);
    return [{ x, y, rocket, progress }];
  });
}

function sparksOf({ x, y, rocket, progress }: Flight, salvo: Salvo, height: number): Spark[] {
  const radius = height * salvo.reach * Math.sqrt(progress);
  const colour = COLOURS[(rocket + (rocket >> 2)) % COLOURS.length];
  // The heads burn out first.
  const steps = range(Math.max(0, Math.floor(6 * progress) - 3), TRAIL.length - 1);
  return steps.flatMap((step) => {
    const distance = radius * (1 - 0.2 * step);
    const look = { colour: step ? colour : WHITE, glyph: TRAIL[step] };
    return RAYS.map((ray) => ({ x: x + ray.x * distance, y: y + ray.y * distance, ...look }));
  });
}

/** They go onto the backdrop, so that the wells and the boxes stand in front of them. */
export function drawSalvo(frame: Frame, salvo: Salvo, age: number): void {
  const sky = dotsIn(frame);
  const sparks = flightsOf(sky, salvo, age).flatMap((flight) => sparksOf(flight, salvo, sky.height));
  const pane = paneOf(frame);
  if (frame.look.kind === 'text') {
    for (const { x, y, glyph, colour } of sparks) pane.put(Math.floor(x), lineAt(y), glyph, attribute(colour));
    return;
  }
  const canvas = frame.canvasFor(pane);
  const width = frame.height > 36 ? 1 : 0.5;
  for (const { x, y, colour } of sparks) canvas.rect(x, y, width, 1, colour);
  frame.addLayer(canvas, 0, 0);
}
