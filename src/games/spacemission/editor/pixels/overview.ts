import type { Point, Rect } from '../../../../core/geometry';
import { Memo } from '../../../../core/memo';
import { clamp } from '../../../../core/numbers';
import type { Frame } from '../../../../video/frame';
import { Bitmap } from '../../../../video/pixels/bitmap';
import type { Drawing } from '../../../../video/pixels/drawing';
import { shadeAt } from '../../../../video/pixels/ramp';
import { PIXELS_PER_DOT } from '../../../../video/pixels/surface';
import { GRID } from '../../rules/level';
import { PixelCave } from '../../view/arcade/pixels/cave';
import { LIGHTS, STONE } from '../../view/pixels/palette';
import { UNIT_FLYERS } from '../../view/pixels/units';
import { hasColumn, middleIn, type Band } from '../overview/bands';
import { marksIn, membersIn, slabsIn } from '../overview/shapes';
import { signOf } from '../overview/signs';
import type { Sketch } from '../overview/sketch';
import { iconOf, rowsOf } from './arcade';
import type { Board } from './board';

/** In pixels. A smaller picture would show nothing, so it may overlap its neighbours. */
const SMALLEST_PICTURE = 6;
/** How many times the size of a place. */
const SIZES = { member: 1, event: 1.6, unitBoss: 3, eventBoss: 4 };
const cave = new Memo<PixelCave>();

function inPixels(origin: Point, { x, y }: Point): Point {
  return { x: origin.x + PIXELS_PER_DOT * x, y: origin.y + PIXELS_PER_DOT * y };
}

/** The game's own slabs have crags that are too large for this. */
function paintRock({ bitmap }: Board, area: Rect, band: Band, sketch: Sketch): void {
  const across = (PIXELS_PER_DOT * band.place.width) / GRID.width;
  const { terrain } = sketch;
  const rock = cave.get([terrain, area.height, across], () => new PixelCave(terrain, 'regolith', area.height, across));
  if (terrain.ceilings.length) rock.paint(rowsOf(bitmap, area), band.first * GRID.width - area.x / across);
  for (const slab of slabsIn(band, sketch)) {
    const { x, y } = inPixels(area, slab);
    const [width, height] = [slab.width, slab.height].map((dots) => Math.ceil(PIXELS_PER_DOT * dots));
    const stone = Bitmap.painted(width, height, (column, row) =>
      row ? shadeAt(STONE, 0.55 - (0.3 * row) / height - (0.1 * column) / width, column, row) : STONE[5],
    );
    bitmap.draw(stone, x, y);
  }
}

function paintBand(board: Board, band: Band, sketch: Sketch): void {
  const { bitmap } = board;
  const area = board.rectOf(band.cells);
  const placeSize = Math.max(SMALLEST_PICTURE, PIXELS_PER_DOT * Math.min(band.place.height, 1.5 * band.place.width));
  const picture = (drawing: Drawing, place: Point, times: number): void => {
    const { x, y } = inPixels(area, middleIn(band, place));
    const height = Math.min(times * placeSize, area.height);
    const width = 1.5 * height;
    const top = clamp(y - height / 2, area.y - 1, area.y + area.height + 1 - height);
    board.portrait(drawing, { x: x - width / 2, y: top, width, height });
  };
  paintRock(board, area, band, sketch);
  for (const { wave, place } of membersIn(band, sketch)) picture(iconOf(wave)!, place, SIZES.member);
  for (const { thing, places } of marksIn(band, sketch)) {
    const middle = { x: places.x + (places.width - 1) / 2, y: places.y + (places.height - 1) / 2 };
    if ('type' in thing) {
      picture(UNIT_FLYERS[thing.type].frames[0], middle, places.width > 1 ? SIZES.unitBoss : SIZES.member);
      continue;
    }
    if (!('y' in thing)) {
      const { x } = inPixels(area, middleIn(band, middle));
      bitmap.rect(x - 1, area.y, 3, area.height, thing.kind === 'boss' ? LIGHTS.pink : LIGHTS.cold);
      bitmap.rect(x, area.y, 1, area.height, signOf(thing).colour);
    }
    const icon = iconOf(thing);
    if (icon) picture(icon, middle, thing.kind === 'boss' ? SIZES.eventBoss : SIZES.event);
  }
}

export function paintOverview(frame: Frame, board: Board, bands: Band[], sketch: Sketch): void {
  const { cursor } = board.viewport;
  board.beginWindows(
    frame,
    bands.map(({ cells }) => cells),
  );
  for (const band of bands) paintBand(board, band, sketch);
  const band = bands.find((each) => hasColumn(each, cursor.x))!;
  const { x, y } = inPixels(board.rectOf(band.cells), middleIn(band, cursor));
  const reach = Math.max(SMALLEST_PICTURE, PIXELS_PER_DOT * band.place.height) / 2 + 1;
  board.corners({ x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach }, false);
}
