import type { Rect } from '../../core/geometry';
import type { Material } from '../../landscape/materials';
import { decimal, named } from '../../text/language';
import { padded, shortened, textWidth } from '../../text/width';
import { BLACK, BLUE, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../video/colour';
import { SPACE, type Frame } from '../../video/frame';
import type { Look } from '../../video/look';
import { surfaceOf, type Swatch } from '../../video/materials';
import { swatchesFor } from './map-picture';
import type { RenderedMap } from './rendered-map';

export const LEGEND_WIDTH = 18;
/** A swatch, and the gap after it. */
const SWATCH_WIDTH = 3;

export function drawSwatch(frame: Frame, x: number, y: number, { glyph, fg, bg }: Swatch): void {
  for (const column of [x, x + 1]) frame.put(column, y, glyph, fg, bg);
}

/** How a material looks in a picture of the map. */
export function swatchOf({ name, colour, isRecoloured }: Material, swatches: Map<string, Swatch>, look: Look): Swatch {
  if (look.colours !== 'rgb') return swatches.get(name)!;
  return { glyph: SPACE, fg: BLACK, bg: surfaceOf(name, colour, isRecoloured).base.rgb };
}

export function percent(share: number): string {
  return share > 0 && share < 0.0005 ? `<${decimal(0.1, 1)}%` : `${decimal(100 * share, 1)}%`;
}

export function drawPanel(frame: Frame, panel: Rect): void {
  frame.fill(panel, ' ', { fg: WHITE, bg: BLUE });
  frame.fill({ ...panel, width: 1 }, '║', { fg: LIGHT_CYAN });
}

/** A column to the right of the map's area. */
export function drawLegend(frame: Frame, { width: left, y: top, height }: Rect, rendered: RenderedMap): void {
  const swatches = swatchesFor(rendered, frame.look);
  drawPanel(frame, { x: left, y: top, width: LEGEND_WIDTH, height });
  rendered.shares.slice(0, height).forEach(([material, share], row) => {
    drawSwatch(frame, left + 1, top + row, swatchOf(material, swatches, frame.look));
    frame.text(left + 4, top + row, padded(shortened(named(material.name), 8), 8), { fg: WHITE });
    frame.text(left + 12, top + row, percent(share).padStart(6), { fg: YELLOW });
  });
}

/** The commonest materials of a map in characters, as many as fit on these lines. */
export function drawLegendLines(frame: Frame, area: Rect, rendered: RenderedMap): void {
  const swatches = swatchesFor(rendered, frame.look);
  let column = 0;
  let line = 0;
  for (const [{ name }] of rendered.shares) {
    const label = shortened(named(name), area.width - SWATCH_WIDTH);
    const width = SWATCH_WIDTH + textWidth(label);
    if (column + width > area.width) [column, line] = [0, line + 1];
    if (line === area.height) return;
    drawSwatch(frame, area.x + column, area.y + line, swatches.get(name)!);
    frame.text(area.x + column + SWATCH_WIDTH, area.y + line, label, { fg: GREY });
    column += width + 1;
  }
}
