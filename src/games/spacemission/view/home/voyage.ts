import type { Point, Rect, Size } from '../../../../core/geometry';
import { clamp, range } from '../../../../core/numbers';
import { scramble } from '../../../../core/random';
import { noise } from '../../../../video/paint';

// What is where on the way home, for both kinds of picture. All sizes are in dots.

export interface Globe extends Point {
  radius: number;
}

/** One moment of the flight. */
export interface Voyage {
  ship: Rect;
  earth: Globe;
  wreck?: Rect;
  /** Where the wreck burns. Each fire's `age` runs from 0 to FIRE_TICKS. */
  fires: (Globe & { age: number })[];
  /** What the stars and the flame move by. */
  steps: number;
}

export type Ground = 'air' | 'sea' | 'land' | 'cloud';

export const FIRE_TICKS = 24;
const FIRES = 4;
/** The share of the flight after which the wreck is out of sight. */
const WRECK_GONE = 0.5;
/** In radii. */
const SOLID_EARTH = 0.95;

function boxAround({ x, y }: Point, aspect: number, height: number): Rect {
  return { x: x - (aspect * height) / 2, y: y - height / 2, width: aspect * height, height };
}

function shipAt({ width, height }: Size, across: number, down: number): Rect {
  const rows = clamp(Math.round(Math.min(height / 7, width / 13)), 6, 12);
  return boxAround({ x: across * width, y: down * height }, 2, rows);
}

function firesOn(wreck: Rect, steps: number): Voyage['fires'] {
  return range(0, FIRES - 1).map((fire) => {
    const time = steps + (fire * FIRE_TICKS) / FIRES;
    const bits = scramble(fire, Math.floor(time / FIRE_TICKS));
    const x = wreck.x + (wreck.width * (fire + (bits & 255) / 255)) / FIRES;
    const y = wreck.y + (wreck.height * ((bits >> 8) & 255)) / 255;
    return { x, y, radius: 0.5 * wreck.height, age: time % FIRE_TICKS };
  });
}

/** `steps` counts up to `length`. */
export function voyageAt(size: Size, steps: number, length: number): Voyage {
  const { width, height } = size;
  const progress = steps / length;
  const ship = shipAt(size, 0.42 + 0.04 * progress, 0.6 - 0.2 * progress);
  const radius = Math.round(height * (0.05 + 0.5 * progress ** 2));
  const earth = { x: Math.round(width * (0.9 - 0.08 * progress)), y: 2 * Math.round(0.18 * height), radius };
  if (progress > WRECK_GONE) return { ship, earth, fires: [], steps };
  const middle = { x: width * (0.25 - 0.55 * (progress / WRECK_GONE) ** 2), y: 0.3 * height };
  const wreck = boxAround(middle, 5.6, Math.round(Math.min(height / 6, width / 13)));
  return { ship, earth, wreck, fires: firesOn(wreck, steps), steps };
}

/** The ship and the Earth keep to the sides, because a card lies over the middle. */
export function arrival(size: Size): Voyage {
  const { width, height } = size;
  const earth = { x: Math.round(0.84 * width), y: 2 * Math.round(0.17 * height), radius: Math.round(0.32 * height) };
  return { ship: shipAt(size, 0.11, 0.3), earth, fires: [], steps: 0 };
}

/** What there is of the Earth at a place, which is in radii from its middle. The light is from 0 to 1. */
export function earthSpot(across: number, down: number): { ground: Ground; light: number } | undefined {
  const outwards = Math.sqrt(across ** 2 + down ** 2);
  if (outwards >= 1) return undefined;
  const light = clamp(0.75 - 0.45 * across - 0.25 * down, 0, 1);
  if (outwards > SOLID_EARTH) return { ground: 'air', light };
  // Features crowd together towards the rim, as they do on a ball.
  const bulge = 2.2 + 1.2 * outwards ** 3;
  const [x, y] = [bulge * across + 9, bulge * down + 9];
  const cloud = 0.7 * noise(1.2 * x + y, 3 * y, 5) + 0.3 * noise(4 * x, 6 * y, 6);
  if (cloud > 0.68 || Math.abs(down) > 0.84) return { ground: 'cloud', light };
  const height = 0.7 * noise(x, y, 3) + 0.3 * noise(3 * x, 3 * y, 4);
  return { ground: height > 0.56 ? 'land' : 'sea', light };
}
