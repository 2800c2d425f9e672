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
import type { Square } from '../../rules/well';

/** How a square is drawn in characters. */
export interface Tile {
  /** Its left end, what fills its middle, and its right end. */
  mark: string;
  attribute: Attribute;
  /** Of a half block that belongs to it. */
  colour: Colour;
}

interface Tiles {
  settled: Tile;
  falling: Tile;
  ghost: Attribute;
}

/** Only a falling piece is bright and solid. A settled one is darker, and has the mark of its kind. */
function tiles(mark: string, bright: Colour, dark: Colour, ink: Colour = BLACK): Tiles {
  return {
    settled: { mark, attribute: attribute(ink, dark, 'inverse'), colour: dark },
    falling: { mark: '███', attribute: attribute(bright, BLACK), colour: bright },
    ghost: attribute(bright, BLACK, 'normal'),
  };
}

const RUBBLE: Tile = { mark: '▒▒▒', attribute: attribute(GREY, BLACK), colour: GREY };

export const TILES: Record<Square, Tiles> = {
  I: tiles('≡≡≡', LIGHT_CYAN, CYAN),
  O: tiles('(o)', YELLOW, BROWN, YELLOW),
  T: tiles('<♦>', PINK, MAGENTA),
  S: tiles('///', LIGHT_GREEN, GREEN),
  Z: tiles('\\\\\\', LIGHT_RED, RED),
  J: tiles('{·}', LIGHT_BLUE, BLUE, LIGHT_BLUE),
  L: tiles('├┼┤', WHITE, GREY),
  G: { settled: RUBBLE, falling: RUBBLE, ghost: RUBBLE.attribute },
};
