import type { Point, Rect, Size } from '../core/geometry';
import { glyphWidth, textWidth } from '../text/width';
import { Canvas } from './canvas';
import { BLACK, CLEAR, GREY, type Colour } from './colour';
import { dotsIn } from './dots';
import { STANDARD_LOOK, type Look } from './look';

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

/** A picture, and the cell of its top left corner. */
export interface Layer extends Point {
  canvas: Canvas;
}

/** A text-mode screen with pictures among its text. What is drawn later lies on top. Drawing outside it does nothing. */
export class Frame implements Size {
  readonly glyphs: Int32Array;
  readonly fgs: Int32Array;
  readonly bgs: Int32Array;
  readonly flags: Uint8Array;
  /** From the lowest up. */
  readonly layers: Layer[] = [];
  /** By cell, how many layers lie beneath its glyph, and beneath its background. */
  readonly glyphDepths: Uint16Array;
  readonly bgDepths: Uint16Array;
  /** The frame that some of the layers were copied from. */
  backdrop?: Frame;
  /** A wide glyph has been written, though either half may have been covered since. */
  hasWide = false;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly look: Look = STANDARD_LOOK,
  ) {
    this.glyphs = new Int32Array(width * height);
    this.fgs = new Int32Array(width * height);
    this.bgs = new Int32Array(width * height);
    this.flags = new Uint8Array(width * height);
    this.glyphDepths = new Uint16Array(width * height);
    this.bgDepths = new Uint16Array(width * height);
    this.clear();
  }

  clear(bg: Colour = BLACK): void {
    this.glyphs.fill(SPACE);
    this.fgs.fill(GREY);
    this.bgs.fill(bg);
    this.flags.fill(0);
    this.hasWide = false;
    this.dropLayers();
  }

  dropLayers(): void {
    if (!this.layers.length) return;
    this.layers.length = 0;
    this.backdrop = undefined;
    this.glyphDepths.fill(0);
    this.bgDepths.fill(0);
  }

  /** A canvas that covers this many cells. */
  canvasFor(cells: Size, background?: Colour): Canvas {
    return new Canvas(dotsIn(cells), this.look.resolution, background);
  }

  /** The canvas is kept, not copied, so it must stay as it is until the frame has been shown. */
  addLayer(canvas: Canvas, x: number, y: number): void {
    this.layers.push({ canvas, x, y });
  }

  put(x: number, y: number, glyph: number, fg: Colour, bg: Colour = CLEAR, flags = 0): void {
    if (glyph === WIDE_TAIL) this.hasWide = true;
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const index = y * this.width + x;
    this.glyphs[index] = glyph;
    this.fgs[index] = fg;
    this.flags[index] = flags;
    this.glyphDepths[index] = this.layers.length;
    if (bg === CLEAR) return;
    this.bgs[index] = bg;
    this.bgDepths[index] = this.layers.length;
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
    const depth = this.layers.length;
    for (let row = Math.max(0, y); row < Math.min(this.height, y + height); row++) {
      const from = row * this.width + left,
        to = row * this.width + right;
      this.glyphs.fill(glyph.charCodeAt(0), from, to);
      this.fgs.fill(fg, from, to);
      this.flags.fill(flags, from, to);
      if (bg !== CLEAR) this.bgs.fill(bg, from, to);
      if (depth) this.glyphDepths.fill(depth, from, to);
      if (depth && bg !== CLEAR) this.bgDepths.fill(depth, from, to);
    }
  }

  /** Takes over the first lines of a frame of the same width, and its layers, from the line `top` on. */
  copy(source: Frame, top = 0, lines = source.height): void {
    const [start, length] = [top * this.width, lines * this.width];
    const beneath = this.layers.length;
    this.glyphs.set(source.glyphs.subarray(0, length), start);
    this.fgs.set(source.fgs.subarray(0, length), start);
    this.bgs.set(source.bgs.subarray(0, length), start);
    this.flags.set(source.flags.subarray(0, length), start);
    this.hasWide ||= source.hasWide;
    if (!beneath && !source.layers.length) return;
    for (let index = 0; index < length; index++) {
      this.glyphDepths[start + index] = beneath + source.glyphDepths[index];
      this.bgDepths[start + index] = beneath + source.bgDepths[index];
    }
    for (const { canvas, x, y } of source.layers) this.addLayer(canvas, x, top + y);
    if (source.layers.length) this.backdrop = source;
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
