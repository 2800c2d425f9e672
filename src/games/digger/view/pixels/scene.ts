import type { Point, Rect, Size } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { materialNamed } from '../../../../landscape/materials';
import type { Frame } from '../../../../video/frame';
import { PIXELS_PER_DOT, Surface, pixelsIn } from '../../../../video/pixels/surface';
import { depthOf } from '../../rules/gold';
import { BLAST_TICKS } from '../../rules/round';
import type { Round } from '../../rules/state';
import { BOULDER, cellAt, isFirm, materialAt } from '../../rules/terrain';
import { DAYLIGHT_REACH, LAMP_REACH, type Explored } from '../lamp';
import { isOpen, isTunnel } from '../landscape';
import { MOODS } from '../moods';
import type { Scene } from '../scene';
import { GlidingCamera } from './camera';
import { BEAT_TICKS, Easel, glidingPlaceOf, type Moment } from './easel';
import { PixelFigures } from './figures';
import { Ground } from './ground/ground';
import type { Lamp, Land } from './ground/sight';
import { lampsOf } from './miner';

/** Pixels to a cell where a unit of the art is one pixel. */
const SMALLEST_CELL = 12;
/** The cells that a window shows at least. */
const IN_VIEW = { width: 26, height: 14 };
/** The light on what is only remembered. */
const REMEMBERED = 0.7;
/** Rows of sky above the map that the camera may show. */
const HEADROOM = 7;
const JOLT_TICKS = 12;
const EARTH = materialNamed('earth');

function cellSizeFor({ width, height }: Size): number {
  const fitting = Math.min(width / IN_VIEW.width, height / IN_VIEW.height);
  return clamp(2 * Math.floor(fitting / 2), SMALLEST_CELL, 28);
}

/** A try of the classic mode in pixels. */
export class PixelScene implements Scene {
  readonly cell: number;
  readonly camera = { corner: this.follow.bind(this) };
  readonly ground: Ground;
  private readonly surface = new Surface();
  private readonly gliding: GlidingCamera;
  private moment: Moment = { ticks: 0, since: 0 };
  private latest?: PixelFigures;

  constructor(
    private readonly area: Rect,
    { terrain, base }: Round,
    level: number,
  ) {
    const view = pixelsIn(area);
    const cell = cellSizeFor(view);
    const mood = MOODS[(level - 1) % MOODS.length];
    const bounds = { x: -1, y: -HEADROOM, width: terrain.width + 2, height: terrain.height + HEADROOM + 1 };
    this.cell = cell / PIXELS_PER_DOT;
    this.gliding = new GlidingCamera(view, cell, bounds);
    this.ground = new Ground({
      mood,
      cell,
      scale: cell / SMALLEST_CELL,
      squareness: 0.1,
      horizon: base.y + 1,
      headroom: 2,
    });
  }

  drawGround(frame: Frame, round: Round, explored: Explored, corner: Point): boolean {
    const cell = PIXELS_PER_DOT * this.cell;
    const { blast } = round;
    const jolt = blast && blast.age < JOLT_TICKS && !frame.look.isCalm ? [2, -2][(blast.age >> 1) % 2] : 0;
    const shaken = { x: PIXELS_PER_DOT * corner.x + jolt, y: PIXELS_PER_DOT * corner.y };
    const easel = new Easel(
      this.surface.begin(frame, this.area),
      frame.look,
      cell,
      cell / SMALLEST_CELL,
      shaken,
      this.moment,
    );
    this.latest = new PixelFigures(easel, this.ground.sight, round.terrain);
    const land = this.landOf(round, explored);
    return this.ground.draw(easel, land, lampsIn(easel, round), easel.placeOf(round.miner)) || this.gliding.isMoving;
  }

  figures(): PixelFigures {
    return this.latest!;
  }

  ticksAtRest(ticks: number): number {
    return BEAT_TICKS - (ticks % BEAT_TICKS);
  }

  /** In dots, with fractions. */
  private follow({ miner }: Round, ticks: number, since = 0): Point {
    const { x, y } = glidingPlaceOf(miner, since);
    const corner = this.gliding.corner({ x, y: y - 0.5 }, ticks + since);
    this.moment = { ticks, since };
    return { x: corner.x / PIXELS_PER_DOT, y: corner.y / PIXELS_PER_DOT };
  }

  private landOf({ terrain, base }: Round, explored: Explored): Land {
    const { stuffs } = this.ground;
    const isSky = (x: number, y: number): boolean => isOpen(cellAt(terrain, x, y)) && !isTunnel(terrain, x, y);
    // A stone with ground all round it lies in the earth, and not in a hole of its own.
    const isBedded = (x: number, y: number): boolean =>
      [-1, 1].every((side) => isFirm(materialAt(terrain, x + side, y)) && isFirm(materialAt(terrain, x, y + side)));
    return {
      stuffAt: (x, y) => {
        const cell = cellAt(terrain, x, y);
        const stratum = clamp(depthOf(terrain, base, y + Math.round(Math.sin(x / 3))) - 1, 0, 2);
        if (!isOpen(cell)) return stuffs.of(materialAt(terrain, x, y), stratum);
        if (cell === BOULDER && isBedded(x, y)) return stuffs.of(EARTH, stratum);
        return isTunnel(terrain, x, y) && (cell !== BOULDER || !isSky(x, y - 1)) ? stuffs.wall : stuffs.sky;
      },
      lightAt: (x, y) => {
        if (!explored.has(x, y)) return 0;
        const [full, last] = DAYLIGHT_REACH;
        if (!explored.isInDaylight(x, y)) return REMEMBERED;
        let depth = 0;
        while (depth <= last && !isSky(x, y - depth)) depth++;
        return 1 - (1 - REMEMBERED) * clamp((depth - full + 1) / (last - full + 1), 0, 1);
      },
    };
  }
}

function lampsIn(easel: Easel, { miner, blast }: Round): Lamp[] {
  const { x, y } = easel.placeOf(miner);
  const lamps = lampsOf({ x, y: y - 0.5 }, miner.facing, LAMP_REACH[1] + 0.5);
  if (blast && !easel.look.isCalm)
    lamps.push({ x: blast.x, y: blast.y, reach: 9, strength: 1.6 - blast.age / BLAST_TICKS });
  return lamps;
}
