import type { Point, Size } from '../core/geometry';
import { glyphWidth } from '../text/width';
import { BOLD, REVERSE, type Adapter } from '../video/adapters';
import { FULL_BLOCK } from '../video/blocks';
import { BLACK, GREY } from '../video/colour';
import { BLINK, Frame, SPACE, UNDERLINE, WIDE_TAIL, type Cell } from '../video/frame';
import { createBlessedScreen } from './blessed';
import { DEFAULT_SLOT, Palette } from './palette';

/** Centres frames in the window and turns them into the fewest escape sequences, through blessed's cell buffer. */
export class Painter {
  origin: Point = { x: 0, y: 0 };
  private readonly screen = createBlessedScreen();
  private readonly cell: Cell = { glyph: 0, fg: 0, bg: 0, flags: 0 };
  private shown?: { frame: Frame; adapter: Adapter; palette: Palette; hadWide: boolean };

  /** Makes the next frame paint every cell. */
  forget(): void {
    this.shown = undefined;
  }

  paint(frame: Frame, adapter: Adapter, window: Size): string {
    const last = this.shown;
    const hasWide = frame.glyphs.includes(WIDE_TAIL);
    const fits = last?.adapter === adapter && last.frame.width === frame.width && last.frame.height === frame.height;
    if (!fits || last.palette.exhausted) this.restart(frame, adapter, window);
    const { frame: previous, palette, hadWide } = this.shown!;
    const { glyphs, fgs, bgs, flags, width } = frame;
    const { glyphs: oldGlyphs, fgs: oldFgs, bgs: oldBgs, flags: oldFlags } = previous;
    for (let y = 0, index = 0; y < frame.height; y++) {
      for (let x = 0; x < width; x++, index++) {
        const same =
          glyphs[index] === oldGlyphs[index] &&
          fgs[index] === oldFgs[index] &&
          bgs[index] === oldBgs[index] &&
          flags[index] === oldFlags[index];
        if (!same)
          this.store(this.origin.x + x, this.origin.y + y, glyphs[index], fgs[index], bgs[index], flags[index]);
      }
      if (hasWide || hadWide) this.mendWideGlyphs(frame, y);
    }
    previous.copy(frame);
    this.shown!.hadWide = hasWide;
    return this.screen.render(palette);
  }

  private restart({ width, height }: Size, adapter: Adapter, window: Size): void {
    this.shown = { frame: new Frame(width, height), adapter, palette: new Palette(adapter.depth), hadWide: false };
    this.origin = { x: Math.max(0, (window.width - width) >> 1), y: Math.max(0, (window.height - height) >> 1) };
    this.screen.reset(window);
    this.store(0, 0, SPACE, GREY, BLACK, 0);
    const [blank] = this.screen.lines[0][0];
    this.screen.lines.forEach((line, y) => {
      line.dirty = true;
      for (let x = 0; x < line.length; x++) {
        line[x][0] = blank;
        this.screen.olines[y][x][0] = -1;
      }
    });
  }

  private store(x: number, y: number, glyph: number, fg: number, bg: number, flags: number): void {
    const line = this.screen.lines[y];
    if (!line || x >= line.length) return;
    const { cell } = this;
    const { adapter, palette } = this.shown!;
    cell.glyph = glyph;
    cell.fg = fg;
    cell.bg = bg;
    cell.flags = flags;
    adapter.reduce(cell);
    // A space leaves no seams between lines in any font, and takes one byte.
    if (cell.glyph === FULL_BLOCK && cell.fg === cell.bg && adapter.colours !== 'mono') cell.glyph = SPACE;
    const style =
      (cell.flags & BOLD ? 1 : 0) |
      (cell.flags & UNDERLINE ? 2 : 0) |
      (cell.flags & BLINK ? 4 : 0) |
      (cell.flags & REVERSE ? 8 : 0);
    const paper = palette.slotOf(cell.bg);
    // A space shows no ink, so it takes that of the cell before it, which saves a change of colours.
    const before = x ? line[x - 1][0] : 0;
    const spareInk = (before & 0x1ff) === paper ? (before >> 9) & 0x1ff : DEFAULT_SLOT;
    const ink = cell.glyph === SPACE && !style ? spareInk : palette.slotOf(cell.fg);
    line[x][0] = (style << 18) | (ink << 9) | paper;
    line[x][1] = cell.glyph === WIDE_TAIL ? '' : String.fromCodePoint(cell.glyph);
    line.dirty = true;
  }

  /** blessed counts one column a cell, so a line with wide glyphs is written whole, and cut halves become spaces. */
  private mendWideGlyphs({ glyphs, width }: Frame, y: number): void {
    const line = this.screen.lines[this.origin.y + y];
    if (!line?.dirty) return;
    for (let x = 0; x < Math.min(width, line.length); x++) {
      const index = y * width + x;
      const isLoneTail = glyphs[index] === WIDE_TAIL && (x === 0 || glyphWidth(glyphs[index - 1]) < 2);
      const isLoneHead = glyphWidth(glyphs[index]) > 1 && glyphs[index + 1] !== WIDE_TAIL;
      const cell = line[this.origin.x + x];
      if (isLoneTail || isLoneHead) cell[1] = ' ';
      else if (glyphs[index] === WIDE_TAIL) cell[1] = '';
      else if (glyphWidth(glyphs[index]) > 1) cell[1] = String.fromCodePoint(glyphs[index]);
      this.screen.olines[this.origin.y + y][this.origin.x + x][0] = -1;
    }
  }
}
