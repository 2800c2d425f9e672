import type { Point, Rect } from '../../../core/geometry';
import type { ColourMode } from '../../../video/look';
import type { Canvas } from '../../../video/canvas';
import { GREEN, LIGHT_BLUE, WHITE, YELLOW } from '../../../video/colour';
import { ink } from '../../../video/ink';
import { carArt, type CarArt } from './car-art';
import type { Camera } from './camera';
import { DOWN, LEFT, STEPS, UP } from '../rules/level';
import type { Sighting } from './sightings';

const BLINKER = ink(0xffb020, YELLOW);
const TRAIL = ink(0x1c6430, GREEN);
export const SIRENS = [ink(0x3060ff, LIGHT_BLUE), ink(0xffffff, WHITE)];

/** By the size of a cell: a car's length and width, in dots. */
const CAR_SIZES: Record<number, [length: number, width: number]> = {
  2: [2, 1.5],
  3: [2.5, 2],
  4: [3.5, 2],
  5: [4.5, 3],
  6: [5, 3],
  7: [6, 4],
  8: [7, 4],
};

/** The dots that a car takes in a cell, which may lie between two. It keeps clear of the car ahead and of the other lane. */
export function carRect(camera: Camera, at: Point, heading: number): Rect {
  const { cell } = camera;
  const [length, width] = CAR_SIZES[cell];
  const { x, y } = camera.dotOf(at);
  if (heading % 2) {
    const aside = cell > 3 ? (cell - width) >> 1 : 0.5;
    const rows = Math.floor(length);
    return { x: x + aside, y: y + (heading === UP ? cell - rows : 0), width, height: rows };
  }
  const columns = cell === 2 ? 1.5 : length;
  const rows = Math.round(width);
  // The centre line takes the last row of the upper lane.
  const aside = heading === LEFT ? (cell - 1 - rows) >> 1 : (cell - rows + 1) >> 1;
  return { x: x + (heading === LEFT ? cell - columns : 0), y: y + Math.max(0, aside), width: columns, height: rows };
}

/** The square in the middle of a rectangle. */
function squared({ x, y, width, height }: Rect): Rect {
  const side = Math.min(width, height);
  return { x: x + (width - side) / 2, y: y + ((height - side) >> 1), width: side, height: side };
}

/** Returns the dots that it has taken. */
export function drawCar(canvas: Canvas, room: Rect, heading: number, art: CarArt, colours: ColourMode): Rect {
  const rect = art.isAsWideAsLong ? squared(room) : room;
  const options = { mirrored: heading === LEFT, upsideDown: heading === DOWN };
  canvas.draw(heading % 2 ? art.up : art.across, rect, colours, options);
  return rect;
}

/** The road glows green behind a car that has never had to stop. */
export function drawTrails(camera: Camera, cars: Sighting[], colours: ColourMode): void {
  for (const { at, heading, mood } of cars) {
    if (mood !== 'rolling') continue;
    for (const behind of [0.5, 1, 1.5, 2]) {
      const place = { x: at.x - behind * STEPS[heading].x, y: at.y - behind * STEPS[heading].y };
      const { x, y, width, height } = carRect(camera, place, heading);
      camera.canvas.rect(x, y, width, height, TRAIL[colours]);
    }
  }
}

export function drawCars(camera: Camera, cars: Sighting[], gfx: number, colours: ColourMode): void {
  const { canvas } = camera;
  for (const { at, heading, paint, blinker, siren } of cars) {
    const art = carArt(gfx, paint);
    const { x, y, width, height } = drawCar(canvas, carRect(camera, at, heading), heading, art, colours);
    if (blinker) canvas.rect(x + blinker.x * (width - 1), y + blinker.y * (height - 1), 1, 1, BLINKER[colours]);
    if (siren === undefined) continue;
    canvas.rect(x + (Math.floor(width) - 1) / 2, y + (height >> 1), 1, 1, SIRENS[siren][colours]);
  }
}
