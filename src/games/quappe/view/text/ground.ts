import type { Rect } from '../../../../core/geometry';
import { attribute } from '../../../../video/attributes';
import { BLACK } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import type { TextArt } from '../../../../video/text-art';
import { GRASS_ROW, HOME_CENTRES, HOME_ROW, HOME_WIDTH } from '../../rules/world';
import type { Layout } from '../layout';
import { cellsOfRow, columnsAcross, kerbLinesOf } from './layout';
import { KERB, strew, writeLaneLine, writeWater, type Season } from './terrain';

const UNDERLINED = attribute(BLACK, BLACK, 'underlined').mono;

/** The gap in the hedge, without its posts. */
export function cellsOfHome(layout: Layout, home: number): Rect {
  const x = columnsAcross(layout, HOME_CENTRES[home] - HOME_WIDTH / 2);
  const { y, height } = cellsOfRow(layout, HOME_ROW);
  const roof = Number(height > 2);
  return { x, y: y + roof, width: columnsAcross(layout, HOME_WIDTH), height: height - roof };
}

function writeLandmarks(pane: Pane, layout: Layout, landmark: TextArt): void {
  const { y, height } = cellsOfRow(layout, HOME_ROW);
  for (let home = 1; home < HOME_CENTRES.length; home++) {
    const middle = columnsAcross(layout, (HOME_CENTRES[home - 1] + HOME_CENTRES[home]) / 2);
    pane.draw(landmark, middle - (landmark.width >> 1), y + height - landmark.height);
  }
}

function writeHomes(pane: Pane, layout: Layout, { hedge, water, landmark }: Season): void {
  strew(pane, cellsOfRow(layout, HOME_ROW), hedge);
  if (landmark) writeLandmarks(pane, layout, landmark);
  for (const home of HOME_CENTRES.keys()) {
    const gap = cellsOfHome(layout, home);
    const { x, y, width } = gap;
    pane.fill('║', KERB, { ...gap, x: x - 1, width: width + 2 });
    pane.text(x - 1, y - 1, `╔${'═'.repeat(width)}╗`, KERB);
    pane.fill(' ', water.attribute, gap);
  }
}

/** A lawn that has no line to spare for its kerb is underlined, or lies under a low line. */
function writeLawns(pane: Pane, layout: Layout, { grass }: Season): void {
  const start = cellsOfRow(layout, 0);
  const middle = cellsOfRow(layout, GRASS_ROW);
  const edge = { ...middle, y: middle.y + middle.height - 1, height: 1 };
  strew(pane, start, grass);
  strew(pane, middle, grass);
  if (start.height > 2) pane.fill('═', KERB, { ...start, height: 1 });
  else pane.fill('_', KERB, { ...start, y: start.y - 1, height: 1 });
  if (kerbLinesOf(layout, GRASS_ROW)) pane.fill('═', KERB, edge);
  else strew(pane, edge, { ...grass, attribute: { ...grass.attribute, mono: UNDERLINED } });
}

/** What never moves: the water, the hedge with its five homes, the road with its lines, and the lawns. */
export function writeGround(pane: Pane, layout: Layout, season: Season): void {
  writeWater(pane, { x: 0, y: 0, width: pane.width, height: cellsOfRow(layout, GRASS_ROW).y }, season.water);
  writeHomes(pane, layout, season);
  for (let row = 1; row < GRASS_ROW - 1; row++) writeLaneLine(pane, cellsOfRow(layout, row).y - 1, season.marking);
  writeLawns(pane, layout, season);
}
