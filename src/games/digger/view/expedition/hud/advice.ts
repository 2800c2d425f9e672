import { contains } from '../../../../../core/geometry';
import { phrase, t, type Values } from '../../../../../text/language';
import { shortened, textWidth } from '../../../../../text/width';
import { BLACK, LIGHT_CYAN, LIGHT_GREEN, WHITE, YELLOW } from '../../../../../video/colour';
import { isCageOpen, worthOf } from '../../../rules/expedition/mine/finds';
import { isAtHut } from '../../../rules/expedition/mine/miner';
import { canEndDay } from '../../../rules/expedition/rules';
import { DAYS } from '../../../rules/expedition/shop';
import type { ExpeditionState, Mine, News, Situation } from '../../../rules/expedition/state';
import { withMargin } from '../../../rules/expedition/mine/places';
import { isInside, plus } from '../../../rules/expedition/tiles';
import { OFFSETS } from '../../../rules/moves';
import { alarmStyle } from '../../labels';
import { tileName } from '../names';
import { curseOf } from '../story';
import { remedyFor } from './lore';
import { shouldSell } from './markers';
import type { Overlay } from './overlay';
import { TAG } from './signs';

/** One line for the player. `name` is the thing that it is about. */
export interface Advice {
  name?: string;
  hint: string;
  tone?: 'alarm' | 'news' | 'offer' | 'aside';
}

const TONES = { news: YELLOW, offer: LIGHT_GREEN, aside: LIGHT_CYAN };

const NEWS: Record<Exclude<News, 'too-hard' | 'curse'>, string> = {
  'bag-full': phrase('The bag is full. Only better pieces go in now.'),
  armoured: phrase('Your pick bounces off. Try a boulder, water or a flint.'),
  'too-hot': phrase('Too hot for a pick. Try a boulder, water or a flint.'),
  'no-flint': phrase('No flint is left. The hut has more, and sulphur makes one.'),
  'no-escape': phrase('You could not get away from a blast here. Dig a way out first.'),
  'too-near': phrase('One is burning: run!'),
  'gate-open': phrase('Key {found} of {keys}! The gate below is open.'),
  caged: phrase('The cage stays shut: you have {found} of {keys} keys.'),
  'cage-open': phrase('The last key! Deep down, the cage of the relic swings open.'),
  tremor: phrase('A tremor! Rubble has fallen on your way home.'),
  robbed: phrase('Robbed! Chase the kobold, and strike with {use}.'),
  'thief-gone': phrase('The kobold has got away with his loot.'),
  flare: phrase('The coal makes your lamp flare up.'),
  queen: phrase('The queen has swallowed the relic! Only blasts and boulders hurt her.'),
  'queen-hardened': phrase('Her skin has hardened! Blasts no longer hurt her.'),
  'queen-beaten': phrase('The queen is beaten! Take the relic.'),
};
const ALARMING: News[] = ['robbed', 'queen', 'too-near'];

export function newsOf({ news, miner, stage, terrain }: Mine, keys: Values): Advice | undefined {
  if (!news) return undefined;
  const { kind, tile = 0 } = news;
  if (kind === 'curse') return { hint: t('Run home! {curse}', { curse: curseOf(stage) }), tone: 'alarm' };
  if (kind !== 'too-hard') {
    const hint = t(NEWS[kind], { ...keys, found: miner.keys, keys: stage.keys });
    return { hint, tone: ALARMING.includes(kind) ? 'alarm' : 'news' };
  }
  const isEdge = !isInside(terrain, plus(miner, OFFSETS[miner.aim]));
  return isEdge
    ? { hint: t('The mine ends here.'), tone: 'news' }
    : { name: tileName(tile), hint: remedyFor(tile, keys), tone: 'news' };
}

/** What cannot wait for a lesson. */
export function pressingAdvice(
  state: ExpeditionState,
  mine: Mine,
  isAirLow: boolean,
  keys: Values,
): Advice | undefined {
  const { miner, abilities, fuses, curse, queen } = mine;
  const worth = worthOf(miner.bag) + miner.coins;
  if (canEndDay(state))
    return {
      hint: t('{use} sells the bag for {worth}, and ends day {day} of {days}.', {
        ...keys,
        worth,
        day: state.day,
        days: DAYS,
      }),
      tone: 'offer',
    };
  if (abilities.hasTrigger && fuses.some(({ kind }) => kind === 'flint'))
    return { hint: t('{flint} sets the flint off.', keys), tone: 'offer' };
  if (curse) return { hint: t('Run! Bring the relic to the hut.'), tone: 'news' };
  if (isAirLow && queen === 'awake')
    return { hint: t('Air is low! The queen coughs some up at each hit.'), tone: 'alarm' };
  if (isAirLow) return { hint: t('Air is low! Turn back now.'), tone: 'alarm' };
  return undefined;
}

/** The one that he is in or beside, while its prize is still there. */
export function situationAtHand({ situations, miner, finds }: Mine): Situation | undefined {
  const hasPrize = (room: Situation): boolean =>
    finds.some((find) => ['key', 'chest', 'relic'].includes(find.kind) && contains(room, find));
  return situations.find((room) => contains(withMargin(withMargin(room)), miner) && hasPrize(room));
}

/** What the trip is for. A small window shows it only where it helps to decide. */
export function taskOf(state: ExpeditionState, mine: Mine, hasRoom: boolean): Advice | undefined {
  const aside = (hint: string): Advice => ({ hint, tone: 'aside' });
  if (mine.queen === 'awake') return aside(t('Lure her under a boulder, or over a lit flint.'));
  if (shouldSell(state, mine)) return aside(t('The bag is full: sell it at the hut.'));
  if (isAtHut(mine) && state.day === DAYS) return aside(t('This is the last day. Only the relic ends it.'));
  if (!hasRoom && !isAtHut(mine)) return undefined;
  if (isCageOpen(mine)) return aside(t('The cage is open: fetch the relic.'));
  return aside(t('Dig towards the keys, and fill your bag on the way.'));
}

/** On the lowest line of the picture, or on the highest if the miner is down there. */
export function drawAdvice(overlay: Overlay, { miner }: Mine, { name, hint, tone }: Advice): void {
  const { frame, area, tile } = overlay;
  const bottom = area.y + area.height - 1;
  const y = overlay.cellOf(miner).y + 2 * tile.height > bottom ? area.y : bottom;
  const tag = name ? ` ${name} ` : '';
  const text = shortened(` ${hint} `, area.width - textWidth(tag));
  const width = textWidth(tag + text);
  const x = area.x + ((area.width - width) >> 1);
  const style = tone === 'alarm' ? alarmStyle(frame) : { fg: tone ? TONES[tone] : WHITE, bg: BLACK };
  frame.text(frame.text(x, y, tag, TAG), y, text, style);
  overlay.reserve({ x, y, width, height: 1 });
}
