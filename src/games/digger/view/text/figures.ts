import type { Point } from '../../../../core/geometry';
import { attribute } from '../../../../video/attributes';
import { BLACK, GREY } from '../../../../video/colour';
import { DOTS_PER_LINE, dotsIn, lineAt } from '../../../../video/dots';
import type { Pane } from '../../../../video/pane';
import { writeBurst } from '../../../../video/sparks';
import type { Miner } from '../../rules/miner';
import { OFFSETS } from '../../rules/moves';
import { placeOf, poseOf } from '../poses';
import { Stage } from '../stage';
import { ALARM, BOULDER_ART, HURT_CLOTHES, MINER, NUGGET_ART, PICK, sized } from './art';
import { drawHut } from './hut';

const MARK = attribute(BLACK, GREY, 'inverse');

/** Writes what stands in front of the terrain. */
export class TextFigures extends Stage {
  /** The lines of a cell. */
  protected readonly lines: number;

  constructor(
    protected readonly pane: Pane,
    corner: Point,
    cell: number,
  ) {
    super(dotsIn(pane), corner, cell);
    this.lines = cell / DOTS_PER_LINE;
  }

  drawHut(base: Point): void {
    drawHut(this.pane, this.characterOf({ x: base.x, y: base.y - 1 }), this.cell);
  }

  drawMiner(miner: Miner, isOnGround: boolean, isHurt: boolean): void {
    const { pane, cell, lines } = this;
    const { pose, mirrored, pick } = poseOf(miner, isOnGround);
    const { x, y } = this.headOf(miner);
    const well = sized(MINER[pose], cell);
    const body = isHurt ? well.recoloured(HURT_CLOTHES) : well;
    pane.draw(mirrored ? body.mirrored : body, x, y);
    if (isHurt) pane.text(x + cell / 2 - 1, y + 1, 'xx', ALARM);
    if (!pick) return;
    const isDown = pick === 'striking' && miner.isDigging && miner.aim === 'down';
    const tool = isDown ? PICK.down : PICK[pick];
    const top = y + (isDown ? 2 * lines - tool.height : lines - 1);
    if (miner.facing < 0) pane.draw(tool.mirrored, x - tool.width, top);
    else pane.draw(tool, x + cell, top);
  }

  drawDirt({ x, y, busy, pace, isDigging, aim }: Miner): void {
    if (!isDigging || !busy) return;
    // Ahead of him, since a spark would take the place of a part of him.
    const ahead = { x: x + 0.5 + OFFSETS[aim].x, y: y + 1.5 * OFFSETS[aim].y };
    const burst = { progress: 1 - busy / pace, reach: 0.7 * this.cell, count: this.cell, salt: x + y };
    writeBurst(this.pane, { ...this.dotOf(ahead), ...burst, colours: [GREY] });
  }

  /** Corners around the cell that a flint would be set off in. */
  drawTarget(target: Point): void {
    const { pane, cell, lines } = this;
    const { x, y } = this.characterOf(target);
    pane.put(x, y, '┌', MARK);
    pane.put(x + cell - 1, y, '┐', MARK);
    pane.put(x, y + lines - 1, '└', MARK);
    pane.put(x + cell - 1, y + lines - 1, '┘', MARK);
  }

  protected drawLump(at: Point, isNugget: boolean): void {
    const { x, y } = this.characterOf(at);
    this.pane.draw(sized(isNugget ? NUGGET_ART : BOULDER_ART, this.cell), x, y);
  }

  /** Where a cell's top left character is on the pane. */
  protected characterOf(at: Point): Point {
    const { x, y } = this.dotOf(at);
    return { x, y: lineAt(y) };
  }

  protected headOf(miner: Miner): Point {
    const { x, y } = placeOf(miner);
    return this.characterOf({ x, y: y - 1 });
  }
}
