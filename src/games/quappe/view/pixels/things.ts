// What moves along the lanes, in both modes.

import { Model } from '../../../../video/pixels/model';
import { plate } from '../../../../video/pixels/parts';
import type { Ramp } from '../../../../video/pixels/ramp';
import { WIDTHS, type Kind, type VehicleKind } from '../../rules/endless/lanes';
import { PIXEL, type Threat } from '../../rules/world';
import { HARMLESS_SNAKE, SNAKE } from './art/animals';
import { CROCODILE, SINKING_TURTLE, TURTLE } from './art/floats';
import { LOGS } from './art/logs';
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

const beams = new Map<Ramp, Model>();

/** The cone of a headlamp, in the paler shades of the road that it falls on. */
function beamOn(road: Ramp): Model {
  const light = (x: number, y: number): number => 0.42 - x / 52 - Math.abs(y - 5) / 26;
  const cone = plate(
    [
      [0, 3.8],
      [20, 0.4],
      [25, 2],
      [26, 5],
      [25, 8],
      [20, 9.6],
      [0, 6.2],
    ],
    road,
    { bevel: 0, light },
  );
  return new Model(26, 10, [cone], { outline: false });
}

function drawBeam({ bitmap, across, down }: Easel, road: Ramp, nose: number, { middle, heading }: Placing): void {
  if (!beams.has(road)) beams.set(road, beamOn(road));
  const beam = beams.get(road)!;
  const sprite = beam.sprite(beam.width * across, beam.height * down, { mirrored: heading < 0 });
  bitmap.drawCentred(sprite, nose + (heading * sprite.width) / 2, middle + 1.5 * down);
}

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
export function drawTrace(easel: Easel, { isDark, road }: Theme, kind: Kind, placing: Placing): void {
  const { left, heading } = placing;
  const right = left + lengthOf(easel, kind);
  if (isDark) drawBeam(easel, road, heading > 0 ? right : left, placing);
  else drawExhaust(easel, heading > 0 ? left : right, placing);
}

export function drawVehicle(easel: Easel, kind: VehicleKind, { left, middle, heading, number }: Placing): void {
  const { bitmap, tick, across, down } = easel;
  const length = lengthOf(easel, kind);
  const [x, foot] = [left + length / 2, footOf(easel, middle)];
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
  const surge = 1.6 + 0.6 * Math.sin(tick / 6 + number);
  bitmap.ellipse(bow - heading * across, line - down / 2, 2.6 * across, surge * down, water[9], hair);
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

function drawTurtle(easel: Easel, water: Ramp, threat: Threat, placing: Placing): void {
  const { bitmap, tick, across, down } = easel;
  const { left, middle, heading, number } = placing;
  const [x, foot] = [left + lengthOf(easel, 'turtle') / 2, footOf(easel, middle)];
  const sprite = spriteOf(
    easel,
    threat === 'warning' ? frameOf(SINKING_TURTLE, tick / 4) : frameOf(TURTLE, tick / 9 + number),
    heading,
  );
  if (threat !== 'deadly') {
    const ripple = (tick / 36 + number / 4) % 1;
    bitmap.ellipse(
      x,
      middle + 2 * down,
      (9 + 3 * ripple) * across,
      (4 + 2 * ripple) * down,
      water[ripple < 0.6 ? 8 : 6],
      hairOf(easel),
    );
    bitmap.ellipse(x, middle + 3 * down, 7 * across, 3 * down, SHADE);
  }
  stand(bitmap, sprite, x, foot, threat === 'deadly' ? SHADE : undefined);
  if (threat !== 'none') drawBubbles(easel, water, x, middle - down, tick + 9 * number);
}

export function drawFloat(
  easel: Easel,
  { water, timber = 'oak' }: Theme,
  kind: FloatKind,
  threat: Threat,
  placing: Placing,
): void {
  if (kind === 'turtle') return drawTurtle(easel, water, threat, placing);
  const { bitmap, tick, across, down } = easel;
  const { left, middle, heading, number } = placing;
  const length = lengthOf(easel, kind);
  const foot = footOf(easel, middle);
  const sprite =
    kind === 'crocodile'
      ? spriteOf(easel, frameOf(CROCODILE[threat], tick / 9 + number), heading)
      : frameOf(LOGS[timber][kind], number).at(easel);
  drawTrails(easel, water, length, placing);
  bitmap.rect(left + 2 * across, foot - 2 * down, length - 2 * across, 4 * down, SHADE);
  stand(bitmap, sprite, left + length / 2, foot);
  drawWake(easel, water, length, placing);
}

export function drawSnake(easel: Easel, { left, middle, heading, number }: Placing, isHarmless = false): void {
  const { bitmap, tick, across, down } = easel;
  const sprite = spriteOf(easel, frameOf(isHarmless ? HARMLESS_SNAKE : SNAKE, tick / 4 + number), heading);
  const [x, foot] = [left + lengthOf(easel, 'snake') / 2, footOf(easel, middle) - down];
  stand(bitmap, sprite, x + across, foot + down, SHADE);
  stand(bitmap, sprite, x, foot);
}
