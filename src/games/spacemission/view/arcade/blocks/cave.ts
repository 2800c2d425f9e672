import { wrap } from '../../../../../core/numbers';
import { BLUE, BROWN, CYAN, DARK_GREY, GREEN, GREY, RED, WHITE, YELLOW } from '../../../../../video/colour';
import { LIGHT_CYAN, LIGHT_GREEN } from '../../../../../video/colour';
import { ink, type Ink } from '../../../../../video/ink';
import { noise } from '../../../../../video/paint';
import { ARENA, type Body } from '../../../rules/arcade/field';
import { gapAt, type Terrain } from '../../../rules/arcade/terrain';
import type { Arena } from './arena';

interface Stone {
  edge: Ink;
  /** From dark to light. All are too bright for stars to be written on them. */
  shades: Ink[];
  /** Which shade a place has, in the arena's pixels. */
  pattern(x: number, y: number): number;
}

/** A pattern repeats after this width. Its features are long, so that few cells change as it scrolls. */
const PERIOD = 768;

/** In pixels of the canvas. The texture follows the edge in such steps, since each one repaints all of the rock. */
const TEXTURE_STEP = 4;

function clouds(x: number, y: number, length: number, height: number): number {
  return noise(x / length, y / height, length, PERIOD / length);
}

function plating(x: number, y: number): number {
  const along = (x + 48 * Math.floor(y / 32)) % 96;
  if (y % 32 < 6 || along < 6) return 0;
  return y % 32 >= 14 && y % 32 < 22 && along > 64 && along < 84 ? 2 : 1;
}

/** By stretch: ice, sandstone, moss, and the plating of a fortress. */
const STONES: Stone[] = [
  {
    edge: ink(0xd0f4ff, LIGHT_CYAN),
    shades: [ink(0x305080, BLUE), ink(0x406ca0, BLUE), ink(0x6090c0, CYAN)],
    pattern: (x, y) => Math.floor(3 * clouds(x + 2 * y, y, 64, 40)),
  },
  {
    edge: ink(0xf8cc88, YELLOW),
    shades: [ink(0x643820, RED), ink(0x84502c, BROWN), ink(0xa06c3c, BROWN)],
    pattern: (x, y) => Math.floor(y / 14 + 2.5 * clouds(x, y, 128, 60)) % 3,
  },
  {
    edge: ink(0xb8f090, LIGHT_GREEN),
    shades: [ink(0x305030, DARK_GREY), ink(0x447038, GREEN), ink(0x689448, GREEN)],
    pattern: (x, y) => Math.floor(3 * clouds(x, y, 48, 16)),
  },
  {
    edge: ink(0xe0e8f8, WHITE),
    shades: [ink(0x383c50, BLUE), ink(0x606880, DARK_GREY), ink(0x98a0b8, GREY)],
    pattern: plating,
  },
];

/** The rock of one stretch of the campaign. */
export class Cave {
  private readonly stone: Stone;
  private readonly columns: number;
  private readonly texture: Int32Array;

  constructor(
    private readonly arena: Arena,
    stretch: number,
  ) {
    const { grain, canvas, look } = arena;
    const stone = STONES[stretch % STONES.length];
    const columns = Math.round(PERIOD / grain.x);
    this.stone = stone;
    this.columns = columns;
    this.texture = new Int32Array(columns * canvas.bitmap.height).map((_, at) => {
      const x = (((at % columns) + 0.5) * PERIOD) / columns;
      const y = (Math.floor(at / columns) + 0.5) * grain.y;
      return stone.shades[stone.pattern(x, y)][look.colours];
    });
  }

  paint(terrain: Terrain, distance: number): void {
    const { columns, texture } = this;
    const { grain, canvas, look } = this.arena;
    const { width, height, pixels } = canvas.bitmap;
    const edge = this.stone.edge[look.colours];
    // By whole cells, so that the rock changes in every other frame at most.
    const shift = canvas.resolution.width * Math.round(distance / grain.x / canvas.resolution.width);
    const textureShift = TEXTURE_STEP * Math.floor(shift / TEXTURE_STEP);
    const gapOf = (column: number): ReturnType<typeof gapAt> =>
      gapAt(terrain, shift * grain.x, (column + 0.5) * grain.x);
    let [before, gap] = [gapOf(-1), gapOf(0)];
    for (let column = 0; column < width; column++) {
      const after = gapOf(column + 1);
      const source = wrap(column + textureShift, columns);
      // The edge also runs down the side of a step.
      const innerTop = Math.round(Math.min(before.top, gap.top, after.top) / grain.y) - 1;
      const innerBottom = Math.round(Math.max(before.bottom, gap.bottom, after.bottom) / grain.y);
      for (let row = Math.round(gap.top / grain.y) - 1; row >= 0; row--)
        pixels[row * width + column] = row < innerTop ? texture[row * columns + source] : edge;
      for (let row = Math.round((gap.bottom * height) / ARENA.height); row < height; row++)
        pixels[row * width + column] = row > innerBottom ? texture[row * columns + source] : edge;
      [before, gap] = [gap, after];
    }
  }

  /** Its texture moves with it. Its sides are a cell wide, for a cell has only two colours. */
  paintSlab(slab: Body): void {
    const { columns, texture } = this;
    const { grain, canvas } = this.arena;
    const { width, height, pixels } = canvas.bitmap;
    const side = canvas.resolution.width;
    const edge = this.stone.edge[this.arena.look.colours];
    const left = Math.round((slab.x - slab.width / 2) / grain.x);
    const top = Math.round((slab.y - slab.height / 2) / grain.y);
    const right = left + Math.round(slab.width / grain.x);
    const bottom = top + Math.round(slab.height / grain.y);
    for (let row = Math.max(0, top); row < Math.min(height, bottom); row++)
      for (let column = Math.max(0, left); column < Math.min(width, right); column++) {
        const isEdge = row === top || row === bottom - 1 || column < left + side || column >= right - side;
        pixels[row * width + column] = isEdge ? edge : texture[(row - top) * columns + ((column - left) % columns)];
      }
  }
}
