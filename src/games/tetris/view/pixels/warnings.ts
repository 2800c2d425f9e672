import type { Rect } from '../../../../core/geometry';
import { wrap } from '../../../../core/numbers';
import { WHITE } from '../../../../video/colour';
import { isLit, type Look } from '../../../../video/look';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { PixelArt } from '../../../../video/pixels/pixel-art';
import type { Ramp } from '../../../../video/pixels/ramp';
import { rowsComing } from '../../rules/garbage';
import type { TetrisState } from '../../rules/state';
import { VISIBLE_ROWS } from '../../rules/well';
import { DANGER_ROWS } from '../text/warnings';
import { isNear } from '../waves';
import { BRASS, INK, METALS } from './frames';
import { GEMS } from './gems';
import { glowOf } from './light';
import { wallsOf, type Shaft } from './shaft';

const RED_GLOW = glowOf(0x400810, 0x701820, 0.32);

function arrowOf(ramp: Ramp, sign: number): PixelArt {
  return new PixelArt(
    { l: ramp[4], m: ramp[3], d: ramp[2], k: ramp[0], s: sign },
    'lllllld lmmsmmd lmmsmmd lmsssmd lmsssmd lsssssd ddddddd kkkkkkk',
  );
}
const COMING = arrowOf(GEMS.O, INK);
const DUE = arrowOf(GEMS.Z, GEMS.Z[6]);

/** Stripes on the top of both walls, a line along the rim, and a red glow below it. */
export function drawHeightAlarm(bitmap: Bitmap, shaft: Shaft, ticks: number, look: Look): void {
  const { x, y, width, wall, square } = shaft;
  const height = DANGER_ROWS * square;
  const red = GEMS.Z[isLit(look, ticks, 20) ? 3 : 2];
  for (let row = 0; row < height; row++) {
    if (row < height / 2 || row % 2) bitmap.rect(x, y + row, width, 1, RED_GLOW);
    for (const left of wallsOf(shaft))
      for (let right = 1; right < wall - 1; right++)
        bitmap.plot(left + right, y + row, (row + right) % square < square / 2 ? red : GEMS.Z[6]);
  }
  for (let dash = 0; dash < width; dash += square) bitmap.rect(x + dash + 1, y, square - 3, 1, red);
}

/** A slot in the outer wall of a side of a match. */
export function gaugeOf(shaft: Shaft, seat: number): Rect {
  const width = Math.min(shaft.square + 1, shaft.wall) - 1;
  const x = seat ? shaft.x + shaft.width + shaft.wall - width + 2 : shaft.x - shaft.wall - 2;
  return { x, y: shaft.y, width, height: shaft.height };
}

/** The empty gauge: a dark tube with a notch for each row, which turns from green to red on the way up. */
export function paintGauge(bitmap: Bitmap, shaft: Shaft, seat: number): void {
  const { x, y, width, height } = gaugeOf(shaft, seat);
  bitmap.rect(x - 2, y - 3, width + 4, height + 4, INK);
  bitmap.rect(x - 1, y - 2, width + 2, height + 2, METALS[seat][3]);
  bitmap.rect(x, y - 1, width, height + 1, INK);
  for (let row = 0; row < VISIBLE_ROWS; row++) {
    const ramp = [GEMS.Z, GEMS.L, GEMS.S][Math.floor((3 * row) / VISIBLE_ROWS)];
    bitmap.rect(x + 1, y + row * shaft.square + 1, width - 2, shaft.square - 2, ramp[0]);
    bitmap.rect(x + 1, y + row * shaft.square + 1, width - 2, 1, ramp[1]);
  }
}

/** The line that the stack must not cross. */
export function paintEntry(bitmap: Bitmap, { x, y, width, square, headroom }: Shaft): void {
  if (!headroom) return;
  for (let dash = 0; dash < width; dash += square) bitmap.rect(x + dash + 1, y - 1, square - 3, 1, GEMS.Z[2]);
}

/** A mark for each row that is coming. It is yellow while it cannot rise yet. */
export function drawThreat(bitmap: Bitmap, shaft: Shaft, seat: number, { exchange, ticks }: TetrisState): void {
  const { x, y, width, height } = gaugeOf(shaft, seat);
  const { square } = shaft;
  const rows = exchange!.incoming
    .flatMap((attack) => Array<boolean>(attack.rows).fill(attack.due <= ticks))
    .slice(0, VISIBLE_ROWS);
  if (rows.length) bitmap.rect(x - 1, y + height - rows.length * square - 1, width + 2, rows.length * square + 1, INK);
  rows.forEach((isDue, row) =>
    bitmap.draw((isDue ? DUE : COMING).sprite(width, square), x, y + height - (row + 1) * square),
  );
}

/** Water with a rippling crest. */
export function drawWater(bitmap: Bitmap, { x, y, width, height }: Rect, ramp: Ramp, time: number): void {
  for (let column = x; column < x + width; column++) {
    const crest = Math.round(y + 1 + Math.sin(column / 2.2 + time / 7));
    bitmap.rect(column, crest, 1, y + height - crest, ramp[2]);
    for (let streak = crest + 4; streak < y + height; streak += 4)
      bitmap.plot(column, streak, ramp[wrap(column + streak, 7) < 4 ? 3 : 1]);
    bitmap.plot(column, crest + 1, ramp[4]);
    bitmap.plot(column, crest, ramp[6]);
  }
}

/** Water stands on both walls as high as the wave. */
export function drawWave(bitmap: Bitmap, shaft: Shaft, { exchange, ticks }: TetrisState, { isCalm }: Look): void {
  const [wave] = exchange!.incoming;
  if (!wave) return;
  const { x, width, wall, square } = shaft;
  const ramp = isNear(wave, ticks) ? GEMS.Z : GEMS.J;
  const time = isCalm ? 0 : ticks;
  const floor = shaft.y + shaft.height;
  const height = square * Math.min(VISIBLE_ROWS, rowsComing(exchange));
  drawWater(bitmap, { x, y: floor, width, height: square }, ramp, time);
  for (const left of wallsOf(shaft))
    drawWater(bitmap, { x: left, y: floor - height, width: wall, height: height + square }, ramp, time);
}

/** An arrow in the floor marks where a wave's hole will be. */
export function drawHole(bitmap: Bitmap, { x, y, height, square }: Shaft, hole: number): void {
  bitmap.draw(COMING.sprite(square - 1, square), x + square * hole, y + height);
}

/** On each side's inner wall, a lamp for each round that it must win. */
export function drawLamps(bitmap: Bitmap, shaft: Shaft, seat: number, wins: number, winsNeeded: number): void {
  const radius = shaft.wall / 2;
  const x = wallsOf(shaft)[1 - seat] + radius;
  for (let round = 0; round < winsNeeded; round++) {
    const y = shaft.y + (2.4 * round + 2.5) * radius;
    bitmap.ellipse(x, y, radius + 1, radius + 1, INK);
    bitmap.ellipse(x, y, radius, radius, BRASS[3]);
    bitmap.ellipse(x, y, radius - 1, radius - 1, round < wins ? GEMS.S[4] : INK);
    if (round < wins) bitmap.rect(x - 2, y - 2, 2, 2, WHITE);
  }
}
