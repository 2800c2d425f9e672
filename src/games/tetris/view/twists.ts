// What the daily twists add to the picture.

import type { Point } from '../../../core/geometry';
import { t, plural } from '../../../text/language';
import { attribute } from '../../../video/attributes';
import { BLACK, BLUE, YELLOW } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import { Pane } from '../../../video/pane';
import { squaresOf, type Placement } from '../rules/pieces';
import { TICKS_PER_SECOND, type TetrisState, type TwistedState } from '../rules/state';
import { crumbled } from '../rules/twists';
import { HIDDEN_ROWS } from '../rules/well';
import type { Row } from './column';
import type { WellLayout } from './layout';

/** A clear lights the whole well for so long. */
const LIGHT_TICKS = 2 * TICKS_PER_SECOND;
const DARK = attribute(BLUE, BLACK);
const STAR = attribute(YELLOW, BLUE, 'inverse');

export function darkColumns({ twist, well, chutes, cleared, ticks, outcome }: TetrisState): number[] {
  const isFlashing = cleared.rows.length > 0 && ticks - cleared.tick < LIGHT_TICKS;
  if (twist?.id !== 'lantern' || isFlashing || outcome !== 'playing') return [];
  const lit = chutes.flatMap(({ piece }) => (piece ? squaresOf(piece) : [])).map(({ x }) => x);
  return [...well[0].keys()].filter((x) => !lit.includes(x));
}

export function landingSquares({ twist, well }: TetrisState, ghost: Placement): Point[] {
  return twist?.id === 'sand' ? crumbled(well, ghost) : squaresOf(ghost);
}

const rowsText = (count: number): string => plural('{count} row', '{count} rows', count);

/** In the floor, where the player's eyes are. */
export function twistCaption({ twist }: TetrisState): string | undefined {
  if (twist?.id === 'orders') return `${t('Order|#to fill')}: ${rowsText(twist.orders[0])}`;
  return twist?.id === 'trade' ? `◄ ${t('Trade in')} ${twist.piecesToTrade} ►` : undefined;
}

export function twistFigures({ twist, rows, pieces }: TwistedState): Row[] {
  const figures: Row[] = [[t('Goal'), `${twist.done}/${twist.target}`]];
  const [order, nextOrder] = twist.orders;
  if (order) return [...figures, [t('Order|#to fill'), rowsText(order), YELLOW], [t('Then'), rowsText(nextOrder)]];
  return [...figures, twist.id === 'thief' ? [t('Stolen'), String(rows - twist.done)] : [t('Pieces'), String(pieces)]];
}

/** What a clear has done for the task. */
export function twistWords({ twist, cleared }: TwistedState): string[] {
  if (twist.gain.tick === cleared.tick) return [`+${twist.gain.count}`];
  const misses: Partial<Record<string, string>> = {
    sand: t('Only one row'),
    orders: t('Not as ordered'),
    thief: t('Stolen!'),
    duet: t('No duet'),
  };
  const miss = cleared.rows.length > 0 && misses[twist.id];
  return miss ? [miss] : [];
}

export function drawDark(frame: Frame, { well, size }: WellLayout, state: TetrisState): void {
  const pane = new Pane(frame, well);
  for (const x of darkColumns(state)) pane.fill('░', DARK, { x: size * x, y: 0, width: size, height: well.height });
}

export function drawStars(frame: Frame, { well, size }: WellLayout, { twist }: TetrisState): void {
  const pane = new Pane(frame, well);
  for (const { x, y } of twist?.stars ?? []) {
    const line = lineAt(size * (y - HIDDEN_ROWS) + 1);
    pane.fill('*', STAR, { x: size * x, y: line, width: size, height: lineAt(size) });
  }
}
