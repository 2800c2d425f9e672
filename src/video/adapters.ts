import type { Size } from '../core/geometry';
import { toAscii } from './ascii';
import { FULL_BLOCK, QUADRANTS, isShade, quartersOf } from './blocks';
import { BLACK, BLUE, BROWN, CYAN, DARK_GREY, GREY, nearest, rgb, type Colour } from './colour';
import { QUADRANT_RESOLUTION, SPACE, type Cell } from './frame';

export const ADAPTER_NAMES = ['vga', 'mcga', 'ega', 'cga', 'cga-snow', 'mda', 'hgc'] as const;
export type AdapterName = (typeof ADAPTER_NAMES)[number];

export const COLOUR_DEPTHS = ['24-bit', '256', '16', 'none'] as const;
export type ColourDepth = (typeof COLOUR_DEPTHS)[number];

/** Flags that only adapters set, for terminals without colours. */
export const BOLD = 4,
  REVERSE = 8;

/** What a view may count on: any colour, the 16 of text mode, or lit and unlit. */
export type ColourMode = 'rgb' | 'sixteen' | 'mono';

/** An emulated graphics card, within what the terminal can show. */
export interface Adapter {
  depth: ColourDepth;
  colours: ColourMode;
  /** The size of a cell in pixels. */
  resolution: Size;
  snow: boolean;
  /** Blinking is left to the terminal. */
  hardBlink: boolean;
  /** Changes a cell into one that this adapter can show. */
  reduce(cell: Cell): void;
}

/** What an adapter is made from. */
export interface VideoMode {
  name: AdapterName;
  depth: ColourDepth;
  ascii?: boolean;
  environment?: Record<string, string | undefined>;
}

const PHOSPHORS = { mda: [rgb(0x00bb00), rgb(0x55ff55)], hgc: [rgb(0xc87800), rgb(0xffd040)] };

export function createAdapter({ name, depth, ascii, environment = {} }: VideoMode): Adapter {
  const mono = name === 'mda' || name === 'hgc' || depth === 'none';
  const cga = name === 'cga' || name === 'cga-snow';
  const sixteen = cga || name === 'ega' || depth === '16';
  const inColour = sixteen ? 'sixteen' : 'rgb';
  return {
    depth,
    colours: mono ? 'mono' : inColour,
    resolution: QUADRANT_RESOLUTION,
    snow: name === 'cga-snow' && environment.CHECKSNOW?.toUpperCase() !== 'TRUE',
    hardBlink: name === 'ega' && environment.BLINKSWITCH?.toUpperCase() === 'HARD',
    reduce(cell) {
      if (mono || sixteen) {
        cell.fg = nearest(cell.fg);
        cell.bg = nearest(cell.bg);
      }
      if (mono) toMonochrome(cell);
      if (ascii) toAscii(cell, mono || (cga && cell.fg > GREY));
      if (mono && depth !== 'none') toPhosphor(cell, PHOSPHORS[name as 'mda' | 'hgc']);
      else if (cga && !mono) toDarkBackground(cell);
    },
  };
}

/** On a CGA the top attribute bit blinks, so a background cannot be bright. A block can often be turned inside out. */
function toDarkBackground(cell: Cell): void {
  if (cell.bg < 8) return;
  // A space must dim with the letters around it.
  const quarters = cell.glyph === SPACE ? -1 : quartersOf(cell.glyph);
  if (quarters >= 0 && cell.fg < 8) {
    cell.glyph = QUADRANTS[15 - quarters];
    [cell.fg, cell.bg] = [cell.bg, cell.fg];
  }
  cell.bg &= 7;
  if (cell.fg === cell.bg && quarters < 0) cell.fg |= 8;
}

/** Whether a pixel of this colour glows on a monochrome screen. */
export function glows(colour: Colour): boolean {
  return colour !== BLACK && colour !== BLUE && colour !== DARK_GREY;
}

function toMonochrome(cell: Cell): void {
  const { glyph, fg, bg } = cell;
  const quarters = quartersOf(glyph);
  if (quarters >= 0) {
    const lit = (glows(fg) ? quarters : 0) | (glows(bg) ? 15 - quarters : 0);
    cell.glyph = QUADRANTS[lit];
    if (fg > DARK_GREY || (bg > DARK_GREY && glyph !== FULL_BLOCK)) cell.flags |= BOLD;
  } else if (isShade(glyph)) {
    if (!glows(fg) && !glows(bg)) cell.glyph = SPACE;
  } else if (bg === CYAN || bg === BROWN || bg === GREY || bg > DARK_GREY) cell.flags |= REVERSE;
  else if (fg > DARK_GREY) cell.flags |= BOLD;
}

function toPhosphor(cell: Cell, [normal, bright]: Colour[]): void {
  const lit = cell.flags & BOLD ? bright : normal;
  cell.fg = cell.flags & REVERSE ? BLACK : lit;
  cell.bg = cell.flags & REVERSE ? lit : BLACK;
  cell.flags &= ~(BOLD | REVERSE);
}
