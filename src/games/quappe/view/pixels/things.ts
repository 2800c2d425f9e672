// What moves along the lanes, in both modes.

import type { Ramp } from '../../../../video/pixels/ramp';
import { WIDTHS, type Kind, type VehicleKind } from '../../rules/endless/lanes';
import { PIXEL, type Threat } from '../../rules/world';
import { HARMLESS_SNAKE, SNAKE } from './art/animals';
import { CROCODILE } from './art/crocodiles';
import { LOGS } from './art/logs';
import { SINKING_TURTLE, TURTLE } from './art/turtles';
import { VEHICLES } from './art/vehicles';
import { drawBeam } from './beam';
import { footOf, frameOf, hairOf, spriteOf, stand, type Easel } from './easel';
import { submerged, sunken } from './immersion';
import { LIGHT, SHADE } from './palette';
import type { Theme } from './theme';

export type FloatKind = Extract<Kind, 'big-log' | 'small-log' | 'crocodile' | 'turtle'>;

/** What rides on a float sits so much higher, in pixels of the rules. */
export const DECK = 2;

/** Where a thing is in the picture: its left edge, and the middle of its row. */
export interface Placing {
  left: number;
  middle: number;
  heading: number;
  /** Things with different numbers look a little different, and do not move in step. */
  number: number;
}

/** In pixels of the picture. */
export function lengthOf({ across }: Easel, kind: Kind): number {
  return (WIDTHS[kind] * across) / PIXEL;
}

/** How deep a sinking turtle lies in the water, with its outline. */
const SINKING_DRAUGHT = 7;

function drawExhaust({ bitmap, tick, across, down }: Easel, tail: number, { middle, heading, number }: Placing): void {
  for (let puff = 0; puff < 3; puff++) {
    const age = ((tick + 7 * number) / 30 + puff / 3) % 1;
    const radius = 0.8 + 1.5 * Math.sin(Math.PI * age);
    bitmap.ellipse(
      tail - heading * (1 + 12 * age) * across,
      middle + (3 - 3 * age) * down,
      radius * across,
      radius * down,
      LIGHT,
    );
  }
}

/** A vehicle's lights in the dark, or its fumes by day. They are drawn before any vehicle of the lane, and so lie only on the road. */
export function drawTrace(easel: Easel, { isDark }: Theme, kind: Kind, placing: Placing): void {
  const { left, heading } = placing;
  const right = left + lengthOf(easel, kind);
  if (isDark) drawBeam(easel, heading > 0 ? right : left, placing.middle, heading);
  else drawExhaust(easel, heading > 0 ? left : right, placing);
}

export function drawVehicle(
  easel: Easel,
  theme: Theme,
  kind: VehicleKind,
  { left, middle, heading, number }: Placing,
): void {
  const { bitmap, tick, across, down } = easel;
  const length = lengthOf(easel, kind);
  const [x, foot] = [left + length / 2, footOf(easel, middle)];
  const pictures = frameOf(theme.vehicles?.[kind] ?? VEHICLES[kind], number);
  bitmap.rect(left + across, foot - 4 * down, length + across, 4 * down, SHADE);
  bitmap.rect(left + 2 * across, foot - 2 * down, length - across, 3 * down, SHADE);
  stand(bitmap, spriteOf(easel, frameOf(pictures, tick / 3 + number), heading), x, foot);
}

/** Foam along the waterline and at the bow. */
export function drawWake(easel: Easel, water: Ramp, length: number, { left, middle, heading, number }: Placing): void {
  const { bitmap, tick, across, down } = easel;
  const hair = hairOf(easel);
  const line = footOf(easel, middle) - hair;
  for (let along = 0; along < length / across - 3; along += 4) {
    const lap = Math.sin(0.55 * along + (heading * tick) / 7 + number) + Math.sin(0.23 * along + number);
    if (lap > -0.5) bitmap.rect(left + along * across, line + (lap > 0.9 ? 0 : hair), 4 * across, hair, water[8]);
  }
  const bow = heading > 0 ? left + length : left;
  for (let wave = 0; wave < 2; wave++) {
    const age = (tick / 40 + number / 3 + wave / 2) % 1;
    for (let step = -3; step <= 3; step++) {
      const x = bow + heading * (1 + 4 * age - 0.5 * step ** 2 * (step > 0 ? 1 : 0.4)) * across;
      bitmap.rect(x - across, line + (step - 3) * down, 2 * across, hair, water[age < 0.5 ? 9 : 7]);
    }
  }
}

export function drawTrails(
  easel: Easel,
  water: Ramp,
  length: number,
  { left, middle, heading, number }: Placing,
): void {
  const { bitmap, tick, across, down } = easel;
  const stern = heading > 0 ? left : left + length;
  for (let streak = 0; streak < 3; streak++) {
    const age = ((tick + 11 * number) / 48 + streak / 3) % 1;
    const x = stern - heading * 13 * age * across;
    const reach = (2.6 - 1.6 * age) * across;
    for (let side = -1; side <= 1; side += 2)
      bitmap.rect(
        x - reach,
        middle + (1 + side * (1.5 + 3 * age)) * down,
        2 * reach,
        hairOf(easel),
        water[age < 0.55 ? 8 : 6],
      );
  }
}

export function drawBubbles(easel: Easel, water: Ramp, x: number, y: number, time: number, count = 3): void {
  const { bitmap, across, down } = easel;
  for (let bubble = 0; bubble < count; bubble++) {
    const age = (time / 36 + bubble / 3) % 1;
    const radius = 1 + 1.2 * age;
    bitmap.ellipse(
      x + 5 * (bubble - 1) * across,
      y + (2 - 6 * age) * down,
      radius * across,
      radius * down,
      water[9],
      1,
    );
  }
}

function drawTurtle(easel: Easel, theme: Theme, threat: Threat, placing: Placing): void {
  const { bitmap, tick, across, down } = easel;
  const { left, middle, heading, number } = placing;
  const { water } = theme;
  const [x, foot] = [left + lengthOf(easel, 'turtle') / 2, footOf(easel, middle) + Math.round(down)];
  const stroke = tick / 9 + number;
  if (threat === 'deadly') {
    stand(bitmap, sunken(spriteOf(easel, frameOf(TURTLE, stroke), heading), water), x, foot);
    return drawBubbles(easel, water, x, middle, tick / 2 + 9 * number, 1);
  }
  const ripple = (tick / 36 + number / 4) % 1;
  bitmap.ellipse(
    x,
    middle + 2 * down,
    (10 + 2 * ripple) * across,
    (4 + 2 * ripple) * down,
    water[ripple < 0.6 ? 8 : 6],
    hairOf(easel),
  );
  if (threat === 'warning') {
    // Only the top of its shell is left, in a ring of foam.
    const shell = submerged(spriteOf(easel, frameOf(SINKING_TURTLE, tick / 4), heading), water, SINKING_DRAUGHT * down);
    bitmap.ellipse(x - heading * across, middle + 2 * down, 9 * across, 3.4 * down, water[9], hairOf(easel));
    stand(bitmap, shell, x, foot + 2 * down);
    return drawBubbles(easel, water, x, middle - 3 * down, tick + 9 * number);
  }
  stand(bitmap, spriteOf(easel, frameOf(TURTLE, stroke), heading), x, foot - down);
  drawWake(easel, water, lengthOf(easel, 'turtle') - 2 * across, { ...placing, left: left + across });
}

export function drawFloat(easel: Easel, theme: Theme, kind: FloatKind, threat: Threat, placing: Placing): void {
  if (kind === 'turtle') return drawTurtle(easel, theme, threat, placing);
  const { water, timber = 'oak' } = theme;
  const { bitmap, tick, across, down } = easel;
  const { left, middle, heading, number } = placing;
  const length = lengthOf(easel, kind);
  const foot = footOf(easel, middle);
  drawTrails(easel, water, length, placing);
  bitmap.rect(left + 2 * across, foot - 2 * down, length - 2 * across, 4 * down, SHADE);
  if (kind === 'crocodile') {
    // Its jaws must be seen whole and in their own colours.
    const sprite = spriteOf(easel, frameOf(CROCODILE[threat], tick / 9 + number), heading);
    stand(bitmap, submerged(sprite, water, 2 * down), left + length / 2, foot + down);
  } else {
    stand(bitmap, frameOf(LOGS[timber][kind], number).at(easel), left + length / 2, foot);
  }
  drawWake(easel, water, length, placing);
}

export function drawSnake(easel: Easel, { left, middle, heading, number }: Placing, isHarmless = false): void {
  const { bitmap, tick, across, down } = easel;
  const sprite = spriteOf(easel, frameOf(isHarmless ? HARMLESS_SNAKE : SNAKE, tick / 4 + number), heading);
  const [x, foot] = [left + lengthOf(easel, 'snake') / 2, footOf(easel, middle) - 2 * down];
  stand(bitmap, sprite, x + across, foot + down, SHADE);
  stand(bitmap, sprite, x, foot);
}
