import type { Point } from '../../../../../core/geometry';
import { clamp } from '../../../../../core/numbers';
import { CLEAR, rgb } from '../../../../../video/colour';
import { isLit } from '../../../../../video/look';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { outlined } from '../../../../../video/pixels/drawing';
import { PixelArt } from '../../../../../video/pixels/pixel-art';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { STEPS } from '../../../rules/level';
import type { Crossing } from '../../../rules/network';
import type { Light } from '../../../rules/state';
import { CLEARING_BEATS } from '../../../rules/traffic';
import { turnsOnRed } from '../../../rules/twists';
import { lampFor, type Lamp } from '../../lights';
import { BELL_TICKS } from '../../notices/trains';
import { beatProgress } from '../../sightings';
import type { PixelCamera } from '../camera';
import { AMBER, GREEN, INK, PAPER, RED, STEEL } from '../palette';
import { headed, inked } from '../sprites';
import type { Stage } from '../stage';

/** Paint on the road, and duller than any car. */
export const GO = rgb(0x48c068);
/** From the top of a signal down. */
const LAMPS: Record<Lamp, Ramp> = { red: RED, amber: AMBER, green: GREEN };

const RAIL_SIGN = new PixelArt(
  { k: INK, W: PAPER, R: RED[2], a: RED[0], b: RED[0], s: STEEL[4] },
  `kkk...kkk kRWk.kWRk .kWWkWWk. ..kWWWk.. .kWWkWWk. kRWkkkWRk kkkkkkkkk kaakskbbk kaakskbbk kkkkskkkk ...kkk...`,
);
const RINGING_SIGNS = [RAIL_SIGN.withInks({ a: RED[3] }), RAIL_SIGN.withInks({ b: RED[3] })];

/** A street that leads into a crossing. */
interface Approach {
  crossing: Crossing;
  light: Light;
  heading: number;
  lamp: Lamp;
}

/** How far a light has got since it was switched, from 0 to 1. It starts with the next beat, and so never jumps. */
export function switchProgress({ age }: Light, clock: number): number {
  return clamp((age - 1 + beatProgress(clock)) / (CLEARING_BEATS - 1), 0, 1);
}

export function approachesOf({ state: { traffic } }: Stage): Approach[] {
  const { lanes, crossings } = traffic.network;
  const approaches: Approach[] = [];
  for (const { lastHeading: heading, crossing: index } of lanes) {
    if (index === undefined || crossings[index].kind === 'roundabout') continue;
    const light = traffic.lights[index];
    approaches.push({ crossing: crossings[index], light, heading, lamp: lampFor(light, heading) });
  }
  return approaches;
}

/** The pixel that lies so many cells ahead of a crossing's middle, and to the drivers' right. */
function placeAt(camera: PixelCamera, { crossing, heading }: Approach, ahead: number, right: number): Point {
  const { x, y } = STEPS[heading];
  return camera.pixelOf({
    x: 2 * crossing.x + 1 + ahead * x - right * y,
    y: 2 * crossing.y + 1 + ahead * y + right * x,
  });
}

/** The lamp that is lit is the largest. */
function signalHead(camera: PixelCamera, lit: Lamp): Bitmap {
  const [size, dim, pole] = [camera.px(4), camera.px(1), camera.px(2)];
  const height = size + 2 * dim;
  return inked(size, height + pole, (sprite) => {
    sprite.rect(camera.px(1), height, size - 2 * camera.px(1), pole, STEEL[2]);
    sprite.rect(0, 0, size, height, INK);
    let y = 0;
    for (const shades of Object.values(LAMPS)) {
      if (shades === LAMPS[lit]) {
        sprite.rect(0, y, size, size, shades[1]);
        sprite.ellipse(size / 2, y + size / 2, size / 2, size / 2, shades[3]);
        sprite.rect(camera.px(1), y + camera.px(1), camera.px(2), camera.px(2), shades[4]);
        sprite.plot(camera.px(1), y + camera.px(1), shades[5]);
      } else sprite.rect(1, y, size - 2, dim, shades[1]);
      y += shades === LAMPS[lit] ? size : dim;
    }
  });
}

/** A line of light in the road, across a lane from its right kerb. */
function stopLine(camera: PixelCamera, heading: number, shades: Ramp, length: number): Bitmap {
  const { cell } = camera;
  return headed(cell, heading, (ahead, aside) => {
    const [depth, fromKerb] = [ahead + cell / 2, cell / 2 - aside];
    return depth > camera.px(2) || fromKerb > length ? CLEAR : shades[depth < 1 ? 3 : 2];
  });
}

/** A striped barrier, in the place of a stop line. */
function boom(camera: PixelCamera, heading: number, shades: Ramp, length: number): Bitmap {
  const line = stopLine(camera, heading, shades, length);
  const striped = Bitmap.painted(line.width, line.height, (x, y) => {
    if (line.at(x, y) === CLEAR) return CLEAR;
    return Math.floor((heading % 2 ? x : y) / camera.px(3)) % 2 ? PAPER : shades[2];
  });
  return outlined(striped, INK);
}

/** It is painted on the road, in the last cell before the light. */
function goArrow({ cell }: PixelCamera, heading: number): Bitmap {
  return headed(cell, heading, (ahead, aside) => {
    const toTip = cell / 2 - ahead;
    const halfWidth = toTip < 0.4 * cell ? 0.8 * toTip : 0.12 * cell;
    return Math.abs(aside) < halfWidth && toTip < 0.9 * cell ? GO : CLEAR;
  });
}

/** It bends to the drivers' right. */
function turnArrow({ cell }: PixelCamera, heading: number): Bitmap {
  return headed(cell, heading, (ahead, aside) => {
    const [offArm, toTip] = [Math.abs(ahead / cell - 0.15), 0.5 - aside / cell];
    const isArm = toTip < 0.85 && offArm < (toTip < 0.4 ? 0.8 * toTip : 0.12);
    const isStem = toTip > 0.61 && toTip < 0.85 && ahead < 0.15 * cell;
    return isArm || isStem ? RED[4] : CLEAR;
  });
}

/** In a detour nobody waits, and an arrow in each lane shows where its cars will go. */
function drawDetours({ bitmap, camera, sprites }: Stage, approaches: Approach[]): void {
  for (const approach of approaches) {
    const { heading, lamp } = approach;
    const paint = lamp === 'red' ? turnArrow : goArrow;
    const arrow = sprites.get(`detour ${heading} ${lamp}`, () => paint(camera, heading));
    const { x, y } = placeAt(camera, approach, -1.5, 0.5);
    bitmap.drawCentred(arrow, x, y);
  }
}

/** A lane that must wait ends at a line, or at a barrier before rails and rivers. Under a cursor, arrows show who may go. */
export function drawStopLines(stage: Stage, approaches: Approach[]): void {
  const { bitmap, camera, sprites, state } = stage;
  if (turnsOnRed(state.traffic)) return drawDetours(stage, approaches);
  const { crossings } = state.traffic.network;
  for (const approach of approaches) {
    const { heading, lamp, light, crossing } = approach;
    if (lamp !== 'green') {
      // At amber it draws back, and is nearly gone when the cars may go.
      const share = lamp === 'amber' ? 1 - 0.8 * switchProgress(light, state.clock) ** 2 : 1;
      const length = Math.round(camera.cell * share);
      const paint = crossing.kind === 'rails' || crossing.kind === 'bridge' ? boom : stopLine;
      const key = `line ${crossing.kind} ${heading} ${lamp} ${length}`;
      const line = sprites.get(key, () => paint(camera, heading, LAMPS[lamp], length));
      const { x, y } = placeAt(camera, approach, crossing.kind === 'bridge' ? -0.65 : -0.5, 0.5);
      bitmap.drawCentred(line, x, y);
    } else if (crossing.kind !== 'bridge' && state.cursors.some((at) => crossings[at] === crossing)) {
      const arrow = sprites.get(`go ${heading}`, () => goArrow(camera, heading));
      const { x, y } = placeAt(camera, approach, -1.5, 0.5);
      bitmap.drawCentred(arrow, x, y);
    }
  }
}

/** On the corner to the drivers' right, clear of the street. A level crossing has a sign, since nobody can switch it. */
export function drawSignalHeads({ bitmap, camera, sprites, look, state }: Stage, approaches: Approach[]): void {
  for (const approach of approaches) {
    const { lamp, crossing } = approach;
    const railSign = lamp === 'red' ? RINGING_SIGNS[Number(isLit(look, state.clock, BELL_TICKS))] : RAIL_SIGN;
    const sprite =
      crossing.kind === 'rails' ? railSign.scaled(camera.zoom) : sprites.get(lamp, () => signalHead(camera, lamp));
    const centre = placeAt(camera, approach, 0, 0);
    const corner = placeAt(camera, approach, -1, 1);
    const x = corner.x + Math.sign(corner.x - centre.x) * (sprite.width / 2 + camera.px(1));
    const y = corner.y + Math.sign(corner.y - centre.y) * (sprite.height / 2);
    bitmap.drawCentred(sprite, x, y);
  }
}
