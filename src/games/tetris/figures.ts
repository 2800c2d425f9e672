import { minutesAndSeconds } from '../../text/phrases';
import type { Row } from './column';
import { garbageLeft } from './garbage';
import { CLASSIC, GOALS, ULTRA_SECONDS, isRace } from './modes';
import { milliseconds } from './rules';
import { TICKS_PER_SECOND, type TetrisState } from './state';

function timeText(ms: number): string {
  return `${minutesAndSeconds(ms / 1000)}.${Math.floor(ms / 100) % 10}`;
}

/** Pieces a second. The first second counts as whole, or one quick drop would show a wild figure. */
export function paceText({ pieces, ticks }: TetrisState): string {
  return (pieces / Math.max(1, ticks / TICKS_PER_SECOND)).toFixed(2);
}

/** What tells how a mode is going. */
function progressOf(state: TetrisState): Record<string, string | number> {
  const { mode, score, bonus, level, rows } = state;
  const ms = milliseconds(state);
  if (mode === CLASSIC) return { Score: score, Bonus: bonus, Level: level, Rows: rows };
  if (mode === 'ultra') return { Score: score, 'Time left': timeText(1000 * ULTRA_SECONDS - ms), Rows: rows };
  if (mode === 'dig') return { Time: timeText(ms), 'Garbage left': garbageLeft(state.well), Rows: rows };
  const distance = { Level: level, Rows: `${rows}/${GOALS[mode]}` };
  return mode === 'sprint' ? { Time: timeText(ms), ...distance } : { Score: score, ...distance };
}

export function figuresOf(state: TetrisState, best?: number): Row[] {
  const rows = Object.entries(progressOf(state)).map(([label, value]): Row => [label, String(value)]);
  if (state.mode !== CLASSIC) rows.push(['Pieces/s', paceText(state)]);
  if (!best) return [...rows, ['Best', '-']];
  return [...rows, ['Best', isRace(state.mode) ? timeText(best) : String(best)]];
}
