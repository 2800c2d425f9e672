import { attribute, type Attribute } from '../../../../video/attributes';
import {
  BLACK,
  BLUE,
  BROWN,
  CYAN,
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
} from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import type { Square } from '../../rules/well';

/** How a square is drawn in characters. */
export interface Tile {
  /** Its left end, what fills its middle, and its right end. `foot` is the lowest line, which may be the only one. */
  face: string;
  foot: string;
  attribute: Attribute;
  /** Of a half block that belongs to it. */
  colour: Colour;
}

interface Tiles {
  settled: Tile;
  falling: Tile;
  ghost: Attribute;
}

type TileSet = Record<Square, Tiles>;

function even(glyph: string, colour: Colour): Tile {
  const face = glyph.repeat(3);
  return { face, foot: face, attribute: attribute(colour, BLACK), colour };
}

const RUBBLE = even('▒', GREY);

/** The marks are small, since whole patterns side by side would hide the gaps in the stack. */
function brick(mark: string, colour: Colour): Tile {
  return { face: `${mark} │`, foot: `${mark}_│`, attribute: attribute(BLACK, colour, 'inverse'), colour };
}

function tileSet(settled: (bright: Colour, dark: Colour, mark: string) => Tile): TileSet {
  const tiles = (bright: Colour, dark: Colour, mark: string): Tiles => ({
    settled: settled(bright, dark, mark),
    falling: even('█', bright),
    ghost: attribute(bright, BLACK, 'normal'),
  });
  return {
    I: tiles(LIGHT_CYAN, CYAN, '='),
    O: tiles(YELLOW, BROWN, 'o'),
    T: tiles(PINK, MAGENTA, '+'),
    S: tiles(LIGHT_GREEN, GREEN, '/'),
    Z: tiles(LIGHT_RED, RED, '\\'),
    J: tiles(LIGHT_BLUE, BLUE, '<'),
    L: tiles(WHITE, GREY, '>'),
    G: { settled: RUBBLE, falling: RUBBLE, ghost: RUBBLE.attribute },
  };
}

const MONO = tileSet((_, __, mark) => brick(mark, GREY));
const PLAIN = tileSet((_, dark, mark) => brick(mark, dark));
const SOLID = tileSet((bright, dark) => ({
  face: '██▓',
  foot: '▓▓▓',
  attribute: attribute(bright, dark),
  colour: bright,
}));

function side(settled: Tile, glyph: string, bright: Colour): Tiles {
  return { settled, falling: even(glyph, bright), ghost: attribute(bright, BLACK, 'normal') };
}

/** By seat, in Duplix. Without colours, all of the left side is solid and all of the right side is patterned. */
const SIDES = [side(brick(' ', BROWN), '█', YELLOW), side(brick('·', CYAN), '█', LIGHT_CYAN)];
const MONO_SIDES = [side(brick(' ', GREY), '█', WHITE), side(even('╬', GREY), '▒', WHITE)];

export function tilesFor({ isMono, isPlain }: Pane, kind: Square, seat?: number): Tiles {
  if (seat !== undefined) return (isMono ? MONO_SIDES : SIDES)[seat];
  if (isMono) return MONO[kind];
  return (isPlain ? PLAIN : SOLID)[kind];
}
