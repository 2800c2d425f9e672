import { FULL_BLOCK, QUADRANTS, isShade, quartersOf } from './blocks';
import { glyphFitter, type Charset } from './charsets';
import { BLACK, BROWN, CYAN, DARK_GREY, GREY, distance, glows, nearest, rgb, type Colour } from './colour';
import { SPACE, UNDERLINE, WIDE_TAIL, type Cell } from './frame';
import { HALF_BLOCK_RESOLUTION, PIXEL_RESOLUTION, QUADRANT_RESOLUTION, hasHalfBlocks, type Look } from './look';

export const ADAPTER_NAMES = ['vga', 'mcga', 'ega', 'cga', 'cga-snow', 'mda', 'hgc'] as const;
export type AdapterName = (typeof ADAPTER_NAMES)[number];

export const COLOUR_DEPTHS = ['24-bit', '256', '16', 'none'] as const;
export type ColourDepth = (typeof COLOUR_DEPTHS)[number];

/** Flags that only adapters set, for terminals without colours. */
export const BOLD = 4,
  REVERSE = 8;

/** An emulated graphics card, within what the terminal can show. */
export interface Adapter {
  depth: ColourDepth;
  look: Look;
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
  isCalm?: boolean;
  /** The terminal is to be sent images, if this card has them. */
  hasImages?: boolean;
  environment?: Record<string, string | undefined>;
}

const PHOSPHORS: Partial<Record<AdapterName, Colour[]>> = {
  mda: [rgb(0x00bb00), rgb(0x55ff55)],
  hgc: [rgb(0xc87800), rgb(0xffd040)],
};

function isOldCard(name: AdapterName): boolean {
  return name !== 'vga' && name !== 'mcga';
}

function isLinuxConsole({ environment }: VideoMode): boolean {
  return /^linux(-|$)/.test(environment?.TERM ?? '');
}

function charsetOf(mode: VideoMode): Charset {
  if (mode.ascii) return 'ascii';
  if (isLinuxConsole(mode)) return 'console';
  return isOldCard(mode.name) ? 'cp437' : 'unicode';
}

function lookOf(mode: VideoMode): Look {
  const { name, depth, isCalm = false } = mode;
  const charset = charsetOf(mode);
  const isMono = name in PHOSPHORS || depth === 'none';
  if (isMono || charset !== 'unicode')
    return { kind: 'text', colours: isMono ? 'mono' : 'sixteen', charset, resolution: HALF_BLOCK_RESOLUTION, isCalm };
  if (mode.hasImages && depth !== '16')
    return { kind: 'pixels', colours: 'rgb', charset, resolution: PIXEL_RESOLUTION, isCalm };
  const colours = depth === '16' ? 'sixteen' : 'rgb';
  return { kind: 'blocks', colours, charset, resolution: QUADRANT_RESOLUTION, isCalm };
}

export function mayHavePixels(mode: VideoMode): boolean {
  return lookOf({ ...mode, hasImages: true }).kind === 'pixels';
}

export function createAdapter(mode: VideoMode): Adapter {
  const { name, depth, environment = {} } = mode;
  const look = lookOf(mode);
  const isMono = look.colours === 'mono';
  const hardBlink = name === 'ega' && environment.BLINKSWITCH?.toUpperCase() === 'HARD';
  const hasDarkBackgrounds = name.startsWith('cga') || hardBlink || isLinuxConsole(mode);
  const phosphor = depth === 'none' ? undefined : PHOSPHORS[name];
  const fitGlyph = glyphFitter(look.charset);
  return {
    depth,
    look,
    snow: name === 'cga-snow' && environment.CHECKSNOW?.toUpperCase() !== 'TRUE' && !look.isCalm,
    hardBlink,
    reduce(cell) {
      if (look.colours === 'rgb') return;
      cell.fg = nearest(cell.fg);
      cell.bg = nearest(cell.bg);
      if (look.kind === 'blocks') return;
      if (!isMono && !hasHalfBlocks(look)) toWholeBlock(cell);
      if (isMono) toMonochrome(cell);
      else cell.flags &= ~UNDERLINE;
      if (phosphor) toPhosphor(cell, phosphor);
      else if (!isMono && hasDarkBackgrounds) toDarkBackground(cell);
      // A card has no wide characters, so what stands in for one leaves its second cell empty.
      cell.glyph = cell.glyph === WIDE_TAIL && look.charset === 'cp437' ? SPACE : fitGlyph(cell.glyph);
    },
  };
}

/** A letter is too faint for half a cell of a picture, so the brighter colour takes all of it, as a background if it can. */
function toWholeBlock(cell: Cell): void {
  if (quartersOf(cell.glyph) <= 0) return;
  const isInkBrighter = distance(cell.fg, BLACK) >= distance(cell.bg, BLACK);
  const colour = cell.glyph === FULL_BLOCK || isInkBrighter ? cell.fg : cell.bg;
  cell.glyph = colour > GREY ? FULL_BLOCK : SPACE;
  cell.fg = colour;
  cell.bg = colour & 7;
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

function toMonochrome(cell: Cell): void {
  const { glyph, fg, bg } = cell;
  const quarters = quartersOf(glyph);
  if (quarters >= 0) {
    const lit = (glows(fg) ? quarters : 0) | (glows(bg) ? 15 - quarters : 0);
    cell.glyph = QUADRANTS[lit];
    if (fg > DARK_GREY || (bg > DARK_GREY && glyph !== FULL_BLOCK)) cell.flags |= BOLD;
  } else if (isShade(glyph) && !glows(fg) && !glows(bg)) cell.glyph = SPACE;
  else if (bg === CYAN || bg === BROWN || bg === GREY || bg > DARK_GREY)
    cell.flags = (cell.flags & ~UNDERLINE) | REVERSE;
  else if (fg > DARK_GREY) cell.flags |= BOLD;
}

function toPhosphor(cell: Cell, [normal, bright]: Colour[]): void {
  const lit = cell.flags & BOLD ? bright : normal;
  cell.fg = cell.flags & REVERSE ? BLACK : lit;
  cell.bg = cell.flags & REVERSE ? lit : BLACK;
  cell.flags &= ~(BOLD | REVERSE);
}
