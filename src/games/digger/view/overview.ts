import type { Point, Rect, Size } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { t } from '../../../text/language';
import { attribute, type Attribute } from '../../../video/attributes';
import { drawBox } from '../../../video/boxes';
import { BLACK, LIGHT_RED, WHITE } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { surfaceOf } from '../../../video/materials';
import { Pane } from '../../../video/pane';
import { SCENERY } from './art';
import type { Explored } from './lamp';
import type { Round } from '../rules/state';
import { cellAt, materialAt, type Terrain } from '../rules/terrain';
import type { Overview } from './scene';
import { writeOverview } from './text/overview';

const HUT_MARK = attribute(LIGHT_RED, BLACK);
const MINER_MARK = attribute(WHITE, BLACK);

export function overviewOf(frame: Frame, area: Rect, round: Round, explored: Explored): Overview {
  const { terrain } = round;
  const lines = clamp(Math.round(area.height / 5), 4, 10);
  const size = { width: 4 * lines, height: lines };
  if (frame.look.kind === 'pixels')
    return (require('./pixels/overview') as typeof import('./pixels/overview')).chartOverview(size, round, explored);
  return frame.look.kind === 'text'
    ? writeOverview(frame.look, size, terrain, explored)
    : paintOverview(frame, size, terrain, explored);
}

function paintOverview(frame: Frame, size: Size, terrain: Terrain, explored: Explored): Overview {
  const { colours } = frame.look;
  const canvas = frame.canvasFor(size, BLACK);
  const surfaces = terrain.materials.map(
    ({ name, colour, isRecoloured }) => surfaceOf(name, colour, isRecoloured).dark,
  );
  for (let row = 0; row < canvas.height; row++) {
    for (let column = 0; column < canvas.width; column++) {
      const x = Math.floor(((column + 0.5) * terrain.width) / canvas.width);
      const y = Math.floor(((row + 0.5) * terrain.height) / canvas.height);
      const open = terrain.underground[y * terrain.width + x] ? SCENERY.tunnel : SCENERY.sky[0];
      const colour = materialAt(terrain, x, y).kind === 'open' ? open : surfaces[cellAt(terrain, x, y)];
      canvas.rect(column, row, 1, 1, (explored.has(x, y) ? colour : SCENERY.gloom)[colours]);
    }
  }
  return { ...size, draw: (target, { x, y }) => target.addLayer(canvas, x, y) };
}

/** Both places where it may lie, with its frame. */
export function cornersOf(area: Rect, overview: Size): Rect[] {
  const size = { width: overview.width + 2, height: overview.height + 2 };
  const x = area.x + area.width - size.width;
  return [area.y, area.y + area.height - size.height].map((y) => ({ x, y, ...size }));
}

/** In the top right corner, or in the bottom one if the miner is up there. */
export function drawOverview(frame: Frame, area: Rect, overview: Overview, round: Round, isMinerThere: boolean): void {
  const { terrain, miner, base } = round;
  const { width, height } = overview;
  const left = area.x + area.width - width - 1;
  const top = area.y + (isMinerThere ? area.height - height - 1 : 1);
  if (frame.look.kind === 'pixels')
    return overview.draw(frame, { x: left + 1, y: isMinerThere ? top + 1 : area.y, width, height });
  drawBox(frame, { x: left - 1, y: top - 1, width: width + 2, height: height + 2 }, t('Map'), BLACK, false);
  const place = { x: left, y: top, width, height };
  const pane = new Pane(frame, place);
  overview.draw(frame, place);
  const mark = ({ x, y }: Point, glyph: string, style: Attribute): void =>
    pane.put(Math.floor((x * width) / terrain.width), Math.floor((y * height) / terrain.height), glyph, style);
  mark(base, frame.look.kind === 'text' && pane.isPlain ? 'H' : '⌂', HUT_MARK);
  mark(miner, '☻', MINER_MARK);
}
