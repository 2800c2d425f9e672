import { contains, type Point, type Rect } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { decimal, named, t } from '../../../text/language';
import { padded, shortened } from '../../../text/width';
import { BLACK, GREY, LIGHT_CYAN, LIGHT_RED, WHITE, YELLOW } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { drawPanel, drawSwatch, percent, swatchOf } from '../legend';
import { swatchesFor } from '../map-picture';
import type { SheetLayout } from './layout';
import type { Entry, MaterialSpread, Survey } from './survey';

const HEADING_LINES = 2;
/** Of the lowest, middle and highest share, and of the selected seed's. */
const COLUMN_WIDTHS = [5, 6, 5, 6];

function figure(share: number): string {
  if (!share) return '0';
  return share >= 0.9995 ? decimal(100, 0) : percent(share).slice(0, -1);
}

function inColumns(texts: string[]): string {
  return texts.map((text, column) => text.padStart(COLUMN_WIDTHS[column])).join('');
}

/** As many as fit, with the one that is sorted by among them. A line is left for saying that there are more. */
function listed({ spreads }: Survey, table: Rect, sortedBy?: string): MaterialSpread[] {
  if (spreads.length <= table.height - HEADING_LINES) return spreads;
  const lines = table.height - HEADING_LINES - 1;
  const index = spreads.findIndex(({ material }) => material.name === sortedBy);
  const first = clamp(index - lines + 1, 0, spreads.length);
  return spreads.slice(first, first + lines);
}

export function materialAt(survey: Survey, table: Rect, point: Point, sortedBy?: string): string | undefined {
  if (!contains(table, point)) return undefined;
  return listed(survey, table, sortedBy)[point.y - table.y - HEADING_LINES]?.material.name;
}

/** Each material's share over all seeds. */
export function drawShareTable(
  frame: Frame,
  { table, isWide }: SheetLayout,
  survey: Survey,
  selected: Entry,
  sortedBy?: string,
): void {
  const materials = survey.spreads.map(({ material }) => material);
  const swatches = swatchesFor({ map: survey.map, materials }, frame.look);
  const shown = listed(survey, table, sortedBy);
  const odd = survey.findingsOf(selected).map(({ spread }) => spread);
  const nameWidth = isWide ? 11 : 9;
  const figuresAt = table.x + 4 + nameWidth;
  const headings = [t('low'), t('mid'), t('high'), ...(isWide ? [t('this')] : [])];
  drawPanel(frame, table);
  frame.text(table.x + 1, table.y, t('Share of the map in %'), { fg: LIGHT_CYAN });
  frame.text(figuresAt, table.y + 1, inColumns(headings), { fg: LIGHT_CYAN });
  shown.forEach((spread, row) => {
    const { material, lowest, middle, highest } = spread;
    const y = table.y + HEADING_LINES + row;
    const nameStyle = material.name === sortedBy ? { fg: BLACK, bg: GREY } : { fg: WHITE };
    drawSwatch(frame, table.x + 1, y, swatchOf(material, swatches, frame.look));
    frame.text(table.x + 4, y, padded(shortened(named(material.name), nameWidth), nameWidth), nameStyle);
    const end = frame.text(figuresAt, y, inColumns([lowest, middle, highest].map(figure)), { fg: YELLOW });
    const own = isWide && selected.shares ? figure(selected.shares.get(material.name) ?? 0) : '';
    frame.text(end, y, own && own.padStart(COLUMN_WIDTHS[3]), { fg: odd.includes(spread) ? LIGHT_RED : WHITE });
  });
  const unlisted = materials.length - shown.length;
  if (unlisted)
    frame.text(table.x + 4, table.y + table.height - 1, t('and {count} more', { count: unlisted }), { fg: GREY });
}
