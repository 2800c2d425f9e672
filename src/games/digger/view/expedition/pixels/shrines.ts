import type { Point } from '../../../../../core/geometry';
import { range } from '../../../../../core/numbers';
import type { Mine, Shrine } from '../../../rules/expedition/state';
import { GRANITE, tileAt } from '../../../rules/expedition/tiles';
import { OFFSETS } from '../../../rules/moves';
import { frameAt } from '../../pixels/art/sprites';
import { ARROW } from '../../pixels/art/things';
import type { Easel } from '../../pixels/easel';
import { CYAN } from '../../pixels/inks';
import { TURNS } from '../../pixels/props';
import { lightAt } from '../light';
import { bubblesIn, hintIn } from '../shrines';
import { TORCH, TORCH_FLAME } from './art/buildings';
import { flickerOf } from './things';

/** In tiles. */
const TORCH_GAP = 3;
const NUDGE_TICKS = 24;

/** They are fixed to the blocks of its walls, where they can be taken for nothing that matters. */
function torchesOf({ x, y, width, height }: Shrine): Point[] {
  const rows = range(y + 1, y + height - 2).filter((row) => (row - y) % TORCH_GAP === 1);
  return rows.flatMap((row) => [x, x + width - 1].map((column) => ({ x: column, y: row })));
}

export function drawShrines(easel: Easel, mine: Mine): void {
  const { bitmap, scale, look, time } = easel;
  for (const at of mine.shrines.flatMap(torchesOf)) {
    if (!easel.shows(at) || tileAt(mine.terrain, at) !== GRANITE || !lightAt(mine, at)) continue;
    easel.stamp(TORCH.scaled(scale), { x: at.x, y: at.y + 0.2 });
    easel.stamp(frameAt(TORCH_FLAME, flickerOf(easel, at)).scaled(scale), { x: at.x, y: at.y - 0.22 });
  }
  for (const bubble of bubblesIn(mine, look, time)) {
    const { x, y } = easel.pixelOf(bubble, easel.sway(50, 9 * bubble.x) / 12, 0);
    const radius = scale * (1.2 + 1.6 * bubble.risen);
    bitmap.ellipse(x, y, radius, radius, CYAN[3], 1);
    bitmap.plot(x - radius / 2 - 0.5, y - radius / 2 - 0.5, CYAN[5]);
  }
}

export function drawHint(easel: Easel, mine: Mine): void {
  const hint = hintIn(mine, easel.look, easel.ticks);
  if (!hint) return;
  const { x, y } = OFFSETS[hint.way];
  const nudge = easel.sway(NUDGE_TICKS) / 10;
  easel.stamp(ARROW.scaled(easel.scale, { turn: TURNS[hint.way] }), { x: hint.x + x * nudge, y: hint.y + y * nudge });
}
