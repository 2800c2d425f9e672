import type { Point } from '../../../core/geometry';
import type { ColourMode } from '../../../video/look';
import type { Canvas } from '../../../video/canvas';
import { WHITE, type Colour } from '../../../video/colour';
import { ink } from '../../../video/ink';
import { drawBurst, drawExplosion } from '../../../video/sparks';
import type { Art } from '../../../video/sprite';
import { BOULDER_ART, HUT, MINER, NUGGET_ART, PICK } from './art';
import type { Explored } from './lamp';
import type { Miner } from '../rules/miner';
import { OFFSETS } from '../rules/moves';
import { BLAST_TICKS } from '../rules/round';
import { BOULDER, NUGGET, cellAt, type Terrain } from '../rules/terrain';

const BEAM = ink(0xffffff, WHITE, WHITE);
const LOOSE_THINGS: Record<number, Art | undefined> = { [NUGGET]: NUGGET_ART, [BOULDER]: BOULDER_ART };

/** Draws what stands in front of the terrain. `corner` is the terrain's dot at the canvas's top left. */
export class Figures {
  constructor(
    protected readonly canvas: Canvas,
    private readonly corner: Point,
    protected readonly cell: number,
    protected readonly colours: ColourMode,
  ) {}

  /** Where a cell's top left corner is on the canvas. */
  dotOf({ x, y }: Point): Point {
    return { x: Math.round(this.cell * x) - this.corner.x, y: Math.round(this.cell * y) - this.corner.y };
  }

  drawHut(base: Point): void {
    const { cell } = this;
    const { x, y } = this.dotOf({ x: base.x - 3, y: base.y - 2 });
    this.canvas.draw(HUT, { x, y, width: 7 * cell, height: 3 * cell }, this.colours);
  }

  drawNuggetsAndBoulders(terrain: Terrain, explored?: Explored): void {
    const { cell, canvas, corner } = this;
    for (let y = Math.floor(corner.y / cell); y * cell < corner.y + canvas.height; y++) {
      for (let x = Math.floor(corner.x / cell); x * cell < corner.x + canvas.width; x++) {
        const art = LOOSE_THINGS[cellAt(terrain, x, y)];
        if (!art || explored?.has(x, y) === false) continue;
        canvas.draw(art, { x: cell * x - corner.x, y: cell * y - corner.y, width: cell, height: cell }, this.colours);
      }
    }
  }

  /** Between the cell that he came from and the one that he is in, as far as his step has got. */
  drawMiner(miner: Miner, isOnGround: boolean, tint?: Colour): void {
    const { cell, colours, canvas } = this;
    const { came, busy, pace, facing, isDigging, aim, swing } = miner;
    const left = busy / pace;
    const at = { x: miner.x + (came.x - miner.x) * left, y: miner.y + (came.y - miner.y) * left };
    const { x, y } = this.dotOf({ x: at.x, y: at.y - 1 });
    const isMidStep = busy > 0 && left < 0.75 && left > 0.2;
    const walking = isMidStep && came.x !== miner.x ? MINER.striding : MINER.standing;
    const isClimbing = !isOnGround && !isDigging;
    // A climber changes hands with each step.
    const mirrored = isClimbing && came.x === miner.x ? miner.y % 2 === 0 : facing < 0;
    const spare = cell > 3 ? 1 : 0.5;
    const body = { x: x - spare, y, width: cell + 2 * spare, height: 2 * cell };
    canvas.draw(isClimbing ? MINER.climbing : walking, body, colours, { mirrored, tint });
    if (isClimbing && !swing) return;
    const isStriking = swing > 0 || (isDigging && left > 0.45);
    const drop = isDigging && busy ? { up: -0.5, down: 1.1, left: 0.6, right: 0.6 }[aim] : 0.35;
    const pick = { x: x + facing * (cell + spare - 0.5), y: y + Math.round(drop * cell), width: cell, height: cell };
    const upsideDown = isDigging && busy > 0 && aim === 'down';
    canvas.draw(isStriking ? PICK.striking : PICK.raised, pick, colours, { mirrored: facing < 0, upsideDown });
  }

  drawDirt({ x, y, busy, pace, isDigging, aim }: Miner, colour: Colour): void {
    if (!isDigging || !busy) return;
    const from = this.dotOf({ x: x + 0.5, y: y + OFFSETS[aim].y * 0.5 });
    const burst = { progress: 1 - busy / pace, reach: 1.6 * this.cell, count: 3 * this.cell, fall: 0.7, salt: x + y };
    drawBurst(this.canvas, { ...from, ...burst, colours: [colour] });
  }

  /** Corners around the cell that a flint would be set off in. */
  drawTarget(target: Point): void {
    const { cell } = this;
    const { x, y } = this.dotOf(target);
    for (const across of [0, cell - 1])
      for (const down of [0, cell - 1]) this.canvas.rect(x + across, y + down, 1, 1, BEAM[this.colours]);
  }

  drawBlast({ x, y, age }: Point & { age: number }): void {
    drawExplosion(
      this.canvas,
      this.dotOf({ x: x + 0.5, y: y + 0.5 }),
      3.6 * this.cell,
      age / BLAST_TICKS,
      this.colours,
    );
  }
}
