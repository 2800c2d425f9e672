import { scramble } from '../../../../../core/random';
import { attribute, type Attribute } from '../../../../../video/attributes';
import {
  BLACK,
  BROWN,
  CYAN,
  GREY,
  LIGHT_CYAN,
  LIGHT_RED,
  RED,
  WHITE,
  YELLOW,
  type Colour,
} from '../../../../../video/colour';
import type { Pane } from '../../../../../video/pane';
import { ARENA } from '../../../rules/arcade/field';
import { gapAt, type Terrain } from '../../../rules/arcade/terrain';

interface Stone {
  /** Most of it is the first glyph, which keeps the changes few as it scrolls. */
  glyphs: string;
  body: Attribute;
  edge: Attribute;
}

function stone(glyphs: string, body: Colour, edge: Colour): Stone {
  return { glyphs, body: attribute(body, BLACK), edge: attribute(edge, BLACK, 'normal') };
}

/** By stretch: sandstone, ice, girders and lava. None has the colour of that sky's planet. */
const STONES = [
  stone('▒▓░', BROWN, YELLOW),
  stone('▓▒/', CYAN, LIGHT_CYAN),
  stone('╬▒▓', GREY, WHITE),
  stone('▒≈▓', RED, LIGHT_RED),
];
const SPECK_CHANCE = 14;

export function writeRock(pane: Pane, terrain: Terrain, distance: number, stretch: number): void {
  const { glyphs, body, edge } = STONES[stretch % STONES.length];
  const [full, upper, lower] = pane.isPlain ? '█"_' : '█▀▄';
  const scrolled = Math.floor((distance * pane.width) / ARENA.width);

  /** It grows from the line `root` in the direction `step`, and ends on a half line. */
  function writeColumn(x: number, pixels: number, root: number, step: number): void {
    const halves = Math.round((2 * pixels * pane.height) / ARENA.height);
    const lines = Math.ceil(halves / 2);
    for (let line = 0; line < lines - 1; line++) {
      const speck = scramble(x + scrolled, root + line) % SPECK_CHANCE;
      pane.put(x, root + step * line, glyphs[speck] ?? glyphs[0], body);
    }
    const half = step > 0 ? upper : lower;
    if (lines) pane.put(x, root + step * (lines - 1), halves % 2 ? half : full, edge);
  }

  for (let x = 0; x < pane.width; x++) {
    const { top, bottom } = gapAt(terrain, distance, ((x + 0.5) * ARENA.width) / pane.width);
    writeColumn(x, top, 0, 1);
    writeColumn(x, ARENA.height - bottom, pane.height - 1, -1);
  }
}
