import type { Point, Size } from '../../../core/geometry';
import type { Explored } from './lamp';
import { BOULDER, NUGGET, cellAt, type Terrain } from '../rules/terrain';

/** Where the cells of a terrain lie in a picture. `corner` is the terrain's dot at the top left of `view`. */
export abstract class Stage {
  constructor(
    private readonly view: Size,
    private readonly corner: Point,
    protected readonly cell: number,
  ) {}

  /** Where a cell's top left corner is in the picture. */
  dotOf({ x, y }: Point): Point {
    return { x: Math.round(this.cell * x) - this.corner.x, y: Math.round(this.cell * y) - this.corner.y };
  }

  drawNuggetsAndBoulders(terrain: Terrain, explored?: Explored): void {
    const { cell, view, corner } = this;
    for (let y = Math.floor(corner.y / cell); y * cell < corner.y + view.height; y++) {
      for (let x = Math.floor(corner.x / cell); x * cell < corner.x + view.width; x++) {
        const number = cellAt(terrain, x, y);
        if ((number !== NUGGET && number !== BOULDER) || explored?.has(x, y) === false) continue;
        this.drawLump({ x, y }, number === NUGGET);
      }
    }
  }

  protected abstract drawLump(at: Point, isNugget: boolean): void;
}
