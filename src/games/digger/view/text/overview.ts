import type { Size } from '../../../../core/geometry';
import { range } from '../../../../core/numbers';
import { BLACK, BLUE, DARK_GREY, GREY } from '../../../../video/colour';
import { SPACE } from '../../../../video/frame';
import type { Look } from '../../../../video/look';
import { surfaceOf, swatchesOf, type Swatch } from '../../../../video/materials';
import { materialAt, type Terrain } from '../../rules/terrain';
import type { Explored } from '../lamp';
import { isTunnel } from '../landscape';
import type { Overview } from '../scene';

const UNSEEN = { glyph: '░'.charCodeAt(0), fg: GREY, bg: BLACK };
const GROUND = '▒'.charCodeAt(0);

/** So few characters tell only ground from air, but for gold and liquids. */
export function writeOverview(look: Look, { width, height }: Size, terrain: Terrain, explored: Explored): Overview {
  const isMono = look.colours === 'mono';
  const names = terrain.materials.map(({ name }) => name);
  const swatches = swatchesOf(names, look);
  const swatchAt = (x: number, y: number): Swatch => {
    const { name, colour, kind } = materialAt(terrain, x, y);
    if (!explored.has(x, y)) return isMono ? UNSEEN : { ...UNSEEN, fg: DARK_GREY };
    if (kind === 'open') return { glyph: SPACE, fg: GREY, bg: isTunnel(terrain, x, y) ? BLACK : BLUE };
    if (kind === 'liquid' || name === 'Gold') return swatches.get(name)!;
    return { glyph: GROUND, fg: isMono ? GREY : surfaceOf(name, colour).base.sixteen || DARK_GREY, bg: BLACK };
  };
  const xs = range(0, width - 1).map((column) => Math.floor(((column + 0.5) * terrain.width) / width));
  const ys = range(0, height - 1).map((line) => Math.floor(((line + 0.5) * terrain.height) / height));
  const lines = ys.map((y) => xs.map((x) => swatchAt(x, y)));
  return {
    width,
    height,
    draw: (frame, { x, y }) =>
      lines.forEach((cells, line) =>
        cells.forEach(({ glyph, fg, bg }, column) => frame.put(x + column, y + line, glyph, fg, bg)),
      ),
  };
}
