import type { LandscapeMap } from '../../../../landscape/scenario/map';
import { named, plural, t } from '../../../../text/language';
import { wrapped } from '../../../../text/width';
import { countedUp, drawCard, type Card } from '../../../../video/card';
import type { Frame } from '../../../../video/frame';
import { awardFor } from '../../../medals';
import { tallyAge, type Ending, type ViewContext } from '../../../view';
import { marking, stageMarks } from '../../expedition-marks';
import { withMedalNotice } from '../../medal-seed';
import { isAtHut } from '../../rules/expedition/mine/miner';
import { COUNTING_TICKS, timeBonus } from '../../rules/expedition/rules';
import type { ExpeditionState, Mine } from '../../rules/expedition/state';
import { charmLore } from './hud/charms';
import { drawPicture } from './pictures/picture';
import { RELIC_PICTURES, RELIC_SIZE } from './pictures/relics';
import { curseOf, noveltiesOf, relicOf } from './story';

type Context = ViewContext<LandscapeMap>;

export const TEXT_WIDTH = 68;

const mishaps = (): Record<NonNullable<ExpeditionState['setback']>, [headline: string, lesson: string]> => ({
  crushed: [t('Crushed!'), t('A stone wobbles before it falls. Step aside, not down.')],
  blasted: [t('Blasted!'), t('Dig your way out before you light a flint, and shun hot sulphur.')],
  burnt: [t('Burnt!'), t('Open lava and acid from above or the side, and step back at once.')],
  choked: [t('No air!'), t('Go for air before the gauge is at its mark. Standing takes none.')],
  beetle: [t('Bitten!'), t('Beetles cannot dig. Go round them, or send them a boulder.')],
  bat: [t('Bitten!'), t('Do not swing early. Strike when the bat stops and hovers.')],
  salamander: [t('Burnt!'), t('A salamander only spits along its row. Dodge when it hisses.')],
  worm: [t('Gulped!'), t('Open tunnels are faster than digging. Leave a lit flint behind you.')],
  'given-up': ['', t('Given up.')],
});

function titleOf({ level }: ExpeditionState, { setup }: Context): string {
  return t('Level {level}: {name}', { level, name: named(setup.levels[level - 1].name) });
}

function goesOn({ keysFor }: Context): string {
  return t('{key} goes on.', { key: keysFor('use')[0] });
}

function briefingCard(state: ExpeditionState, mine: Mine, context: Context): Card {
  const { stage, finds } = mine;
  const { name, story } = relicOf(stage.number);
  const novelties = noveltiesOf(stage);
  const basics = [
    t('1. Walk into the ground to dig. The marker shows where to go.'),
    t('2. Moving takes air. The sky and solved shrines give it back.'),
    t('3. Bring a key and {quota} gold to the hut, and the gate opens.', { quota: stage.quota }),
  ];
  const outlook = [
    novelties.length ? t('New here: {things}.', { things: novelties.join(', ') }) : '',
    finds.some(({ kind }) => kind === 'charm') ? t('To be found: {charm}.', { charm: charmLore(mine).name }) : '',
    t('The curse: {curse}', { curse: curseOf(stage) }),
  ];
  const task = t('Win the keys of {keys} shrines, take the relic, and run home.', { keys: stage.keys });
  const paragraphs = [`« ${name} »`, story, '', task, ...(state.level === 1 ? basics : outlook.filter(Boolean)), ''];
  const lines = paragraphs.flatMap((text) => wrapped(text, TEXT_WIDTH));
  const card = { title: titleOf(state, context), lines, marks: stageMarks(stage.number), footer: goesOn(context) };
  return withMedalNotice(card, context.setup);
}

function mishapWords({ setback }: ExpeditionState, { queen }: Mine): [headline: string, lesson: string] {
  if (setback !== 'worm' || queen !== 'awake') return mishaps()[setback!];
  return [t('Run over!'), t('The queen charges in a straight line. Dodge when she hisses.')];
}

function outlookAfterMishap({ lives, checkpoint }: ExpeditionState): string {
  if (!lives) return t('That was your last life.');
  const inMine = checkpoint!.queen ? t('Back to the lair.') : t('Back to your last key.');
  const place = isAtHut(checkpoint!) ? t('Back to the hut.') : inMine;
  return `${place} ${plural('One life is left.', '{count} lives are left.', lives)}`;
}

function mishapCard(state: ExpeditionState, mine: Mine, context: Context): Card {
  const [headline, lesson] = mishapWords(state, mine);
  const lines = [...wrapped(lesson, TEXT_WIDTH), outlookAfterMishap(state)];
  return { headline, title: titleOf(state, context), lines, footer: goesOn(context), mood: 'bad' };
}

export function tallyCard(state: ExpeditionState, { stage }: Mine, context: Context): Card {
  const { score, scoreBefore } = state;
  const counted = (value: number): number => countedUp(value, tallyAge(state, context) / COUNTING_TICKS);
  const total = score - scoreBefore;
  const bonus = timeBonus(state);
  const card: Card = {
    title: titleOf(state, context),
    mood: 'good',
    lines: [t('{relic} is home again!', { relic: relicOf(stage.number).name }), ''],
    tally: [
      [t('For all that was sold'), counted(total - bonus - stage.relicWorth)],
      [t('For the relic'), counted(stage.relicWorth)],
      [t('For the time saved'), counted(bonus)],
      [t('In all'), counted(total)],
    ],
    award: awardFor(marking.passedLevel(state)!),
    footer: goesOn(context),
  };
  return withMedalNotice(card, context.setup);
}

/** In the middle of the frame, with the relic above its words. */
function drawWithRelic(frame: Frame, card: Card, stage: number): void {
  const lines = [...Array<string>(RELIC_SIZE.height + 1).fill(''), ...card.lines!];
  // Its two edges, the line of medals and the footer with its gap.
  const height = lines.length + (card.tally?.length ?? 0) + Number(Boolean(card.marks ?? card.award)) + 4;
  const top = 1 + Math.round((frame.height - 2 - height) / 2);
  drawCard(frame, { ...card, lines });
  const cells = { x: (frame.width - RELIC_SIZE.width) >> 1, y: top + 2, ...RELIC_SIZE };
  if (frame.look.kind !== 'pixels') return drawPicture(frame, RELIC_PICTURES[stage - 1], cells);
  (require('./pixels/relic') as typeof import('./pixels/relic')).drawRelic(frame, stage, cells);
}

/** A mishap's card keeps clear of the miner, so that what has happened can be seen. */
export function drawCardOf(
  frame: Frame,
  state: ExpeditionState,
  mine: Mine,
  context: Context,
  minerLine: number,
): void {
  const { phase } = state;
  if (context.isPaused) return;
  if (phase === 'failed') drawCard(frame, mishapCard(state, mine, context), minerLine > frame.height / 2 ? 0.05 : 0.9);
  if (phase === 'briefing') drawWithRelic(frame, briefingCard(state, mine, context), mine.stage.number);
  if (phase === 'cleared') drawWithRelic(frame, tallyCard(state, mine, context), mine.stage.number);
}

export function ending({ outcome, level, relics, phase, mine }: ExpeditionState): Ending {
  const tally: Ending['tally'] = [
    [t('Level reached'), level],
    [t('Relics brought home'), relics],
  ];
  if (outcome === 'won') {
    const story = mine?.stage.hasQueen
      ? t('The queen is beaten, and it is summer in the valley.')
      : t('The valley will sing of this for years.');
    return { headline: t('Home!'), story, tally };
  }
  const story =
    phase === 'unplayable' ? t('There is no digging on this map.') : t('The worm queen keeps the rest of her hoard.');
  return { headline: t('Lamp out'), story, tally };
}
