import { contains, type Point, type Rect } from '../../../../../core/geometry';
import { t } from '../../../../../text/language';
import { shortened, textWidth } from '../../../../../text/width';
import { countedUp } from '../../../../../video/card';
import { BLACK, BLUE, GREY, LIGHT_CYAN, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW } from '../../../../../video/colour';
import type { Frame } from '../../../../../video/frame';
import { drawFigures, drawStatusLine, figureWidth } from '../../../../../video/status';
import { tallyAge, type ViewContext } from '../../../../view';
import { BEST_GRADE } from '../../../rules/expedition/kit';
import { isCageOpen } from '../../../rules/expedition/mine/finds';
import { COUNTING_TICKS } from '../../../rules/expedition/rules';
import { MOST_LIVES, WARES, priceOf, type Ware } from '../../../rules/expedition/shop';
import type { ExpeditionState } from '../../../rules/expedition/state';
import { gradeName } from '../names';
import { KEEPER_SIZE } from '../pictures/wares';
import type { ShopRoom } from '../pixels/shop';
import { WALL, drawCounter, drawSlate, slateOn } from './counter';
import { benefitOf } from './wares';

const LIST_WIDTH = 78;
/** In a window of this size, the keeper is twice as large. */
const LARGE = { width: 112, height: 38 };
/** The columns of a row at which its grade, its name and the end of its price stand. In pixels, a picture has the grade's place. */
const COLUMNS = { grade: 2, gradeByPicture: 72, name: 9, price: 58 };

interface Offer {
  /** How many of how many he has. */
  grade?: [has: number, most: number];
  name: string;
  benefit: string;
}

function outlookOf({ day, mine }: ExpeditionState): string {
  const { miner, stage, news } = mine!;
  const values = { found: miner.keys, keys: stage.keys };
  if (day === stage.days) return t('The last day: only the relic ends it. Keys: {found} of {keys}.', values);
  if (isCageOpen(mine!)) return t('The cage is open. Fetch the relic, or one more bag first.');
  if (news?.kind === 'gate-open') return t('The gate is open, and beetles have moved into your tunnels.');
  return day > 1
    ? t('Beetles have moved into your tunnels. Keys: {found} of {keys}.', values)
    : t('A new mine, with {keys} keys to find.', values);
}

function offerOf(state: ExpeditionState, ware: Ware): Offer {
  const { kit, lives, day, mine } = state;
  if (ware === 'leave')
    return { name: t('Set out on day {day} of {days}', { day, days: mine!.stage.days }), benefit: outlookOf(state) };
  if (ware === 'life')
    return { grade: [lives, MOST_LIVES], name: t('Extra life'), benefit: t('One more try after a mishap.') };
  const grade: Offer['grade'] = [kit[ware] + 1, BEST_GRADE + 1];
  const name = gradeName(ware, kit[ware]);
  if (kit[ware] === BEST_GRADE) return { grade, name, benefit: t('There is none better.') };
  return { grade, name: `${name} → ${gradeName(ware, kit[ware] + 1)}`, benefit: benefitOf(ware, kit) };
}

function drawRow(frame: Frame, row: Rect, state: ExpeditionState, ware: Ware): void {
  const { x, y, width } = row;
  const { grade, name, benefit } = offerOf(state, ware);
  const price = priceOf(state, ware);
  const missing = (price ?? 0) - state.gold;
  const isChosen = WARES[state.cursor] === ware;
  const isInverse = isChosen && frame.look.colours === 'mono';
  const isInPixels = frame.look.kind === 'pixels';
  if (isChosen && !isInPixels) frame.fill(row, ' ', { fg: WHITE, bg: BLUE });
  if (isInverse) frame.fill({ ...row, height: 1 }, ' ', { fg: BLACK, bg: GREY });
  if (isChosen) frame.text(x, y, '►', { fg: YELLOW });
  if (grade)
    frame.text(
      x + (isInPixels ? COLUMNS.gradeByPicture : COLUMNS.grade),
      y,
      '■'.repeat(grade[0]).padEnd(grade[1], '·'),
      {
        fg: ware === 'life' ? LIGHT_RED : YELLOW,
      },
    );
  frame.text(x + COLUMNS.name, y, name, { fg: missing > 0 && !isChosen ? GREY : WHITE });
  frame.text(x + COLUMNS.name, y + 1, shortened(benefit, width - COLUMNS.name), { fg: isChosen ? LIGHT_CYAN : GREY });
  if (price === undefined) return;
  const cost = t('{price} gold', { price });
  frame.text(x + COLUMNS.price - textWidth(cost), y, cost, { fg: missing > 0 ? GREY : YELLOW });
  const verdict = missing > 0 ? t('{missing} short', { missing }) : t('Buy!');
  frame.text(x + COLUMNS.price + 3, y, verdict, { fg: missing > 0 ? LIGHT_RED : LIGHT_GREEN });
}

function drawHeading(frame: Frame, gold: number): void {
  drawStatusLine(frame, 0, frame.look.colours);
  frame.text(1, 0, t("Mrs Mole's Mining Supplies"), { fg: WHITE });
  drawFigures(frame, frame.width - 2 - figureWidth(t('Your gold'), gold), 0, { [t('Your gold')]: gold });
}

function drawKeys(frame: Frame, { keysFor }: ViewContext): void {
  const [up, down, use, flint] = ['up', 'down', 'use', 'flint'].map((name) => keysFor(name)[0]);
  drawStatusLine(frame, frame.height - 2, frame.look.colours);
  frame.centred(
    frame.height - 2,
    t('{up} {down} choose. {use} or a click buys. {flint} sets out.', { up, down, use, flint }),
    { fg: LIGHT_CYAN },
  );
}

/** The inside of the hut, where the bag is sold and gear is bought. */
export class Shop {
  private rows: Rect[] = [];
  private inPixels?: ShopRoom;

  draw(frame: Frame, state: ExpeditionState, context: ViewContext): void {
    const { sale, gold } = state;
    const total = sale?.total ?? 0;
    const counted = countedUp(total, tallyAge(state, context) / COUNTING_TICKS);
    const isLarge = frame.look.kind !== 'text' && frame.width >= LARGE.width && frame.height >= LARGE.height;
    const width = isLarge ? LARGE.width : LIST_WIDTH + 2;
    const counterHeight = (isLarge ? 2 : 1) * KEEPER_SIZE.height + 1;
    const room = frame.height - 3 - counterHeight;
    const pitch = room >= 3 * WARES.length ? 3 : 2;
    const top = 1 + ((room - pitch * WARES.length) >> 1);
    const listTop = top + counterHeight + pitch - 2;
    const hut = { x: 0, y: 1, width: frame.width, height: frame.height - 3 };
    const counter = { x: (frame.width - width) >> 1, y: top, width, height: counterHeight };
    const slate = slateOn(counter);
    this.rows = WARES.map((_, row) => ({
      x: (frame.width - LIST_WIDTH) >> 1,
      y: listTop + pitch * row,
      width: LIST_WIDTH,
      height: 2,
    }));
    if (frame.look.kind === 'pixels') {
      this.inPixels ??= new (require('../pixels/shop') as typeof import('../pixels/shop')).ShopRoom();
      this.inPixels.draw(frame, { room: hut, counter, slate, rows: this.rows }, state, counted < total);
    } else {
      frame.fill(hut, ' ', { fg: GREY, bg: BLACK });
      frame.fill({ ...hut, height: top + counterHeight - 2 }, ' ', { fg: GREY, bg: WALL[frame.look.colours] });
      drawCounter(frame, counter, state);
    }
    drawHeading(frame, Math.max(0, gold - total + counted));
    drawSlate(frame, slate, state, counted);
    WARES.forEach((ware, row) => drawRow(frame, this.rows[row], state, ware));
    drawKeys(frame, context);
  }

  /** In the latest picture. */
  rowAt(cell: Point): number | undefined {
    const row = this.rows.findIndex((each) => contains(each, cell));
    return row < 0 ? undefined : row;
  }
}
