import { range } from '../../../../core/numbers';
import { scramble } from '../../../../core/random';
import { attribute } from '../../../../video/attributes';
import { BLACK, BROWN, type Colour } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import { DOMES } from './domes';

/** The colours of the town at one time of the night or of the year. */
export interface Palette {
  stone: Colour;
  domes: Colour[];
}

/** From the window's edge inwards: how much larger each dome is than the smallest, and its share of the height. */
const TOWERS = [
  [2, 0.74],
  [0, 0.3],
  [1, 0.36],
  [0, 0.3],
  [1, 0.58],
  [0, 0.4],
];
/** Swirls, ribs and scales: in shades, in faint shades for mono, and in ASCII. Each row is shifted by `slant`. */
const PATTERNS = [
  { shades: '▓▒░▒', faint: '░░▒▒', plain: '// ', slant: 1 },
  { shades: '▒▒░', faint: '░', plain: ': ', slant: 0 },
  { shades: '▒▒▓▒', faint: '▒░░░', plain: '^ ', slant: 3 },
];
/** By the size of the dome. */
const SHAFT_WIDTHS = [3, 5, 7, 11];
const TALL_PANE = 34;

/** For a column, the first line below all that will be drawn in front of the town. */
export type Ceiling = (x: number) => number;

const wallLines = (pane: Pane): number => (pane.height < TALL_PANE ? 2 : 3);
const isOutlined = (pane: Pane): boolean => pane.isMono || pane.isPlain;

function drawDome(pane: Pane, rows: string[], left: number, top: number, colour: Colour, variant: number): void {
  const { shades, faint, plain, slant } = PATTERNS[variant % PATTERNS.length];
  const shading = isOutlined(pane) ? faint : shades;
  const pattern = pane.look.charset === 'ascii' ? plain : shading;
  const style = attribute(colour, BLACK);
  rows.forEach((row, y) =>
    [...row].forEach((glyph, x) => {
      const shown = glyph === '#' ? pattern[(x + slant * y) % pattern.length] : glyph;
      if (glyph !== ' ') pane.put(left + x, top + y, shown, style);
    }),
  );
}

/** Storeys with a cornice and a row of windows, some of which are lit. */
function drawShaft(pane: Pane, left: number, top: number, width: number, stone: Colour): void {
  const face = isOutlined(pane) ? attribute(stone, BLACK) : attribute(BLACK, stone);
  const lit = attribute(BROWN, face.colour.bg);
  for (let y = top; y < pane.height; y++) {
    const storey = (y - top) % 4;
    const [first, middle, last] = storey ? '│ │' : '╞═╡';
    pane.text(left, y, first + middle.repeat(width - 2) + last, face);
    if (storey !== 1 && storey !== 2) continue;
    for (let x = left + 1; x < left + width - 1; x += 2) {
      const isLit = scramble(x, y - storey) % 3 === 0;
      if (storey === 1) pane.put(x, y, '∩', face);
      else if (isLit) pane.put(x, y, pane.isPlain ? '.' : '■', lit);
    }
  }
}

function drawTownWall(pane: Pane, stone: Colour): void {
  const rows = isOutlined(pane) ? ['┌─┐ ', '┘ └─', '─┬──'] : ['▄ ▄ ', '▒▒▒▒', '░░░░'];
  const plainRows = [' _  ', '| |_', '_:__'];
  const style = attribute(stone, BLACK);
  (pane.look.charset === 'ascii' ? plainRows : rows).forEach((row, line) =>
    pane.text(0, pane.height - wallLines(pane) + line, row.repeat(Math.ceil(pane.width / row.length)), style),
  );
}

/** Draws a tower `inset` columns from an edge, made smaller and lower until its dome shows whole. Returns its width. */
function drawTower(
  pane: Pane,
  palette: Palette,
  ceiling: Ceiling,
  tower: number,
  inset: number,
  isRight: boolean,
): number {
  const [larger, share] = TOWERS[tower % TOWERS.length];
  const variant = tower + (isRight ? 0 : 2);
  for (let size = larger + Number(pane.height >= TALL_PANE); size >= 0; size--) {
    const rows = isOutlined(pane) ? DOMES[size].outlined : DOMES[size].solid;
    const width = rows[0].length;
    const left = isRight ? pane.width - inset - width : inset;
    const lowest = pane.height - wallLines(pane) - rows.length - Math.min(size, 2);
    const wanted = Math.min(lowest - 1, Math.round((1 - share) * pane.height));
    const top = Math.max(wanted, ...range(left, left + width - 1).map(ceiling));
    if (top > lowest) continue;
    const shaft = SHAFT_WIDTHS[size];
    drawShaft(pane, left + (width - shaft) / 2, top + rows.length, shaft, palette.stone);
    drawDome(pane, rows, left, top, palette.domes[variant % palette.domes.length], variant);
    return width;
  }
  return 0;
}

export function drawSkyline(pane: Pane, palette: Palette, ceiling: Ceiling): void {
  for (const isRight of [false, true]) {
    for (let tower = 0, inset = 1; inset < pane.width / 2 - 9; inset++) {
      const width = drawTower(pane, palette, ceiling, tower, inset, isRight);
      if (width) tower++;
      inset += width;
    }
  }
  drawTownWall(pane, palette.stone);
}
