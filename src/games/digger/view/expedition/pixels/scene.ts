import type { Point, Rect, Size } from '../../../../../core/geometry';
import { clamp } from '../../../../../core/numbers';
import type { Frame } from '../../../../../video/frame';
import { PIXEL_RESOLUTION } from '../../../../../video/look';
import { Surface, cellOfPixel, pixelsIn } from '../../../../../video/pixels/surface';
import { puzzleAt } from '../../../rules/expedition/mine/places';
import type { Mine } from '../../../rules/expedition/state';
import { isFirm, tileAt } from '../../../rules/expedition/tiles';
import { moodOf } from '../../moods';
import { GlidingCamera } from '../../pixels/camera';
import { Easel, glidingPlaceOf } from '../../pixels/easel';
import { Ground } from '../../pixels/ground/ground';
import { drawHut } from '../../pixels/props';
import { middleOf } from '../camera';
import { lightAt } from '../light';
import { shakeOf } from '../poses';
import type { MineScene } from '../scene';
import { drawCreatures } from './creatures';
import { drawEffects } from './effects';
import { lampsIn, landOf } from './land';
import { drawExplorer } from './miner';
import { drawQueenHealth } from './queen';
import { drawHint, drawShrines } from './shrines';
import { PixelSigns } from './signs';
import { drawCracks, drawFinds, drawFixtures, drawMovingStones } from './things';
import { drawCounts, drawFlints, drawWarnings } from './warnings';

/** Pixels to a tile where a unit of the art is one pixel. */
const SMALLEST_TILE = 16;
/** The tiles that a window shows at least. */
const IN_VIEW = { width: 20, height: 11 };
/** Rows of sky above the mine that the camera may show. */
const HEADROOM = 3;

/** Whole lines, so that words can keep clear of a tile. */
function tileSizeFor({ width, height }: Size): number {
  const fitting = Math.min(width / IN_VIEW.width, height / IN_VIEW.height);
  return clamp(fitting - (fitting % PIXEL_RESOLUTION.height), SMALLEST_TILE, 2 * SMALLEST_TILE);
}

/** A mine in pixels. */
export class PixelScene implements MineScene {
  signs?: PixelSigns;
  private readonly tile: number;
  private readonly scale: number;
  private readonly surface = new Surface();
  private readonly camera: GlidingCamera;
  private readonly ground: Ground;
  private corner: Point = { x: 0, y: 0 };

  constructor(
    private readonly area: Rect,
    { terrain, stage, hut }: Mine,
  ) {
    const view = pixelsIn(area);
    const bounds = { x: -1, y: -HEADROOM, width: terrain.width + 2, height: terrain.height + HEADROOM + 1 };
    this.tile = tileSizeFor(view);
    this.scale = this.tile / SMALLEST_TILE;
    this.camera = new GlidingCamera(view, this.tile, bounds);
    this.ground = new Ground({
      mood: moodOf(stage),
      cell: this.tile,
      scale: this.scale,
      squareness: 1,
      horizon: hut.y + 1,
      headroom: 1,
    });
  }

  draw(frame: Frame, mine: Mine, ticks: number, since = 0, phaseAge = 0): void {
    const { ground, tile, scale } = this;
    const { miner, hut } = mine;
    const puzzle = puzzleAt(mine, miner);
    this.corner = this.camera.corner(
      puzzle ? middleOf(puzzle) : glidingPlaceOf(miner, since),
      ticks + since,
      Boolean(puzzle),
    );
    const shaken = { x: this.corner.x + Math.round(2 * scale) * shakeOf(mine, frame.look), y: this.corner.y };
    const easel = new Easel(this.surface.begin(frame, this.area), frame.look, tile, scale, shaken, { ticks, since });
    ground.draw(easel, landOf(mine, ground.stuffs), lampsIn(easel, mine), easel.placeOf(miner));
    if (lightAt(mine, hut)) drawHut(easel, hut, (x, y) => isFirm(tileAt(mine.terrain, { x, y })));
    drawShrines(easel, mine);
    drawFixtures(easel, mine, ground.sight);
    drawWarnings(easel, mine);
    drawFinds(easel, mine);
    drawMovingStones(easel, mine);
    drawCracks(easel, mine);
    drawCreatures(easel, mine);
    drawHint(easel, mine);
    drawExplorer(easel, mine, phaseAge);
    drawFlints(easel, mine);
    drawEffects(easel, mine);
    drawCounts(easel, mine);
    drawQueenHealth(easel, mine);
    this.signs = new PixelSigns(easel, this.area, mine);
  }

  cellOf({ x, y }: Point): Point {
    const { tile, corner } = this;
    return cellOfPixel(this.area, { x: tile * (x + 0.5) - corner.x, y: tile * (y + 0.5) - corner.y });
  }
}
