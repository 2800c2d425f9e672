import type { Point, Rect, Size } from '../../../core/geometry';
import type { ColourMode } from '../../../video/look';
import type { Canvas } from '../../../video/canvas';
import { BROWN, LIGHT_CYAN, LIGHT_RED, PINK, WHITE, YELLOW, type Colour } from '../../../video/colour';
import { DOTS_PER_LINE } from '../../../video/dots';
import { ink } from '../../../video/ink';
import type { Camera } from './camera';
import { LEFT, UP } from '../rules/level';
import { CLEARING_BEATS } from '../rules/traffic';
import type { Light, Traffic } from '../rules/state';
import { turnsOnRed } from '../rules/twists';

export type Lamp = 'red' | 'amber' | 'green';

/** A street that leads into a crossing and must wait there. */
interface ClosedApproach {
  crossing: Point;
  heading: number;
  lamp: Exclude<Lamp, 'green'>;
}

const STRIPES = { red: ink(0xff2020, LIGHT_RED), amber: ink(0xffb020, BROWN) };
const PALE_STRIPE = ink(0xe8e8e8, WHITE);
const CURSORS = [ink(0xfff020, YELLOW, WHITE), ink(0x30f0ff, LIGHT_CYAN, WHITE), ink(0xff70ff, PINK, WHITE)];

export function lampFor({ axis, age, isAllGreen }: Light, heading: number): Lamp {
  if (isAllGreen) return 'green';
  if (axis !== heading % 2) return 'red';
  return age < CLEARING_BEATS ? 'amber' : 'green';
}

export function closedApproaches(traffic: Traffic): ClosedApproach[] {
  const { network, lights } = traffic;
  if (turnsOnRed(traffic)) return [];
  return network.lanes.flatMap(({ lastHeading: heading, crossing }) => {
    if (crossing === undefined || network.crossings[crossing].kind === 'roundabout') return [];
    const lamp = lampFor(lights[crossing], heading);
    return lamp === 'green' ? [] : [{ crossing: network.crossings[crossing], heading, lamp }];
  });
}

/** The line just outside a crossing, across the street on which cars with this heading come. */
export function barrierRect({ x, y, width, height }: Rect, heading: number): Rect {
  if (heading % 2) return { x, y: heading === UP ? y + height : y - 1, width, height: 1 };
  return { x: heading === LEFT ? x + width : x - 1, y, width: 1, height };
}

/** A striped pole. Each stripe lies within one character, which can keep only two colours. */
export function drawBarrier(camera: Camera, { crossing, heading, lamp }: ClosedApproach, colours: ColourMode): void {
  const { canvas, cell } = camera;
  const { x, y } = barrierRect({ ...camera.cornerOf(crossing), width: 2 * cell, height: 2 * cell }, heading);
  const step = heading % 2 ? 1 : DOTS_PER_LINE;
  for (let along = 0; along < 2 * cell; along += step) {
    const colour = ((along / step) % 2 ? PALE_STRIPE : STRIPES[lamp])[colours];
    if (heading % 2) canvas.rect(x + along, y, 1, 1, colour);
    else canvas.rect(x + (heading === LEFT ? 0 : 0.5), y + along, 0.5, step, colour);
  }
}

/** Four corners that stand off from a crossing by `reach`. */
export function drawCursor(
  canvas: Canvas,
  camera: Camera,
  crossing: Point,
  seat: number,
  reach: Size,
  colours: ColourMode,
): void {
  const { cell } = camera;
  const { x, y } = camera.cornerOf(crossing);
  const thickness = cell >= 6 ? 2 : 1;
  const arm = 4;
  const colour = CURSORS[seat][colours];
  const [left, right] = [x - reach.width, x + 2 * cell + reach.width];
  const [top, bottom] = [y - reach.height, y + 2 * cell + reach.height];
  for (const isRight of [false, true]) {
    for (const isLow of [false, true]) {
      canvas.rect(isRight ? right - arm : left, isLow ? bottom - thickness : top, arm, thickness, colour);
      canvas.rect(isRight ? right - thickness : left, isLow ? bottom - arm : top, thickness, arm, colour);
    }
  }
}

export function cursorColour(seat: number, colours: ColourMode): Colour {
  return CURSORS[seat][colours];
}
