import type { Point, Size } from '../core/geometry';
import { glyphWidth } from '../text/width';
import type { Adapter } from '../video/adapters';
import { FULL_BLOCK } from '../video/blocks';
import { BLACK } from '../video/colour';
import { Frame, SPACE, WIDE_TAIL, type Cell } from '../video/frame';
import { createBlessedScreen, type BlessedLine } from './blessed';
import { Palette } from './palette';
import { PaintedCell, Pen } from './pen';

/** Centres frames in the window and turns them into the fewest escape sequences, through blessed's cell buffer. */
export class Painter {
  origin: Point = { x: 0, y: 0 };
  private readonly screen = createBlessedScreen();
  private readonly pen = new Pen();
  private readonly cell: Cell = { glyph: 0, fg: 0, bg: 0, flags: 0 };
  private shown?: { frame: Frame; adapter: Adapter; palette: Palette; hadWide: boolean };

  /** Makes the next frame paint every cell. */
  forget(): void {
    this.shown = undefined;
  }

  paint(frame: Frame, adapter: Adapter, window: Size): string {
    const last = this.shown;
    const fits = last?.adapter === adapter && last.frame.width === frame.width && last.frame.height === frame.height;
    const wipe = fits ? '' : this.restart(frame, adapter, window);
    const shown = this.shown!;
    const hasWide = frame.glyphs.includes(WIDE_TAIL);
    for (let y = 0; y < frame.height; y++) {
      this.storeChanges(frame, shown.frame, y);
      if (hasWide || shown.hadWide) this.mendWideGlyphs(frame, y);
    }
    shown.frame.copy(frame);
    shown.hadWide = hasWide;
    const changes = wipe + this.screen.render();
    return changes && changes + this.pen.lift();
  }

  /** Returns what blanks the window around a frame that is smaller, which costs a slow link far less than cells would. */
  private restart({ width, height }: Size, adapter: Adapter, window: Size): string {
    const frame = new Frame(width, height);
    const palette = new Palette(adapter.depth);
    // No cell is like these, so each is painted.
    frame.glyphs.fill(-1);
    this.shown = { frame, adapter, palette, hadWide: false };
    this.origin = { x: Math.max(0, (window.width - width) >> 1), y: Math.max(0, (window.height - height) >> 1) };
    this.screen.reset(window);
    if (width >= window.width && height >= window.height) return '';
    return String(new PaintedCell(this.pen, '\x1b[H\x1b[J', undefined, palette.codesOf(BLACK), 0));
  }

  private storeChanges(frame: Frame, previous: Frame, y: number): void {
    const line = this.screen.lines[this.origin.y + y];
    if (!line) return;
    const { glyphs, fgs, bgs, flags } = frame;
    const { glyphs: oldGlyphs, fgs: oldFgs, bgs: oldBgs, flags: oldFlags } = previous;
    const width = Math.min(frame.width, line.length);
    for (let x = 0, index = y * frame.width; x < width; x++, index++) {
      const isSame =
        glyphs[index] === oldGlyphs[index] &&
        fgs[index] === oldFgs[index] &&
        bgs[index] === oldBgs[index] &&
        flags[index] === oldFlags[index];
      if (!isSame) this.store(line, x, frame, index, glyphs[index]);
    }
  }

  private store(line: BlessedLine, x: number, frame: Frame, index: number, glyph: number): void {
    const { cell } = this;
    const { adapter, palette } = this.shown!;
    cell.glyph = glyph;
    cell.fg = frame.fgs[index];
    cell.bg = frame.bgs[index];
    cell.flags = frame.flags[index];
    adapter.reduce(cell);
    // A space leaves no seams between lines in any font, and takes one byte.
    if (cell.glyph === FULL_BLOCK && cell.fg === cell.bg && adapter.colours !== 'mono') cell.glyph = SPACE;
    const text = cell.glyph === WIDE_TAIL ? '' : String.fromCodePoint(cell.glyph);
    const fg = cell.glyph === SPACE && !cell.flags ? undefined : palette.codesOf(cell.fg);
    const bg = palette.codesOf(cell.bg);
    const target = line[this.origin.x + x];
    const old = target[1] as PaintedCell;
    if (old.text === text && old.fg === fg && old.bg === bg && old.flags === cell.flags) return;
    target[1] = new PaintedCell(this.pen, text, fg, bg, cell.flags);
    line.dirty = true;
  }

  /** blessed counts one column a cell, so a line with wide glyphs is written whole, and cut halves become spaces. */
  private mendWideGlyphs(frame: Frame, y: number): void {
    const { glyphs, width } = frame;
    const line = this.screen.lines[this.origin.y + y];
    if (!line?.dirty) return;
    for (let x = 0; x < Math.min(width, line.length); x++) {
      const index = y * width + x;
      const isLoneTail = glyphs[index] === WIDE_TAIL && (x === 0 || glyphWidth(glyphs[index - 1]) < 2);
      const isLoneHead = glyphWidth(glyphs[index]) > 1 && glyphs[index + 1] !== WIDE_TAIL;
      this.store(line, x, frame, index, isLoneTail || isLoneHead ? SPACE : glyphs[index]);
      this.screen.olines[this.origin.y + y][this.origin.x + x][1] = '';
    }
  }
}
