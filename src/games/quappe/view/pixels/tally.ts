import { Memo } from '../../../../core/memo';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { digits } from '../../../../video/pixels/digits';
import type { Earning } from '../../rules/rules';
import { FLY } from './art/animals';
import { ALARM_CLOCK, ARROW, BOLT, CROWN, HEART } from './art/signs';
import { hairOf, type Easel } from './easel';
import type { Figure } from './figure';
import { GOLD } from './palette';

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
      for (const piece of pair) {
        bitmap.draw(piece, left, middle - piece.height / 2);
        left += piece.width;
      }
      left += 4 * across;
    }
  }
}
