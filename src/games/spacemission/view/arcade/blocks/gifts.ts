import type { Point, Rect } from '../../../../../core/geometry';
import { BLUE, BROWN, CYAN, DARK_GREY, GREEN, RED, WHITE } from '../../../../../video/colour';
import { DOTS_PER_LINE, lineAt } from '../../../../../video/dots';
import type { Frame } from '../../../../../video/frame';
import { COMMON_INKS, ink, type Ink } from '../../../../../video/ink';
import { isLit } from '../../../../../video/look';
import { Art } from '../../../../../video/sprite';
import type { GiftName } from '../../../rules/arcade/script';
import type { Gift } from '../../../rules/arcade/state';
import type { Arena } from './arena';

interface Capsule {
  paint: Ink;
  /** Its sign as a character, and in pixels for a large window. */
  glyph: string;
  sign: Art;
}

function capsule(paint: Ink, glyph: string, sign: string): Capsule {
  return { paint, glyph, sign: new Art({}, sign) };
}

const CAPSULES: Record<GiftName, Capsule> = {
  fan: capsule(ink(0x0884b8, CYAN), 'F', `WWWWW WW... WWWW. WW... WW...`),
  lance: capsule(ink(0x4040e0, BLUE), 'L', `WW... WW... WW... WW... WWWWW`),
  seeker: capsule(ink(0x109030, GREEN), 'S', `.WWWW WW... .WWW. ...WW WWWW.`),
  drone: capsule(ink(0x606880, DARK_GREY), 'D', `WWWW. WW.WW WW.WW WW.WW WWWW.`),
  shield: capsule(ink(0x089080, CYAN), 'O', `.WWW. W...W W...W W...W .WWW.`),
  bomb: capsule(ink(0xc86008, BROWN), 'B', `WWWW. WW.WW WWWW. WW.WW WWWW.`),
  life: capsule(ink(0xd01820, RED), '♥', `WW.WW WWWWW WWWWW .WWW. ..W..`),
};

const GEM = new Art({}, `YY`, `.YY. YWYY .YY.`, `..YY.. YYWYYO YYYYOO ..YO..`);
const RIMS = [COMMON_INKS.W, COMMON_INKS.C];
/** In dots. A capsule needs this many rows to have its sign in pixels. */
const SIGN_SIZE = 5,
  LARGE_ROWS = 7;

function isLarge({ down }: Arena, { height }: Gift): boolean {
  return height * down > LARGE_ROWS - 1;
}

function cellOf(arena: Arena, gift: Gift): Point {
  const { x, y } = arena.dotAt(gift);
  return { x: Math.floor(x), y: lineAt(y) };
}

/** It lies on whole cells, so that the one in its middle can hold a character. */
function smallRect(arena: Arena, gift: Gift): Rect {
  const { x, y } = cellOf(arena, gift);
  const aside = Math.round((gift.width * arena.across) / 2);
  const above = Math.max(1, Math.round((gift.height * arena.down - 1) / 2));
  return { x: x - aside, y: DOTS_PER_LINE * y - above, width: 2 * aside + 1, height: 2 * above + DOTS_PER_LINE };
}

function largeRect(arena: Arena, gift: Gift): Rect {
  const { x, y } = arena.dotAt(gift);
  const width = 2 * Math.ceil((gift.width * arena.across) / 2) + 1;
  const height = LARGE_ROWS + 2;
  return { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height };
}

function drawCapsule(arena: Arena, gift: Gift, { paint, sign }: Capsule, steps: number): void {
  const { canvas, look } = arena;
  const { x, y, width, height } = isLarge(arena, gift) ? largeRect(arena, gift) : smallRect(arena, gift);
  const rim = RIMS[isLit(look, steps, 8) ? 0 : 1][look.colours];
  canvas.rect(x + 1, y, width - 2, height, rim);
  canvas.rect(x, y + 1, width, height - 2, rim);
  canvas.rect(x + 0.5, y + 1, width - 1, height - 2, paint[look.colours]);
  if (!isLarge(arena, gift)) return;
  const corner = { x: x + (width - SIGN_SIZE) / 2, y: y + (height - SIGN_SIZE) / 2 };
  canvas.draw(sign, { ...corner, width: SIGN_SIZE, height: SIGN_SIZE }, look.colours);
}

export function drawGifts(arena: Arena, gifts: Gift[], steps: number): void {
  for (const gift of gifts) {
    if (gift.kind === 'gem') arena.draw(GEM, { ...gift, width: 0.9 * gift.width, height: 0.9 * gift.height });
    else drawCapsule(arena, gift, CAPSULES[gift.kind], steps);
  }
}

/** Once the picture is finished, since a sign must not hide what has come to lie on its capsule. */
export function writeSigns(frame: Frame, area: Rect, arena: Arena, gifts: Gift[]): void {
  for (const gift of gifts) {
    if (gift.kind === 'gem' || isLarge(arena, gift)) continue;
    const { paint, glyph } = CAPSULES[gift.kind];
    const { x, y } = cellOf(arena, gift);
    const bg = paint[frame.look.colours];
    const isInSight = x >= 0 && x < area.width && arena.canvas.plainColourAt(x, y) === bg;
    if (isInSight) frame.text(area.x + x, area.y + y, glyph, { fg: WHITE, bg });
  }
}
