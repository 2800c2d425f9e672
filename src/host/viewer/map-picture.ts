import type { Rect } from '../../core/geometry';
import { range } from '../../core/numbers';
import { t } from '../../text/language';
import { BLACK, CYAN, DARK_GREY } from '../../video/colour';
import { DOTS_PER_LINE, dotsIn } from '../../video/dots';
import { UNDERLINE, type Frame } from '../../video/frame';
import type { Look } from '../../video/look';
import { surfaceOf, swatchesOf, withDetails, type Swatch } from '../../video/materials';
import { paintPixelMap } from './pixel-map';
import type { RenderedMap } from './rendered-map';
import type { Viewport } from './viewport';

/** The map's pixel for each column, and for each row of dots. */
interface Samples {
  xs: number[];
  ys: number[];
}

/** A colour card cannot. */
function canUnderline({ kind, colours }: Look): boolean {
  return kind !== 'text' || colours === 'mono';
}

/** Says how `drawMap` marks what is not underground. */
export function keyToDetails(look: Look): string {
  if (look.colours === 'rgb') return t('Pale: not underground');
  return canUnderline(look) ? t('Underlined: not underground') : t('On cyan: not underground');
}

export function swatchesFor({ materials }: RenderedMap, look: Look): Map<string, Swatch> {
  const names = materials.map(({ name }) => name);
  return swatchesOf(names, look);
}

function paintMap(frame: Frame, area: Rect, rendered: RenderedMap, { xs, ys }: Samples, hasDetails: boolean): void {
  const canvas = frame.canvasFor(area);
  const colours = new Map(
    rendered.shares.map(([{ name, colour, isRecoloured }]) => [name, surfaceOf(name, colour, isRecoloured).base.rgb]),
  );
  ys.forEach((y, row) =>
    xs.forEach((x, column) => {
      const painter = rendered.painterAt(x, y);
      if (painter === undefined) return;
      const plain = colours.get(rendered.materials[painter].name)!;
      const paint = rendered.paintOf(painter);
      canvas.rect(column, row, 1, 1, hasDetails && paint?.material ? withDetails(plain, paint, column, row) : plain);
    }),
  );
  frame.addLayer(canvas, area.x, area.y);
}

function writeMap(frame: Frame, area: Rect, rendered: RenderedMap, { xs, ys }: Samples, hasDetails: boolean): void {
  const swatches = swatchesFor(rendered, frame.look);
  for (let line = 0; line < area.height; line++) {
    const row = DOTS_PER_LINE * line;
    xs.forEach((x, column) => {
      // A click means the upper dot of a cell.
      const painter = rendered.painterAt(x, ys[row]) ?? rendered.painterAt(x, ys[row + 1]);
      if (painter === undefined) return;
      const { glyph, fg, bg } = swatches.get(rendered.materials[painter].name)!;
      const paint = rendered.paintOf(painter);
      const isMarked = hasDetails && paint?.material && !paint.isUnderground;
      if (isMarked && !canUnderline(frame.look)) frame.put(area.x + column, area.y + line, glyph, BLACK, CYAN);
      else frame.put(area.x + column, area.y + line, glyph, fg, bg, isMarked ? UNDERLINE : 0);
    });
  }
}

/** With `hasDetails`, textures and "underground" are shown. */
export function drawMap(
  frame: Frame,
  area: Rect,
  rendered: RenderedMap,
  viewport: Viewport,
  hasDetails: boolean,
): void {
  if (frame.look.kind === 'pixels') return paintPixelMap(frame, area, rendered, viewport, hasDetails);
  const { width, height } = dotsIn(area);
  const xs = range(0, width - 1).map((x) => viewport.pixelAt({ x, y: 0 }).x);
  const ys = range(0, height - 1).map((y) => viewport.pixelAt({ x: 0, y }).y);
  // The desktop would pass for earth, and a blank for the sky.
  if (frame.look.kind === 'text') frame.fill(area, '│', { fg: DARK_GREY, bg: BLACK });
  const draw = frame.look.colours === 'rgb' ? paintMap : writeMap;
  draw(frame, area, rendered, { xs, ys }, hasDetails);
}
