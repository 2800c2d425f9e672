import type { Rect, Size } from '../../../../../core/geometry';
import { t } from '../../../../../text/language';
import { shortened } from '../../../../../text/width';
import { BLACK, BROWN, GREY, WHITE, YELLOW, type Colour } from '../../../../../video/colour';
import type { Frame } from '../../../../../video/frame';
import { darkInk, ink } from '../../../../../video/ink';
import { worthOf } from '../../../rules/expedition/mine/finds';
import { WARES, canAfford, priceOf } from '../../../rules/expedition/shop';
import type { ExpeditionState, Sale } from '../../../rules/expedition/state';
import { LOOT_SIGNS } from '../hud/signs';
import { findName } from '../names';
import { drawPicture } from '../pictures/picture';
import { KEEPER, KEEPER_SIZE, WARE_PICTURES, WARE_SIZE } from '../pictures/wares';

export const WALL = darkInk(0x2c1c14, BLACK);
const BOARD = ink(0x9c6430, BROWN);
const RECEIPT = { width: 48, rows: 4 };
/** From this total on, the keeper is impressed. */
const FINE_SALE = 250;

interface Item {
  sign: { glyph: string; fg: Colour };
  label: string;
  worth: number;
}

function itemsOf({ bag, coins }: Sale): Item[] {
  const pieces = [...new Set(bag)].map((loot) => {
    const alike = bag.filter((each) => each === loot);
    return { sign: LOOT_SIGNS[loot], label: `${alike.length} x ${findName(loot)}`, worth: worthOf(alike) };
  });
  return coins ? [...pieces, { sign: { glyph: 'o', fg: YELLOW }, label: findName('coins'), worth: coins }] : pieces;
}

function remarkOn(state: ExpeditionState, isCounting: boolean): string {
  const { sale, cursor } = state;
  const ware = WARES[cursor];
  if (sale && isCounting) return t('Let me see what you have there...');
  if (ware === 'leave')
    return sale && sale.total >= FINE_SALE
      ? t('What a haul! Come back in one piece.')
      : t('Mind your head down there, dear.');
  if (priceOf(state, ware) === undefined) return t('That is the best that I have.');
  if (priceOf(state, ware)! > state.gold + FINE_SALE) return t('That takes a few good trips, dear.');
  if (!canAfford(state, ware)) return t('One more trip, dear, and it is yours.');
  const pitches = {
    pick: t('Goes through stone like a spoon through jam.'),
    lamp: t('I never use one myself, but people like it.'),
    bag: t('More room for you, more trade for me.'),
    air: t('Most of my customers enjoy breathing.'),
    flints: t('Not in the shop, please!'),
    life: t('My own root soup. It wakes the dead.'),
  };
  return pitches[ware];
}

/** The pieces come on the list one kind after another, as `counted` runs up to the total. */
function drawReceipt(frame: Frame, x: number, y: number, sale: Sale, counted: number): void {
  const width = RECEIPT.width / 2 - 2;
  let left = counted;
  itemsOf(sale).forEach(({ sign, label, worth }, index) => {
    if (left <= 0) return;
    const column = x + (width + 2) * Math.floor(index / RECEIPT.rows);
    const line = y + (index % RECEIPT.rows);
    const value = ` ${Math.min(left, worth)}`;
    frame.text(column, line, sign.glyph, sign);
    frame.text(column + 2, line, `${shortened(label, width - 6)} `.padEnd(width - 2, '·'), { fg: GREY });
    frame.text(column + width - value.length, line, value, { fg: YELLOW });
    left -= worth;
  });
  frame.text(x, y + RECEIPT.rows, t('Sold for {total} gold', { total: counted }), { fg: YELLOW });
}

/** Of the keeper and of the chosen ware. The counter's lowest line is the board that they stand on. */
function placesOn({ x, y, width, height }: Rect): { keeper: Rect; ware: Rect } {
  const scale = Math.floor((height - 1) / KEEPER_SIZE.height);
  const standing = (left: number, size: Size): Rect => ({
    x: left,
    y: y + height - 1 - scale * size.height,
    width: scale * size.width,
    height: scale * size.height,
  });
  return { keeper: standing(x + 1, KEEPER_SIZE), ware: standing(x + width - scale * WARE_SIZE.width - 1, WARE_SIZE) };
}

/** The cells between them, for what she says and pays. */
export function slateOn(counter: Rect): Rect {
  const { keeper, ware } = placesOn(counter);
  const x = (counter.x + keeper.width + ware.x - RECEIPT.width + 2) >> 1;
  const y = counter.y + ((counter.height - 1 - KEEPER_SIZE.height) >> 1);
  return { x, y, width: RECEIPT.width, height: KEEPER_SIZE.height };
}

/** In blocks or in characters. */
export function drawCounter(frame: Frame, counter: Rect, { cursor }: ExpeditionState): void {
  const { colours, kind } = frame.look;
  const { keeper, ware } = placesOn(counter);
  const floor = counter.y + counter.height - 1;
  frame.fill({ x: 0, y: floor, width: frame.width, height: 1 }, kind === 'text' ? '═' : '▀', { fg: BOARD[colours] });
  drawPicture(frame, KEEPER, keeper);
  drawPicture(frame, WARE_PICTURES[WARES[cursor]], ware);
}

export function drawSlate(frame: Frame, { x: left, y: top }: Rect, state: ExpeditionState, counted: number): void {
  const { sale } = state;
  frame.text(left - 1, top, '◄', { fg: GREY });
  frame.text(left, top, ` ${remarkOn(state, counted < (sale?.total ?? 0))} `, { fg: BLACK, bg: GREY });
  if (sale) drawReceipt(frame, left + 1, top + 1, sale, counted);
  else frame.text(left + 1, top + 2, t('Gear up before you go down.'), { fg: WHITE });
}
