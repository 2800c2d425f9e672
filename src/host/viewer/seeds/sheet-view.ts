import type { Rect, Size } from '../../../core/geometry';
import { named, t } from '../../../text/language';
import { padded, shortened, textWidth, wrapped } from '../../../text/width';
import { BLACK, DARK_GREY, GREY, LIGHT_GREEN, LIGHT_RED, RED, WHITE, YELLOW } from '../../../video/colour';
import { DOTS_PER_LINE, dotsIn } from '../../../video/dots';
import type { Frame, Style } from '../../../video/frame';
import { drawFigures, drawGauge, drawStatusLine } from '../../../video/status';
import { percent } from '../legend';
import { drawMap } from '../map-picture';
import type { RenderedMap } from '../rendered-map';
import { Viewport } from '../viewport';
import type { SheetLayout } from './layout';
import { materialOf, type Order } from './order';
import { drawShareTable } from './share-table';
import { isRendered, type Entry, type Survey } from './survey';
import { allAlike, inBrief, orderName, verdictOn } from './words';

export interface Sheet {
  survey: Survey;
  layout: SheetLayout;
  order: Order;
  /** In that order. */
  entries: Entry[];
  /** Among them. */
  selected: number;
}

export function pageStart({ layout, selected }: Sheet): number {
  return selected - (selected % layout.tiles.length);
}

export function pageOf(sheet: Sheet): Entry[] {
  const start = pageStart(sheet);
  return sheet.entries.slice(start, start + sheet.layout.tiles.length);
}

/** The cells that a map fills in an area, next to the start of its caption. */
function fitted(area: Rect, map: Size): Rect {
  const room = dotsIn(area);
  const scale = Math.min(room.width / map.width, room.height / map.height);
  const width = Math.max(1, Math.round(scale * map.width));
  const height = Math.min(area.height, Math.ceil((scale * map.height) / DOTS_PER_LINE));
  return { x: area.x, y: area.y + area.height - height, width, height };
}

function drawThumbnail(frame: Frame, area: Rect, thumbnail: RenderedMap): void {
  const viewport = new Viewport(thumbnail.map.size);
  viewport.resize(dotsIn(area));
  drawMap(frame, area, thumbnail, viewport);
}

/** The share that is sorted by, or else why the seed stands out. The longest way to say it comes first. */
function remarksOn({ survey, order }: Sheet, entry: Entry): string[] {
  const [finding] = survey.findingsOf(entry);
  const material = materialOf(order);
  if (entry.error) return [t('no map')];
  if (material && entry.shares) return [`(${percent(entry.shares.get(material) ?? 0)})`];
  return finding ? [inBrief(finding), named(finding.spread.material.name)] : [];
}

function captionStyle(isSelected: boolean, isOdd: boolean): Style {
  if (isSelected) return { fg: isOdd ? RED : BLACK, bg: WHITE };
  return isOdd ? { fg: YELLOW, bg: RED } : { fg: GREY, bg: BLACK };
}

function drawTile(frame: Frame, tile: Rect, sheet: Sheet, entry: Entry): void {
  const area = { ...tile, height: tile.height - 1 };
  const isSelected = entry === sheet.entries[sheet.selected];
  const isOdd = sheet.survey.oddnessOf(entry) > 0;
  if (entry.thumbnail) drawThumbnail(frame, fitted(area, entry.thumbnail.map.size), entry.thumbnail);
  else frame.fill(area, entry.error ? '×' : '·', { fg: entry.error ? LIGHT_RED : DARK_GREY });
  const seed = `${isSelected ? '►' : ' '}${entry.seed}${isOdd ? '!' : ''}`;
  const captions = remarksOn(sheet, entry).map((remark) => `${seed} ${remark}`);
  const caption = captions.find((each) => textWidth(each) <= tile.width) ?? seed;
  frame.text(tile.x, area.y + area.height, padded(caption, tile.width), captionStyle(isSelected, isOdd));
}

function drawHeading(frame: Frame, sheet: Sheet): void {
  const { survey, layout, order, entries } = sheet;
  const pageAt = (index: number): number => Math.floor(index / layout.tiles.length) + 1;
  const figures = {
    [t('Page')]: `${pageAt(sheet.selected)}/${pageAt(entries.length - 1)}`,
    [t('Order')]: orderName(order),
    [t('Stand out')]: entries.filter((entry) => survey.oddnessOf(entry)).length,
  };
  const count = survey.isBusy ? `${survey.done}/${entries.length}` : entries.length;
  const end = drawFigures(frame, 1, 0, { [t('Variants')]: count, ...(!survey.isAllAlike && figures) });
  if (survey.isBusy) drawGauge(frame, end, 0, frame.width - end - 1, survey.done / entries.length, LIGHT_GREEN);
}

function drawWords(frame: Frame, text: string, isStressed: boolean): void {
  const width = frame.width - 2;
  const [first, ...rest] = wrapped(text, width);
  const style = { fg: isStressed ? YELLOW : WHITE };
  frame.text(1, frame.height - 3, first, style);
  frame.text(1, frame.height - 2, shortened(rest.join(' '), width), style);
}

export function drawSheet(frame: Frame, sheet: Sheet): void {
  const { survey, layout, entries } = sheet;
  const selected = entries[sheet.selected];
  for (const y of [0, frame.height - 3, frame.height - 2]) drawStatusLine(frame, y, frame.look.colours);
  drawHeading(frame, sheet);
  drawShareTable(frame, layout, survey, selected, materialOf(sheet.order));
  if (survey.isAllAlike) {
    drawThumbnail(frame, layout.pictures, survey.entries.find(isRendered)!.thumbnail!);
    return drawWords(frame, allAlike(survey), true);
  }
  pageOf(sheet).forEach((entry, index) => drawTile(frame, layout.tiles[index], sheet, entry));
  drawWords(frame, verdictOn(survey, selected), survey.oddnessOf(selected) > 0);
}
