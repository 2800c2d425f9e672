import { t } from '../../../text/language';
import { attribute } from '../../../video/attributes';
import { BLUE, LIGHT_CYAN, LIGHT_RED, RED, WHITE } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import { TICKS_PER_SECOND, type Attack, type TetrisState } from '../rules/state';
import { rowsComing } from '../rules/garbage';
import { dueOf, rowsOfWave } from '../rules/storm';
import { VISIBLE_ROWS } from '../rules/well';
import type { Row } from './column';
import type { WellLayout } from './layout';
import { paneOf } from './text/well';

const NEAR_TICKS = 3 * TICKS_PER_SECOND;
const WATER = attribute(WHITE, BLUE, 'inverse');
const NEAR_WATER = attribute(WHITE, RED, 'inverse');

/** The wave that is in sight, or else the next one. */
export function nextWave(state: TetrisState): { number: number; rows: number; ticksLeft: number; isInSight: boolean } {
  const { exchange, wave = 0, ticks } = state;
  const inSight = exchange!.incoming.at(-1);
  const number = inSight ? wave : wave + 1;
  const rows = inSight ? rowsComing(exchange) : rowsOfWave(number);
  return { number, rows, ticksLeft: dueOf(state, number) - ticks, isInSight: Boolean(inSight) };
}

export function waveRow(state: TetrisState): Row {
  const { number, rows, ticksLeft, isInSight } = nextWave(state);
  const seconds = Math.max(0, Math.ceil(ticksLeft / TICKS_PER_SECOND));
  const time = seconds ? `${seconds}s` : t('now');
  return [t('Wave {number}', { number }), `▲${rows} ${time}`, isInSight ? LIGHT_RED : LIGHT_CYAN];
}

export function isNear({ due }: Attack, ticks: number): boolean {
  return due - ticks <= NEAR_TICKS;
}

/** Water stands on both walls as high as the wave, and arrows in the floor mark its hole. */
export function drawWave(frame: Frame, { well, size }: WellLayout, { exchange, ticks }: TetrisState): void {
  const [wave] = exchange!.incoming;
  if (!wave) return;
  const pane = paneOf(frame);
  const style = isNear(wave, ticks) ? NEAR_WATER : WATER;
  const floor = well.y + well.height;
  const height = lineAt(size * Math.min(VISIBLE_ROWS, rowsComing(exchange)));
  for (const x of [well.x - 1, well.x + well.width]) pane.fill('≈', style, { x, y: floor - height, width: 1, height });
  pane.fill('≈', style, { x: well.x - 1, y: floor, width: well.width + 2, height: 1 });
  pane.fill('▲', style, { x: well.x + size * wave.hole!, y: floor, width: size, height: 1 });
}
