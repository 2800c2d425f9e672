import type { Rect, Size } from '../core/geometry';
import { glyphWidth, textWidth } from '../text/width';
import { BLACK, CLEAR, GREY, type Colour } from './colour';

export const BLINK = 1,
  UNDERLINE = 2;
export const SPACE = 32;
/** The glyph of a cell that the wide character to its left reaches into. */
export const WIDE_TAIL = 0;

export const STANDARD_SIZE: Size = { width: 80, height: 24 };

export interface Style {
  fg: Colour;
  bg?: Colour;
  flags?: number;
}

/** A text-mode screen. Drawing outside it does nothing. */
export class Frame implements Size {
  readonly glyphs: Int32Array;
  readonly fgs: Int32Array;
  readonly bgs: Int32Array;
  readonly flags: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.glyphs = new Int32Array(width * height);
    this.fgs = new Int32Array(width * height);
    this.bgs = new Int32Array(width * height);
    this.flags = new Uint8Array(width * height);
    this.clear();
  }

  clear(bg: Colour = BLACK): void {
    this.glyphs.fill(SPACE);
    this.fgs.fill(GREY);
    this.bgs.fill(bg);
    this.flags.fill(0);
  }

  put(x: number, y: number, glyph: number, fg: Colour, bg: Colour = CLEAR, flags = 0): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const index = y * this.width + x;
    this.glyphs[index] = glyph;
    this.fgs[index] = fg;
    if (bg !== CLEAR) this.bgs[index] = bg;
    this.flags[index] = flags;
  }

  /** Returns the column after the text. Control characters are left out, so any text is safe to draw. */
  text(x: number, y: number, text: string, { fg, bg, flags }: Style): number {
    for (let index = 0; index < text.length; index++) {
      const code = text.codePointAt(index)!;
      if (code > 0xffff) index++;
      const isControl =
        code < SPACE || (code >= 0x7f && code < 0xa0) || (code >= 0x200b && code <= 0x206f && !isPunctuation(code));
      const width = isControl ? 0 : glyphWidth(code);
      if (width > 0) this.put(x++, y, code, fg, bg, flags);
      if (width > 1) this.put(x++, y, WIDE_TAIL, fg, bg, flags);
    }
    return x;
  }

  centred(y: number, text: string, style: Style, middle = this.width / 2): void {
    this.text(Math.floor(middle - textWidth(text) / 2), y, text, style);
  }

  fill({ x, y, width, height }: Rect, glyph: string, { fg, bg = CLEAR, flags = 0 }: Style): void {
    const left = Math.max(0, x),
      right = Math.min(this.width, x + width);
    if (right <= left) return;
    for (let row = Math.max(0, y); row < Math.min(this.height, y + height); row++) {
      const from = row * this.width + left,
        to = row * this.width + right;
      this.glyphs.fill(glyph.charCodeAt(0), from, to);
      this.fgs.fill(fg, from, to);
      if (bg !== CLEAR) this.bgs.fill(bg, from, to);
      this.flags.fill(flags, from, to);
    }
  }

  /** A new frame with all but the last line, which is the key bar's. */
  aboveKeyBar(): Frame {
    const part = new Frame(this.width, this.height - 1);
    for (const plane of ['glyphs', 'fgs', 'bgs', 'flags'] as const)
      part[plane].set(this[plane].subarray(0, -this.width));
    return part;
  }

  /** Takes over a frame of the same width, from the line `top` on. */
  copy(source: Frame, top = 0): void {
    const start = top * this.width;
    this.glyphs.set(source.glyphs, start);
    this.fgs.set(source.fgs, start);
    this.bgs.set(source.bgs, start);
    this.flags.set(source.flags, start);
  }
}

/** Dashes and quotes share their Unicode block with invisible marks that steer the text's direction. */
function isPunctuation(code: number): boolean {
  return (code >= 0x2010 && code <= 0x2027) || (code >= 0x2030 && code <= 0x205e);
}

/** One position of the screen. */
export interface Cell {
  glyph: number;
  fg: Colour;
  bg: Colour;
  flags: number;
}
