import type { Point } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { scramble } from '../../../core/random';
import type { ColourMode } from '../../../video/look';
import { Canvas } from '../../../video/canvas';
import { BLACK } from '../../../video/colour';
import { noise } from '../../../video/paint';
import { SCENERY } from './art';
import { DAYLIGHT_REACH, LAMP_REACH, type Explored } from './lamp';
import { BOULDER, EMPTY, NUGGET, cellAt, type Terrain } from '../rules/terrain';
import { CLOUD, SKY_TOP, TUNNEL, Tiles, UNSEEN, VARIANTS, type TileLook } from './tiles';

const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/** Nuggets and boulders are figures, in front of an empty cell. */
export function isOpen(cell: number): boolean {
  return cell === EMPTY || cell === NUGGET || cell === BOULDER;
}

/** Whether an open cell has a tunnel behind it, and not the sky. */
export function isTunnel(terrain: Terrain, x: number, y: number): boolean {
  return cellAt(terrain, x, y) === BOULDER || (y >= 0 && terrain.underground[y * terrain.width + x] === 1);
}

function showsAt(terrain: Terrain, x: number, y: number): number {
  const cell = cellAt(terrain, x, y);
  if (!isOpen(cell)) return cell;
  if (isTunnel(terrain, x, y)) return TUNNEL;
  const skyBand = clamp(Math.floor((12 * y) / terrain.height), 0, SCENERY.sky.length - 1);
  return skyBand < 3 && noise(x / 8, y / 1.7 + 50, 1) > 0.78 ? CLOUD : SKY_TOP + skyBand;
}

function stepsInto(distance: number, reach: number[]): number {
  return distance <= reach[0] ? 0 : 1 + Number(distance > reach[1]);
}

/** Paints the part of a terrain that is in view. Only cells whose look has changed are painted again. */
export class LandscapePainter {
  readonly canvas: Canvas;
  private readonly tiles: Tiles;
  private corner?: Point;
  /** By cell in view, a number that changes with its look. */
  private stamps = new Int32Array();

  constructor(
    view: Canvas,
    private readonly terrain: Terrain,
    private readonly cell: number,
    colours: ColourMode,
  ) {
    this.canvas = new Canvas(view, view.resolution, BLACK);
    this.tiles = new Tiles(terrain.materials, cell, view.resolution, colours);
  }

  /** Without `explored`, all of it shows. Returns whether anything has changed. */
  paint(corner: Point, lamp: Point, explored?: Explored): boolean {
    let hasChanged = false;
    const { cell, canvas, terrain } = this;
    const first = { x: Math.floor(corner.x / cell) - 1, y: Math.floor(corner.y / cell) - 1 };
    const columns = Math.ceil(canvas.width / cell) + 3;
    const rows = Math.ceil(canvas.height / cell) + 3;
    if (corner.x !== this.corner?.x || corner.y !== this.corner.y)
      this.stamps = new Int32Array(columns * rows).fill(-1);
    this.corner = corner;
    const shown = new Int32Array(columns * rows);
    for (let index = 0; index < shown.length; index++) {
      const [x, y] = [first.x + (index % columns), first.y + Math.floor(index / columns)];
      shown[index] = !explored || explored.has(x, y) ? showsAt(terrain, x, y) : UNSEEN;
    }
    for (let column = 1; column < columns - 1; column++) {
      const x = first.x + column;
      let depth = this.depthAt(x, first.y);
      for (let row = 1, index = columns + column; row < rows - 1; row++, index += columns) {
        const y = first.y + row;
        depth = shown[index] > TUNNEL ? 0 : depth + 1;
        const fromLamp = Math.sqrt((x - lamp.x) ** 2 + (y - lamp.y) ** 2);
        const darkness = Math.min(stepsInto(depth, DAYLIGHT_REACH), stepsInto(fromLamp, LAMP_REACH));
        const around =
          7 * shown[index - columns] +
          131 * shown[index + columns] +
          1709 * shown[index - 1] +
          30_011 * shown[index + 1];
        const stamp = 3 * (around + 500_009 * shown[index]) + darkness;
        if (stamp === this.stamps[index]) continue;
        this.stamps[index] = stamp;
        hasChanged = true;
        const look = this.lookOf(shown, index, columns, darkness, scramble(x, y) % VARIANTS);
        canvas.paste(this.tiles.tile(look), cell * x - corner.x, cell * y - corner.y);
      }
    }
    return hasChanged;
  }

  /** Cells since the last sky above, as far as that matters for the light. */
  private depthAt(x: number, y: number): number {
    let depth = 0;
    while (depth <= DAYLIGHT_REACH[1] && showsAt(this.terrain, x, y - depth) <= TUNNEL) depth++;
    return depth;
  }

  private lookOf(shown: Int32Array, index: number, columns: number, darkness: number, variant: number): TileLook {
    const shows = shown[index];
    const corners = CORNERS.map(([across, down]) => {
      const beside = shown[index + across];
      const aboveOrBelow = shown[index + down * columns];
      const areAlike = beside === aboveOrBelow || (beside > CLOUD && aboveOrBelow > CLOUD);
      // Tunnels keep their full width, so that the miner never seems to stand in earth.
      return areAlike && shows !== TUNNEL ? beside : shows;
    });
    const open = shown[index - columns] === TUNNEL ? 'tunnel' : 'sky';
    return { shows, corners, above: shown[index - columns] >= TUNNEL ? open : undefined, darkness, variant };
  }
}
