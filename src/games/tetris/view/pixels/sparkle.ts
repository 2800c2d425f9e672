// The light and the splinters of drops, clears and attacks.

import type { Point } from '../../../../core/geometry';
import { chance } from '../../../../core/random';
import { WHITE } from '../../../../video/colour';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { type Ramp } from '../../../../video/pixels/ramp';
import { KINDS, squaresOf } from '../../rules/pieces';
import type { TetrisState } from '../../rules/state';
import { FLASH_TICKS, SPARK_TICKS, clearInset } from '../cleared-rows';
import { TRAIL_TICKS, type Trail } from '../effects';
import { GEMS } from './gems';
import { gemOf } from './jewels';
import { glowOf } from './light';
import { cornerOf, type Shaft } from './shaft';

/** From the first ticks of a flash to its last. */
const FLASHES = [glowOf(0x30286c, 0x7068b0, 0.32), glowOf(0x141038, 0x484080, 0.32)];
const TICKS_PER_FLASH = 5;

/** With four rays of this length. */
export function drawStar(bitmap: Bitmap, x: number, y: number, reach: number, ramp: Ramp): void {
  const [left, top] = [Math.round(x), Math.round(y)];
  for (let ray = Math.round(reach); ray >= 0; ray--) {
    const colour = ramp[Math.max(3, 6 - Math.round((3 * ray) / Math.max(1, reach)))];
    bitmap.rect(left - ray, top, 2 * ray + 1, 1, colour);
    bitmap.rect(left, top - ray, 1, 2 * ray + 1, colour);
  }
}

/** Shafts of light above a dropped piece, and sparks where it has struck. */
export function drawTrail(bitmap: Bitmap, shaft: Shaft, { place, fromY, seat, tick }: Trail, ticks: number): void {
  const { square } = shaft;
  const ramp = gemOf(place.kind, seat, true);
  const progress = (ticks - tick) / TRAIL_TICKS;
  const length = (1 - progress) * Math.min(5, place.y - fromY) * square;
  const squares = squaresOf(place);
  for (const each of squares) {
    const { x, y } = cornerOf(shaft, each);
    if (squares.some((other) => other.x === each.x && other.y < each.y)) continue;
    // Each streak narrows and dims towards its tip.
    for (const shade of [0, 1, 2]) {
      const reach = length * (1 - shade / 3) * (0.7 + 0.3 * chance(each.x, tick));
      const breadth = 1 + Math.round((shade * square) / 4);
      bitmap.rect(x + ((square - breadth) >> 1), y - reach, breadth, reach, ramp[2 + shade]);
      bitmap.rect(x + ((square - 1) >> 1), y - reach, 1, reach, ramp[3 + shade]);
    }
    const luck = chance(each.x, tick);
    drawStar(
      bitmap,
      x + square * luck,
      y - square * (0.5 + 3 * luck) * (0.4 + progress),
      (square / 3) * (1 - progress),
      ramp,
    );
  }
}

/** A bar of light that closes in where each row was, or in a calm look a thin line. */
export function drawClearedRows(bitmap: Bitmap, shaft: Shaft, { cleared, ticks }: TetrisState, isCalm: boolean): void {
  const { square, wall, width } = shaft;
  const age = ticks - cleared.tick;
  if (age >= FLASH_TICKS) return;
  const inset = clearInset(age) * width - wall;
  const thickness = isCalm ? 1 : Math.max(1, square * (1 - age / FLASH_TICKS));
  for (const row of cleared.rows) {
    const { x, y } = cornerOf(shaft, { x: 0, y: row + 0.5 });
    bitmap.rect(x + inset, y - thickness / 2, width - 2 * inset, thickness, GEMS[isCalm ? 'O' : 'L'][3]);
    if (isCalm) continue;
    bitmap.rect(x + inset, y - thickness / 4, width - 2 * inset, thickness / 2, GEMS.O[5]);
    bitmap.rect(x + inset, y - 0.5, width - 2 * inset, 1, WHITE);
    for (const end of [x + inset, x + width - inset]) drawStar(bitmap, end, y, square, GEMS.O);
  }
}

/** The squares of the cleared rows burst into small chips, which fly outwards. More rows throw them further. */
export function drawSplinters(bitmap: Bitmap, shaft: Shaft, { cleared, ticks, well, chutes }: TetrisState): void {
  const { square } = shaft;
  const columns = well[0].length;
  const progress = (ticks - cleared.tick) / SPARK_TICKS;
  const rows = cleared.rows.slice(-4);
  const force = square * (7 + 2.5 * rows.length);
  for (const row of rows) {
    for (let splinter = 0; splinter < 3 * columns; splinter++) {
      const salt = cleared.tick + 64 * row;
      const luck = chance(splinter, salt);
      if (progress > 0.55 + 0.45 * luck) continue;
      const seat = chutes.length > 1 ? Number(splinter >= 1.5 * columns) : undefined;
      const ramp = gemOf(KINDS[Math.floor(chance(splinter >> 1, salt + 1) * KINDS.length)], seat, true);
      const start = cornerOf(shaft, { x: (splinter + 0.5) / 3, y: row + 0.5 });
      const x = start.x + force * progress * 0.4 * (splinter / columns - 2 + chance(splinter, salt + 2));
      const y = start.y + force * progress * (1.5 * progress - 0.5 - 1.1 * luck);
      // The boxes stay clear.
      if (x < shaft.x - shaft.wall || x > shaft.x + shaft.width + shaft.wall - 3) continue;
      const size = Math.round((square * (progress < 0.5 ? 2 + (splinter % 2) : 2)) / 8);
      if (splinter % 4 === 0) drawStar(bitmap, x, y, 0.6 * square * (1 - progress), GEMS.O);
      else {
        bitmap.rect(x, y, size, size, ramp[3]);
        bitmap.rect(x, y, size - 1, size - 1, ramp[5]);
      }
    }
  }
}

/** After a big clear the empty part of the well lights up once, and stars rise along its walls. */
export function drawGlory(bitmap: Bitmap, { x, y, width, height, square, headroom }: Shaft, age: number): void {
  const flash = FLASHES.at(Math.floor(age / TICKS_PER_FLASH));
  if (flash) bitmap.rect(x, y - headroom, width, height + headroom, flash);
  for (let star = 0; star < 18; star++) {
    const life = age / 45 - 0.3 * chance(star, 1);
    if (life < 0 || life > 1) continue;
    const top = y + height * (0.3 + 0.6 * chance(star, 2) - 0.3 * life);
    // The middle is left to the words.
    const inset = 3 + 0.12 * width * chance(star, 3);
    drawStar(bitmap, x + (star % 2 ? inset : width - inset), top, (square / 2.5) * Math.sin(Math.PI * life), GEMS.O);
  }
}

/** A ball of fire on its arc, as `progress` goes from 0 to 1. */
export function drawComet(bitmap: Bitmap, from: Point, to: Point, radius: number, progress: number): void {
  for (let step = 14; step >= 0; step--) {
    const share = progress - 0.018 * step;
    if (share < 0) continue;
    const x = from.x + (to.x - from.x) * share;
    const y = from.y + (to.y - from.y) * share - 50 * radius * share * (1 - share);
    const size = radius * (1 - step / 17);
    bitmap.ellipse(x, y, size, size, step > 7 ? GEMS.Z[step > 10 ? 2 : 3] : GEMS.L[5 - Math.ceil(step / 4)]);
    if (!step) bitmap.ellipse(x, y, size - 1.5, size - 1.5, WHITE);
  }
}
