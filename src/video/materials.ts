import type { ColourMode } from './adapters';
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
  type Colour,
} from './colour';

export interface Swatch {
  glyph: number;
  fg: Colour;
  bg: Colour;
}

/** Each material has a glyph of its own, because 16 colours cannot keep three browns and four greys apart. */
const SWATCHES = new Map<string, [glyph: string, fg: Colour, bg: Colour]>(
  Object.entries({
    Sky: [' ', WHITE, CYAN],
    Tunnel: ['·', DARK_GREY, BLACK],
    Earth: ['░', BLACK, BROWN],
    Rock: ['▒', GREY, BLACK],
    Granite: ['▓', DARK_GREY, BLACK],
    Vehicle: ['╬', BLACK, GREY],
    Gold: ['$', YELLOW, BROWN],
    Nugget: ['☼', YELLOW, BLACK],
    Water: ['≈', LIGHT_BLUE, BLUE],
    Oil: ['~', PINK, BLACK],
    Acid: ['!', LIGHT_GREEN, GREEN],
    Lava: ['^', YELLOW, RED],
    DuroLava: ['&', YELLOW, RED],
    Sand: [':', YELLOW, BROWN],
    FlySand: [';', WHITE, BROWN],
    Ashes: ['"', GREY, BLACK],
    FlyAshes: ["'", GREY, BLACK],
    Coal: ['#', DARK_GREY, BLACK],
    Ore: ['%', LIGHT_RED, BLACK],
    Sulphur: ['+', YELLOW, BLACK],
    Crystal: ['♦', LIGHT_CYAN, MAGENTA],
    Ice: ['/', LIGHT_CYAN, BLUE],
    Snow: ['*', WHITE, GREY],
  } satisfies Record<string, [string, Colour, Colour]>),
);

/** How a cell of a material looks without RGB colours. A scenario's own material shows its first letter. */
export function swatchOf(name: string, colours: ColourMode): Swatch {
  const [glyph, fg, bg] = SWATCHES.get(name) ?? [name[0], WHITE, MAGENTA];
  const code = glyph.charCodeAt(0);
  if (colours !== 'mono') return { glyph: code, fg, bg };
  return name === 'Gold'
    ? { glyph: code, fg: BLACK, bg: GREY }
    : { glyph: code, fg: name === 'Nugget' ? WHITE : GREY, bg: BLACK };
}
