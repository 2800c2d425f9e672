import type { Rect } from '../../core/geometry';
import { range } from '../../core/numbers';
import { scramble } from '../../core/random';
import type { Canvas } from '../../video/canvas';
import { BLACK, WHITE, mixed, type Colour } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { surfaceOf, withDetails, type Grain } from '../../video/materials';
import { noise } from '../../video/paint';
import { Bitmap } from '../../video/pixels/bitmap';
import { filterOf } from '../../video/pixels/filter';
import { PIXELS_PER_DOT } from '../../video/pixels/surface';
import { markedColour, type MapStyle } from './map-style';
import type { RenderedMap } from './rendered-map';
import type { Viewport } from './viewport';

/** Each of `withDetails`' weaves repeats within this too. */
const TILE = 48;
const BESIDE_MAP = mixed(BLACK, WHITE, 0.07);
const LIT_EDGE = filterOf(WHITE, 0.3);
const DARK_EDGE = filterOf(BLACK, 0.35);
/** Pixels of the screen to one of the map, from which on an edge hides nothing. */
const ZOOM_FOR_EDGES = 2;

/** Noise that repeats with the tile, and has so many features across and down. */
function tiling(x: number, y: number, across: number, down: number): number {
  const at = (row: number): number => noise((x * across) / TILE, (row * down) / TILE, across, across);
  return at(y) + (at(y - TILE) - at(y)) * (y / TILE);
}

/** By grain, a pixel's shade: -1 is dark, and 1 is light. */
const GRAINS: Record<Grain, (x: number, y: number) => number> = {
  none: () => 0,
  specks: (x, y) => Math.round(2.6 * (tiling(x, y, 16, 24) - 0.5)),
  cracks: (x, y) => (Math.abs(tiling(x, y, 6, 8) - 0.5) < 0.03 ? -1 : Number(tiling(x, y, 6, 8) > 0.66)),
  glints: (x, y) => (scramble(x, y) % 19 ? -Number(tiling(x, y, 12, 12) < 0.4) : 1),
  waves: (x, y) => Math.round(2.6 * (tiling(x, y, 4, 24) - 0.5)),
};

/** How a painter's pixels look. */
interface Texture {
  tile: Bitmap;
  name: string;
  /** It has no edge of its own, as sky and tunnels do not. */
  isOpen: boolean;
}

const grainTiles = new Map<Grain, Bitmap>();

function textureOf(rendered: RenderedMap, painter: number, hasDetails: boolean): Texture {
  const { name, colour, isRecoloured } = rendered.materials[painter];
  const { base, dark, light, grain } = surfaceOf(name, colour, isRecoloured);
  const paint = rendered.paintOf(painter);
  const isOpen = grain === 'none';
  if (hasDetails && paint?.material)
    return { name, isOpen, tile: Bitmap.painted(TILE, TILE, (x, y) => withDetails(base.rgb, paint, x >> 1, y >> 1)) };
  if (!grainTiles.has(grain)) grainTiles.set(grain, Bitmap.painted(TILE, TILE, GRAINS[grain]));
  const shades = grainTiles.get(grain)!;
  const colourAt = (x: number, y: number): Colour => [dark, base, light][Math.sign(shades.at(x, y)) + 1].rgb;
  return { name, isOpen, tile: Bitmap.painted(TILE, TILE, colourAt) };
}

/** Paints the map in the pixels of the screen, each material with its grain. Its borders stay just where the map has them. */
export function paintPixelMap(
  frame: Frame,
  area: Rect,
  rendered: RenderedMap,
  viewport: Viewport,
  { hasDetails = false, marking }: MapStyle,
): Canvas {
  const canvas = frame.canvasFor(area, BESIDE_MAP);
  const { width, height, pixels } = canvas.bitmap;
  // `pixelAt` looks at the middle of a dot.
  const dotAt = (pixel: number): number => (pixel + 0.5) / PIXELS_PER_DOT - 0.5;
  const xs = range(0, width - 1).map((x) => viewport.pixelAt({ x: dotAt(x), y: 0 }).x);
  const rowAt = (y: number): number => viewport.pixelAt({ x: 0, y: dotAt(y) }).y;
  const hasEdges = viewport.zoom * PIXELS_PER_DOT >= ZOOM_FOR_EDGES;
  const { corner } = viewport;
  const textures: Texture[] = [];
  const textureAt = (x: number, y: number): Texture | undefined => {
    const painter = rendered.painterAt(x, y);
    return painter === undefined ? undefined : (textures[painter] ??= textureOf(rendered, painter, hasDetails));
  };
  for (let y = 0; y < height; y++) {
    const [above, row, below] = [y - 1, y, y + 1].map(rowAt);
    for (let x = 0; x < width; x++) {
      const texture = textureAt(xs[x], row);
      if (!texture) continue;
      const colour = texture.tile.at((x + PIXELS_PER_DOT * corner.x) % TILE, (y + PIXELS_PER_DOT * corner.y) % TILE);
      const borders = (other: number): boolean => other !== row && textureAt(xs[x], other)?.name !== texture.name;
      if (marking) pixels[y * width + x] = markedColour(colour, marking.markAt(xs[x], row), (x + y) >> 1);
      else if (!hasEdges || texture.isOpen) pixels[y * width + x] = colour;
      else if (borders(above)) pixels[y * width + x] = LIT_EDGE(colour);
      else pixels[y * width + x] = borders(below) ? DARK_EDGE(colour) : colour;
    }
  }
  return canvas;
}
