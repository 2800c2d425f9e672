import type { Point, Rect, Size } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { DOTS_PER_LINE, dotsIn } from '../../../../video/dots';
import type { Network } from '../../rules/network';
import { APPROACH, Projection, SHORT_APPROACH, centreOf, cornerToCentre } from '../projection';

const MOST_LINES = 3;

/** Which part of a town is on a pane. Each cell of the town is a whole number of characters, its slot. */
export class TextCamera extends Projection {
  readonly cursorReach: Size;

  /** These cells of the town come to lie in the middle of the pane. */
  constructor(
    pane: Size,
    readonly slot: Size,
    cells: Rect,
  ) {
    super(dotsIn(pane), dotsIn(slot), cornerToCentre(dotsIn(pane), dotsIn(slot), cells));
    this.cursorReach = dotsIn(this.isRoomy ? { width: 8, height: 4 } : { width: 4, height: 3 });
  }

  dotOf({ x, y }: Point): Point {
    const { corner, cellSize } = this;
    return { x: corner.x + cellSize.width * x, y: corner.y + cellSize.height * y };
  }

  slotRect({ x, y }: Point): Rect {
    return this.rectOf({ x, y, width: 1, height: 1 });
  }

  /** The place in the town of a character's middle, in cells. */
  cellUnder({ x, y }: Point): Point {
    return this.cellAt({ x: x + 0.5, y: DOTS_PER_LINE * (y + 0.5) });
  }

  /** The block of the map that a character lies in. */
  blockAt(character: Point): Point {
    const cell = this.cellUnder(character);
    return { x: Math.floor(cell.x / 2), y: Math.floor(cell.y / 2) };
  }
}

/** As close as it can get with these cells in view. A slot may be a column wider or narrower than a square. */
export function textCameraOn(pane: Size, cells: Rect): TextCamera {
  const columns = Math.floor(pane.width / cells.width);
  const lines = Math.floor(pane.height / cells.height);
  const height = clamp(Math.min(lines, (columns + 1) >> 1), 1, MOST_LINES);
  return new TextCamera(pane, { width: clamp(columns, 2, 2 * height + 1), height }, cells);
}

export function textCameraForTown(pane: Size, network: Network): TextCamera {
  const wide = textCameraOn(pane, centreOf(network, APPROACH));
  const close = textCameraOn(pane, centreOf(network, SHORT_APPROACH));
  const isWorthIt = close.slot.height > wide.slot.height || (!wide.isRoomy && close.slot.width > wide.slot.width);
  return isWorthIt ? close : wide;
}
