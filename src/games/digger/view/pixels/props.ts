import type { Point } from '../../../../core/geometry';
import { range } from '../../../../core/numbers';
import type { Direction } from '../../../../engine/controls';
import { BARREL, CART, CHIMNEY, HUT } from './art/hut';
import { ALARM, FLINT, FUSE_END, SNORE } from './art/things';
import type { Easel } from './easel';
import { SPARKS, drawGlint, drawNumber, drawPuff, drawSpray } from './effects';
import { DANGER_WASH, GLEAM, INK, RED, STEEL, WOOD } from './inks';

// What both modes show alike. Places are cells.

/** Beats in which a puff of smoke rises, and in which a snore does. */
const TRICKLE_TICKS = 16;
const SMOKE_BEATS = 32;
const SNORE_BEATS = 16;
const SPUTTER_TICKS = 10;
/** Units from the hut's middle, and cells. */
const STILT_OFFSET = 21;
const LONGEST_STILT = 8;

/** For a thing that is drawn pointing up. */
export const TURNS: Record<Direction, number> = { up: 0, right: 0.25, down: 0.5, left: 0.75 };

/** Whether a cell is firm. */
type Carries = (x: number, y: number) => boolean;

/** Where the ground falls away under the hut, it stands on stilts. */
function drawStilts(easel: Easel, at: Point, carries: Carries): void {
  const { bitmap, cell, scale } = easel;
  const floor = easel.pixelOf(at, 0.5, 1);
  for (const side of [-1, 1]) {
    const column = at.x + side * Math.round((STILT_OFFSET * scale) / cell);
    const depth = range(0, LONGEST_STILT).findIndex((down) => carries(column, at.y + 1 + down));
    if (depth <= 0) continue;
    const x = floor.x + scale * (side * STILT_OFFSET - 2);
    const length = cell * depth + 2 * scale;
    bitmap.rect(x - 1, floor.y, 4 * scale + 2, length, INK);
    bitmap.rect(x, floor.y, 4 * scale, length, WOOD[2]);
    bitmap.rect(x, floor.y, 2 * scale, length, WOOD[3]);
    const brace = [
      [0, 11],
      [0, 7],
      [-8, 0],
      [-12, 0],
    ].map(([across, down]) => ({ x: x + scale * (2 + side * across), y: floor.y + scale * down }));
    bitmap.polygon(brace, WOOD[2]);
  }
}

/** `at` is the cell of its door. */
export function drawHut(easel: Easel, at: Point, carries?: Carries): void {
  const { bitmap, scale, beat } = easel;
  if (!easel.shows(at, 6)) return;
  const floor = easel.pixelOf(at, 0.5, 1);
  for (const lead of [0, 0.25, 0.5, 0.75]) {
    const age = (beat / SMOKE_BEATS + lead) % 1;
    const radius = scale * 4 * Math.sin(Math.PI * (0.15 + 0.85 * age));
    drawPuff(
      bitmap,
      floor.x + scale * (CHIMNEY.x + 14 * age * age),
      floor.y + scale * (CHIMNEY.y - 22 * age),
      radius,
      STEEL,
      5,
    );
  }
  if (carries) drawStilts(easel, at, carries);
  easel.stand(HUT.scaled(scale), at);
}

/** Grit that trickles through a cell which a stone is about to fall through, in a red streak. */
export function drawTrickle(easel: Easel, at: Point): void {
  const { bitmap, cell, scale, time, look } = easel;
  const { x, y } = easel.pixelOf(at, 0.5, 0);
  for (let band = 0; band < 4; band++) {
    const half = Math.round(cell * (0.3 + 0.06 * ((band * 3 + at.y) % 4)));
    bitmap.rect(x - half, y + (band * cell) / 4, 2 * half, cell / 4, DANGER_WASH);
  }
  for (let grain = 0; grain < 7; grain++) {
    const fallen = ((look.isCalm ? 0 : time / TRICKLE_TICKS) + 0.43 * grain) % 1;
    const [left, top] = [x + ((grain - 3.5) * cell) / 10, y + cell * fallen];
    const size = scale * (1 + (grain & 1));
    bitmap.rect(left, top - 3 * scale, scale, 3 * scale, RED[4]);
    bitmap.rect(left, top, size, size, WOOD[5]);
  }
}

/** A cart and a barrel beside the hut, each where there is ground for it. */
export function drawYard(easel: Easel, hut: Point, carries: Carries): void {
  for (const [side, thing] of [
    [3, CART],
    [-3, BARREL],
  ] as const)
    if (carries(hut.x + side, hut.y + 1) && !carries(hut.x + side, hut.y))
      easel.stand(thing.scaled(easel.scale), { x: hut.x + 1.05 * side, y: hut.y });
}

export function drawLitFlint(easel: Easel, at: Point): void {
  const { scale, look, time } = easel;
  const middle = easel.pixelOf(at);
  const end = { x: Math.round(middle.x + scale * FUSE_END.x), y: Math.round(middle.y + scale * FUSE_END.y) };
  const sputter = look.isCalm ? 0.5 : time / SPUTTER_TICKS;
  easel.stamp(FLINT.scaled(scale), at);
  drawSpray(easel, end, { ...SPARKS, reach: 8, count: 6 }, sputter % 1, Math.floor(sputter));
  drawGlint(easel, end, easel.isLit(3) ? 3 : 2);
}

export function drawCount(easel: Easel, at: Point, count: number): void {
  const { x, y } = easel.pixelOf(at, 0.5, 0);
  drawNumber(easel, { x, y: y - 9 * easel.scale }, String(count), GLEAM, 2);
}

/** Above a cell. */
export function drawAlarm(easel: Easel, at: Point): void {
  const { bitmap, scale } = easel;
  const { x, y } = easel.pixelOf(at, 0.5, 0);
  bitmap.drawCentred(ALARM.scaled(scale), x, y - scale * (8 + easel.sway(14)));
}

export function drawSnores(easel: Easel, at: Point): void {
  const { bitmap, scale, beat, look } = easel;
  const { x, y } = easel.pixelOf(at, 0.8, 0);
  for (const lead of [0.1, 0.6]) {
    const age = ((look.isCalm ? 0 : beat / SNORE_BEATS) + lead) % 1;
    bitmap.drawCentred(SNORE.scaled(scale), x + 8 * scale * age, y - 11 * scale * age);
  }
}
