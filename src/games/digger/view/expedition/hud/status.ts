import { t } from '../../../../../text/language';
import {
  CYAN,
  DARK_GREY,
  GREY,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  RED,
  WHITE,
  YELLOW,
} from '../../../../../video/colour';
import type { Frame } from '../../../../../video/frame';
import { isLit } from '../../../../../video/look';
import { drawFigures, drawStatusLine, figureWidth } from '../../../../../video/status';
import { hasEarnedGate, shortfallOf, shutGatesOf } from '../../../rules/expedition/days';
import { GEAR } from '../../../rules/expedition/kit';
import { FULL_HEARTS } from '../../../rules/expedition/mine/basics';
import { WORTH, worthOf } from '../../../rules/expedition/mine/finds';
import { timeBonus } from '../../../rules/expedition/rules';
import { priceOf } from '../../../rules/expedition/shop';
import type { ExpeditionState, Mine } from '../../../rules/expedition/state';
import { TICKS_PER_SECOND } from '../../../rules/round';
import { alarmStyle } from '../../labels';
import { gradeName } from '../names';
import type { AirOutlook } from './air';
import { LOOT_SIGNS } from './signs';

const BLINK_TICKS = 20;
/** Shares of the window's width. */
const GAUGE_SHARE = 0.26;
const BAG_SHARE = 0.33;
/** In columns: a place of the bag with a sign and its worth, with a sign and a gap, or with a sign alone. */
const PLACE_WIDTHS = [4, 2, 1];

function gapIn({ width }: Frame): number {
  return width >= 120 ? 4 : 2;
}

/** What the way to fresh air needs is shaded, up to a mark. Returns the column after it, as the others do. */
function drawAir(frame: Frame, mine: Mine, { needed, isLow }: AirOutlook): number {
  const { miner, abilities, clock } = mine;
  const width = Math.floor(GAUGE_SHARE * frame.width);
  const columnsOf = (air: number): number => Math.min(width, Math.ceil((width * air) / abilities.airTicks));
  const filled = columnsOf(miner.air);
  const reserve = columnsOf(needed);
  const label = isLow && isLit(frame.look, clock, BLINK_TICKS) ? alarmStyle(frame) : { fg: WHITE };
  const x = frame.text(0, 0, ` ${t('Air')} `, label);
  const bar = { x, y: 0, height: 1 };
  frame.fill({ ...bar, width }, frame.look.kind === 'text' ? '·' : '░', { fg: DARK_GREY });
  frame.fill({ ...bar, width: filled }, '█', { fg: isLow ? LIGHT_RED : LIGHT_CYAN });
  frame.fill({ ...bar, width: Math.min(filled, reserve) }, '▒', { fg: isLow ? LIGHT_RED : CYAN });
  if (reserve) frame.text(x + reserve - 1, 0, '!', { fg: WHITE, bg: RED });
  const seconds = String(Math.ceil(miner.air / TICKS_PER_SECOND)).padStart(3);
  return frame.text(x + width, 0, seconds, { fg: isLow ? LIGHT_RED : LIGHT_CYAN }) + gapIn(frame);
}

function drawHearts(frame: Frame, x: number, { miner }: Mine): number {
  const end = frame.text(x, 0, '♥'.repeat(miner.hearts), { fg: LIGHT_RED });
  return frame.text(end, 0, '·'.repeat(FULL_HEARTS - miner.hearts), { fg: GREY }) + gapIn(frame);
}

function drawBag(frame: Frame, y: number, { miner, abilities }: Mine): number {
  const { bagPlaces } = abilities;
  const width = PLACE_WIDTHS.find((each) => each * bagPlaces <= BAG_SHARE * frame.width) ?? 1;
  const frameStyle = { fg: miner.bag.length >= bagPlaces ? YELLOW : GREY };
  let x = frame.text(1, y, `${t('Bag')} [`, frameStyle);
  for (let place = 0; place < bagPlaces; place++, x += width) {
    const loot = miner.bag.at(place);
    const { glyph, fg } = loot ? LOOT_SIGNS[loot] : { glyph: '·', fg: GREY };
    const showsWorth = width === PLACE_WIDTHS[0];
    // Three digits would run into the next place.
    const figure = loot && WORTH[loot] < 100 ? WORTH[loot] : glyph.repeat(2);
    frame.text(x, y, showsWorth ? glyph + figure : glyph, { fg });
  }
  x = frame.text(x - Number(width > 1), y, '] ', frameStyle);
  return frame.text(x, y, String(worthOf(miner.bag) + miner.coins).padEnd(3), { fg: YELLOW }) + gapIn(frame);
}

/** What the next gate still takes. There is nothing to say while only its key is missing. */
function drawQuota(frame: Frame, x: number, y: number, state: ExpeditionState): number | undefined {
  if (!shutGatesOf(state.mine!).length) return undefined;
  if (hasEarnedGate(state)) return frame.text(x, y, t('Gate earned'), { fg: LIGHT_GREEN }) + gapIn(frame);
  const missing = shortfallOf(state);
  if (!missing) return undefined;
  return frame.text(x, y, t('{missing} more: {ware}', { missing, ware: t('Gate') }), { fg: YELLOW }) + gapIn(frame);
}

/** The cheapest gear that is still out of reach with the bag sold, or else the dearest that is not. */
function drawWish(frame: Frame, x: number, y: number, state: ExpeditionState): number {
  const { gold, kit, mine, day, level, lastLevel } = state;
  const means = gold + worthOf(mine!.miner.bag) + mine!.miner.coins;
  const offers = GEAR.map((gear) => ({ gear, price: priceOf(state, gear) ?? 0 })).filter(({ price }) => price);
  offers.sort((a, b) => a.price - b.price);
  const offer = offers.findLast(({ price }) => price <= means) ?? offers[0];
  if (!offer || (day === mine!.stage.days && level === lastLevel)) return x;
  const ware = gradeName(offer.gear, kit[offer.gear] + 1);
  const missing = offer.price - means;
  const text = missing > 0 ? t('{missing} more: {ware}', { missing, ware }) : t('Enough: {ware}', { ware });
  return frame.text(x, y, text, { fg: missing > 0 ? WHITE : LIGHT_GREEN }) + gapIn(frame);
}

/** From the right edge, as many as fit after a column. */
function drawWhereRoom(frame: Frame, x: number, y: number, figures: [label: string, value: number][]): void {
  let right = frame.width - 1;
  for (const [label, value] of figures) {
    const left = right - figureWidth(label, value);
    if (left < x - 1) return;
    drawFigures(frame, left, y, { [label]: value });
    right = left - gapIn(frame);
  }
}

/** The upper line is about getting back alive, and the lower one about what the trip is worth. */
export function drawStatus(frame: Frame, state: ExpeditionState, mine: Mine, air: AirOutlook): void {
  const { miner, stage } = mine;
  const bottom = frame.height - 2;
  drawStatusLine(frame, 0, frame.look.colours);
  drawStatusLine(frame, bottom, frame.look.colours);
  let x = drawHearts(frame, drawAir(frame, mine, air), mine);
  x = drawFigures(frame, x, 0, {
    [t('Flints')]: miner.flints,
    [t('Keys|#of a cage')]: `${miner.keys}/${stage.keys}`,
    [t('Day')]: `${state.day}/${stage.days}`,
  });
  drawWhereRoom(frame, x, 0, [
    [t('Lives'), state.lives],
    [t('Score'), state.score],
  ]);
  x = drawFigures(frame, drawBag(frame, bottom, mine), bottom, { [t('Gold')]: state.gold });
  x = drawQuota(frame, x, bottom, state) ?? drawWish(frame, x, bottom, state);
  drawWhereRoom(frame, x, bottom, [[t('Bonus'), timeBonus(state)]]);
}
