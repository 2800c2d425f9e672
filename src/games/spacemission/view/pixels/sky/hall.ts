import { CLEAR, type Colour } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { shadeAt, type Ramp } from '../../../../../video/pixels/ramp';
import { plating } from '../art/shapes';
import { STANDARD } from '../screen';
import { WINDOW_LIGHT } from './horizon';

// The inside of a fortress: bays between pillars, with windows on space. Measures are in the art's pixels.

const BAY = 150;
const PILLAR = 9;
/** Half the width and half the height of each bay's window. The bay without one holds a reactor. */
const WINDOWS = [[60, 50], [58, 34], undefined, [60, 50]];
const MIDDLE = 80;
const REACTOR = 44;
const PIPES = [7, 16, 146];
const PLATES = plating(25, 12);

/** The light on a cylinder, from -1 on its lit side to 1. */
function roundness(across: number): number {
  const gleam = Math.abs(across + 0.5) < 0.13 ? 0.24 : 0;
  return 0.16 + 0.36 * Math.sqrt(1 - across * across) - 0.22 * across + gleam;
}

/** Light from 0 to 1, or what is not lit. */
function wallAt(x: number, y: number): number | 'lamp' | 'space' {
  const bay = Math.floor(x / BAY);
  const right = (x % BAY) - BAY / 2;
  const below = y - MIDDLE;
  const fromPillar = ((x + BAY / 2) % BAY) - BAY / 2;
  const pillar = PILLAR + Math.max(0, 0.6 * (Math.abs(below) - 52));
  const fromCollar = Math.abs(below) - 36;
  if (Math.abs(fromCollar) < 4 && Math.abs(fromPillar) < PILLAR + 2)
    return Math.abs(fromCollar) < 1 && x % 4 < 2 ? 'lamp' : 0.1 + roundness(fromPillar / (PILLAR + 2));
  if (Math.abs(fromPillar) < pillar) return roundness(fromPillar / pillar) - (y % 22 < 1 ? 0.3 : 0);
  const shadow = fromPillar > 0 && fromPillar < pillar + 6 ? 0.5 : 1;
  const pipe = PIPES.find((height) => Math.abs(y - height) < 3.5);
  if (pipe) return shadow * (roundness((y - pipe) / 3.5) + ((x + 3 * pipe) % 30 < 2 ? 0.2 : -0.06));
  const window = WINDOWS[bay];
  if (window) {
    const [sideways, upright] = [Math.abs(right) - window[0], Math.abs(below) - window[1]];
    const outside = Math.max(sideways, upright, 0.7 * (sideways + upright + 20));
    if (outside < 0) return Math.abs(Math.abs(right) - 22 - 0.12 * below) < 1 ? 0.35 : 'space';
    if (outside < 3) return below > 0 ? 0.8 : 0.2;
    if (outside < 6) return shadow * (outside < 5 ? 0.55 : 0.1);
  } else {
    const reach = Math.hypot(right, below) / REACTOR;
    const blade = (2 * Math.atan2(below, right) + 2 * reach + 9) % (Math.PI / 3);
    if (reach < 0.25) return roundness((0.7 * (right + below)) / (0.25 * REACTOR));
    if (reach < 0.82) return blade > 0.93 ? 0.55 : 0.36 * blade;
    if (reach < 1) return roundness((reach - 0.91) / 0.091) - (right + below) / 400;
  }
  return shadow * (0.3 + 0.8 * PLATES(x, y));
}

/** A strip that repeats. */
export function paintHall(height: number, haze: Ramp): Bitmap {
  const scale = height / STANDARD.height;
  return Bitmap.painted(Math.floor(scale * BAY * WINDOWS.length), height, (x, y): Colour => {
    const wall = wallAt(x / scale, y / scale);
    if (wall === 'space') return CLEAR;
    return wall === 'lamp' ? WINDOW_LIGHT : shadeAt(haze, wall, x, y, 0);
  });
}
