// Where a row is only two lines high, characters show more of a face than pixels could: pupils, a mouth and teeth.

import { contains, type Point, type Rect } from '../../../core/geometry';
import { BLACK, BLUE, BROWN, GREEN, GREY, LIGHT_CYAN, RED, WHITE, YELLOW, type Colour } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { ink, type Ink } from '../../../video/ink';

/** Without `bg`, the ground shows. */
interface Pen {
  fg: Ink;
  bg?: Ink;
}

/** Each line has its characters, and for each of them the letter of a pen. A space has none, and is see-through. */
export type Portrait = [glyphs: string, pens: string][];

/** `x` and `y` are the cell of its corner on the canvas. */
export interface PortraitMark extends Point {
  portrait: Portrait;
}

const plain = (colour: Colour): Ink => ({ rgb: colour, sixteen: colour, mono: colour });
const FUR = ink(0x9c7050, BROWN);
const HIDE = ink(0x389048, GREEN);

const PENS: Record<string, Pen> = {
  f: { fg: FUR },
  F: { fg: plain(BLACK), bg: FUR },
  h: { fg: HIDE },
  e: { fg: plain(BLACK), bg: plain(YELLOW) },
  t: { fg: plain(WHITE), bg: ink(0xc01818, RED) },
  s: { fg: plain(WHITE), bg: plain(BLUE) },
  w: { fg: plain(WHITE) },
  g: { fg: plain(LIGHT_CYAN) },
  l: { fg: plain(GREY) },
};

export const OTTER_PORTRAIT: Portrait = [
  ['▜••▛', 'fFFf'],
  ['≡▼▼≡', 'wttw'],
];

/** Two beats of its wings. */
export const FLY_PORTRAITS: Portrait[] = [
  [
    ['▜▙"▟▛', 'ggwgg'],
    [' /≡\\ ', ' lel '],
  ],
  [
    ['▄▄"▄▄', 'ggwgg'],
    [' /≡\\ ', ' lel '],
  ],
];

export const LURKER_PORTRAITS: Record<'warning' | 'deadly', Portrait> = {
  warning: [
    [' ▄   ▄ ', ' h   h '],
    ['▟•▄▄▄•▙', 'hehhheh'],
  ],
  deadly: [
    ['•▼▼▼▼▼•', 'ettttte'],
    ['▜▲▲▲▲▲▛', 'httttth'],
  ],
};

/** So small a lily pad is hard to tell from the bank, so a free home says what it is. */
export function signPortrait(word: string): Portrait {
  return [[word, 's'.repeat(word.length)]];
}

export function drawPortrait(frame: Frame, area: Rect, { x, y, portrait }: PortraitMark): void {
  const { colours } = frame.look;
  portrait.forEach(([glyphs, pens], line) => {
    for (let column = 0; column < glyphs.length; column++) {
      const cell = { x: area.x + x + column, y: area.y + y + line };
      const pen = PENS[pens[column]];
      if (pen && contains(area, cell))
        frame.text(cell.x, cell.y, glyphs[column], { fg: pen.fg[colours], bg: pen.bg?.[colours] });
    }
  });
}
