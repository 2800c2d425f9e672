import type { Rect } from '../../core/geometry';
import { range } from '../../core/numbers';
import { materialNamed } from '../../landscape/materials';
import { t } from '../../text/language';
import type { Canvas } from '../../video/canvas';
import { BLACK, CYAN, DARK_GREY } from '../../video/colour';
import { DOTS_PER_LINE, dotsIn } from '../../video/dots';
import { UNDERLINE, type Frame } from '../../video/frame';
import type { Look } from '../../video/look';
import { surfaceOf, swatchesOf, withDetails, type Swatch } from '../../video/materials';
import { markedColour, markedSwatch, type MapStyle } from './map-style';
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

/** A scenario's own material has the same letter whatever the seed. */
export function swatchesFor(
  { map, materials }: Pick<RenderedMap, 'map' | 'materials'>,
  look: Look,
): Map<string, Swatch> {
  const listed = map.materials.map((name) => materialNamed(name, map.ground.materials));
  const names = [...listed, ...materials].map(({ name }) => name);
  return swatchesOf(names, look);
}

function samplesOf(area: Rect, viewport: Viewport): Samples {
  const { width, height } = dotsIn(area);
  return {
    xs: range(0, width - 1).map((x) => viewport.pixelAt({ x, y: 0 }).x),
    ys: range(0, height - 1).map((y) => viewport.pixelAt({ x: 0, y }).y),
  };
}

function paintMap(
  frame: Frame,
  area: Rect,
  rendered: RenderedMap,
  viewport: Viewport,
  { hasDetails, marking }: MapStyle,
): Canvas {
  const { xs, ys } = samplesOf(area, viewport);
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
      const colour = hasDetails && paint?.material ? withDetails(plain, paint, column, row) : plain;
      canvas.rect(column, row, 1, 1, marking ? markedColour(colour, marking.markAt(x, y), column + row) : colour);
    }),
  );
  return canvas;
}

function writeMap(
  frame: Frame,
  area: Rect,
  rendered: RenderedMap,
  viewport: Viewport,
  { hasDetails, marking }: MapStyle,
): void {
  const { xs, ys } = samplesOf(area, viewport);
  const swatches = swatchesFor(rendered, frame.look);
  // The desktop would pass for earth, and a blank for the sky.
  if (frame.look.kind === 'text') frame.fill(area, '│', { fg: DARK_GREY, bg: BLACK });
  for (let line = 0; line < area.height; line++) {
    const row = DOTS_PER_LINE * line;
    xs.forEach((x, column) => {
      // A click means the upper dot of a cell.
      const y = rendered.painterAt(x, ys[row]) === undefined ? ys[row + 1] : ys[row];
      const painter = rendered.painterAt(x, y);
      if (painter === undefined) return;
      const swatch = swatches.get(rendered.materials[painter].name)!;
      const { glyph, fg, bg } = marking ? markedSwatch(swatch, marking.markAt(x, y), frame.look) : swatch;
      const paint = rendered.paintOf(painter);
      const isPale = hasDetails && !marking && paint?.material && !paint.isUnderground;
      if (isPale && !canUnderline(frame.look)) frame.put(area.x + column, area.y + line, glyph, BLACK, CYAN);
      else frame.put(area.x + column, area.y + line, glyph, fg, bg, isPale ? UNDERLINE : 0);
    });
  }
}

/** The picture is painted anew only when it has changed, which moving the cursor does not do. */
export function drawMap(
  frame: Frame,
  area: Rect,
  rendered: RenderedMap,
  viewport: Viewport,
  style: MapStyle = {},
): void {
  const { look } = frame;
  if (look.colours !== 'rgb') return writeMap(frame, area, rendered, viewport, style);
  const { zoom, corner } = viewport;
  const { hasDetails, marking } = style;
  const view = [look, area.width, area.height, zoom, corner.x, corner.y];
  const contents = [rendered.progress, hasDetails, marking, marking?.progress];
  const paint = look.kind === 'pixels' ? paintPixelMap : paintMap;
  const canvas = rendered.canvas.get([...view, ...contents], () => paint(frame, area, rendered, viewport, style));
  frame.addLayer(canvas, area.x, area.y);
}
