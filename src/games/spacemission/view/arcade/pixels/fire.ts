import { Cache } from '../../../../../core/cache';
import type { Point, Rect } from '../../../../../core/geometry';
import { wrap } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { Bitmap, type Paint } from '../../../../../video/pixels/bitmap';
import type { Body } from '../../../rules/arcade/field';
import { fenceOf, fenceState } from '../../../rules/arcade/foes';
import type { Beam, Bullet, Foe } from '../../../rules/arcade/state';
import { BULLETS, WARM_STAR } from '../../pixels/art/lights';
import { ripple } from '../../pixels/clouds';
import { Glow } from '../../pixels/glow';
import { drawAlert } from '../../pixels/markers';
import { FIRE, LIGHTS, OUTLINE, SPARK, STEEL } from '../../pixels/palette';
import type { Screen } from '../../pixels/screen';
import { isPillar } from '../shapes';
import { STREAM_LENGTH, TONGUES, streamOf } from './stream';

// What the foes fire. Only bullets are pink. What warns is thin embers, and what burns is solid fire.

/** In the art's pixels: from one dash to the next, and the way that fire flows in a tick. */
const DASH = 10;
const STREAM_SPEED = 9;
const ARC_STEP = 7;
/** In the art's pixels: the area for each, the breadth that the edges count for, and the least speed. */
const EMBERS = { room: 2600, rim: 16, speed: 3 };
/** A band from this breadth on is a flare, whose glow comes so far ahead of it. */
const BROAD = 24;
const DAWN_LENGTH = 70;
const DAWN = new Glow(
  2,
  2,
  FIRE.slice(0, 6),
  (x, y) => 0.8 * x + 0.6 * ripple(2 * x + 9, 9 * y + 20) - 0.35 - 0.45 * y * y,
  0.1,
);

const MOST_STREAMS = 6;
/** By their thickness in the art's pixels. */
const streams = new Cache<number, Glow>(MOST_STREAMS);

function rectOf(screen: Screen, beam: Body): Rect {
  const width = beam.width * screen.across;
  const height = beam.height * screen.down;
  return { x: beam.x * screen.across - width / 2, y: beam.y * screen.down - height / 2, width, height };
}

export function drawBullets(screen: Screen, bullets: Bullet[]): void {
  const places = bullets.map((bullet) => screen.placeOf(bullet));
  for (const place of places) screen.halo(place, 5, LIGHTS.pink);
  for (const place of places) screen.solid(screen.frameOf(BULLETS, 3), place);
}

/** Embers that fly along a band: to the left, or down an upright one. Its edges are thin lines of heat. */
function drawEmbers(screen: Screen, band: Rect, isUpright: boolean): void {
  const { bitmap, scale, time, isCalm } = screen;
  const length = isUpright ? band.height : band.width;
  const breadth = isUpright ? band.width : band.height;
  const streak = (along: number, across: number, reach: number, paint: Paint): void => {
    if (isUpright) bitmap.rect(band.x + across, length - along - reach, 1, reach, paint);
    else bitmap.rect(band.x + along, band.y + across, Math.min(reach, length - along), 1, paint);
  };
  for (const edge of [0, breadth - 1]) streak(0, edge, length, breadth < BROAD * scale ? LIGHTS.red : FIRE[0]);
  const count = (length * (breadth + EMBERS.rim * scale)) / (EMBERS.room * scale * scale);
  for (let ember = 0; ember < count; ember++) {
    const speed = EMBERS.speed * scale * (1 + chance(ember, 3));
    const along = wrap(chance(ember, 1) * length - (isCalm ? 0 : speed * time), length);
    const across = (breadth - 1) * (ember % 3 ? chance(ember, 2) : ember % 2);
    streak(along, across, 4 * speed, LIGHTS.red);
    streak(along, across, 1.5 * speed, FIRE[3]);
    streak(along, across, 2 * scale, FIRE[6]);
  }
}

/** Embers blow ahead of the fire, from a danger sign where it will come in. A level band starts at the left edge. */
export function drawWarning(screen: Screen, beam: Body): void {
  const band = rectOf(screen, beam);
  const { x, y, width, height } = band;
  const isUpright = isPillar(beam);
  const reach = DAWN_LENGTH * screen.scale;
  if (!isUpright && height >= BROAD * screen.scale)
    screen.bitmap.draw(DAWN.sprite(reach, height), x + width - reach, y);
  drawEmbers(screen, band, isUpright);
  if (isUpright) drawAlert(screen, { x: x + width / 2, y }, { x: 0, y: 1 });
  else drawAlert(screen, { x: x + width, y: y + height / 2 }, { x: -1, y: 0 });
}

/** Its left part. */
function shortened(sprite: Bitmap, width: number): Bitmap {
  if (width >= sprite.width) return sprite;
  const part = new Bitmap(width, sprite.height);
  part.tile(sprite);
  return part;
}

export function drawBeam(screen: Screen, beam: Beam): void {
  const { bitmap, scale } = screen;
  const { x, y, width, height } = rectOf(screen, beam);
  const isUpright = isPillar(beam);
  const thickness = Math.round((isUpright ? width : height) / scale);
  const length = Math.round(STREAM_LENGTH * scale);
  // Its height keeps a stream out of step with its neighbour.
  const flow = wrap(Math.round(y + (screen.isCalm ? 0 : STREAM_SPEED * scale * screen.time)), length);
  const piece = streams
    .get(thickness, () => streamOf(thickness))
    .sprite(length, scale * (thickness + 2 * TONGUES), { turn: isUpright ? 0.25 : 0 });
  const end = Math.round(isUpright ? height : x + width);
  for (let start = -flow; start < end; start += length)
    if (isUpright) bitmap.draw(piece, x - TONGUES * scale, start);
    else bitmap.draw(shortened(piece, end - start), start, y - TONGUES * scale);
  if (beam.owner !== undefined) bitmap.drawCentred(WARM_STAR.scaled(2.8 * scale), x + width, y + height / 2);
}

/** Lightning from the top to the bottom. */
function drawArc(
  { bitmap, scale, time, isCalm }: Screen,
  middle: number,
  width: number,
  paint: Paint,
  salt: number,
): void {
  const moment = isCalm ? 0 : Math.floor(time / 1.5);
  const step = ARC_STEP * scale;
  const pointAt = (index: number): Point => ({
    x: middle + width * (chance(index, 2 * moment + salt) - 0.5),
    y: index * step,
  });
  for (let index = 0; index * step < bitmap.height; index++) bitmap.line(pointAt(index), pointAt(index + 1), paint);
}

/** Lightning within a band of fire. */
function drawArcs(screen: Screen, middle: number, width: number): void {
  const { bitmap } = screen;
  bitmap.rect(middle - 1.5 * width, 0, 3 * width, bitmap.height, LIGHTS.red);
  bitmap.rect(middle - width / 2, 0, width, bitmap.height, FIRE[3]);
  drawArc(screen, middle, 2 * width, FIRE[6], 0);
  drawArc(screen, middle, width, SPARK, 1);
}

export function drawFence(screen: Screen, gate: Foe): void {
  const { bitmap, scale } = screen;
  const { x } = screen.placeOf(gate);
  const width = fenceOf(gate).width * screen.across;
  const state = fenceState(gate);
  if (state === 'on') return drawArcs(screen, x, width);
  if (state === 'warning') {
    drawEmbers(screen, { x: x - width / 2, y: 0, width, height: bitmap.height }, true);
    return drawArc(screen, x, 2 * width, FIRE[5], 0);
  }
  for (let y = 2; y < bitmap.height; y += DASH * scale) {
    bitmap.rect(x - 1, y, 2, 3, OUTLINE);
    bitmap.rect(x - 1, y, 2, 2, STEEL[3]);
  }
}
