import {
  BLACK,
  BLUE,
  BROWN,
  CYAN,
  DARK_GREY,
  GREEN,
  GREY,
  LIGHT_BLUE,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  MAGENTA,
  PINK,
  RED,
  WHITE,
  YELLOW,
  mixed,
  shaded,
  type Colour,
} from '../../../video/colour';
import { ink, type Ink } from '../../../video/ink';
import type { Kind } from '../rules/pieces';
import type { Square } from '../rules/well';

/** How white a landed piece is just before it locks, and how much whiter at first. */
const LEAST_GLOW = 0.25,
  GLOW_RANGE = 0.4;

/** A square's face, with the light and the shadow on its edges. */
export interface SquareArt {
  face: Ink;
  light: Ink;
  shadow: Ink;
}

function square(hex: number, bright: Colour, dark: Colour): SquareArt {
  return {
    face: ink(hex, bright),
    light: ink(shaded(hex, WHITE, 0.5), bright),
    shadow: ink(shaded(hex, BLACK, 0.42), dark),
  };
}

export const SQUARES: Record<Square, SquareArt> = {
  I: square(0x20d0e8, LIGHT_CYAN, CYAN),
  O: square(0xf8d820, YELLOW, BROWN),
  T: square(0xc050e8, PINK, MAGENTA),
  S: square(0x40d048, LIGHT_GREEN, GREEN),
  Z: square(0xf04040, LIGHT_RED, RED),
  J: square(0x4068f8, LIGHT_BLUE, BLUE),
  L: square(0xff8c18, BROWN, RED),
  G: square(0x9098a8, GREY, DARK_GREY),
};

/** In Duplix a square has the colours of the side that it belongs to. */
interface SideArt {
  /** For its wall, its marker and its ghost. */
  ink: Ink;
  falling: SquareArt;
  /** Darker, and in a few shades, so that the pieces in the stack can be told apart. */
  settled: Record<Kind, SquareArt>;
}

function side(hex: number, shades: number[], bright: Colour, dark: Colour, darkest: Colour): SideArt {
  const settled = Object.keys(SQUARES).map((kind, index) => [
    kind,
    square(shades[index % shades.length], dark, darkest),
  ]);
  return {
    ink: ink(hex, bright),
    falling: square(hex, bright, dark),
    settled: Object.fromEntries(settled) as SideArt['settled'],
  };
}

/** By seat: amber and ice, which also differ for eyes that confuse red and green. */
export const SIDES = [
  side(0xffa828, [0xd06818, 0xc05020, 0xd07c20], YELLOW, BROWN, RED),
  side(0x48d8ff, [0x2878c8, 0x3060c0, 0x208cc0], LIGHT_CYAN, CYAN, BLUE),
];

/** `seat` is only known in Duplix. */
export function settledArt(kind: Square, seat?: number): SquareArt {
  return seat === undefined || kind === 'G' ? SQUARES[kind] : SIDES[seat].settled[kind];
}

/** From 0 to 1. Sixteen colours have no shades, so there only the edge turns white. */
export function glowing(art: SquareArt, glow: number): SquareArt {
  if (!glow) return art;
  const paled = (part: Ink): Ink => ({ ...part, rgb: mixed(part.rgb, WHITE, LEAST_GLOW + GLOW_RANGE * glow) });
  return { face: paled(art.face), light: ink(0xffffff, WHITE), shadow: paled(art.shadow) };
}

export function fallingArt(kind: Square, seat?: number): SquareArt {
  return seat === undefined ? SQUARES[kind] : SIDES[seat].falling;
}
