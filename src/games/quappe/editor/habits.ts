// A diving turtle and a biting crocodile look harmless most of the time, so the editor labels them.

import { wrap } from '../../../core/numbers';
import { t } from '../../../text/language';
import { textWidth } from '../../../text/width';
import { BLACK, YELLOW } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { FIRST_RIVER } from '../format/number-layout';
import { BITES, CROCODILE, DIVES, FLOAT_WIDTHS, TURTLE, type Mover } from '../rules/level';
import { PIXEL, type World } from '../rules/world';
import { lineOfRow, type Layout } from '../view/layout';
import { rowOf } from './moment';

function habitOf({ item, extra }: Mover): { word: string; sign: string } | undefined {
  if (item === TURTLE && extra === DIVES) return { word: t('dives'), sign: '↓' };
  return item === CROCODILE && extra === BITES ? { word: t('bites'), sign: '×' } : undefined;
}

/** Each label is in the middle of what shows of its animal. `columns` measures pixels. */
export function labelHabits(frame: Frame, layout: Layout, world: World, columns: (pixels: number) => number): void {
  const { area } = layout;
  const length = world.level.settings.level_breite_fluss;
  const label = (mover: Mover, lane: number, edge: number): void => {
    const habit = habitOf(mover);
    const left = Math.max(0, columns(edge));
    const right = Math.min(area.width, columns(edge + FLOAT_WIDTHS[mover.item]));
    if (!habit || right <= left) return;
    const text = 2 * textWidth(habit.word) <= right - left ? habit.word : habit.sign;
    const column = Math.round((left + right - textWidth(text)) / 2);
    frame.text(area.x + column, lineOfRow(layout, rowOf(lane)), text, { fg: YELLOW, bg: BLACK });
  };
  for (const [river, movers] of world.level.rivers.entries())
    for (const mover of movers) {
      const edge = wrap(mover.x + Math.floor((mover.speed * world.tick) / PIXEL), length);
      // The overview may show more than one lap of a short river.
      for (let x = edge - length; columns(x) < area.width; x += length) label(mover, FIRST_RIVER + river, x);
    }
}
