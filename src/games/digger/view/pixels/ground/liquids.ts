import { scramble } from '../../../../../core/random';
import { threshold } from '../../../../../video/pixels/ramp';
import type { Easel } from '../easel';
import type { Sight } from './sight';
import { isFirmStuff, type Stuff } from './stuffs';
import { BACK_WALL } from './tones';

/** In beats: how long a bubble takes to come up through a cell. */
const BUBBLE_BEATS = 14;
/** In units: the gap over a pool that is shut in, how far a bank may stray from its cell, and how deep the top shines. */
const HEADSPACE = 5;
const STRAY = 4;
const SHINE = 16;
/** In shades, just under the crest. */
const SHINE_GAIN = 3.4;

const isAir = ({ form }: Stuff): boolean => form === 'wall' || form === 'sky';

/** In units below the top of a cell: where its pool ends. There is none if the pool goes on upwards. */
function levelOf(sight: Sight, x: number, y: number, stuff: Stuff): number | undefined {
  if (!isFirmStuff(sight.stuffAt(x, y - 1))) return sight.stuffAt(x, y - 1) === stuff ? undefined : 0;
  const { x: left, width } = sight.bounds;
  let level = HEADSPACE;
  for (const way of [-1, 1]) {
    for (let at = x + way; at >= left && at < left + width && sight.stuffAt(at, y) === stuff; at += way) {
      const above = sight.stuffAt(at, y - 1);
      if (above === stuff) return undefined;
      if (isAir(above)) level = 0;
    }
  }
  return level;
}

function drawBubble(easel: Easel, x: number, y: number, { dye: { ramp } }: Stuff): void {
  const { bitmap, scale, beat } = easel;
  const age = ((beat + (scramble(x, y) % 1024)) % (3 * BUBBLE_BEATS)) / BUBBLE_BEATS;
  if (age >= 1) return;
  const middle = easel.pixelOf({ x, y }, 0.3 + (scramble(y, x) % 5) / 10, 0.85 - 0.4 * age);
  const radius = scale * (1 + age);
  bitmap.ellipse(middle.x, middle.y, radius, radius, ramp[ramp.length - 3], 1);
}

/** A level top that ripples, and the light that sinks in from it. It paints only over the liquid's own colours. */
function drawSurface(easel: Easel, sight: Sight, x: number, y: number, level: number): void {
  const { bitmap, cell, scale, beat, corner } = easel;
  const { pixels, width, height } = bitmap;
  const { ramp, glow } = sight.stuffAt(x, y).dye;
  const last = ramp.length - 1;
  const { x: left, y: top } = easel.pixelOf({ x, y }, 0, 0);
  const stray = Math.round(STRAY * scale);
  const [before, beyond] = [-1, 1].map((side) => sight.stuffAt(x + side, y));
  const isOpen = isAir(sight.stuffAt(x, y - 1)) && !isAir(before) && !isAir(beyond);
  const first = Math.max(0, left - (isFirmStuff(before) ? stray : 0));
  const end = Math.min(width, left + cell + (isFirmStuff(beyond) ? stray : 0));
  for (let column = first; column < end; column++) {
    const along = (column + corner.x) / scale;
    const wave = 0.8 * Math.sin(along / 2.2 + beat / 2) + 0.4 * Math.sin(along / 5 - beat / 3);
    const isOwn = isOpen && column >= left && column < left + cell;
    const crest = top + Math.round(scale * (level ? level + wave : wave * Number(isOwn) - 1));
    for (let row = Math.max(0, top - stray); row < Math.min(height, crest + SHINE * scale); row++) {
      const index = row * width + column;
      const shade = isOwn && row >= crest && row <= top ? last >> 1 : ramp.indexOf(pixels[index]);
      if (shade < 0) continue;
      const depth = (row - crest) / scale;
      const gain = Math.floor(SHINE_GAIN * (1 - depth / SHINE) + threshold(column + corner.x, row + corner.y) / 2);
      if (depth < 0) pixels[index] = BACK_WALL[glow === 1 ? 8 : 3];
      else pixels[index] = ramp[depth < 2 ? last - Math.floor(depth) : Math.min(last - 1, shade + gain)];
    }
  }
}

export function drawLiquid(easel: Easel, sight: Sight, x: number, y: number, stuff: Stuff): void {
  const level = levelOf(sight, x, y, stuff);
  if (level !== undefined) drawSurface(easel, sight, x, y, level);
  drawBubble(easel, x, y, stuff);
}
