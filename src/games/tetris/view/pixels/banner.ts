// The red banner that carries points, praise and new levels.

import type { Rect } from '../../../../core/geometry';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import type { Ramp } from '../../../../video/pixels/ramp';
import { BRASS, INK } from './frames';
import { GEMS } from './gems';
import { signOf } from './lettering';

const GOLDEN: Ramp = [GEMS.L[0], GEMS.L[1], GEMS.L[2], GEMS.L[3], ...GEMS.O.slice(3, 5), GEMS.O[6]];
const SILVER: Ramp = [INK, INK, ...GEMS.G.slice(4), GEMS.Z[6], GEMS.Z[6]];
/** Around the letters. */
const HEM = 4;

/** Breaks a line that is too long for its room after its last space or hyphen. */
function wrapped(line: string, span: number, scale: number): string[] {
  const parts = /^(.+)(?: |(?<=[a-z]-))(.+)$/.exec(line);
  if (!parts || signOf(line, SILVER, scale, span).width <= span) return [line];
  return [...wrapped(parts[1], span, scale), parts[2]];
}

/** `big` is twice as large where the room is high enough, or else the points are. */
function signsFor(room: Rect, big: string, lines: string[], scale: number): Bitmap[] {
  const span = room.width - 2 * HEM;
  const small = Math.floor(scale);
  const double = Math.round(2 * scale);
  const large = signOf('0', GOLDEN, double).height + 2 * HEM <= room.height ? double : small;
  const signs = lines
    .flatMap((line, index) => (index ? [line] : line.split(/ (?=\+\d+$)/)))
    .flatMap((line) => wrapped(line, span, small))
    .map((line) =>
      line.startsWith('+') ? signOf(line, GOLDEN, big ? small : large, span) : signOf(line, SILVER, small, span),
    );
  if (big) signs.unshift(signOf(big, GOLDEN, large, span));
  return signs.filter(({ width }) => width <= span + HEM);
}

/** On the foot of `room`, with as many lines as fit. Nothing is drawn outside it. */
export function drawBanner(bitmap: Bitmap, room: Rect, big: string, lines: string[], scale: number): void {
  const signs = signsFor(room, big, lines, scale);
  const heightOf = (): number => signs.reduce((sum, sign) => sum + sign.height - 1, 2 * HEM);
  while (signs.length && heightOf() > room.height) signs.pop();
  if (!signs.length) return;
  const height = heightOf();
  const width = Math.min(room.width, Math.max(...signs.map((sign) => sign.width)) + 3 * HEM);
  const [x, y] = [room.x + ((room.width - width) >> 1), room.y + room.height - height];
  [INK, BRASS[3], GEMS.Z[0], GEMS.Z[1]].forEach((colour, ring) => {
    bitmap.rect(x + ring + 2, y + ring, width - 2 * ring - 4, height - 2 * ring, colour);
    bitmap.rect(x + ring, y + ring + 2, width - 2 * ring, height - 2 * ring - 4, colour);
  });
  let top = y + HEM;
  for (const sign of signs) {
    bitmap.draw(sign, x + (width - sign.width) / 2, top);
    top += sign.height - 1;
  }
}
