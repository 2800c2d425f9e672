import { Cache } from '../../../../../core/cache';
import { clamp, wrap } from '../../../../../core/numbers';
import { CLEAR, type Colour } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { outlined } from '../../../../../video/pixels/drawing';
import { shadeAt } from '../../../../../video/pixels/ramp';
import { ARENA } from '../../../rules/arcade/field';
import { COLUMN_WIDTH, type Terrain } from '../../../rules/arcade/terrain';
import { clouds, ripple } from '../../pixels/clouds';
import { OUTLINE } from '../../pixels/palette';
import { STANDARD } from '../../pixels/screen';
import type { StoneName } from '../../pixels/sky/themes';
import { STONES, TEXTURE_WIDTH, type Stone } from './stones';

/** The rock is painted in pieces of so many pixels, as it comes into sight. */
const PIECE = 32;
const MOST_KEPT = 64;
/** In the art's pixels: how far crags stand out of a wall's true edge, and of a slab's, and how far in the light reaches. */
const CRAGS = 3.4;
const OVERHANG = 9;
const LIT_DEPTH = 46;
/** The far wall shows behind the near one. It is harmless, and so it is nearly black. */
const FAR_WALL = 26;

/** A level's ceiling, floor and slabs. */
export class PixelCave {
  private readonly stone: Stone;
  private readonly scale: number;
  private readonly textureWidth: number;
  /** It is filled as it is needed, and holds 0 until then. */
  private readonly texture: Float32Array;
  private readonly pieces = new Cache<number, [ceiling: Bitmap, floor: Bitmap]>(MOST_KEPT);
  private readonly slabs = new Cache<string, Bitmap>(MOST_KEPT);

  /** `across` is how many pixels one of the level's is wide. */
  constructor(
    private readonly terrain: Terrain,
    name: StoneName,
    private readonly height: number,
    private readonly across: number,
  ) {
    this.stone = STONES[name];
    this.scale = Math.max(1, Math.round((2 * height) / STANDARD.height) / 2);
    this.textureWidth = TEXTURE_WIDTH * this.scale;
    this.texture = new Float32Array(this.textureWidth * height);
  }

  /** `from` is the level's x at the bitmap's left edge. */
  paint(bitmap: Bitmap, from: number): void {
    const shift = Math.round(from * this.across);
    for (let piece = Math.max(0, Math.floor(shift / PIECE)); piece * PIECE < shift + bitmap.width; piece++) {
      const { ceilings, floors } = this.terrain;
      const [ceiling, floor] = this.pieces.get(piece, () => [
        this.wall(ceilings, piece, true),
        this.wall(floors, piece, false),
      ]);
      bitmap.draw(ceiling, piece * PIECE - shift, 0);
      bitmap.draw(floor, piece * PIECE - shift, this.height - floor.height);
    }
  }

  slab(exactWidth: number, exactHeight: number): Bitmap {
    const width = Math.round(exactWidth);
    const height = Math.round(exactHeight);
    return this.slabs.get(`${width} ${height}`, () =>
      this.stone.isBuilt ? this.block(width + 2, height + 2) : this.island(width, height),
    );
  }

  private block(width: number, height: number): Bitmap {
    return Bitmap.painted(width, height, (x, y) => {
      const sideways = Math.min(x, width - 1 - x);
      const upright = Math.min(y, height - 1 - y);
      const inside = Math.min(sideways, upright, 0.7 * (sideways + upright - 4 * this.scale));
      const isLit = sideways < upright ? 2 * x < width : 2 * y < height;
      return inside < 0 ? CLEAR : this.rockAt(x, y, inside, isLit);
    });
  }

  /** A torn-off piece of ground: crags on top, broken ends, and dripstones in the shadow below. */
  private island(width: number, height: number): Bitmap {
    const { scale, stone } = this;
    const margin = OVERHANG * scale;
    const teeth = (along: number, salt: number): number => 1 - Math.abs(2 * ripple(along / scale, salt + width) - 1);
    const isSolid = (x: number, y: number): boolean => {
      const slant = 0.9 * Math.abs(y / height - 0.25);
      const end = Math.min(x, width - x) + margin * (0.55 * teeth(y / 6, 2 * x < width ? 3 : 8) + 0.3 - slant);
      const corner = Math.max(0, 1 - end / (20 * scale)) ** 2;
      const top = margin * (0.4 * corner - 0.7 * teeth(x / 14, 1) ** 2);
      const keel = Math.max(0, 1 - Math.abs((2 * x) / width - 0.9));
      const bottom = height + margin * (0.55 * teeth(x / 5, 5) ** 2 + 0.8 * keel - 0.25 - 0.2 * corner);
      return end > 0 && y > top && y < bottom;
    };
    const shape = Bitmap.painted(width + 2 * margin, height + 2 * margin, (x, y) =>
      isSolid(x - margin, y - margin) ? OUTLINE : CLEAR,
    );
    const rock = Bitmap.painted(shape.width, shape.height, (x, y) => {
      if (shape.at(x, y) === CLEAR) return CLEAR;
      const depth = (y - margin) / height;
      const cover = Math.round(stone.crustDepth * scale * (0.5 + ripple(x / 3 / scale, 2)));
      if (depth < 0.3 && shape.at(x, y - cover) === CLEAR)
        return shadeAt(stone.crust, shape.at(x, y - 1) === CLEAR ? 1 : 0.55, x, y);
      const texture = this.textureAt(x, y);
      if (texture < 0) return shadeAt(stone.veins, -texture, x, y);
      const light = 1.95 - 1.2 * depth - 0.5 * (x / shape.width) ** 3;
      const side = (shape.at(x - 1, y) === CLEAR ? 0.25 : 0) - (shape.at(x + 2, y) === CLEAR ? 0.12 : 0);
      return shadeAt(stone.body, Math.max(0.14, texture * light + side), x, y, 0.35);
    });
    return outlined(rock, OUTLINE);
  }

  /** In pixels. Natural rock slopes through the middles of the steps that the rules have. */
  private thicknessAt(columns: number[], x: number): number {
    const place = (x + 0.5) / this.across / COLUMN_WIDTH;
    const at = (column: number): number => ((columns[column] ?? 0) * this.height) / ARENA.height;
    if (this.stone.isBuilt) return at(Math.floor(place));
    const before = Math.floor(place - 0.5);
    const smooth = at(before) + (at(before + 1) - at(before)) * (place - 0.5 - before);
    const crags = CRAGS * this.scale * (1.6 * clouds(x / 7 / this.scale, 0, 2) - 0.55);
    return smooth + crags * Math.min(1, smooth / 4);
  }

  /** Dripstones, or the struts of what is built. */
  private farWallAt(x: number, thickness: number, isCeiling: boolean): number {
    const along = x / this.scale;
    const salt = isCeiling ? 7 : 31;
    const spikes = (1 - Math.abs(2 * ripple(along / 9, salt) - 1)) ** 3 * ripple(along / 23, salt + 4);
    const struts = 0.2 + 0.5 * ripple(Math.floor(along / 12), salt) ** 2;
    const share = this.stone.isBuilt ? struts : 0.4 * ripple(along / 30, salt + 9) + 0.8 * spikes;
    return thickness + share * Math.min(FAR_WALL * this.scale, 1.5 * thickness);
  }

  private wall(columns: number[], piece: number, isCeiling: boolean): Bitmap {
    const left = piece * PIECE;
    const near = Array.from({ length: PIECE + 4 }, (_, x) => this.thicknessAt(columns, left + x - 2));
    const far = near.map((thickness, x) => this.farWallAt(left + x - 2, thickness, isCeiling));
    const height = Math.min(this.height, Math.ceil(Math.max(...far)));
    return Bitmap.painted(PIECE, height, (x, row) => {
      const y = isCeiling ? row : this.height - height + row;
      const out = 1 + (isCeiling ? row : height - 1 - row);
      const column = x + 2;
      if (out > far[column]) return CLEAR;
      if (out > near[column]) {
        const light = 0.01 + 0.28 * Math.abs(this.textureAt(left + x + 77, y)) + (out > far[column - 1] ? 0.1 : 0);
        return shadeAt(this.stone.body, light, x, y, 0);
      }
      // The edge also runs down the side of a step.
      const side = Math.min(
        ...[-1, 1].map((way) => (out > near[column + way] ? 0 : out > near[column + 2 * way] ? 1 : Infinity)),
      );
      return this.rockAt(left + x, y, Math.min(near[column] - out, side), !isCeiling);
    });
  }

  private textureAt(x: number, y: number): number {
    const column = wrap(x, this.textureWidth);
    const at = (y % this.height) * this.textureWidth + column;
    return (this.texture[at] ||= this.stone.texture(column / this.scale, (y % this.height) / this.scale));
  }

  /** `inside` is how many pixels lie between the place and the open air. */
  private rockAt(x: number, y: number, inside: number, isLit: boolean): Colour {
    const { body, crust, crustDepth, veins, isBuilt } = this.stone;
    if (inside < 1) return OUTLINE;
    const depth = (inside - 1) / this.scale;
    const texture = this.textureAt(x, y);
    const cover = crustDepth * (isBuilt ? 1 : (isLit ? 0.5 : 0.3) + 1.1 * ripple(x / 3 / this.scale, y / 9) ** 2);
    if (depth < cover) {
      const joint = isBuilt && (x / this.scale) % 8 < 1 ? 0.3 : 0;
      return shadeAt(crust, (isLit ? 1 : 0.8) - (0.75 * depth) / cover - joint, x, y);
    }
    if (texture < 0) return shadeAt(veins, -texture, x, y);
    const shadow = depth < cover + 1 ? 0.55 : 1;
    return shadeAt(body, texture * shadow * clamp(1.3 - depth / LIT_DEPTH, 0.62, 1.3), x, y, 0.35);
  }
}
