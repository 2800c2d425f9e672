import type { Point, Rect, Size } from '../../../core/geometry';
import type { Canvas } from '../../../video/canvas';
import type { Frame } from '../../../video/frame';
import { Camera, cellSizeFor } from './camera';
import type { Explored } from './lamp';
import { LandscapePainter } from './landscape';
import type { PixelFigures } from './pixels/figures';
import type { Round } from '../rules/state';
import type { TextThreats } from './text/threats';
import { Threats } from './threats';

/** The whole map in a few cells, as far as it has been seen. */
export interface Overview extends Size {
  draw(frame: Frame, place: Rect): void;
}

/** What is kept from frame to frame while one try is shown in one window. */
export interface Scene {
  /** The size of a cell of the terrain, in dots. */
  readonly cell: number;
  /** Only pixels move by the share of a tick that has passed since. */
  readonly camera: { corner(round: Round, ticks: number, since: number): Point };
  /** Returns whether it differs from the last time. */
  drawGround(frame: Frame, round: Round, explored: Explored, corner: Point, ticks: number): boolean;
  /** What draws on that ground. */
  figures(frame: Frame, corner: Point): Threats | TextThreats | PixelFigures;
  /** For how many ticks ground that lies still will look the same. */
  ticksAtRest(ticks: number): number;
}

export class BlockScene implements Scene {
  readonly cell: number;
  readonly camera: Camera;
  private readonly canvas: Canvas;
  private readonly landscape: LandscapePainter;

  constructor(
    frame: Frame,
    private readonly area: Rect,
    { terrain }: Round,
  ) {
    this.cell = cellSizeFor(area);
    this.canvas = frame.canvasFor(area);
    this.camera = new Camera(this.canvas, this.cell);
    this.landscape = new LandscapePainter(this.canvas, terrain, this.cell, frame.look.colours);
  }

  drawGround(frame: Frame, { miner }: Round, explored: Explored, corner: Point): boolean {
    const hasChanged = this.landscape.paint(corner, miner, explored);
    this.canvas.copy(this.landscape.canvas);
    frame.addLayer(this.canvas, this.area.x, this.area.y);
    return hasChanged;
  }

  figures(frame: Frame, corner: Point): Threats {
    return new Threats(this.canvas, corner, this.cell, frame.look);
  }

  ticksAtRest(): number {
    return Infinity;
  }
}
