import { contains, overlap } from '../../../../../core/geometry';
import { phrase, t, type Values } from '../../../../../text/language';
import { shortened, textWidth } from '../../../../../text/width';
import { BLACK, LIGHT_CYAN, LIGHT_GREEN, WHITE, YELLOW } from '../../../../../video/colour';
import { drawStatusLine } from '../../../../../video/status';
import { isFrenzied, isHardened } from '../../../rules/expedition/creatures/hits';
import { canEndDay, hasEarnedGate, hasGateKey, hasSpareDay, shortfallOf } from '../../../rules/expedition/days';
import { WORTH, worthOf } from '../../../rules/expedition/mine/finds';
import { isAtHut } from '../../../rules/expedition/mine/miner';
import type { ExpeditionState, Mine, News, Situation } from '../../../rules/expedition/state';
import { puzzleAt, shrineAt, withMargin } from '../../../rules/expedition/mine/places';
import { isInside, plus } from '../../../rules/expedition/tiles';
import { OFFSETS } from '../../../rules/moves';
import { alarmStyle } from '../../labels';
import { tileName } from '../names';
import { curseOf } from '../story';
import type { AirOutlook } from './air';
import { charmLore } from './charms';
import { gateTowards, stepsBetween, type Goal } from './goal';
import { remedyFor } from './lore';
import type { Overlay } from './overlay';
import { TAG } from './signs';

/** One line for the player. `name` is the thing that it is about. */
export interface Advice {
  name?: string;
  hint: string;
  tone?: 'alarm' | 'news' | 'offer' | 'aside';
}

const TONES = { news: YELLOW, offer: LIGHT_GREEN, aside: LIGHT_CYAN };

const NEWS: Record<Exclude<News, 'too-hard' | 'curse' | 'charm'>, string> = {
  'bag-full': phrase('The bag is full. Only better pieces go in now.'),
  armoured: phrase('Your pick bounces off. Try a boulder, water or a flint.'),
  'too-hot': phrase('Too hot for a pick. Try a boulder, water or a flint.'),
  'no-flint': phrase('No flint is left. The hut has more, and sulphur makes one.'),
  'no-escape': phrase('You could not get away from a blast here. Dig a way out first.'),
  'too-near': phrase('One is burning: run!'),
  key: phrase('Key {found} of {keys}! With enough gold, it opens the gate from the hut.'),
  'gate-open': phrase('Mrs Mole has opened the gate, and taken you down to the shrine.'),
  caged: phrase('The cage stays shut: you have {found} of {keys} keys.'),
  'cage-open': phrase('The last key! The cage of the relic is open.'),
  tremor: phrase('A tremor! Rubble has fallen on your way home.'),
  robbed: phrase('Robbed! Chase the kobold, and strike with {use}.'),
  'thief-gone': phrase('The kobold has got away with his loot.'),
  flare: phrase('The coal makes your lamp flare up.'),
  queen: phrase('The queen has swallowed the relic! Dodge when she charges.'),
  'queen-hardened': phrase('She has hardened against blasts, and will shake the roof down!'),
  'queen-frenzied': phrase('She is in a frenzy! Only a boulder can stop her now.'),
  'queen-beaten': phrase('The queen is beaten! Take the relic.'),
};
const ALARMING: News[] = ['robbed', 'queen', 'too-near'];

export function newsOf(mine: Mine, keys: Values): Advice | undefined {
  const { news, miner, stage, terrain, curse } = mine;
  if (!news) return undefined;
  const { kind, tile = 0 } = news;
  if (kind === 'curse') return { hint: t('Run home! {curse}', { curse: curseOf(stage) }), tone: 'alarm' };
  if (kind === 'charm') return { ...charmLore(mine), tone: 'offer' };
  if (kind !== 'too-hard') {
    const hint = t(NEWS[kind], { ...keys, found: miner.keys, keys: stage.keys });
    return { hint, tone: ALARMING.includes(kind) ? 'alarm' : 'news' };
  }
  if (curse) return undefined;
  const isEdge = !isInside(terrain, plus(miner, OFFSETS[miner.aim]));
  return isEdge
    ? { hint: t('The mine ends here.'), tone: 'news' }
    : { name: tileName(tile), hint: remedyFor(tile, keys), tone: 'news' };
}

function lowAirHint(mine: Mine, { refuge }: AirOutlook): string {
  if (mine.queen === 'awake') return t('Air is low! The queen coughs some up at each hit.');
  if (puzzleAt(mine, refuge)) return t('Air is low! Get into the shrine: you need none in there.');
  return shrineAt(mine, refuge) ? t('Air is low! Go to the solved shrine.') : t('Air is low! Get up to the sky.');
}

/** What cannot wait for a lesson. */
export function pressingAdvice(state: ExpeditionState, mine: Mine, air: AirOutlook, keys: Values): Advice | undefined {
  const { miner, abilities, fuses, curse, worms } = mine;
  const worth = worthOf(miner.bag) + miner.coins;
  if (canEndDay(state) && hasEarnedGate(state))
    return { hint: t('{use} sells the bag for {worth}, and opens the gate.', { ...keys, worth }), tone: 'offer' };
  if (canEndDay(state))
    return {
      hint: t('{use} sells the bag for {worth}, and uses up your spare day.', {
        ...keys,
        worth,
      }),
      tone: 'offer',
    };
  if (abilities.hasTrigger && fuses.some(({ kind }) => kind === 'flint'))
    return { hint: t('{flint} sets the flint off.', keys), tone: 'offer' };
  if (worms.some(({ mood }) => mood === 'dazed'))
    return { hint: t('She is dazed! Run to her head, and strike with {use}.', keys), tone: 'offer' };
  if (air.isLow) return { hint: lowAirHint(mine, air), tone: 'alarm' };
  return curse && { hint: t('Run! Bring the relic to the hut.'), tone: 'news' };
}

/** The one that he is in or beside, while its prize is still there. */
export function situationAtHand({ situations, miner, finds }: Mine): Situation | undefined {
  const hasPrize = (room: Situation): boolean =>
    finds.some((find) => ['chest', 'charm', 'relic'].includes(find.kind) && contains(room, find));
  return situations.find((room) => contains(withMargin(withMargin(room)), miner) && hasPrize(room));
}

/** The marker keeps to the quest, so this says where the hut is. */
function saleHint(mine: Mine): string {
  const { miner, hut } = mine;
  const next = gateTowards(mine, hut) ?? hut;
  const across = next.x - miner.x;
  const down = next.y - miner.y;
  const arrow = Math.abs(across) > Math.abs(down) ? '←→'[Number(across > 0)] : '↑↓'[Number(down > 0)];
  const steps = stepsBetween(miner, next) + stepsBetween(next, hut);
  return t('The bag is full. Sell it at the hut ({arrow} {steps}), or dig on.', { arrow, steps });
}

function taskHint(state: ExpeditionState, mine: Mine, goal: Goal | undefined, hasRoom: boolean): string | undefined {
  const { miner, abilities, queen, worms } = mine;
  if (worms.some(isFrenzied)) return t('Make her charge into a boulder. A wall brings more of them down.');
  if (queen === 'awake')
    return worms.some(isHardened)
      ? t('Make her charge into a boulder, or into a wall and then strike.')
      : t('Make her charge into a boulder or a wall, or blast her.');
  if (hasEarnedGate(state)) return t('You have the key and the gold. Bring them to the hut.');
  if (hasGateKey(mine))
    return t('The gate takes {missing} more gold. A chest holds {chest}.', {
      missing: shortfallOf(state),
      chest: WORTH.chest,
    });
  if (shrineAt(mine, miner)) return t('A solved shrine always has fresh air for you.');
  if (hasSpareDay(state) && miner.bag.length >= abilities.bagPlaces) return saleHint(mine);
  if (isAtHut(mine) && state.day === mine.stage.days) return t('This is the last day. Only the relic ends it.');
  if (isAtHut(mine) && !hasSpareDay(state)) return t('No spare day is left. This one ends with the key and the gold.');
  if (!hasRoom && !isAtHut(mine)) return undefined;
  if (goal?.kind === 'gate') return t('The gate is open: go through it.');
  if (goal?.kind === 'relic') return t('The cage is open: fetch the relic.');
  return t('Dig to the shrine, and fill your bag on the way.');
}

/** What the trip is for. A small window shows it only where it helps to decide. */
export function taskOf(
  state: ExpeditionState,
  mine: Mine,
  goal: Goal | undefined,
  hasRoom: boolean,
): Advice | undefined {
  const hint = taskHint(state, mine, goal, hasRoom);
  return hint ? { hint, tone: 'aside' } : undefined;
}

/** The lowest line of the picture, or the highest if the miner or a puzzle is down there. A puzzle may fill both. */
function lineForAdvice(overlay: Overlay, { miner }: Mine): number | undefined {
  const { area, tile, puzzle } = overlay;
  const bottom = area.y + area.height - 1;
  if (puzzle) return [bottom, area.y].find((y) => !overlap(puzzle, { ...area, y, height: 1 }));
  return overlay.cellOf(miner).y + 2 * tile.height > bottom ? area.y : bottom;
}

/** Where the picture has no line to spare, it takes the place of the lower status line. */
export function drawAdvice(overlay: Overlay, mine: Mine, { name, hint, tone }: Advice): void {
  const { frame, area } = overlay;
  const line = lineForAdvice(overlay, mine);
  const y = line ?? area.y + area.height;
  if (line === undefined) drawStatusLine(frame, y, frame.look.colours);
  const tag = name ? ` ${name} ` : '';
  const text = shortened(` ${hint} `, area.width - textWidth(tag));
  const width = textWidth(tag + text);
  const x = area.x + ((area.width - width) >> 1);
  const style = tone === 'alarm' ? alarmStyle(frame) : { fg: tone ? TONES[tone] : WHITE, bg: BLACK };
  frame.text(frame.text(x, y, tag, TAG), y, text, style);
  overlay.reserve({ x, y, width, height: 1 });
}
