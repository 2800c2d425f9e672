import type { Rect, Size } from '../../core/geometry';
import { named, t } from '../../text/language';
import { shortened } from '../../text/width';
import { drawDesktop } from '../../video/boxes';
import { LIGHT_CYAN, LIGHT_GREEN, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { drawFigures, drawGauge, drawStatusLine } from '../../video/status';
import { drawCursor } from './cursor';
import { LEGEND_WIDTH, drawLegend, drawSwatch, percent } from './legend';
import { drawMap, keyToDetails } from './map-picture';
import { swatchOfMark, type MapStyle } from './map-style';
import type { Marking } from './marking';
import type { RenderedMap } from './rendered-map';
import type { Viewport } from './viewport';

export interface ViewerOptions extends MapStyle {
  hasLegend: boolean;
}

/** In cells. */
export function mapArea({ width, height }: Size, hasLegend: boolean): Rect {
  return { x: 0, y: 1, width: width - (hasLegend ? LEGEND_WIDTH : 0), height: height - 3 };
}

function drawHeading(frame: Frame, rendered: RenderedMap, zoom: number, hasDetails?: boolean): void {
  const { map, seed } = rendered;
  const end = drawFigures(frame, 1, 0, {
    [t('Map')]: shortened(named(map.name), 20),
    [t('Size')]: `${map.size.width}x${map.size.height}`,
    [t('Variant')]: seed,
    [t('Zoom')]: `${Math.round(100 * zoom)}%`,
  });
  if (hasDetails && !rendered.isBusy) frame.text(end, 0, keyToDetails(frame.look), { fg: LIGHT_CYAN });
  if (rendered.isBusy) drawGauge(frame, end, 0, frame.width - end - 1, rendered.progress, LIGHT_GREEN);
}

/** Says what is marked and how, in place of the heading. */
function drawMarkingKey(frame: Frame, marking: Marking): void {
  let x = drawFigures(frame, 1, 0, {
    [t('Variant')]: marking.rendered.seed,
    [t('Marked')]: shortened(marking.name, 24),
  });
  const labels = { shown: t('shows'), covered: t('covered') };
  for (const mark of marking.marks) {
    drawSwatch(frame, x, 0, swatchOfMark(mark, frame.look));
    x = drawFigures(frame, x + 3, 0, { [labels[mark]]: marking.isBusy ? '…' : percent(marking.shareOf(mark)) });
  }
}

export function drawViewer(frame: Frame, rendered: RenderedMap, viewport: Viewport, options: ViewerOptions): void {
  const { hasLegend, hasDetails, marking } = options;
  const { cursor, zoom } = viewport;
  const area = mapArea(frame, hasLegend);
  drawDesktop(frame);
  for (const y of [0, frame.height - 2]) drawStatusLine(frame, y, frame.look.colours);
  drawMap(frame, area, rendered, viewport, options);
  drawCursor(frame, area, viewport);
  if (hasLegend) drawLegend(frame, area, rendered);
  if (marking) drawMarkingKey(frame, marking);
  else drawHeading(frame, rendered, zoom, hasDetails);
  const x = frame.text(1, frame.height - 2, `${cursor.x},${cursor.y} `, { fg: YELLOW });
  frame.text(x, frame.height - 2, shortened(rendered.describe(cursor), frame.width - x), { fg: WHITE });
}
