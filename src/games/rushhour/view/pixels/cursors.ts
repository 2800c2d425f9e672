import type { Point, Rect } from '../../../../core/geometry';
import { CLEAR, hexOf, rgb } from '../../../../video/colour';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { outlined } from '../../../../video/pixels/drawing';
import { PixelArt } from '../../../../video/pixels/pixel-art';
import { rampOf, rampThrough, threshold, type Ramp } from '../../../../video/pixels/ramp';
import { PIXELS_PER_DOT } from '../../../../video/pixels/surface';
import { cursorColour } from '../lights';
import { ringOf } from '../picture';
import type { PixelCamera } from './camera';
import { GREEN, INK, PAPER, RED, STEEL } from './palette';
import { inked, inset, middle } from './sprites';
import { glowOf, wash, type Easel, type Stage } from './stage';

export const SEAT_RAMPS = [0, 1, 2].map((seat) => rampOf(hexOf(cursorColour(seat, 'rgb'))));
/** The share of the way to its crossing that a cursor has still to go after a tick. */
const GLIDE = 0.62;
const PULSE_TICKS = 24;
const PRESS_BEATS = 1;
/** The pixels that the hand's two outlines add to its width. */
const HALO = 4;
const SPOTLIGHT = glowOf(rampThrough(4, 0x585c6c, 0x787c8c, 0x9c9ca4, 0xf0ecdc));
/** In cells. */
const SPOTLIGHT_RADIUS = 2;
const BADGE = rampOf(0x28a0f0);

const INKS = {
  k: INK,
  W: PAPER,
  w: STEEL[4],
  s: STEEL[3],
  d: STEEL[2],
  G: GREEN[3],
  R: RED[3],
  f: rgb(0xf0b890),
  B: rgb(0x3058c0),
  C: 0,
  c: 0,
};
/** It points left, at the crossing. */
const HAND = new PixelArt(
  INKS,
  `.......kkkk..... ......kWWWWk.kkk .kkkkkkkWWWWkCCk kWWWWWWWWWWWkCCk kwwwwWWWWWWWkCCk .kkkkkWWWWWWkCCk
   ....kWWWWWWwkCck ....kkkWWWWwkcck .....kWWWwwkkcck .....kwwwwk..kkk ......kkkk......`,
);
const HANDS = SEAT_RAMPS.map((shades) => HAND.withInks({ C: shades[3], c: shades[2] }));
const ROBOT = new PixelArt(
  INKS,
  `.....R..... .....k..... ..kkkkkkk.. .kWwwwwwsk. .kwkkkkksk. .kwkGkGksk. .kwsssssdk. ..kkkkkkk..
   kkkWwwwskkk kwkwRwGsksk kkkwsssdkkk ..kkkkkkk.. ..kdk.kdk.. ..kkk.kkk..`,
);
const WARDEN = new PixelArt(
  INKS,
  `....kkk.... ...kWWWk... ..kkBBBkk.. kk.kfffk... kWkkfffk... .kBkkkkkkkk ..kGGGGGBWk ..kWWWWWkkk
   ..kGGGGGk.. ..kBBkBBk.. ..kBBkBBk.. ..kkk.kkk..`,
);

function bracket(camera: PixelCamera, shades: Ramp, corner: number, units: number): Bitmap {
  const [arm, thickness] = [camera.px(4 * units), camera.px(units)];
  const [x, y] = [corner % 2 ? arm - thickness : 0, corner > 1 ? arm - thickness : 0];
  return inked(arm, arm, (sprite) => {
    for (const [shrink, shade] of [
      [0, 2],
      [1, 3],
    ]) {
      sprite.rect(0, y, arm - shrink, thickness - shrink, shades[shade]);
      sprite.rect(x, 0, thickness - shrink, arm - shrink, shades[shade]);
    }
    sprite.rect(0, y, corner === 3 ? arm - thickness : arm - 1, 1, shades[5]);
    sprite.rect(x, 0, 1, corner === 3 ? arm - thickness : arm - 1, shades[corner === 1 ? 3 : 5]);
  });
}

/** Four corners within a rectangle, so many units thick. */
export function drawBrackets(
  { bitmap, camera, sprites }: Easel,
  { x, y, width, height }: Rect,
  shades: Ramp,
  units = 3,
): void {
  for (let corner = 0; corner < 4; corner++) {
    const sprite = sprites.get(`bracket ${shades[3]} ${corner} ${units}`, () => bracket(camera, shades, corner, units));
    bitmap.draw(sprite, corner % 2 ? x + width - sprite.width : x, corner > 1 ? y + height - sprite.height : y);
  }
}

/** The streets under each cursor are lit. */
export function lightCrossings(stage: Stage): void {
  const { camera, sprites, state } = stage;
  for (const at of state.cursors) {
    const crossing = state.traffic.network.crossings[at];
    if (crossing.kind === 'bridge') continue;
    const radius = Math.round(SPOTLIGHT_RADIUS * camera.cell);
    const pool = sprites.get('spotlight', () =>
      Bitmap.painted(2 * radius, 2 * radius, (x, y) => {
        const [across, down] = [Math.abs(x + 0.5 - radius), Math.abs(y + 0.5 - radius)];
        return Math.hypot(across, down) < radius - 3 * threshold(x, y) && Math.min(across, down) < camera.cell
          ? 0
          : CLEAR;
      }),
    );
    const { x, y } = middle(camera.pixelsOfBlock(crossing));
    wash(stage, pool, x, y, SPOTLIGHT);
  }
}

function robotBadge({ zoom }: PixelCamera): Bitmap {
  const radius = 9.5 * zoom;
  return inked(2 * radius, 2 * radius, (sprite) => {
    sprite.ellipse(radius, radius, radius, radius, PAPER);
    sprite.ellipse(radius, radius, radius - zoom, radius - zoom, BADGE[3]);
    sprite.drawCentred(ROBOT.scaled(zoom), radius, radius - zoom / 2);
  });
}

/** The pixels around a crossing and its signals. */
export function frameOf(camera: PixelCamera, block: Point): Rect {
  const { width, height } = camera.cursorReach;
  return inset(camera.pixelsOfBlock(block), -width * PIXELS_PER_DOT, -height * PIXELS_PER_DOT);
}

/** Robots and wardens stand at the crossings that they look after. */
export function drawHelpers(stage: Stage): void {
  const { bitmap, camera, sprites, state, time } = stage;
  const { crossings } = state.traffic.network;
  const step = Math.floor(time / PULSE_TICKS) % 2;
  for (const at of state.robots) {
    const frame = inset(frameOf(camera, crossings[at]), camera.px(1));
    const badge = sprites.get('robot', () => robotBadge(camera));
    drawBrackets(stage, frame, BADGE);
    const y = Math.min(frame.y + frame.height - camera.px(5), bitmap.height - badge.height / 2);
    bitmap.drawCentred(badge, frame.x + frame.width + camera.px(4), y - step);
  }
  for (const at of state.wardens) {
    const { x, y } = middle(camera.pixelsOfBlock(crossings[at]));
    bitmap.drawCentred(WARDEN.scaled(camera.zoom, { mirrored: step > 0 }), x, y - camera.px(4));
  }
}

/** The players' cursors, which glide from crossing to crossing. */
export class Cursors {
  private readonly places: Point[] = [];
  private ticks = 0;

  /** Moves them on, and returns their frames. */
  private glide(stage: Stage, ticks: number): Rect[] {
    const { camera, state, time } = stage;
    const { cursors, traffic } = state;
    // While no time passes, a cursor that is moved must still be seen to.
    const lag = ticks > this.ticks ? GLIDE ** (ticks - this.ticks) : 0;
    const pulse = Math.floor(time / PULSE_TICKS) % 2;
    this.ticks = ticks;
    return cursors.map((at, seat) => {
      const goal = traffic.network.crossings[at];
      const last = this.places[seat] ?? goal;
      this.places[seat] = { x: goal.x + lag * (last.x - goal.x), y: goal.y + lag * (last.y - goal.y) };
      return inset(frameOf(camera, this.places[seat]), pulse - ringOf(cursors, seat) * camera.px(4));
    });
  }

  draw(stage: Stage, ticks: number): void {
    const { bitmap, camera, sprites, state } = stage;
    const { cursors, traffic } = state;
    this.glide(stage, ticks).forEach((frame, seat) => {
      const { isByPlayer, age } = traffic.lights[cursors[seat]];
      const press = isByPlayer && age <= PRESS_BEATS ? camera.px(3) : 0;
      drawBrackets(stage, frame, SEAT_RAMPS[seat], 3);
      if (cursors.length > 1) return;
      const isMirrored = frame.x + frame.width + HAND.width * camera.zoom + HALO > bitmap.width;
      const hand = sprites.get(`hand ${isMirrored}`, () =>
        outlined(outlined(HANDS[seat].scaled(camera.zoom, { mirrored: isMirrored }), SEAT_RAMPS[seat][3]), INK),
      );
      const x = isMirrored ? frame.x - hand.width + press : frame.x + frame.width - press;
      // Near the top, it keeps clear of the signs at the edge.
      const isHigh = frame.y < frame.height / 2;
      bitmap.draw(hand, x, isHigh ? frame.y + frame.height - hand.height : frame.y);
    });
  }
}
