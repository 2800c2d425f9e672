import type { Point } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import type { Drawing, Pose } from '../../../../video/pixels/drawing';
import type { Filter } from '../../../../video/pixels/filter';
import { CRUISER } from './art/cruiser';
import { CLAWS, EYES, GUNNER, SAUCERS, dart } from './art/foes';
import { AFTERBURNER, GREAT_JET, JET, SHIP_JET } from './art/lights';
import { ROCKS } from './art/rocks';
import { SHIPS, SHIP_SIZE, SMALL_SHIPS } from './art/ship';
import { BLUE } from './palette';
import { rimmed, type Screen } from './screen';

/** How a thing looks, with all that moves on it. */
export interface Flyer {
  frames: Drawing[];
  /** Where its flames start, in the art's pixels from its middle. */
  jets?: [right: number, down: number][];
  hasGreatJets?: boolean;
  /** Turns to a tick. */
  spin?: number;
  /** A factor on the measures of its frames and the places of its jets. */
  size?: number;
}

export interface Bearing extends Pose {
  tone?: Filter;
  /** Keeps things of one kind out of step with each other. */
  salt?: number;
}

const TICKS_PER_FRAME = 3;
/** The height of the ship's move in a tick, in the art's pixels, for each step of its roll. */
const MOVE_PER_ROLL = 0.7;
/** So far from its own size, the ship is still the one that is set pixel by pixel. */
const SMALL_ZOOMS = 0.15;

export const FLYERS = {
  dart: { frames: [dart(BLUE)], jets: [[12, 0]] },
  saucer: { frames: SAUCERS, jets: [[10, 3]] },
  eye: { frames: EYES },
  gunner: {
    frames: [GUNNER],
    jets: [
      [16, -2],
      [16, 3],
    ],
  },
  claw: {
    frames: CLAWS,
    jets: [
      [16, -4],
      [16, 4],
    ],
  },
  rock: { frames: ROCKS, spin: -0.008 },
  cruiser: {
    frames: [CRUISER],
    jets: [
      [43, -4],
      [43, 6],
      [45, 1],
    ],
    hasGreatJets: true,
  },
} satisfies Record<string, Flyer>;

function besideTurned(screen: Screen, place: Point, right: number, down: number, turn: number): Point {
  const sin = Math.sin(2 * Math.PI * turn);
  const cos = Math.cos(2 * Math.PI * turn);
  return screen.beside(place, cos * right - sin * down, sin * right + cos * down);
}

function drawJets(screen: Screen, { jets = [], hasGreatJets, size = 1 }: Flyer, place: Point, bearing: Bearing): void {
  const { mirrored, turn = 0, salt = 0 } = bearing;
  jets.forEach(([right, down], index) => {
    const flame = screen.frameOf(hasGreatJets ? GREAT_JET : JET, 1, salt + index);
    const along = (mirrored ? -1 : 1) * (size * right + flame.width / 2 - 0.5);
    const middle = besideTurned(screen, place, along, size * down, turn);
    screen.shine(flame, middle, { mirrored: !mirrored, turn });
  });
}

export function drawFlyer(screen: Screen, flyer: Flyer, place: Point, bearing: Bearing = {}): void {
  const { frames, spin, size } = flyer;
  const { tone, salt = 0 } = bearing;
  drawJets(screen, flyer, place, bearing);
  // What spins has a picture for each of its shapes, and not for each moment.
  if (spin) screen.solid(frames[salt % frames.length], place, { turn: spin * screen.time + salt / 7 }, tone, size);
  else screen.solid(screen.frameOf(frames, TICKS_PER_FRAME, salt), place, bearing, tone, size);
}

export interface Flight {
  /** How far it has moved in the last tick, in the screen's pixels. */
  move?: Point;
  tone?: Filter;
  isOverdriven?: boolean;
}

/** It leans into a climb or a dive. */
export function drawShip(screen: Screen, place: Point, { move, tone, isOverdriven }: Flight = {}): void {
  const roll = 2 + clamp(Math.round((move?.y ?? 0) / screen.zoom.y / MOVE_PER_ROLL), -2, 2);
  for (const side of [-1, 1]) {
    const flame = screen.frameOf(isOverdriven ? AFTERBURNER : SHIP_JET, 1, side);
    screen.shine(flame, screen.beside(place, -13 - flame.width / 2, 2.5 * side));
  }
  const isSmall = Math.abs(screen.zoom.x - 1) < SMALL_ZOOMS && Math.abs(screen.zoom.y - 1) < SMALL_ZOOMS;
  const sprite = isSmall
    ? SMALL_SHIPS[roll].sprite()
    : SHIPS[roll].sprite(SHIP_SIZE.width * screen.zoom.x, SHIP_SIZE.height * screen.zoom.y);
  screen.bitmap.drawCentred(rimmed(sprite, tone), place.x, place.y);
}
