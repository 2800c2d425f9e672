import type { Point, Rect } from '../../../../core/geometry';
import { hexOf, rgb } from '../../../../video/colour';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { PixelArt } from '../../../../video/pixels/pixel-art';
import { rampOf, type Ramp } from '../../../../video/pixels/ramp';
import { PIXELS_PER_DOT } from '../../../../video/pixels/surface';
import { cursorColour } from '../lights';
import { ringOf } from '../picture';
import type { PixelCamera } from './camera';
import { GREEN, INK, PAPER, RED, STEEL } from './palette';
import { inked, inset, middle } from './sprites';
import type { Easel, Stage } from './stage';

export const SEAT_RAMPS = [0, 1, 2].map((seat) => rampOf(hexOf(cursorColour(seat, 'rgb'))));
/** The share of the way to its crossing that a cursor has still to go after a tick. */
const GLIDE = 0.62;
const PULSE_TICKS = 24;
const PRESS_BEATS = 1;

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

/** The pixels around a crossing and its signals. */
export function frameOf(camera: PixelCamera, block: Point): Rect {
  const { width, height } = camera.cursorReach;
  return inset(camera.pixelsOfBlock(block), -width * PIXELS_PER_DOT, -height * PIXELS_PER_DOT);
}

/** Robots and wardens stand at the crossings that they look after. */
export function drawHelpers(stage: Stage): void {
  const { bitmap, camera, state, time } = stage;
  const { crossings } = state.traffic.network;
  const step = Math.floor(time / PULSE_TICKS) % 2;
  for (const at of state.robots) {
    const frame = inset(frameOf(camera, crossings[at]), camera.px(1));
    const robot = ROBOT.scaled(camera.zoom);
    drawBrackets(stage, frame, STEEL, 2);
    bitmap.draw(
      robot,
      frame.x + frame.width - camera.px(2),
      frame.y + frame.height - robot.height - camera.px(2) - step,
    );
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

  draw(stage: Stage, ticks: number): void {
    const { bitmap, camera, state, time } = stage;
    const { cursors, traffic } = state;
    // While no time passes, a cursor that is moved must still be seen to.
    const lag = ticks > this.ticks ? GLIDE ** (ticks - this.ticks) : 0;
    this.ticks = ticks;
    cursors.forEach((at, seat) => {
      const goal = traffic.network.crossings[at];
      const last = this.places[seat] ?? goal;
      const place = { x: goal.x + lag * (last.x - goal.x), y: goal.y + lag * (last.y - goal.y) };
      this.places[seat] = place;
      const pulse = Math.floor(time / PULSE_TICKS) % 2;
      const { isByPlayer, age } = traffic.lights[at];
      const press = isByPlayer && age <= PRESS_BEATS ? camera.px(3) : 0;
      const frame = inset(frameOf(camera, place), pulse - ringOf(cursors, seat) * camera.px(4));
      drawBrackets(stage, frame, SEAT_RAMPS[seat]);
      if (cursors.length > 1) return;
      const isMirrored = frame.x + frame.width + HAND.width * camera.zoom > bitmap.width;
      const hand = HANDS[seat].scaled(camera.zoom, { mirrored: isMirrored });
      const x = isMirrored ? frame.x - hand.width + press : frame.x + frame.width - press;
      bitmap.draw(hand, x, frame.y + camera.px(4));
    });
  }
}
