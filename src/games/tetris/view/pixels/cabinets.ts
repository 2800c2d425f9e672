// The boxes beside a well are bays of its building: of the same masonry, under tiled roofs and on corbels.

import type { Rect } from '../../../../core/geometry';
import { chance } from '../../../../core/random';
import { CLEAR, type Colour } from '../../../../video/colour';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { outlined } from '../../../../video/pixels/drawing';
import { PixelArt } from '../../../../video/pixels/pixel-art';
import type { Ramp } from '../../../../video/pixels/ramp';
import type { Box } from '../column';
import { INK, LACQUER, METALS } from './frames';
import { GEMS } from './gems';
import { rectInPixels } from './shaft';

/** What the building is made of, in the light of its scene. `tiles` go by seat. */
export interface Fabric {
  stone: Ramp;
  tiles: Ramp[];
}

const JAMB = 5,
  ROOF_HEIGHT = 10,
  CORBEL_HEIGHT = 12;
/** Stands in an empty hold. */
const EMBLEM = new PixelArt(
  { m: GEMS.G[1], l: GEMS.G[2] },
  `..lll.......... .l...m......... l.....m........ l.....mllllllll l.....mmmmmmmmm .m...m....m.m.m ..mmm.....m...m`,
);

function lay(bitmap: Bitmap, { x, y, width, height }: Rect, colourAt: (x: number, y: number) => Colour): void {
  bitmap.draw(outlined(Bitmap.painted(width, height, colourAt), INK), x - 1, y - 1);
}

function stoneAt(stone: Ramp, x: number, y: number): Colour {
  const course = y >> 2;
  const along = x + 4 * course;
  if (y % 4 === 3 || along % 8 === 7) return stone[2];
  return stone[3 + Number(chance(along >> 3, course) > 0.3) + Number(y % 4 === 0)];
}

/** With its walls. */
function caseOf(box: Box): Rect {
  const { x, y, width, height } = rectInPixels(box);
  return { x, y: y + 2, width, height: height - 3 };
}

function paintCase(bitmap: Bitmap, box: Box, { stone }: Fabric): void {
  const area = caseOf(box);
  const { x, y, width, height } = area;
  const jamb = box.pieces ? JAMB - 2 : JAMB;
  const metal = METALS[box.seat ?? 0];
  lay(bitmap, area, (right, down) => stoneAt(stone, x + right, y + down));
  bitmap.rect(x + jamb - 1, y + 3, width - 2 * jamb + 2, height - 6, INK);
  bitmap.rect(x + jamb, y + 5, width - 2 * jamb, height - 9, LACQUER);
  lay(bitmap, { x: x - 1, y: y + height - 3, width: width + 2, height: 3 }, (_, down) => metal[[4, 2, 1][down]]);
}

/** It leans on the building, and slopes on its outer side. */
function paintRoof(bitmap: Bitmap, box: Box, { tiles }: Fabric): void {
  const { x, y, width } = caseOf(box);
  const isLeft = x < bitmap.width / 2;
  const tile = tiles[box.seat ?? 0];
  const eaves = { x: isLeft ? x - 3 : x, y: y - ROOF_HEIGHT + 1, width: width + 3, height: ROOF_HEIGHT - 1 };
  lay(bitmap, eaves, (right, down) => {
    const inset = (isLeft ? right : eaves.width - 1 - right) - 14 * (1 - (down + 1) / eaves.height) ** 0.8;
    if (inset < 0) return CLEAR;
    if (inset < 1.5 || !down) return tile[5];
    const along = (x + right + 2 * Math.floor(down / 3)) % 4;
    return tile[down % 3 === 2 ? 1 + Number(along > 1) : along ? 4 - (down % 3) : 2];
  });
}

/** Steps of stone below a box, on the side of the well. */
function paintCorbel(bitmap: Bitmap, box: Box, { stone }: Fabric): void {
  const { x, y, width, height } = caseOf(box);
  const isLeft = x < bitmap.width / 2;
  const reach = Math.min(width - 4, 30);
  const area = { x: isLeft ? x + width - reach : x, y: y + height + 1, width: reach, height: CORBEL_HEIGHT };
  lay(bitmap, area, (right, down) => {
    const out = isLeft ? reach - 1 - right : right;
    if (out >= reach / 2 ** (down >> 2)) return CLEAR;
    return down ? stoneAt(stone, right, down) : stone[1];
  });
}

/** The lowest box on each wall gets a corbel. `walls` are the outer edges of the building. */
export function paintCabinets(bitmap: Bitmap, boxes: Box[], walls: number[], fabric: Fabric): void {
  for (const box of boxes) {
    const { x, width } = caseOf(box);
    const isLowest = !boxes.some(
      (other) => other.y > box.y && other.x < box.x + box.width && box.x < other.x + other.width,
    );
    if (isLowest && x + width >= walls[0] - JAMB && x <= walls[1] + JAMB) paintCorbel(bitmap, box, fabric);
    paintRoof(bitmap, box, fabric);
  }
  for (const box of boxes) paintCase(bitmap, box, fabric);
}

/** What a watcher stands on. */
export function paintLanding(bitmap: Bitmap, { x, y, width, height }: Rect, seat: number, { stone }: Fabric): void {
  const area = { x: x - 2, y: y + height, width: width + 4, height: bitmap.height - y - height };
  lay(bitmap, area, (right, down) => (down < 2 ? METALS[seat][4 - 2 * down] : stoneAt(stone, right, down + 1)));
}

/** An arch behind a portrait, lit in its side's colour. */
export function paintNiche(bitmap: Bitmap, niche: Rect, seat: number, { stone }: Fabric): void {
  const radius = niche.width / 2;
  const glow = GEMS[seat ? 'I' : 'L'];
  lay(bitmap, niche, (x, y) => {
    const depth = radius - Math.hypot(x + 0.5 - radius, Math.max(0, radius - 1.4 * y));
    if (depth < 0) return CLEAR;
    if (depth < 4) return stoneAt(stone, x, y);
    return depth < 5 ? INK : glow[Number(depth + 2 * (y % 2) > 12)];
  });
}

export function drawEmblem(bitmap: Bitmap, box: Box, scale: number): void {
  const { x, y, width, height } = caseOf(box);
  bitmap.drawCentred(EMBLEM.scaled(scale), x + width / 2, y + height / 2 + 1);
}
