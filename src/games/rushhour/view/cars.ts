import type { Point, Rect } from '../../../core/geometry';
import type { ColourMode } from '../../../video/look';
import type { Canvas } from '../../../video/canvas';
import { BLACK, LIGHT_BLUE, WHITE, YELLOW, type Colour } from '../../../video/colour';
import { ink } from '../../../video/ink';
import { carArt, type CarArt } from './art';
import type { Camera } from './camera';
import { DOWN, LEFT, STEPS, UP, beside, reverse } from '../rules/level';
import { pointOf } from '../rules/network';
import type { RushState } from '../rules/rules';
import { BEAT, type Car } from '../rules/traffic';

const BLINKER = ink(0xffb020, YELLOW, BLACK);
const SIRENS = [ink(0x3060ff, LIGHT_BLUE, BLACK), ink(0xffffff, WHITE)];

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

export function drawCar(canvas: Canvas, rect: Rect, heading: number, art: CarArt, colours: ColourMode): void {
  const options = { mirrored: heading === LEFT, upsideDown: heading === DOWN };
  canvas.draw(heading % 2 ? art.up : art.across, rect, colours, options);
}

/** At the front corner on the side that it will turn to. */
function drawBlinker(canvas: Canvas, rect: Rect, { heading, onward }: Car, colour: Colour): void {
  const across = STEPS[heading].x + STEPS[onward].x;
  const down = STEPS[heading].y + STEPS[onward].y;
  canvas.rect(rect.x + (across > 0 ? rect.width - 1 : 0), rect.y + (down > 0 ? rect.height - 1 : 0), 1, 1, colour);
}

export function drawCars(canvas: Canvas, camera: Camera, state: RushState, gfx: number, colours: ColourMode): void {
  const { clock, traffic } = state;
  const { cars, network, waiting } = traffic;
  const progress = ((clock % BEAT) + 1) / BEAT;
  for (const car of cars) {
    const from = pointOf(car.came);
    const to = pointOf(car.route[0]);
    const at = { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress };
    const rect = carRect(camera, at, car.heading);
    drawCar(canvas, rect, car.heading, carArt(gfx, car.urgency ? undefined : car.id), colours);
    const isTurning = car.waited && car.route.length <= 3 && car.onward !== network.lanes[car.lane].lastHeading;
    if (isTurning && clock & 16) drawBlinker(canvas, rect, car, BLINKER[colours]);
    if (!car.urgency) continue;
    const siren = SIRENS[(clock >> 3) & 1][colours];
    canvas.rect(rect.x + (Math.floor(rect.width) - 1) / 2, rect.y + (rect.height >> 1), 1, 1, siren);
  }
  // A large window reaches past the map, where the cars that cannot get in are waiting.
  network.entries.forEach((lane, entry) => {
    const { cells, firstHeading } = network.lanes[lane];
    let at = pointOf(cells[0]);
    for (let place = 1; place < waiting[entry]; place++) {
      at = beside(at, reverse(firstHeading));
      drawCar(canvas, carRect(camera, at, firstHeading), firstHeading, carArt(gfx, place + entry), colours);
    }
  });
}
