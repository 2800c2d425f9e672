import type { Point, Size } from '../core/geometry';
import { range } from '../core/numbers';
import { glyphWidth } from '../text/width';
import type { Adapter } from '../video/adapters';
import { FULL_BLOCK } from '../video/blocks';
import { BLACK } from '../video/colour';
import { flatten } from '../video/flatten';
import { Frame, SPACE, WIDE_TAIL, type Cell } from '../video/frame';
import { createBlessedScreen } from './blessed';
import { Palette } from './palette';
import { Pen } from './pen';

/** What the terminal shows. `reduced` is `frame` as the adapter has made it, with the palette's ids for colours. */
interface Shown {
  frame: Frame;
  reduced: Frame;
  adapter: Adapter;
  palette: Palette;
  hadWide: boolean;
}

function differs(frame: Frame, other: Frame, index: number): boolean {
  return (
    frame.glyphs[index] !== other.glyphs[index] ||
    frame.fgs[index] !== other.fgs[index] ||
    frame.bgs[index] !== other.bgs[index] ||
    frame.flags[index] !== other.flags[index]
  );
}

function isShown({ glyphs, fgs, bgs, flags }: Frame, index: number, cell: Cell, fgId: number, bgId: number): boolean {
  return glyphs[index] === cell.glyph && fgs[index] === fgId && bgs[index] === bgId && flags[index] === cell.flags;
}

/** Centres frames in the window and turns them into the fewest escape sequences, through blessed's cell buffer. */
export class Painter {
  origin: Point = { x: 0, y: 0 };
  private readonly screen = createBlessedScreen();
  private readonly pen = new Pen();
  private readonly cell: Cell = { glyph: 0, fg: 0, bg: 0, flags: 0 };
  private shown?: Shown;
  private written?: Uint8Array;

  /** Makes the next frame paint every cell. */
  forget(): void {
    this.shown = undefined;
  }

  /** `written` gets a 1 for each cell that is written, which may be more than have changed. */
  paint(frame: Frame, adapter: Adapter, window: Size, written?: Uint8Array): string {
    this.written = written;
    flatten(frame);
    const last = this.shown;
    const fits = last?.adapter === adapter && last.frame.width === frame.width && last.frame.height === frame.height;
    const wipe = fits ? '' : this.restart(frame, adapter, window);
    const shown = this.shown!;
    const { hasWide } = frame;
    const width = Math.min(frame.width, window.width);
    // Cells are stored in the order in which blessed writes them, because each leaves the pen to the next.
    for (let y = 0; y < Math.min(frame.height, window.height); y++) {
      if (hasWide || shown.hadWide) this.storeWideLine(frame, y, width);
      else this.storeChanges(frame, y, width);
    }
    shown.frame.copy(frame);
    shown.hadWide = hasWide;
    const changes = wipe + this.screen.render();
    return changes && changes + this.pen.lift();
  }

  /** Returns what blanks the window around a frame that is smaller, which costs a slow link far less than cells would. */
  private restart({ width, height }: Size, adapter: Adapter, window: Size): string {
    const [frame, reduced] = [new Frame(width, height), new Frame(width, height)];
    const palette = new Palette(adapter.depth);
    // No cell is like these, so each is painted.
    frame.glyphs.fill(-1);
    reduced.glyphs.fill(-1);
    this.shown = { frame, reduced, adapter, palette, hadWide: false };
    this.origin = { x: Math.max(0, (window.width - width) >> 1), y: Math.max(0, (window.height - height) >> 1) };
    this.screen.reset(window);
    if (width >= window.width && height >= window.height) return '';
    return `${this.pen.change(undefined, palette.codesOf(BLACK), 0)}\x1b[H\x1b[J`;
  }

  private storeChanges(frame: Frame, y: number, width: number): void {
    const { glyphs, fgs, bgs, flags } = frame;
    const previous = this.shown!.frame;
    const start = y * frame.width;
    for (let index = start; index < start + width; index++) {
      if (!differs(frame, previous, index)) continue;
      const glyph = glyphs[index],
        fg = fgs[index],
        bg = bgs[index],
        style = flags[index];
      let end = index + 1;
      while (end < start + width && glyphs[end] === glyph && fgs[end] === fg && bgs[end] === bg && flags[end] === style)
        end++;
      this.store(frame, index - start, y, glyph, end - index);
      index = end - 1;
    }
  }

  /** blessed counts one column a cell, so a line with wide glyphs is written whole, and cut halves become spaces. */
  private storeWideLine(frame: Frame, y: number, width: number): void {
    const { glyphs } = frame;
    const { frame: previous, reduced } = this.shown!;
    const indices = range(y * frame.width, y * frame.width + width - 1);
    if (!indices.some((index) => differs(frame, previous, index))) return;
    indices.forEach((index, x) => {
      const isLoneTail = glyphs[index] === WIDE_TAIL && (x === 0 || glyphWidth(glyphs[index - 1]) < 2);
      const isLoneHead = glyphWidth(glyphs[index]) > 1 && glyphs[index + 1] !== WIDE_TAIL;
      reduced.glyphs[index] = -1;
      this.store(frame, x, y, isLoneTail || isLoneHead ? SPACE : glyphs[index]);
    });
  }

  /** `count` cells that are alike. */
  private store(frame: Frame, x: number, y: number, glyph: number, count = 1): void {
    const { cell } = this;
    const { adapter, palette, reduced } = this.shown!;
    const index = y * frame.width + x;
    cell.glyph = glyph;
    cell.fg = frame.fgs[index];
    cell.bg = frame.bgs[index];
    cell.flags = frame.flags[index];
    adapter.reduce(cell);
    // A space leaves no seams between lines in any font, and takes one byte.
    if (cell.glyph === FULL_BLOCK && cell.fg === cell.bg && adapter.look.colours !== 'mono') cell.glyph = SPACE;
    const fg = cell.glyph === SPACE && !cell.flags ? undefined : palette.codesOf(cell.fg);
    const bg = palette.codesOf(cell.bg);
    const fgId = fg?.id ?? -1,
      bgId = bg?.id ?? -1;
    const { glyphs, fgs, bgs, flags } = reduced;
    let first = index,
      last = index + count - 1;
    // Colours that differ in the frame may be one and the same on this terminal.
    while (first <= last && isShown(reduced, first, cell, fgId, bgId)) first++;
    if (first > last) return;
    while (last > first && isShown(reduced, last, cell, fgId, bgId)) last--;
    for (let at = first; at <= last; at++) {
      glyphs[at] = cell.glyph;
      fgs[at] = fgId;
      bgs[at] = bgId;
      flags[at] = cell.flags;
    }
    this.written?.fill(1, first, last + 1);
    const columns = last + 1 - first;
    const text = cell.glyph === WIDE_TAIL ? '' : String.fromCodePoint(cell.glyph).repeat(columns);
    this.screen.put(
      this.origin.x + x + first - index,
      this.origin.y + y,
      this.pen.change(fg, bg, cell.flags) + text,
      columns,
    );
  }
}
