import type { Point, Rect } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { t } from '../../../text/language';
import type { ColourMode } from '../../../video/look';
import { drawBox } from '../../../video/boxes';
import type { Canvas } from '../../../video/canvas';
import { BLACK, LIGHT_RED, WHITE, type Colour } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { surfaceOf } from '../../../video/materials';
import { SCENERY } from './art';
import type { Explored } from './lamp';
import type { Round } from '../rules/state';
import { cellAt, materialAt, type Terrain } from '../rules/terrain';

/** The whole map in few dots, as far as it has been seen. */
export function paintOverview(
  frame: Frame,
  area: Rect,
  terrain: Terrain,
  explored: Explored,
  colours: ColourMode,
): Canvas {
  const lines = clamp(Math.round(area.height / 5), 4, 10);
  const canvas = frame.canvasFor({ width: 4 * lines, height: lines }, BLACK);
  const surfaces = terrain.materials.map(({ name, colour }) => surfaceOf(name, colour).dark);
  for (let row = 0; row < canvas.height && colours !== 'mono'; row++) {
    for (let column = 0; column < canvas.width; column++) {
      const x = Math.floor(((column + 0.5) * terrain.width) / canvas.width);
      const y = Math.floor(((row + 0.5) * terrain.height) / canvas.height);
      const open = terrain.underground[y * terrain.width + x] ? SCENERY.tunnel : SCENERY.sky[0];
      const colour = materialAt(terrain, x, y).kind === 'open' ? open : surfaces[cellAt(terrain, x, y)];
      canvas.rect(column, row, 1, 1, (explored.has(x, y) ? colour : SCENERY.gloom)[colours]);
    }
  }
  return canvas;
}

/** In the top right corner, or in the bottom one if the miner is up there. */
export function drawOverview(frame: Frame, area: Rect, overview: Canvas, round: Round, isMinerThere: boolean): void {
  const { terrain, miner, base } = round;
  const { width, lines: height } = overview;
  const left = area.x + area.width - width - 1;
  const top = area.y + (isMinerThere ? area.height - height - 1 : 1);
  drawBox(frame, { x: left - 1, y: top - 1, width: width + 2, height: height + 2 }, t('Map'), BLACK, false);
  frame.addLayer(overview, left, top);
  const mark = ({ x, y }: Point, glyph: string, fg: Colour): void => {
    const column = left + Math.floor((x * width) / terrain.width);
    frame.text(column, top + Math.floor((y * height) / terrain.height), glyph, { fg, bg: BLACK });
  };
  mark(base, '⌂', LIGHT_RED);
  mark(miner, '☻', WHITE);
}
