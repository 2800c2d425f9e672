import {
  BLACK,
  BROWN,
  DARK_GREY,
  GREY,
  LIGHT_CYAN,
  LIGHT_RED,
  RED,
  WHITE,
  YELLOW,
  glows,
  rgb,
  type Colour,
} from './colour';
import type { ColourMode } from './look';

/** One colour of a picture, as each kind of adapter shows it. The nearest of the 16 is seldom the one that reads best. */
export type Ink = Record<ColourMode, Colour>;

/** By default it is lit on a monochrome screen if its text-mode colour is. */
export function ink(hex: number, sixteen: Colour, mono: Colour = glows(sixteen) ? GREY : BLACK): Ink {
  return { rgb: rgb(hex), sixteen, mono };
}

/** For backgrounds, which stay dark on a monochrome screen so that shapes stand out. */
export function darkInk(hex: number, sixteen: Colour): Ink {
  return ink(hex, sixteen, BLACK);
}

/** Letters that every picture may use. */
export const COMMON_INKS: Record<string, Ink> = {
  k: ink(0x101014, BLACK),
  d: ink(0x505460, DARK_GREY),
  e: ink(0xa8acb4, GREY),
  W: ink(0xffffff, WHITE, WHITE),
  Y: ink(0xffe848, YELLOW, WHITE),
  O: ink(0xff9420, BROWN),
  R: ink(0xf03830, LIGHT_RED),
  r: ink(0x981818, RED),
  C: ink(0x90e8ff, LIGHT_CYAN, BLACK),
};
