import type { Point } from '../../../core/geometry';
import type { Attribute } from '../../../video/attributes';
import { BLACK, BLUE, BROWN, CLEAR, CYAN, GREY, MAGENTA, YELLOW } from '../../../video/colour';
import { DOTS_PER_LINE } from '../../../video/dots';
import { ink } from '../../../video/ink';
import type { Pane } from '../../../video/pane';
import { DOWN, LEFT, RIGHT, STEPS, UP } from '../rules/level';
import type { Camera } from './camera';
import { SIRENS } from './cars';
import type { Sighting } from './sightings';

// The block picture's smallest cars, seen from above. A character has only two colours, so the headlamps and the
// windscreen each get one of their own.

/** They are deep enough for headlamps to stand out. */
const PAINTS = [
  ink(0x3890f0, BLUE),
  ink(0xd858c0, MAGENTA),
  ink(0x20b0b0, CYAN),
  ink(0x9078f0, MAGENTA),
  ink(0x98a4b4, GREY),
];
const URGENT_PAINT = ink(0xf07810, BROWN);
const HEADLAMP = ink(0xffffb0, YELLOW);
const GLASS = ink(0x102858, BLACK);

/** From the back. */
const PARTS = ['tail', 'roof', 'cabin', 'lamps'] as const;
type Part = (typeof PARTS)[number];

/** By heading. A car that goes up or down is two characters wide, and has only the two parts at the front. */
const GLYPHS: Record<Part, string[]> = {
  tail: ['▐', '', '▌', ''],
  roof: [' ', '', ' ', ''],
  cabin: ['■', '■■', '■', '■■'],
  lamps: [':', '••', ':', '••'],
};

const PARKED_PARTS: Part[] = ['tail', 'cabin', 'lamps'];
export const PARKED_LENGTH = PARKED_PARTS.length;

type Looks = Pick<Sighting, 'heading' | 'paint' | 'siren'>;

function styleOf(part: Part, { paint, siren }: Looks, { look }: Pane): Attribute {
  const body = (paint === undefined ? URGENT_PAINT : PAINTS[paint % PAINTS.length])[look.colours];
  const glass = siren === undefined ? GLASS : SIRENS[siren];
  const detail = (part === 'lamps' ? HEADLAMP : glass)[look.colours];
  const style = part === 'tail' ? { fg: body, bg: CLEAR } : { fg: detail, bg: body };
  return { colour: style, mono: style };
}

/** `nose` is the character at its front, or the left one of two. */
function drawPart(pane: Pane, part: Part, nose: Point, car: Looks): void {
  const step = STEPS[car.heading];
  const behind = PARTS.length - 1 - PARTS.indexOf(part);
  pane.text(nose.x - behind * step.x, nose.y - behind * step.y, GLYPHS[part][car.heading], styleOf(part, car, pane));
}

/** It faces right, and is a little shorter than on the road. */
export function drawParkedCar(pane: Pane, { x, y }: Point, paint: number): void {
  const car = { heading: RIGHT, paint };
  PARKED_PARTS.forEach((part, index) => pane.text(x + index, y, GLYPHS[part][RIGHT], styleOf(part, car, pane)));
}

/** It keeps to the kerb, and a column behind, which leaves the barrier in view. */
function noseOf(camera: Camera, { at, heading }: Sighting): Point {
  const { cell } = camera;
  const { x, y } = camera.dotOf(at);
  const lastLine = cell - DOTS_PER_LINE;
  const offsets: Record<number, Point> = {
    [RIGHT]: { x: cell - 2, y: lastLine },
    [UP]: { x: cell - 2, y: 0 },
    [LEFT]: { x: 1, y: 0 },
    [DOWN]: { x: 0, y: lastLine },
  };
  return { x: Math.round(x + offsets[heading].x), y: Math.round((y + offsets[heading].y) / DOTS_PER_LINE) };
}

/** Cars overhang their cells, so in a queue each front covers the back of the car ahead. */
export function drawTinyCars(pane: Pane, camera: Camera, cars: Sighting[]): void {
  for (const part of PARTS) for (const car of cars) drawPart(pane, part, noseOf(camera, car), car);
}
