import { FULL_BLOCK, quartersOf } from './blocks';
import { SPACE, type Cell } from './frame';

const LOOK_ALIKES: Record<string, string> = {
  '-': '─╌',
  '=': '═≡',
  '|': '│║',
  '+': '╰╯┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╟╢♦',
  '.': '·∙',
  ':': '░',
  '%': '▒',
  '#': '▓■',
  '<': '←◄«',
  '>': '→►»',
  '^': '↑▲⌂',
  v: '↓▼',
  o: '○°□▪',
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

/** Replaces drawing glyphs. Letters such as ö belong to someone's text and stay. */
export function toAscii(cell: Cell, inkCannotBeBackground: boolean): void {
  const quarters = quartersOf(cell.glyph);
  if (cell.glyph === FULL_BLOCK && !inkCannotBeBackground) {
    cell.glyph = SPACE;
    cell.bg = cell.fg;
  } else if (quarters >= 0) {
    cell.glyph = BLOCKS.charCodeAt(quarters);
    if (cell.fg === cell.bg) cell.bg = 0;
  } else cell.glyph = REPLACEMENTS.get(cell.glyph) ?? cell.glyph;
}
