import type { Rect, Size } from '../../core/geometry';
import { range } from '../../core/numbers';
import { decimal, named, t } from '../../text/language';
import { padded, shortened } from '../../text/width';
import type { ColourMode } from '../../video/look';
import { drawDesktop } from '../../video/boxes';
import { BLACK, BLUE, LIGHT_CYAN, LIGHT_GREEN, WHITE, YELLOW } from '../../video/colour';
import { lineAt } from '../../video/dots';
import { UNDERLINE, type Frame } from '../../video/frame';
import { surfaceOf, swatchOf, withDetails } from '../../video/materials';
import { drawFigures, drawGauge, drawStatusLine } from '../../video/status';
import type { RenderedMap } from './rendered-map';
import type { Viewport } from './viewport';

const LEGEND_WIDTH = 18;

export interface ViewerOptions {
  colours: ColourMode;
  hasLegend: boolean;
  /** Textures and "underground" are shown. */
  hasDetails: boolean;
}

/** In cells. */
export function mapArea({ width, height }: Size, hasLegend: boolean): Rect {
  return { x: 0, y: 1, width: width - (hasLegend ? LEGEND_WIDTH : 0), height: height - 3 };
}

export function drawMap(
  frame: Frame,
  area: Rect,
  rendered: RenderedMap,
  viewport: Viewport,
  { colours, hasDetails }: Omit<ViewerOptions, 'hasLegend'>,
): void {
  const canvas = frame.canvasFor(area);
  const xs = range(0, canvas.width - 1).map((x) => viewport.pixelAt({ x, y: 0 }).x);
  const ys = range(0, canvas.height - 1).map((y) => viewport.pixelAt({ x: 0, y }).y);
  const surfaces = new Map(rendered.shares.map(([{ name, colour }]) => [name, surfaceOf(name, colour)]));
  ys.forEach((y, row) =>
    xs.forEach((x, column) => {
      const painter = rendered.painterAt(x, y);
      if (painter === undefined) return;
      const { name } = rendered.materials[painter];
      const surface = surfaces.get(name)!;
      const paint = rendered.paintOf(painter);
      if (colours === 'rgb')
        return canvas.rect(
          column,
          row,
          1,
          1,
          hasDetails && paint?.material ? withDetails(surface.base.rgb, paint, column, row) : surface.base.rgb,
        );
      const { glyph, fg, bg } = swatchOf(name, colours);
      frame.put(
        area.x + column,
        area.y + lineAt(row),
        glyph,
        fg,
        bg,
        hasDetails && paint?.material && !paint.isUnderground ? UNDERLINE : 0,
      );
    }),
  );
  frame.addLayer(canvas, area.x, area.y);
}

function drawLegend(
  frame: Frame,
  { width: left, y: top, height }: Rect,
  { shares }: RenderedMap,
  colours: ColourMode,
): void {
  frame.fill({ x: left, y: top, width: LEGEND_WIDTH, height }, ' ', { fg: WHITE, bg: BLUE });
  frame.fill({ x: left, y: top, width: 1, height }, '║', { fg: LIGHT_CYAN });
  shares.slice(0, height).forEach(([{ name, colour }, share], row) => {
    const { glyph, fg, bg } =
      colours === 'rgb' ? { glyph: 32, fg: BLACK, bg: surfaceOf(name, colour).base.rgb } : swatchOf(name, colours);
    for (const x of [1, 2]) frame.put(left + x, top + row, glyph, fg, bg);
    frame.text(left + 4, top + row, padded(shortened(named(name), 8), 8), { fg: WHITE });
    frame.text(left + 12, top + row, `${decimal(100 * share, 1)}%`.padStart(6), { fg: YELLOW });
  });
}

export function drawViewer(frame: Frame, rendered: RenderedMap, viewport: Viewport, options: ViewerOptions): void {
  const { hasLegend, colours } = options;
  const { map, seed } = rendered;
  const { cursor, zoom } = viewport;
  const area = mapArea(frame, hasLegend);
  drawDesktop(frame);
  for (const y of [0, frame.height - 2]) drawStatusLine(frame, y, colours);
  drawMap(frame, area, rendered, viewport, options);
  const dot = viewport.dotOf(cursor);
  const row = area.y + Math.min(area.height - 1, Math.max(0, lineAt(dot.y)));
  frame.text(dot.x - 1, row, '►', { fg: BLACK, bg: WHITE });
  frame.text(dot.x + 1, row, '◄', { fg: BLACK, bg: WHITE });
  if (hasLegend) drawLegend(frame, area, rendered, colours);
  const end = drawFigures(frame, 1, 0, {
    [t('Map')]: shortened(named(map.name), 20),
    [t('Size')]: `${map.size.width}x${map.size.height}`,
    [t('Seed')]: seed,
    [t('Zoom')]: `${Math.round(100 * zoom)}%`,
  });
  const key = colours === 'rgb' ? t('Pale: not underground') : t('Underlined: not underground');
  if (options.hasDetails && !rendered.isBusy) frame.text(end, 0, key, { fg: LIGHT_CYAN });
  if (rendered.isBusy) drawGauge(frame, end, 0, frame.width - end - 1, rendered.progress, LIGHT_GREEN);
  const x = frame.text(1, frame.height - 2, `${cursor.x},${cursor.y} `, { fg: YELLOW });
  frame.text(x, frame.height - 2, shortened(rendered.describe(cursor), frame.width - x), { fg: WHITE });
}
