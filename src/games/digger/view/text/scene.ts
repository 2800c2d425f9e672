import type { Point, Rect } from '../../../../core/geometry';
import { Memo } from '../../../../core/memo';
import { range } from '../../../../core/numbers';
import { scramble } from '../../../../core/random';
import { dotsIn } from '../../../../video/dots';
import { Frame } from '../../../../video/frame';
import { Pane } from '../../../../video/pane';
import { cellAt, type Terrain } from '../../rules/terrain';
import type { Round } from '../../rules/state';
import { Camera } from '../camera';
import type { Explored } from '../lamp';
import { isOpen, isTunnel } from '../landscape';
import type { Scene } from '../scene';
import { Ground } from './ground';
import { DAY, NIGHT, TUNNEL, UNSEEN, textureOf, type Texture } from './textures';
import { TextThreats } from './threats';

/** Waves and glints move on after so many ticks. */
const BEAT_TICKS = 16;
/** Fewer cells fit than in blocks, so the camera follows sooner, and shows as many ahead. */
const CAMERA_MARGIN = 0.36;
const LINES_FOR_LARGE_ART = 39;
const COLUMNS_FOR_LARGE_ART = 130;
const FIRST_LEVEL_BY_NIGHT = 5;
/** In cells. Further from the lamp, what has been seen is dim. */
const GLOW_REACH = 5.5;

/** The size of a cell of the terrain, in dots. */
export function textCellFor(area: Rect): number {
  return area.height >= LINES_FOR_LARGE_ART && area.width >= COLUMNS_FOR_LARGE_ART ? 6 : 4;
}

export class TextScene implements Scene {
  readonly cell: number;
  readonly camera: Camera;
  private readonly terrain: Terrain;
  /** By the number of a material. */
  private readonly textures: Texture[];
  private readonly sky: Texture;
  private readonly ground = new Memo<Frame>();
  private stamp?: number;
  private isAnimated = false;

  constructor(
    private readonly area: Rect,
    { terrain }: Round,
    level: number,
  ) {
    this.cell = textCellFor(area);
    this.camera = new Camera(dotsIn(area), this.cell, CAMERA_MARGIN);
    this.terrain = terrain;
    this.textures = terrain.materials.map(textureOf);
    this.sky = level >= FIRST_LEVEL_BY_NIGHT ? NIGHT : DAY;
  }

  drawGround(frame: Frame, { miner }: Round, explored: Explored, corner: Point, ticks: number): boolean {
    const { area, cell } = this;
    const last = this.stamp;
    this.stamp = this.stampOf(corner);
    const beat = frame.look.isCalm ? 0 : Math.floor(ticks / BEAT_TICKS);
    const drawn = this.ground.get([this.stamp, miner.x, miner.y, beat], () => {
      const backdrop = new Frame(area.width, area.height, frame.look);
      const ground = new Ground(new Pane(backdrop, { ...area, y: 0 }), corner, cell, beat);
      const textureAt = (x: number, y: number): Texture => (explored.has(x, y) ? this.textureAt(x, y) : UNSEEN);
      const isDim = (x: number, y: number): boolean =>
        !explored.isInDaylight(x, y) && (x - miner.x) ** 2 + (y - miner.y) ** 2 > GLOW_REACH ** 2;
      const hasMotion = ground.draw(textureAt, isDim);
      this.isAnimated = hasMotion && !frame.look.isCalm;
      return backdrop;
    });
    frame.copy(drawn, area.y);
    return this.stamp !== last;
  }

  figures(frame: Frame, corner: Point): TextThreats {
    return new TextThreats(new Pane(frame, this.area), corner, this.cell, this.terrain);
  }

  ticksAtRest(ticks: number): number {
    return this.isAnimated ? BEAT_TICKS - (ticks % BEAT_TICKS) : Infinity;
  }

  /** A number that changes with the camera's place, and with any cell in view. */
  private stampOf(corner: Point): number {
    const { area, cell } = this;
    const xs = range(Math.floor(corner.x / cell), Math.floor((corner.x + area.width) / cell));
    const ys = range(Math.floor(corner.y / cell), Math.floor((corner.y + dotsIn(area).height) / cell));
    let stamp = scramble(corner.x, corner.y);
    for (const y of ys) for (const x of xs) stamp = scramble(stamp, cellAt(this.terrain, x, y));
    return stamp;
  }

  private textureAt(x: number, y: number): Texture {
    const { terrain } = this;
    const number = cellAt(terrain, x, y);
    if (!isOpen(number)) return this.textures[number];
    return isTunnel(terrain, x, y) ? TUNNEL : this.sky;
  }
}
