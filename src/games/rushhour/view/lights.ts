import type { Point, Rect } from '../../../core/geometry';
import type { ColourMode } from '../../../video/look';
import type { Canvas } from '../../../video/canvas';
import {
  BLACK,
  BROWN,
  DARK_GREY,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  PINK,
  WHITE,
  YELLOW,
  type Colour,
} from '../../../video/colour';
import { cellShowing, lineAt } from '../../../video/dots';
import type { Frame, Style } from '../../../video/frame';
import { ink } from '../../../video/ink';
import type { Camera } from './camera';
import { LEFT, RIGHT, UP, beside } from '../rules/level';
import { pointOf } from '../rules/network';
import { CLEARING_BEATS, type Light, type Traffic } from '../rules/traffic';

export type Lamp = 'red' | 'amber' | 'green';

const LAMPS = {
  red: ink(0xff2020, LIGHT_RED),
  amber: ink(0xffb020, BROWN),
  green: ink(0x30f050, LIGHT_GREEN),
};
const CURSORS = [ink(0xfff020, YELLOW, WHITE), ink(0x30f0ff, LIGHT_CYAN, WHITE), ink(0xff70ff, PINK, WHITE)];

/** The bar at the end of a lane, in the first dots of the crossing. `from` is the lane's last cell. */
function barRect(camera: Camera, from: Point, heading: number): Rect {
  const { cell } = camera;
  const { x, y } = camera.dotOf(beside(from, heading));
  const thickness = cell >= 6 ? 2 : 1;
  if (heading % 2) return { x, y: y + (heading === UP ? cell - thickness : 0), width: cell, height: thickness };
  return { x: x + (heading === LEFT ? cell - thickness : 0), y, width: thickness, height: cell };
}

export function lampFor({ axis, age }: Light, heading: number): Lamp {
  if (axis !== heading % 2) return 'red';
  return age < CLEARING_BEATS ? 'amber' : 'green';
}

export function drawLight(
  canvas: Canvas,
  camera: Camera,
  from: Point,
  heading: number,
  light: Light,
  colours: ColourMode,
): void {
  const { x, y, width, height } = barRect(camera, from, heading);
  canvas.rect(x, y, width, height, LAMPS[lampFor(light, heading)][colours]);
}

function litStyle(lamp: Lamp, colours: ColourMode): Style {
  return { fg: LAMPS[lamp][colours], bg: BLACK };
}

/** Three cells by two, with red above and the other colours below. */
function drawTallSignal(frame: Frame, { x, y }: Point, lamp: Lamp, colours: ColourMode): void {
  const lit = litStyle(lamp, colours);
  const line = y + Number(lamp !== 'red');
  frame.fill({ x, y, width: 3, height: 2 }, ' ', lit);
  frame.text(x + 1, y + Number(lamp === 'red'), '○', { fg: DARK_GREY });
  frame.text(x, line, '▐ ▌', lit);
  frame.text(x + 1, line, '●', { fg: WHITE, bg: lit.fg });
}

/** A signal stands on the kerb to the drivers' right. It has two lamps where there is room. */
export function drawSignals(
  frame: Frame,
  area: Rect,
  camera: Camera,
  { network, lights }: Traffic,
  colours: ColourMode,
): void {
  const isTall = camera.cell >= 5;
  const [width, height] = isTall ? [3, 2] : [1, 1];
  for (const { lastHeading, crossing } of network.lanes) {
    if (crossing === undefined) continue;
    const corner = cellShowing(area, camera.cornerOf(network.crossings[crossing]));
    const isRight = lastHeading === UP || lastHeading === LEFT;
    const isLow = lastHeading === UP || lastHeading === RIGHT;
    const x = corner.x + (isRight ? 2 * camera.cell : -width);
    const y = corner.y + (isLow ? lineAt(2 * camera.cell) : -height);
    const lamp = lampFor(lights[crossing], lastHeading);
    if (isTall) drawTallSignal(frame, { x, y }, lamp, colours);
    else frame.text(x, y, '●', litStyle(lamp, colours));
  }
}

export function drawLights(canvas: Canvas, camera: Camera, { network, lights }: Traffic, colours: ColourMode): void {
  for (const { cells, lastHeading, crossing } of network.lanes)
    if (crossing !== undefined)
      drawLight(canvas, camera, pointOf(cells.at(-1)!), lastHeading, lights[crossing], colours);
}

/** Four corners around a crossing. `ring` counts outwards, for players who share one. */
export function drawCursor(
  canvas: Canvas,
  camera: Camera,
  crossing: Point,
  seat: number,
  ring: number,
  colours: ColourMode,
): void {
  const { cell } = camera;
  const { x, y } = camera.cornerOf(crossing);
  const thickness = cell >= 6 ? 2 : 1;
  const arm = camera.cursorReach.width;
  const reach = arm + ring * thickness;
  const colour = CURSORS[seat][colours];
  const [left, right] = [x - reach, x + 2 * cell + reach];
  const [top, bottom] = [y - reach, y + 2 * cell + reach];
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
