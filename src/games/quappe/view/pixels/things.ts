// What moves along the lanes, in both modes.

import type { Ramp } from '../../../../video/pixels/ramp';
import { WIDTHS, type Kind, type VehicleKind } from '../../rules/endless/lanes';
import { PIXEL, type Threat } from '../../rules/world';
import { HARMLESS_SNAKE, SNAKE } from './art/animals';
import { CROCODILE, LOGS, SINKING_TURTLE, TURTLE } from './art/floats';
import { VEHICLES } from './art/vehicles';
import { footOf, frameOf, hairOf, spriteOf, stand, type Easel } from './easel';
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

/** The light of the headlamps. It is drawn before any vehicle of the lane, so that it falls only on the road. */
export function drawBeam(easel: Easel, kind: Kind, { left, middle, heading }: Placing): void {
  const { bitmap, across, down } = easel;
  const nose = heading > 0 ? left + lengthOf(easel, kind) : left;
  bitmap.ellipse(nose + 11 * heading * across, middle + 2 * down, 14 * across, 4.2 * down, LIGHT);
  bitmap.ellipse(nose + 6 * heading * across, middle + 2 * down, 8 * across, 2.4 * down, LIGHT);
}

export function drawVehicle(easel: Easel, kind: VehicleKind, { left, middle, heading, number }: Placing): void {
  const { bitmap, tick, across, down } = easel;
  const length = lengthOf(easel, kind);
  const [x, foot] = [left + length / 2, footOf(easel, middle)];
  for (let puff = 0; puff < 3; puff++) {
    const age = ((tick + 7 * number) / 30 + puff / 3) % 1;
    const radius = 0.8 + 1.5 * Math.sin(Math.PI * age);
    bitmap.ellipse(
      x - heading * (length / 2 + (1 + 10 * age) * across),
      foot - (3 + 3 * age) * down,
      radius * across,
      radius * down,
      LIGHT,
    );
  }
  bitmap.rect(left + across, foot - 4 * down, length + across, 4 * down, SHADE);
  bitmap.rect(left + 2 * across, foot - 2 * down, length - across, 3 * down, SHADE);
  stand(bitmap, spriteOf(easel, frameOf(frameOf(VEHICLES[kind], number), tick / 3 + number), heading), x, foot);
}

/** Foam along the waterline and at the bow. */
export function drawWake(easel: Easel, water: Ramp, length: number, { left, middle, heading, number }: Placing): void {
  const { bitmap, tick, across, down } = easel;
  const hair = hairOf(easel);
  const line = footOf(easel, middle) - hair;
  for (let along = 0; along < length / across - 3; along += 4) {
    const lap = Math.sin(0.55 * along + (heading * tick) / 7 + number) + Math.sin(0.23 * along + number);
    bitmap.rect(left + along * across, line - (lap > 0.9 ? hair : 0), 4 * across, hair, water[lap > -0.3 ? 8 : 6]);
  }
  const bow = heading > 0 ? left + length : left;
  bitmap.rect(bow - across / 2, line - (2 + Math.sin(tick / 6 + number)) * down, 1.5 * across, 2 * down, water[9]);
}

function drawTrails(easel: Easel, water: Ramp, length: number, { left, middle, heading, number }: Placing): void {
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

export function drawBubbles(easel: Easel, water: Ramp, x: number, y: number, time: number): void {
  const { bitmap, across, down } = easel;
  for (let bubble = 0; bubble < 3; bubble++) {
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

export function drawFloat(easel: Easel, { water }: Theme, kind: FloatKind, threat: Threat, placing: Placing): void {
  const { bitmap, tick, across, down } = easel;
  const { left, middle, heading, number } = placing;
  const length = lengthOf(easel, kind);
  const [x, foot] = [left + length / 2, footOf(easel, middle)];
  const stroke = tick / 9 + number;
  if (kind === 'turtle' && threat === 'deadly') {
    stand(bitmap, spriteOf(easel, frameOf(TURTLE, stroke), heading), x, foot, SHADE);
    return drawBubbles(easel, water, x, middle, tick + 9 * number);
  }
  drawTrails(easel, water, length, placing);
  bitmap.rect(left + 2 * across, foot - 2 * down, length - 2 * across, 4 * down, SHADE);
  if (kind === 'crocodile') stand(bitmap, spriteOf(easel, frameOf(CROCODILE[threat], stroke), heading), x, foot);
  else if (kind !== 'turtle') stand(bitmap, spriteOf(easel, frameOf(LOGS[kind], number)), x, foot);
  else if (threat === 'none') stand(bitmap, spriteOf(easel, frameOf(TURTLE, stroke), heading), x, foot);
  else {
    bitmap.ellipse(x, middle + down, 11.5 * across, 6 * down, water[8], hairOf(easel));
    stand(bitmap, spriteOf(easel, frameOf(SINKING_TURTLE, 2 * stroke), heading), x, foot);
    drawBubbles(easel, water, x, middle - 2 * down, tick + 9 * number);
  }
  drawWake(easel, water, length, placing);
}

export function drawSnake(easel: Easel, { left, middle, heading, number }: Placing, isHarmless = false): void {
  const { bitmap, tick, across, down } = easel;
  const sprite = spriteOf(easel, frameOf(isHarmless ? HARMLESS_SNAKE : SNAKE, tick / 4 + number), heading);
  const [x, foot] = [left + lengthOf(easel, 'snake') / 2, footOf(easel, middle) - down];
  stand(bitmap, sprite, x + across, foot + down, SHADE);
  stand(bitmap, sprite, x, foot);
}
