import type { Point, Rect } from '../../../core/geometry';
import { shortened } from '../../../text/width';
import { drawBox } from '../../../video/boxes';
import { BLACK, BLUE, LIGHT_CYAN, WHITE, YELLOW, type Colour } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { Headline } from '../../../video/headline';
import { Pane } from '../../../video/pane';
import type { ViewContext } from '../../view';
import type { WellLayout } from './layout';
import { boxSize, squaresOf, type Kind } from '../rules/pieces';
import { SquarePainter } from './squares';
import { SquareWriter } from './text/squares';

/** A line of a table. Without a value, it is a heading. */
export type Row = [label: string, value?: string, colour?: Colour];

/** A box that a picture in pixels frames and fills by itself. Without `pieces`, it is a table. */
export interface Box extends Rect {
  pieces?: (Kind | undefined)[];
  seat?: number;
}

export interface PanelContext extends ViewContext {
  /** With this, only words are drawn, and the boxes are noted here. */
  boxes?: Box[];
  /** The keys that steer a piece are left out. */
  hidesKeys?: boolean;
}

/** For the value in a table of this width. */
export function roomBeside(label: string, width: number): number {
  return Math.max(0, width - 5 - label.length);
}

/** A piece as it lies in a box. */
export function previewSquares(kind: Kind): Point[] {
  return squaresOf({ kind, turns: 0, x: 0, y: kind === 'I' ? -1 : 0 });
}

/** Stacks boxes in the column on one side of the well. */
export class Column {
  previewSize: number;
  private y: number;

  constructor(
    private readonly frame: Frame,
    private readonly area: Rect,
    private readonly layout: WellLayout,
    private readonly context: PanelContext,
    /** In Duplix, the side whose colours its pieces have. */
    private readonly seat?: number,
  ) {
    this.y = area.y;
    this.previewSize = layout.previewSize;
  }

  /** A box that does not fit is left out. */
  table(title: string, rows: Row[], spacing = 1, headline?: string): void {
    if (!rows.length && !title) return;
    const { frame, area } = this;
    const digits =
      headline === undefined ? undefined : new Headline(headline, { width: area.width - 4, height: 4 }, frame.look);
    // In pixels, a table without a title shares its top line with the box above.
    const y = this.y - Number(Boolean(this.context.boxes) && !title && this.y > area.y);
    const top = y + 1 + (digits ? digits.size.height + 1 : 0);
    const box = { ...area, y, height: top - y + spacing * (rows.length - 1) + 2 };
    if (box.y + box.height > area.y + area.height) return;
    // In text, blue is the colour of the town behind it.
    this.enclose(box, title, frame.look.kind === 'text' ? BLACK : BLUE);
    digits?.draw(frame, area.x + area.width / 2, y + 2);
    rows.forEach(([label, value, colour = WHITE], row) => {
      const shown = shortened(value ?? '', roomBeside(label, area.width));
      frame.text(area.x + 2, top + spacing * row, label, { fg: value ? LIGHT_CYAN : YELLOW });
      frame.text(area.x + area.width - 2 - shown.length, top + spacing * row, shown, { fg: colour });
    });
    this.moveBelow(box);
  }

  /** `half` is 0 or 1 for a box of half the width. Returns the box, and stays above it. */
  pieces(title: string, kinds: (Kind | undefined)[], half?: number, isPlain = false): Rect {
    const { frame, area, context } = this;
    const size = this.previewSize;
    const width = half === undefined ? area.width : area.width / 2;
    const padding = size > 2 ? 1 : 0;
    const pitch = size + 1;
    const box = { x: area.x + (half ?? 0) * width, y: this.y, width, height: kinds.length * pitch + 1 + 2 * padding };
    const pieces = context.isPaused ? [] : kinds;
    this.enclose({ ...box, pieces }, title, BLACK);
    if (context.boxes) return box;
    pieces.forEach((kind, index) => {
      if (!kind) return;
      const x = box.x + ((width - boxSize(kind) * size) >> 1);
      const place = { x, y: box.y + 1 + padding + index * pitch, width: 4 * size, height: size };
      const drawer =
        frame.look.kind === 'text'
          ? new SquareWriter(new Pane(frame, place), size)
          : new SquarePainter(frame, place, size, frame.look.colours, isPlain);
      for (const square of previewSquares(kind)) drawer.square(square.x, square.y, kind, this.seat);
      drawer.finish();
    });
    return box;
  }

  /** In one box from here on, with so many lines left free below it. */
  piecesThatFit(spareLines: number): number {
    const { previewSize } = this;
    const { size } = this.layout;
    const margins = 1 + 2 * Number(previewSize > 2) + Number(size > 2);
    return Math.floor((this.area.y + this.area.height - this.y - spareLines - margins) / (previewSize + 1));
  }

  moveBelow({ y, height }: Rect): void {
    this.y = y + height + Number(this.layout.size > 2);
  }

  private enclose(box: Box, title: string, bg: Colour): void {
    const { frame, context, seat } = this;
    if (!context.boxes) return drawBox(frame, box, title, bg, false);
    context.boxes.push({ ...box, seat });
    if (title) frame.centred(box.y, shortened(title, box.width - 2), { fg: YELLOW, bg: BLACK }, box.x + box.width / 2);
  }
}
