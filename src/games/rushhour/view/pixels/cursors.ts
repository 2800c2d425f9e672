import type { Point, Rect } from '../../../../core/geometry';
import { CLEAR, hexOf, rgb } from '../../../../video/colour';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { outlined } from '../../../../video/pixels/drawing';
import { PixelArt } from '../../../../video/pixels/pixel-art';
import { rampOf, type Ramp } from '../../../../video/pixels/ramp';
import { PIXELS_PER_DOT } from '../../../../video/pixels/surface';
import { cursorColour } from '../lights';
import { ringOf } from '../picture';
import type { PixelCamera } from './camera';
import { GREEN, INK, PAPER, RED, STEEL } from './palette';
import { inked, inset, middle } from './sprites';
import { type Easel, type Stage } from './stage';

export const SEAT_RAMPS = [0, 1, 2].map((seat) => rampOf(hexOf(cursorColour(seat, 'rgb'))));
/** The share of the way to its crossing that a cursor has still to go after a tick. */
const GLIDE = 0.62;
const PULSE_TICKS = 24;
const PRESS_BEATS = 1;
/** Of a bracket, in units of the art. It ends at the kerb. */
const ARM = 12;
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
  C: SEAT_RAMPS[0][3],
};
/** It points left, at the crossing. */
const HAND = new PixelArt(
  INKS,
  `......kkk.... .kkkkkWWWkkkk kWWWWWWWWWkCk .kkkkWWWWWkCk ...kWWWWWwkCk ....kWWWwwkCk .....kkkkkkkk`,
);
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
  const [arm, thickness] = [camera.px(ARM), camera.px(units)];
  const sprite = Bitmap.painted(arm, arm, (column, row) => {
    const [x, y] = [corner % 2 ? arm - 1 - column : column, corner > 1 ? arm - 1 - row : row];
    const depth = Math.min(x, y);
    if (depth >= thickness || x + y === 0) return CLEAR;
    return shades[x + y <= thickness ? 5 : depth < thickness / 2 ? 4 : 3];
  });
  return outlined(sprite, INK);
}

/** Four corners within a rectangle, so many units thick. */
export function drawBrackets(
  { bitmap, camera, sprites }: Easel,
  { x, y, width, height }: Rect,
  shades: Ramp,
  units: number,
): void {
  for (let corner = 0; corner < 4; corner++) {
    const sprite = sprites.get(`bracket ${shades[3]} ${corner} ${units}`, () => bracket(camera, shades, corner, units));
    bitmap.draw(sprite, corner % 2 ? x + width - sprite.width : x, corner > 1 ? y + height - sprite.height : y);
  }
}

function robotBadge({ zoom }: PixelCamera): Bitmap {
  const radius = 8.5 * zoom;
  return inked(2 * radius, 2 * radius, (sprite) => {
    sprite.ellipse(radius, radius, radius, radius, BADGE[4]);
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
    const frame = frameOf(camera, crossings[at]);
    const robot = sprites.get('robot', () => robotBadge(camera));
    const y = Math.min(frame.y + frame.height - camera.px(5), bitmap.height - robot.height / 2);
    bitmap.drawCentred(robot, frame.x + frame.width + camera.px(4), y - step);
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
    const { bitmap, camera, state } = stage;
    const { cursors, traffic } = state;
    this.glide(stage, ticks).forEach((frame, seat) => {
      const { isByPlayer, age } = traffic.lights[cursors[seat]];
      const press = isByPlayer && age <= PRESS_BEATS ? camera.px(2) : 0;
      drawBrackets(stage, inset(frame, press), SEAT_RAMPS[seat], 3);
      if (cursors.length > 1) return;
      const mirrored = frame.x + frame.width + HAND.width * camera.zoom > bitmap.width;
      const hand = HAND.scaled(camera.zoom, { mirrored });
      const x = mirrored ? frame.x - hand.width + press : frame.x + frame.width - press;
      // Near the top, it keeps clear of the signs at the edge.
      const isHigh = frame.y < frame.height / 2;
      bitmap.draw(hand, x, isHigh ? frame.y + frame.height - hand.height : frame.y);
    });
  }
}
