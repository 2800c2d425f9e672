import { kindOfMap, type LandscapeMap } from '../../../landscape/scenario/map';
import { named, t } from '../../../text/language';
import { minutesAndSeconds } from '../../../text/phrases';
import { wrapped } from '../../../text/width';
import { drawDesktop } from '../../../video/boxes';
import { countedUp, drawCard, type Card } from '../../../video/card';
import type { Frame } from '../../../video/frame';
import { awardFor } from '../../medals';
import { tallyAge, type ViewContext } from '../../view';
import { marking, roundMarks } from '../marks';
import { canFinish, type Setback } from '../rules/round';
import { bonus, type DiggerState } from '../rules/rules';
import type { Round } from '../rules/state';
import { NUGGET, cellAt } from '../rules/terrain';

const setbackCards = (): Record<Setback, Card> => ({
  burnt: { headline: t('Burnt!'), lines: [t('Lava and acid kill in two seconds.')] },
  drowned: { headline: t('Drowned!'), lines: [t('The air lasts twelve seconds.')] },
  crushed: { headline: t('Crushed!'), lines: [t('When a stone creaks, get out from under it.')] },
  blasted: { headline: t('Blasted!'), lines: [t('Leave the ring before the flint goes off.')] },
  bitten: { headline: t('Bitten!'), lines: [t('Strike a beetle when it rears up, or run.')] },
  'out-of-time': { headline: t('Too late'), lines: [t('Time is up!')] },
  'cut-off': { headline: t('Cut off!'), lines: [t('Too few nuggets are left within reach.')] },
  'given-up': { lines: [t('Given up.')] },
});

/** In a daily task the pick is no help against beetles. */
function lostTaskCard(setback: Setback): Card {
  const card = setbackCards()[setback];
  return setback === 'bitten' ? { ...card, lines: [t('Run when a beetle rears up.')] } : card;
}

function briefingCard(round: Round, key: string): Card {
  const task = t('Ready? Bring {quota} gold to the hut in {time}.', {
    quota: round.quota,
    time: minutesAndSeconds(round.seconds),
  });
  const isForNuggets = round.lodes.every(({ x, y }) => cellAt(round.terrain, x, y) === NUGGET);
  const how = isForNuggets
    ? t('Walk into earth to dig. The rod leads you to hidden nuggets.')
    : t('Walk into earth to dig. {key} lights a flint at gold: then run!', { key });
  const lines = [task, how];
  return { lines, marks: roundMarks(round) };
}

function clearedCard(state: DiggerState, round: Round, age: number): Card {
  const { setback } = state;
  const counted = (value: number): number => countedUp(value, age / 60);
  const award = awardFor(marking.passedLevel(state)!);
  const tally: Card['tally'] = [
    [t('For the gold in the hut'), counted(round.hut.points)],
    [t('For a safe return'), setback ? 0 : counted(bonus(round))],
  ];
  if (!setback) return { headline: t('Well dug'), title: t('That is enough gold'), mood: 'good', tally, award };
  return {
    ...setbackCards()[setback],
    title: t('That is enough gold'),
    lines: [t('That was one trip too many.')],
    tally,
    award,
  };
}

/** It lies over a running game, and goes as the miner leaves the hut. */
function choiceCard(state: DiggerState, round: Round, key: string): Card {
  const points = bonus(round);
  const lines = [
    t('{key} ends the day, with a bonus of {points}.', { key, points }),
    t('Or go out for more, and risk the bonus.'),
  ];
  const award = awardFor({ score: state.score - state.scoreBefore + bonus(round), marks: roundMarks(round) });
  return { title: t('That is enough gold'), lines, award };
}

export function cardFor(state: DiggerState, round: Round, context: ViewContext<LandscapeMap>): Card | undefined {
  const { setup, keysFor } = context;
  const { phase, setback, level } = state;
  if (round.task) return setback && { ...lostTaskCard(setback), mood: 'bad' };
  const { name, notice } = setup.levels[level - 1];
  const title = t('Level {level}: {name}', { level, name: named(name) });
  const [key] = keysFor('use');
  if (phase === 'failed') return { ...setbackCards()[setback!], title, mood: 'bad' };
  if (phase === 'briefing')
    return { ...briefingCard(round, key), title, footer: notice && t('Clonk would take the painted map here.') };
  if (phase === 'cleared') return clearedCard(state, round, tallyAge(state, context));
  return canFinish(round) ? choiceCard(state, round, key) : undefined;
}

/** While a map loads, the host shows how far it is. */
export function drawWithoutRound(
  frame: Frame,
  { phase, level, outcome }: Pick<DiggerState, 'level' | 'outcome'> & { phase: string },
  { setup, loaded, keysFor }: ViewContext<LandscapeMap>,
): void {
  drawDesktop(frame);
  if (phase === 'loading' || outcome !== 'playing') return;
  const { problem } = loaded as { problem: string };
  const isPainted = kindOfMap(setup.levels[level - 1]) === 'painted';
  const lines = wrapped(
    isPainted ? `${problem}.` : t('{problem}. Another variant of this map may do better.', { problem }),
    60,
  );
  drawCard(frame, {
    title: t('Level {level}: {name}', { level, name: named(setup.levels[level - 1].name) }),
    lines,
    footer: t('{key} goes on.', { key: keysFor('use')[0] }),
    mood: 'bad',
  });
}
