import type { Point, Rect } from '../../../../../core/geometry';
import { cellShowing, dotsIn } from '../../../../../video/dots';
import type { Frame } from '../../../../../video/frame';
import { isLit } from '../../../../../video/look';
import { Pane } from '../../../../../video/pane';
import type { Mine } from '../../../rules/expedition/state';
import { textCellFor } from '../../text/scene';
import { Camera } from '../camera';
import type { MineScene } from '../scene';
import { Backdrop } from './backdrop';
import { Board } from './board';
import { drawCreatures } from './creatures';
import { drawEffects, drawSeeping } from './effects';
import { drawFinds } from './finds';
import { drawFuse } from './fuses';
import { drawMiner, drawPick } from './miner';
import { drawBubbles, drawHint } from './shrines';
import { drawCracks, drawLooseStones } from './stones';

const SHAKE_SPAN = 6;

/** A mine in characters. */
export class TextScene implements MineScene {
  /** The size of a tile, in dots. */
  private readonly cell: number;
  private readonly camera: Camera;
  private readonly backdrop: Backdrop;
  private corner: Point;

  constructor(
    _: Frame,
    private readonly area: Rect,
    mine: Mine,
  ) {
    this.cell = textCellFor(area);
    this.camera = new Camera(dotsIn(area), this.cell);
    this.backdrop = new Backdrop(area, this.cell);
    this.corner = this.camera.corner(mine, 0);
  }

  draw(frame: Frame, mine: Mine, ticks: number): void {
    const { x, y } = this.camera.corner(mine, ticks);
    this.corner = { x: x + Number(!isLit(frame.look, mine.shaking, SHAKE_SPAN)), y };
    const board = new Board(new Pane(frame, this.area), this.corner, this.cell);
    this.backdrop.draw(frame, mine, this.corner, ticks);
    drawBubbles(board, mine, ticks);
    drawFinds(board, mine, ticks);
    drawPick(board, mine);
    drawCracks(board, mine);
    drawEffects(board, mine);
    drawSeeping(board, mine);
    for (const fuse of mine.fuses) drawFuse(board, fuse);
    drawLooseStones(board, mine, ticks);
    drawCreatures(board, mine, ticks);
    drawHint(board, mine, ticks);
    drawMiner(board, mine);
  }

  cellOf({ x, y }: Point): Point {
    const { area, cell, corner } = this;
    return cellShowing(area, { x: cell * (x + 0.5) - corner.x, y: cell * (y + 0.5) - corner.y });
  }
}
