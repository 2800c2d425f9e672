import type { Point, Rect, Size } from '../../../../../core/geometry';
import type { Canvas } from '../../../../../video/canvas';
import { BLACK } from '../../../../../video/colour';
import type { Frame } from '../../../../../video/frame';
import type { Mine } from '../../../rules/expedition/state';
import { Camera } from '../camera';
import { shakeOf } from '../poses';
import type { MineScene } from '../scene';
import { drawCreatures } from './creatures';
import { Easel } from './easel';
import { drawEffects } from './effects';
import { Ground } from './ground';
import { drawMiner } from './miner';
import { drawBubbles, drawHint } from './shrines';
import { drawCracks, drawFinds, drawGates, drawHut, drawMovingStones } from './things';
import { drawFuses, drawWarnings } from './warnings';

/** The size of a tile, in dots. There is a picture of everything in each. */
function tileSizeFor({ width, height }: Size): number {
  return width >= 120 && height >= 33 ? 6 : 4;
}

/** A mine in block pixels. */
export class BlockScene implements MineScene {
  private readonly tile: number;
  private readonly canvas: Canvas;
  private readonly camera: Camera;
  private readonly ground: Ground;
  private latest: Easel;

  constructor(
    frame: Frame,
    private readonly area: Rect,
    mine: Mine,
  ) {
    this.tile = tileSizeFor(area);
    this.canvas = frame.canvasFor(area, BLACK);
    this.camera = new Camera(this.canvas, this.tile);
    this.ground = new Ground(this.canvas, mine, this.tile, frame.look);
    this.latest = this.easelFor(frame, mine, 0);
  }

  draw(frame: Frame, mine: Mine, ticks: number): void {
    const easel = this.easelFor(frame, mine, ticks);
    this.latest = easel;
    frame.addLayer(this.canvas, this.area.x, this.area.y);
    this.ground.draw(easel, mine, ticks);
    drawHut(easel, mine);
    drawGates(easel, mine);
    drawWarnings(easel, mine);
    drawBubbles(easel, mine, ticks);
    drawFinds(easel, mine, ticks);
    drawMovingStones(easel, mine);
    drawCracks(easel, mine);
    drawFuses(easel, mine);
    drawCreatures(easel, mine, ticks);
    drawEffects(easel, mine);
    drawHint(easel, mine, ticks);
    drawMiner(easel, mine);
  }

  cellOf(tile: Point): Point {
    return this.latest.cellOf(tile);
  }

  private easelFor(frame: Frame, mine: Mine, ticks: number): Easel {
    const { x, y } = this.camera.corner(mine, ticks);
    const shake = shakeOf(mine, frame.look);
    return new Easel(frame, this.area, this.canvas, this.tile, { x: x + shake, y });
  }
}
