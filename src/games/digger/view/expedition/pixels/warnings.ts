import type { Mine } from '../../../rules/expedition/state';
import { SIDES, indexOf, plus } from '../../../rules/expedition/tiles';
import { TICKS_PER_SECOND } from '../../../rules/round';
import { CHEVRON } from '../../pixels/art/things';
import type { Easel } from '../../pixels/easel';
import { DANGER_WASH, HOT_WASH, RED } from '../../pixels/inks';
import { TURNS, drawCount, drawLitFlint, drawTrickle } from '../../pixels/props';
import { perilsIn } from '../perils';

/** Reddens each tile that is about to be hit, and draws a line around them all. */
export function drawWarnings(easel: Easel, mine: Mine): void {
  const { bitmap, cell, scale, look } = easel;
  const perils = new Map(perilsIn(mine, look).map((peril) => [indexOf(mine.terrain, peril.at), peril]));
  const thickness = Math.round(scale);
  for (const { at, kind, way } of perils.values()) {
    if (kind === 'near' && way) {
      drawTrickle(easel, at);
      continue;
    }
    const { x, y } = easel.pixelOf(at, 0, 0);
    easel.wash(at, kind === 'flash' ? HOT_WASH : DANGER_WASH);
    for (const side of SIDES) {
      if (perils.has(indexOf(mine.terrain, plus(at, side)))) continue;
      const [left, top] = [side.x, side.y].map((way) => (way > 0 ? cell - thickness : 0));
      bitmap.rect(x + left, y + top, side.x ? thickness : cell, side.y ? thickness : cell, RED[4]);
    }
    if (way) easel.stamp(CHEVRON.scaled(scale, { turn: TURNS[way] }), at);
  }
}

export function drawFlints(easel: Easel, { fuses }: Mine): void {
  for (const fuse of fuses) if (fuse.kind === 'flint') drawLitFlint(easel, fuse);
}

/** The seconds that each fuse has left. */
export function drawCounts(easel: Easel, { fuses }: Mine): void {
  for (const fuse of fuses) drawCount(easel, fuse, Math.ceil(fuse.ticks / TICKS_PER_SECOND));
}
