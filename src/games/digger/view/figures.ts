import type { Point } from '../../../core/geometry';
import type { ColourMode } from '../../../video/look';
import type { Canvas } from '../../../video/canvas';
import { WHITE } from '../../../video/colour';
import { ink } from '../../../video/ink';
import { drawBurst } from '../../../video/sparks';
import { BOULDER_ART, DIRT, HUT, MINER, NUGGET_ART, PICK } from './art';
import { placeOf, poseOf } from './poses';
import type { Miner } from '../rules/miner';
import { OFFSETS } from '../rules/moves';
import { Stage } from './stage';

const BEAM = ink(0xffffff, WHITE);

/** Paints what stands in front of the terrain. */
export class Figures extends Stage {
  constructor(
    protected readonly canvas: Canvas,
    corner: Point,
    cell: number,
    protected readonly colours: ColourMode,
  ) {
    super(canvas, corner, cell);
  }

  drawHut(base: Point): void {
    const { cell } = this;
    const { x, y } = this.dotOf({ x: base.x - 3, y: base.y - 2 });
    this.canvas.draw(HUT, { x, y, width: 7 * cell, height: 3 * cell }, this.colours);
  }

  protected drawLump(at: Point, isNugget: boolean): void {
    const { cell } = this;
    this.canvas.draw(
      isNugget ? NUGGET_ART : BOULDER_ART,
      { ...this.dotOf(at), width: cell, height: cell },
      this.colours,
    );
  }

  drawMiner(miner: Miner, isOnGround: boolean, isHurt = false): void {
    const { cell, colours, canvas } = this;
    const { busy, facing, isDigging, aim } = miner;
    const { pose, mirrored, pick } = poseOf(miner, isOnGround);
    const at = placeOf(miner);
    const { x, y } = this.dotOf({ x: at.x, y: at.y - 1 });
    const spare = cell > 3 ? 1 : 0.5;
    const body = { x: x - spare, y, width: cell + 2 * spare, height: 2 * cell };
    canvas.draw(MINER[pose], body, colours, { mirrored, tint: isHurt ? WHITE : undefined });
    if (!pick) return;
    const drop = isDigging && busy ? { up: -0.5, down: 1.1, left: 0.6, right: 0.6 }[aim] : 0.35;
    const tool = { x: x + facing * (cell + spare - 0.5), y: y + Math.round(drop * cell), width: cell, height: cell };
    const upsideDown = isDigging && busy > 0 && aim === 'down';
    canvas.draw(PICK[pick], tool, colours, { mirrored: facing < 0, upsideDown });
  }

  drawDirt({ x, y, busy, pace, isDigging, aim }: Miner): void {
    if (!isDigging || !busy) return;
    const from = this.dotOf({ x: x + 0.5, y: y + OFFSETS[aim].y * 0.5 });
    const burst = { progress: 1 - busy / pace, reach: 1.6 * this.cell, count: 3 * this.cell, fall: 0.7, salt: x + y };
    drawBurst(this.canvas, { ...from, ...burst, colours: [DIRT[this.colours]] });
  }

  /** Corners around the cell that a flint would be set off in. */
  drawTarget(target: Point): void {
    const { cell } = this;
    const { x, y } = this.dotOf(target);
    for (const across of [0, cell - 1])
      for (const down of [0, cell - 1]) this.canvas.rect(x + across, y + down, 1, 1, BEAM[this.colours]);
  }
}
