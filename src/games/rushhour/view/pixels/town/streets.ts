import type { Point } from '../../../../../core/geometry';
import { range } from '../../../../../core/numbers';
import { CLEAR, type Colour } from '../../../../../video/colour';
import { noise } from '../../../../../video/paint';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { armsAt, pieceAt } from '../../../rules/streets';
import { RING_RADIUS, type Plan } from '../../ways/plan';
import type { PixelCamera } from '../camera';
import { ASPHALT, PAVING, SNOW } from '../palette';
import { speckle } from '../sprites';
import type { Site } from './site';

/** In cells. */
const PAVEMENT = 0.4;
const INNER_CORNER = 0.4;
const OUTER_CORNER = 0.9;
/** Distances count in thirds of a pixel, so that a slanting step can be four. */
const STEP = 3;
const SLANTING_STEP = 4;
const FAR = 250;
const ROAD = 0;
const CORNERS = [-1, 1].flatMap((y) => [-1, 1].map((x) => ({ x, y })));

export function pavementWidth({ cell }: PixelCamera): number {
  return Math.round(PAVEMENT * cell);
}

/** Each pixel's distance from the nearest that is not clear. */
function distancesFrom({ width, height, pixels }: Bitmap): Uint8Array {
  const distances = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) distances[at] = pixels[at] === CLEAR ? FAR : 0;
  for (const way of [1, -1]) {
    for (let y = way > 0 ? 0 : height - 1; y >= 0 && y < height; y += way) {
      const hasRow = y - way >= 0 && y - way < height;
      for (let x = way > 0 ? 0 : width - 1; x >= 0 && x < width; x += way) {
        const at = y * width + x;
        const before = at - way * width;
        let nearest = distances[at];
        if (x - way >= 0 && x - way < width) nearest = Math.min(nearest, distances[at - way] + STEP);
        if (hasRow) nearest = Math.min(nearest, distances[before] + STEP);
        if (hasRow && x > 0) nearest = Math.min(nearest, distances[before - 1] + SLANTING_STEP);
        if (hasRow && x < width - 1) nearest = Math.min(nearest, distances[before + 1] + SLANTING_STEP);
        distances[at] = nearest;
      }
    }
  }
  return distances;
}

/** The shape of a town's carriageways, with rounded corners. */
export class Streets {
  private readonly distances: Uint8Array;

  constructor(
    private readonly camera: PixelCamera,
    private readonly rows: string[],
    private readonly plan: Plan,
  ) {
    const { cell, size } = camera;
    const shape = new Bitmap(size.width, size.height);
    const cells = range(0, 2 * rows.length).flatMap((y) => range(0, 2 * rows[0].length).map((x) => ({ x, y })));
    for (const at of cells) {
      const { x, y } = camera.pixelOf(at);
      if (this.isRoad(at)) shape.rect(x, y, cell, cell, ROAD);
    }
    for (const at of cells) this.roundCorner(shape, at);
    for (const centre of plan.roundabouts) {
      const { x, y } = camera.pixelOf(centre);
      shape.ellipse(x, y, RING_RADIUS * cell, RING_RADIUS * cell, ROAD);
    }
    this.distances = distancesFrom(shape);
  }

  /** In pixels. It is 0 on a carriageway. */
  distanceAt(x: number, y: number): number {
    const { width, height } = this.camera.size;
    const column = Math.max(0, Math.min(width - 1, Math.round(x)));
    const row = Math.max(0, Math.min(height - 1, Math.round(y)));
    return Math.round(this.distances[row * width + column] / STEP);
  }

  paint(site: Site): void {
    const { width, height, pixels } = site.ground;
    const pavement = pavementWidth(this.camera);
    const slab = site.px(4);
    const wearSize = site.px(16);
    for (let y = 0; y < height; y++) {
      let wear = 0;
      for (let x = 0; x < width; x++) {
        const at = y * width + x;
        const distance = Math.round(this.distances[at] / STEP);
        if (distance > pavement + 1) continue;
        if (!distance && (!wear || x % 3 === 0)) wear = noise(x / wearSize, y / wearSize, 5);
        if (!distance) pixels[at] = this.asphaltAt(x, y, wear, site);
        else if (distance > pavement) pixels[at] = site.materials.ground[1];
        else pixels[at] = pavementAt(x, y, distance, slab, site);
      }
    }
  }

  private asphaltAt(x: number, y: number, wear: number, { materials }: Site): Colour {
    // The kerb's face shows on the far side, and its shadow on the left.
    if (this.distanceAt(x, y - 1) || this.distanceAt(x - 1, y)) return materials.hasSnow ? SNOW[0] : ASPHALT[0];
    const grit = speckle(x >> 1, y);
    const isInGutter = this.distanceAt(x, y + 1) || this.distanceAt(x + 1, y) || this.distanceAt(x, y - 2);
    if (isInGutter) return materials.hasSnow ? SNOW[grit + wear > 0.9 ? 2 : 0] : ASPHALT[1];
    // Slush lies along the kerbs.
    const reach = 2 + Math.round(2 * grit * wear);
    const isSlush = materials.hasSnow && CORNERS.some((way) => this.distanceAt(x + reach * way.x, y + reach * way.y));
    if (isSlush) return SNOW[0];
    const level = wear + 0.5 * (grit - 0.5);
    return ASPHALT[level < 0.26 ? 1 : level < 0.62 ? 2 : 3];
  }

  /** Where one-way streets meet or cross a river, a cell counts only if some lane runs in line with it. */
  isRoad(cell: Point): boolean {
    const block = { x: cell.x >> 1, y: cell.y >> 1 };
    if (!this.isLane(cell)) return false;
    if (armsAt(this.rows, block).length <= 2 && !this.plan.isOnRoute(block)) return true;
    const isInLine = (offset: number): boolean =>
      this.isLane({ ...cell, x: 2 * block.x + offset }) || this.isLane({ ...cell, y: 2 * block.y + offset });
    return isInLine(-1) || isInLine(2);
  }

  private isLane(cell: Point): boolean {
    return pieceAt(this.rows, { x: cell.x >> 1, y: cell.y >> 1 }) !== ' ' && !this.plan.isVerge(cell);
  }

  /** At a cell's top left corner, where one of the four cells differs from the others. */
  private roundCorner(shape: Bitmap, at: Point): void {
    const roads = CORNERS.map(({ x, y }) => this.isRoad({ x: at.x + Math.min(0, x), y: at.y + Math.min(0, y) }));
    const count = roads.filter(Boolean).length;
    const isAtEdge = at.x % (2 * this.rows[0].length) === 0 || at.y % (2 * this.rows.length) === 0;
    if (count % 2 === 0 || isAtEdge) return;
    const isOuter = count === 1;
    const way = CORNERS[roads.indexOf(isOuter)];
    const radius = Math.round(this.camera.cell * (isOuter ? OUTER_CORNER : INNER_CORNER));
    const { x, y } = this.camera.pixelOf(at);
    for (let down = 0.5; down < radius; down++) {
      for (let across = 0.5; across < radius; across++) {
        if (Math.hypot(radius - across, radius - down) <= radius) continue;
        shape.plot(x + way.x * across - 0.5, y + way.y * down - 0.5, isOuter ? CLEAR : ROAD);
      }
    }
  }
}

function pavementAt(x: number, y: number, distance: number, slab: number, { materials }: Site): Colour {
  if (materials.hasSnow) return SNOW[distance === 1 ? 5 : speckle(x >> 2, y >> 1, 3) < 0.2 * distance ? 3 : 4];
  if (distance === 1) return PAVING[(x + y) % (2 * slab) ? 5 : 3];
  return PAVING[x % slab === 0 || y % slab === 0 ? 2 : 3];
}
