import { attribute } from '../../../../video/attributes';
import { BLACK, LIGHT_RED, WHITE, YELLOW } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import { writeBurst } from '../../../../video/sparks';
import type { TextArt } from '../../../../video/text-art';
import { floatUnder } from '../../rules/hazards';
import { DYING_TICKS, playerOf, type QuappeState } from '../../rules/rules';
import { DROWNINGS, FROG_SPAN, SPRAY, hasSettled, ridingAt } from '../figures';
import type { Layout } from '../layout';
import { KARL, SPLASH, SQUASHED } from './frogs';
import { cellsOfRow, columnsAcross, kerbLinesOf } from './layout';
import type { Shape } from './shape';

const HEART = attribute(LIGHT_RED, BLACK);
const ARROW = attribute(WHITE);

function shapeOf({ frog }: QuappeState): Shape {
  if (frog.death) return DROWNINGS.includes(frog.death) ? SPLASH : SQUASHED;
  return frog.airborne ? KARL.leaping : KARL.sitting;
}

function placeOf(layout: Layout, state: QuappeState): { art: TextArt; x: number; y: number } {
  const { frog } = state;
  const { world } = playerOf(state);
  const columns = (x: number): number => columnsAcross(layout, x);
  const { y, height } = cellsOfRow(layout, frog.row);
  const width = 2 * columns(((frog.death ? 2 : 1.25) * FROG_SPAN) / 2);
  const art = shapeOf(state).within({ width, height });
  const middle = ridingAt(columns, world, frog.x, floatUnder(world, frog));
  const lift = art.height < height ? kerbLinesOf(layout, frog.row) : 0;
  return { art, x: middle - (art.width >> 1), y: y + height - art.height - lift };
}

export function drawKarl(pane: Pane, layout: Layout, state: QuappeState): void {
  const { frog, interlude } = state;
  if (hasSettled(frog, playerOf(state).world) && !frog.death) return;
  const { art, x, y } = placeOf(layout, state);
  if (frog.death && !pane.look.isCalm) {
    const { top, height } = layout.rows[frog.row];
    const progress = 2 * (1 - interlude / DYING_TICKS);
    const colours = DROWNINGS.includes(frog.death) ? SPRAY : [WHITE, YELLOW];
    writeBurst(pane, { x: x + art.width / 2, y: top + height / 2, progress, reach: art.width, count: 24, colours });
  }
  pane.draw(art, x, y);
  if (frog.death) return;
  if (frog.hasGirl) pane.text(x + (art.width >> 1) - 1, y, '♥♥', HEART);
  // Until he sets out, arrows show the way.
  if (!frog.furthestRow) for (const side of [x - 1, x + art.width]) pane.put(side, y, '↑', ARROW);
}
