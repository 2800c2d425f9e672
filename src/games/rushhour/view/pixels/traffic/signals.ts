import type { Point } from '../../../../../core/geometry';
import { clamp } from '../../../../../core/numbers';
import { CLEAR } from '../../../../../video/colour';
import { isLit } from '../../../../../video/look';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { outlined } from '../../../../../video/pixels/drawing';
import { PixelArt } from '../../../../../video/pixels/pixel-art';
import { rampThrough, threshold, type Ramp } from '../../../../../video/pixels/ramp';
import { STEPS } from '../../../rules/level';
import type { Crossing } from '../../../rules/network';
import type { Light } from '../../../rules/state';
import { CLEARING_BEATS } from '../../../rules/traffic';
import { lampFor, type Lamp } from '../../lights';
import { BELL_TICKS } from '../../notices/trains';
import { beatProgress } from '../../sightings';
import type { PixelCamera } from '../camera';
import { AMBER, GREEN, INK, PAPER, RED, STEEL } from '../palette';
import { headed, inked, isInArrow } from '../sprites';
import { glowOf, wash, type Stage } from '../stage';

/** From the top of a signal down. */
const LAMPS: Record<Lamp, Ramp> = { red: RED, amber: AMBER, green: GREEN };
export const GLOWS = {
  red: glowOf(rampThrough(4, 0x641c28, 0x84242c, 0xc04c48, 0xe88878)),
  amber: glowOf(rampThrough(4, 0x5c4020, 0x7c5824, 0xb88c40, 0xe8c070)),
  green: glowOf(rampThrough(4, 0x184c34, 0x20683c, 0x48a860, 0x90e098)),
};

const RAIL_SIGN = new PixelArt(
  { k: INK, W: PAPER, R: RED[2], a: RED[0], b: RED[0], s: STEEL[4] },
  `kkk.....kkk kRRk...kRRk kRWWk.kWWRk .kWWWkWWWk. ..kWWWWWk.. .kWWWkWWWk. kRWWkskWWRk kRRkkskkRRk
   kkkkkkkkkkk kaaakskbbbk kaaakskbbbk kaaakskbbbk .kkkkskkkk. ....ksk.... ...kkkkk...`,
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

function signalHead(camera: PixelCamera, lit: Lamp): Bitmap {
  const size = camera.px(4);
  const [width, height, pole] = [size + 2, 3 * size + 2, camera.px(2)];
  return inked(width, height + pole, (sprite) => {
    sprite.rect((width - pole) / 2, height, pole, pole, STEEL[4]);
    sprite.rect(0, 0, width, height, STEEL[0]);
    sprite.rect(0, 0, width, 1, STEEL[3]);
    sprite.rect(0, 0, 1, height, STEEL[2]);
    const lamps = Object.values(LAMPS);
    const middleOf = (shades: Ramp): number => 1 + size * (lamps.indexOf(shades) + 0.5);
    for (const shades of lamps) sprite.ellipse(width / 2, middleOf(shades), size / 2, size / 2 - 0.2, shades[0]);
    const [shades, y] = [LAMPS[lit], middleOf(LAMPS[lit])];
    sprite.ellipse(width / 2, y, size / 2 + 1, size / 2 + 1, shades[2]);
    sprite.ellipse(width / 2, y, size / 2, size / 2, shades[3]);
    sprite.ellipse(width / 2 - 0.3, y - 0.3, size / 4, size / 4, shades[5]);
  });
}

/** The light on the last cells of a lane, which fades away from the crossing. */
function glowShape(cell: number, heading: number): Bitmap {
  return headed(2 * cell, heading, (ahead, aside) => {
    const isOn = Math.abs(aside) < cell / 2 && ahead / cell > 0.1 - 0.9 * threshold(ahead + cell, aside + cell);
    return isOn ? 0 : CLEAR;
  });
}

/** A striped pole across a lane, from its right kerb. */
function boom(camera: PixelCamera, heading: number, shades: Ramp, length: number): Bitmap {
  const { cell } = camera;
  const [thickness, stripe] = [camera.px(2), camera.px(3)];
  const pole = headed(cell, heading, (ahead, aside) => {
    const [depth, fromKerb] = [ahead + cell / 2, cell / 2 - aside];
    if (depth > thickness || fromKerb > length) return CLEAR;
    return Math.floor(fromKerb / stripe + 0.5) % 2 ? PAPER : shades[3];
  });
  return outlined(pole, shades[0]);
}

/** Each lane glows in the colour of its light. */
export function drawGlows(stage: Stage, approaches: Approach[]): void {
  const { camera, sprites } = stage;
  for (const approach of approaches) {
    const { heading, lamp, crossing } = approach;
    if (crossing.kind === 'rails' && lamp === 'green') continue;
    const { x, y } = placeAt(camera, approach, -2, 0.5);
    wash(
      stage,
      sprites.get(`glow ${heading}`, () => glowShape(camera.cell, heading)),
      x,
      y,
      GLOWS[lamp],
    );
  }
}

/** A pole bars each lane that must wait, and an arrow leads into the crossing from each that may go. */
export function drawBarriers({ bitmap, camera, sprites, state }: Stage, approaches: Approach[]): void {
  const size = camera.px(7) | 1;
  for (const approach of approaches) {
    const { heading, lamp, light, crossing } = approach;
    if (lamp === 'green' && crossing.kind === 'rails') continue;
    if (lamp === 'green') {
      const { x, y } = placeAt(camera, approach, -1.15, 0.5);
      const arrow = sprites.get(`go ${heading}`, () =>
        outlined(
          headed(size, heading, (ahead, aside) => (isInArrow(size, ahead, aside) ? GREEN[3] : CLEAR)),
          GREEN[0],
        ),
      );
      bitmap.drawCentred(arrow, x, y);
      continue;
    }
    // At amber it draws back, and is nearly gone when the cars may go.
    const length = Math.round(camera.cell * (lamp === 'amber' ? 1 - 0.8 * switchProgress(light, state.clock) ** 2 : 1));
    const { x, y } = placeAt(camera, approach, -0.45, 0.5);
    bitmap.drawCentred(
      sprites.get(`boom ${heading} ${lamp} ${length}`, () => boom(camera, heading, LAMPS[lamp], length)),
      x,
      y,
    );
  }
}

/** On the corner to the drivers' right, clear of the street. A level crossing has a cross, since nobody can switch it. */
export function drawSignalHeads({ bitmap, camera, sprites, look, state }: Stage, approaches: Approach[]): void {
  for (const approach of approaches) {
    const { lamp, crossing } = approach;
    const railSign = lamp === 'red' ? RINGING_SIGNS[Number(isLit(look, state.clock, BELL_TICKS))] : RAIL_SIGN;
    const sprite =
      crossing.kind === 'rails' ? railSign.scaled(camera.zoom) : sprites.get(lamp, () => signalHead(camera, lamp));
    const centre = placeAt(camera, approach, 0, 0);
    const corner = placeAt(camera, approach, -1, 1);
    const x = corner.x + Math.sign(corner.x - centre.x) * (sprite.width / 2 + camera.px(2));
    const y = corner.y + Math.sign(corner.y - centre.y) * (sprite.height / 2 + 1);
    bitmap.drawCentred(sprite, x, y);
  }
}
