import { Memo } from '../../../../core/memo';
import { sum } from '../../../../core/numbers';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { digits } from '../../../../video/pixels/digits';
import type { Earning } from '../../rules/rules';
import { FLY } from './art/animals';
import { ALARM_CLOCK, ARROW, BOLT, CROWN, HEART } from './art/signs';
import { hairOf, type Easel } from './easel';
import type { Figure } from './figure';
import { GOLD } from './palette';

/** In pixels of the rules: what is left free on each side of the verge's middle, where the next frog starts. */
const START_GAP = 13;

const ICONS: Record<Earning[0], Figure> = {
  row: ARROW,
  home: CROWN,
  second: ALARM_CLOCK,
  fly: FLY[0],
  girl: HEART,
  chain: BOLT,
  allHomes: CROWN,
};

/** What a frog's homecoming earned, as a row of icons and figures with no plate behind them. */
export class Tally {
  private readonly pieces = new Memo<Bitmap[][]>();

  draw(easel: Easel, earnings: Earning[], middle: number): void {
    const { bitmap, across, down } = easel;
    const pieces = this.pieces.get([earnings.join(), across, down], () =>
      earnings.map(([reason, points]) => [ICONS[reason].at(easel), digits(`+${points}`, GOLD[4], hairOf(easel))]),
    );
    let left = 3 * across;
    for (const pair of pieces) {
      const right = left + sum(pair.map(({ width }) => width));
      const [from, to] = [-1, 1].map((side) => bitmap.width / 2 + side * START_GAP * across);
      if (right > from) left = Math.max(left, to);
      for (const piece of pair) {
        bitmap.draw(piece, left, middle - piece.height / 2);
        left += piece.width;
      }
      left += 4 * across;
    }
  }
}
