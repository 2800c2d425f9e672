import type { Point, Rect } from '../../../../../core/geometry';
import { clamp } from '../../../../../core/numbers';
import { BLUE, CYAN, DARK_GREY, GREEN, RED, WHITE, YELLOW } from '../../../../../video/colour';
import { DOTS_PER_LINE, lineAt } from '../../../../../video/dots';
import type { Frame } from '../../../../../video/frame';
import { COMMON_INKS, ink, type Ink } from '../../../../../video/ink';
import { isLit } from '../../../../../video/look';
import { Art } from '../../../../../video/sprite';
import { isInArena, touch } from '../../../rules/arcade/field';
import type { GiftName } from '../../../rules/arcade/script';
import type { Gift, Sortie } from '../../../rules/arcade/state';
import type { Arena } from './arena';

interface Capsule {
  paint: Ink;
  pen: Ink;
  /** Its sign in characters, and in pixels for a large window. */
  glyph: string;
  sign: Art;
}

function capsule(paint: Ink, glyph: string, sign: string, pen = COMMON_INKS.W): Capsule {
  return { paint, pen, glyph, sign: new Art({ W: pen }, sign) };
}

/** Their colours are those of their names in the status line. */
const CAPSULES: Record<GiftName, Capsule> = {
  fan: capsule(ink(0xf8d020, YELLOW), 'F', `WWWWW WW... WWWW. WW... WW...`, COMMON_INKS.k),
  lance: capsule(ink(0x0890a0, CYAN), 'L', `WW... WW... WW... WW... WWWWW`),
  seeker: capsule(ink(0x109030, GREEN), 'S', `.WWWW WW... .WWW. ...WW WWWW.`),
  drone: capsule(ink(0x606880, DARK_GREY), 'D', `WWWW. WW.WW WW.WW WW.WW WWWW.`),
  shield: capsule(ink(0x3048e8, BLUE), '(+)', `WWWWW WWWWW WWWWW .WWW. ..W..`),
  bomb: capsule(ink(0xd02818, RED), 'B', `WWWW. WW.WW WWWW. WW.WW WWWW.`),
  life: capsule(ink(0xf0ece0, WHITE), '♥', `WW.WW WWWWW WWWWW .WWW. ..W..`, COMMON_INKS.R),
};

const RIMS = [COMMON_INKS.W, COMMON_INKS.C];
/** In dots, for a large window. */
const SIGN_SIZE = 5,
  CAPSULE_HEIGHT = 9;

/** Otherwise signs are characters. */
function isLarge({ down }: Arena): boolean {
  return down > 0.25;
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
  const height = Math.max(CAPSULE_HEIGHT, 2 * Math.floor((gift.height * arena.down) / 2) + 1);
  return { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height };
}

function drawCapsule(arena: Arena, gift: Gift, { paint, sign }: Capsule, steps: number): void {
  const { canvas, look } = arena;
  const { x, y, width, height } = isLarge(arena) ? largeRect(arena, gift) : smallRect(arena, gift);
  const rim = RIMS[isLit(look, steps, 8) ? 0 : 1][look.colours];
  canvas.rect(x + 1, y, width - 2, height, rim);
  canvas.rect(x, y + 1, width, height - 2, rim);
  canvas.rect(x + 0.5, y + 1, width - 1, height - 2, paint[look.colours]);
  if (!isLarge(arena)) return;
  const corner = { x: x + (width - SIGN_SIZE) / 2, y: y + (height - SIGN_SIZE) / 2 };
  canvas.draw(sign, { ...corner, width: SIGN_SIZE, height: SIGN_SIZE }, look.colours);
}

export function drawGifts(arena: Arena, gifts: Gift[], steps: number): void {
  for (const gift of gifts) if (gift.kind !== 'gem') drawCapsule(arena, gift, CAPSULES[gift.kind], steps);
}

/** Characters lie on top of the whole picture, so each gives way to a bullet near it. */
export function writeGifts(frame: Frame, area: Rect, arena: Arena, { gifts, bullets }: Sortie): void {
  const { colours } = frame.look;
  for (const gift of gifts) {
    const { x, y } = cellOf(arena, gift);
    const middle = { x: (x + 0.5) / arena.across, y: (DOTS_PER_LINE * (y + 0.5)) / arena.down };
    const letters = gift.kind === 'gem' ? 1 : CAPSULES[gift.kind].glyph.length;
    const cell = { ...middle, width: letters / arena.across, height: DOTS_PER_LINE / arena.down };
    if (!isInArena(cell) || bullets.some((bullet) => touch(bullet, cell))) continue;
    if (gift.kind === 'gem') {
      // On the yellow of an explosion or a golden foe, a gem without its own dark ground would be a square.
      frame.text(area.x + x, area.y + y, '♦', { fg: COMMON_INKS.Y[colours], bg: COMMON_INKS.k[colours] });
    } else if (!isLarge(arena)) {
      const { paint, pen, glyph } = CAPSULES[gift.kind];
      const left = clamp(x - (letters >> 1), 0, area.width - letters);
      frame.text(area.x + left, area.y + y, glyph, { fg: pen[colours], bg: paint[colours] });
    }
  }
}
