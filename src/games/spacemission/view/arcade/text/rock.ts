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
import { ARENA, type Body } from '../../../rules/arcade/field';
import { gapAt, type Terrain } from '../../../rules/arcade/terrain';
import { boxOf, cellsOf } from './cells';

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

/** For a whole line, its upper half and its lower half. */
function edgeGlyphs({ isPlain }: Pane): string {
  return isPlain ? '█"_' : '█▀▄';
}

function speckled(glyphs: string, x: number, y: number): string {
  return glyphs[scramble(x, y) % SPECK_CHANCE] ?? glyphs[0];
}

/** Its specks move with it, and its top and bottom end on half lines. */
export function writeSlab(pane: Pane, slab: Body, stretch: number): void {
  const { glyphs, body, edge } = STONES[stretch % STONES.length];
  const [full, upper, lower] = edgeGlyphs(pane);
  const box = boxOf(pane, slab);
  const { x, width } = cellsOf(pane, slab);
  const [topHalf, bottomHalf] = [Math.round(2 * box.y), Math.round(2 * (box.y + box.height))];
  const [first, last] = [topHalf >> 1, (bottomHalf - 1) >> 1];
  pane.fill(topHalf % 2 ? lower : full, edge, { x, y: first, width, height: 1 });
  pane.fill(bottomHalf % 2 ? upper : full, edge, { x, y: last, width, height: 1 });
  for (let y = first + 1; y < last; y++) {
    pane.fill(full, edge, { x, y, width, height: 1 });
    for (let column = Math.max(0, x + 1); column < Math.min(pane.width, x + width - 1); column++)
      pane.put(column, y, speckled(glyphs, column - x, y - first), body);
  }
}

export function writeRock(pane: Pane, terrain: Terrain, distance: number, stretch: number): void {
  const { glyphs, body, edge } = STONES[stretch % STONES.length];
  const [full, upper, lower] = edgeGlyphs(pane);
  const scrolled = Math.floor((distance * pane.width) / ARENA.width);

  /** It grows from the line `root` in the direction `step`, and ends on a half line. */
  function writeColumn(x: number, pixels: number, root: number, step: number): void {
    const halves = Math.round((2 * pixels * pane.height) / ARENA.height);
    const lines = Math.ceil(halves / 2);
    for (let line = 0; line < lines - 1; line++)
      pane.put(x, root + step * line, speckled(glyphs, x + scrolled, root + line), body);
    const half = step > 0 ? upper : lower;
    if (lines) pane.put(x, root + step * (lines - 1), halves % 2 ? half : full, edge);
  }

  for (let x = 0; x < pane.width; x++) {
    const { top, bottom } = gapAt(terrain, distance, ((x + 0.5) * ARENA.width) / pane.width);
    writeColumn(x, top, 0, 1);
    writeColumn(x, ARENA.height - bottom, pane.height - 1, -1);
  }
}
