import { t } from '../../../../text/language';
import { textWidth } from '../../../../text/width';
import { GREY } from '../../../../video/colour';
import type { Frame } from '../../../../video/frame';
import { BOSS, GRID } from '../../rules/level';
import { nameOf } from '../arcade/names';
import { GRID_INK } from '../grid';
import { cellIn, type Band } from './bands';
import { marksIn } from './shapes';
import { signOf, type Thing } from './signs';
import type { Sketch } from './sketch';

/** In cells, between two numbers of a ruler. */
const RULER_GAP = 4;

function bossNameOf(thing: Thing): string | undefined {
  if ('type' in thing) return thing.type === BOSS ? t('Boss') : undefined;
  return thing.kind === 'boss' ? nameOf(thing.boss) : undefined;
}

/** The columns from one number to the next: 5, 10, 20, 50 and so on. */
function rulerStep({ first, columns, place }: Band): number {
  const room = String((first + columns) * GRID.width).length + RULER_GAP;
  let step = 5;
  while (step * place.width < Math.max(room, 9)) step *= String(step).startsWith('2') ? 2.5 : 2;
  return step;
}

/** A boss's name takes the place of the numbers there. */
export function drawRuler(frame: Frame, band: Band, sketch: Sketch): void {
  const { cells, first, columns } = band;
  const y = cells.y - 1;
  const end = cells.x + cells.width;
  const names = marksIn(band, sketch).flatMap(({ thing, places }) => {
    const text = bossNameOf(thing)?.toUpperCase();
    return text ? [{ text, x: Math.min(cellIn(band, places).x, end - textWidth(text)), fg: signOf(thing).colour }] : [];
  });
  if (frame.look.kind !== 'pixels') frame.fill({ ...cells, y, height: 1 }, '─', { fg: GRID_INK[frame.look.colours] });
  const step = rulerStep(band);
  for (let column = step * Math.ceil(first / step); column < first + columns; column += step) {
    const text = `${frame.look.kind === 'pixels' ? '' : '┌'}${column * GRID.width}`;
    const { x } = cellIn(band, { x: column, y: 0 });
    const isCovered = names.some((name) => name.x <= x + text.length && x <= name.x + textWidth(name.text));
    if (!isCovered && x + text.length <= end) frame.text(x, y, text, { fg: GREY });
  }
  names.forEach(({ x, text, fg }, index) => {
    const hasRoom = index === names.length - 1 || x + textWidth(text) < names[index + 1].x;
    frame.text(x, y, hasRoom ? text : text[0], { fg });
  });
}
