import { scratchCanvas } from '../../video/canvas';
import { CLEAR, GREY, LIGHT_BLUE, LIGHT_CYAN, LIGHT_RED, PINK, WHITE, YELLOW, rgb } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { sprite, type Sprite } from '../../video/sprite';
import { DOWN } from './level';
import { pointOf } from './network';
import { ARROWS, TOP } from './scenery';
import { BEAT, type Traffic } from './traffic';

const PAINTS = [WHITE, LIGHT_CYAN, PINK, GREY, LIGHT_BLUE, rgb(0xffc080)];

/** By GFX and heading: a picture in quadrants, or a character where four by two pixels cannot give the shape. */
const STYLES: (Sprite | string)[][] = [
  ['WWW. WWW.', '.WW. .WW.', '.WWW .WWW', '.WW. .WW.'].map((picture) => sprite(picture)),
  ['.WW. WWWW', '.WW. .WW.', '.WW. WWWW', '.WW. .WW.'].map((picture) => sprite(picture)),
  [...'●●●●'],
  [...'►▲◄▼'],
  [...'■■■■'],
];

export function drawCars(frame: Frame, { cars, network }: Traffic, style: number, clock: number): void {
  const canvas = scratchCanvas(2 * frame.width, 2 * (frame.height - 2), CLEAR, 2);
  const progress = ((clock % BEAT) + 1) / BEAT;
  for (const { id, came, route, heading, urgency } of cars) {
    const [from, to] = [pointOf(came), pointOf(route[0])];
    const [x, y] = [from.x + (to.x - from.x) * progress, from.y + (to.y - from.y) * progress];
    const tint = urgency ? (clock & 8 ? LIGHT_RED : YELLOW) : PAINTS[id % PAINTS.length];
    const shape = STYLES[style][heading];
    // Each car reaches its next pixel at a moment of its own, or the traffic would march in step.
    const lead = ((id % 4) + 0.5) / 4;
    // The flash is a character, so that it shows without colours too.
    if (urgency && clock & 8) frame.text(Math.round(2 * x), TOP + Math.round(y), '!!', { fg: tint });
    else if (typeof shape === 'string')
      frame.text(Math.round(2 * x) + Number(heading === DOWN), TOP + Math.round(y), shape, { fg: tint });
    else canvas.sprite(shape, Math.floor(4 * x + lead), Math.floor(2 * y + lead), { tint });
  }
  canvas.drawOn(frame, 0, TOP);
  for (const { route, lane, heading, onward, waited } of cars) {
    if (!waited || onward === network.lanes[lane].lastHeading || route.length > 3) continue;
    const { x, y } = pointOf(route[0]);
    if (!(clock & 16)) frame.text(2 * x + Number(heading !== DOWN), TOP + y, ARROWS[onward], { fg: YELLOW });
  }
}
