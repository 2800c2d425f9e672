import { quartersOf } from './blocks';
import { BLACK, distance, type Colour } from './colour';
import { SPACE, type Cell } from './frame';

const LOOK_ALIKES: Record<string, string> = {
  '-': '─╌',
  '=': '═≡',
  '|': '│║',
  '+': '╰╯┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╟╢♦',
  '.': '·∙□',
  ':': '░',
  '%': '▒',
  '#': '▓■',
  '<': '←◄«',
  '>': '→►»',
  '^': '↑▲⌂',
  v: '↓▼',
  o: '○°▪',
  O: '●◘◙☺☻',
  '*': '♥☼•',
  '~': '≈',
  x: '×',
  d: '♪',
};
const REPLACEMENTS = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([ascii, glyphs]) =>
    [...glyphs].map((glyph) => [glyph.charCodeAt(0), ascii.charCodeAt(0)] as const),
  ),
);

/** By filled quarters, as in QUADRANTS. */
const BLOCKS = ' `\'",[/F.\\]7oLJ#';

/** A letter is too faint for half a cell of a sprite, so the brighter colour takes all of it. */
function solidColourOf({ fg, bg }: Cell, quarters: number): Colour | undefined {
  const inked = quarters.toString(2).replaceAll('0', '').length;
  if (inked !== 2) return inked > 2 ? fg : undefined;
  return distance(fg, BLACK) > distance(bg, BLACK) ? fg : bg;
}

/** Replaces drawing glyphs. Letters such as ö belong to someone's text and stay. */
export function toAscii(cell: Cell, inkCannotBeBackground: boolean): void {
  const quarters = quartersOf(cell.glyph);
  const solid = quarters >= 0 && !inkCannotBeBackground ? solidColourOf(cell, quarters) : undefined;
  if (solid !== undefined) {
    cell.glyph = SPACE;
    cell.bg = solid;
  } else if (quarters >= 0) {
    cell.glyph = BLOCKS.charCodeAt(quarters);
    if (cell.fg === cell.bg) cell.bg = 0;
  } else cell.glyph = REPLACEMENTS.get(cell.glyph) ?? cell.glyph;
}
