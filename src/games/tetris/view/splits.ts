import { range } from '../../../core/numbers';
import type { PaceStep } from '../../../engine/pace';
import { decimal, preciseTime } from '../../../text/language';
import { GREY, LIGHT_GREEN, LIGHT_RED } from '../../../video/colour';
import { GOALS, SPLIT_ROWS } from '../rules/modes';
import { TICKS_PER_SECOND, type TetrisState } from '../rules/state';
import type { Row } from './column';

const timeOf = (ticks: number): string => preciseTime((1000 * ticks) / TICKS_PER_SECOND, 1);

/** For each tenth row of a sprint: its time and the lead over the best, or the time to beat while it is still to come. */
export function splitRows({ splits }: TetrisState, best: PaceStep[] = []): Row[] {
  return range(1, GOALS.sprint / SPLIT_ROWS).map((number): Row => {
    const label = String(number * SPLIT_ROWS);
    const own = splits.at(number - 1);
    const [toBeat] = best.find(([, rows]) => rows >= number * SPLIT_ROWS) ?? [];
    if (own === undefined) return [label, toBeat === undefined ? '-' : `(${timeOf(toBeat)})`, GREY];
    if (toBeat === undefined) return [label, timeOf(own)];
    const lost = (own - toBeat) / TICKS_PER_SECOND;
    const gap = (lost > 0 ? '+' : '-') + decimal(Math.abs(lost), Math.abs(lost) < 10 ? 1 : 0);
    return [label, `${timeOf(own)} ${gap.padStart(4)}`, lost > 0 ? LIGHT_RED : LIGHT_GREEN];
  });
}
