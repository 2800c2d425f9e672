import type { LandscapeMap } from '../../landscape/scenario/map';
import { minutesAndSeconds } from '../../text/phrases';
import { countedUp, type Card } from '../../video/card';
import { awardFor } from '../medals';
import type { ViewContext } from '../view';
import { marking, roundMarks } from './marks';
import { canFinish, type Setback } from './round';
import { bonus, type DiggerState } from './rules';
import type { Round } from './state';

const SETBACKS: Record<Setback, Card> = {
  burnt: { headline: 'Burnt!', lines: ['Lava and acid kill in two seconds.'] },
  drowned: { headline: 'Drowned!', lines: ['The air lasts twelve seconds.'] },
  crushed: { headline: 'Crushed!', lines: ['When a stone creaks, get out from under it.'] },
  blasted: { headline: 'Blasted!', lines: ['Leave the red ring before the flint goes off.'] },
  bitten: { headline: 'Bitten!', lines: ['Strike a beetle when it rears up, or run.'] },
  'out-of-time': { headline: 'Too late', lines: ['Time is up!'] },
  'given-up': { lines: ['Given up.'] },
};

function briefingCard(round: Round, key: string): Card {
  const task = `Ready? Bring ${round.quota} gold to the hut in ${minutesAndSeconds(round.seconds)}.`;
  const lines = [task, `Walk into earth to dig. ${key} lights a flint at gold: then run!`];
  return { lines, marks: roundMarks(round) };
}

function clearedCard(state: DiggerState, round: Round): Card {
  const { setback, phaseAge } = state;
  const counted = (value: number): number => countedUp(value, phaseAge / 60);
  const award = awardFor(marking.passedLevel(state)!);
  const tally: Card['tally'] = [
    ['For the gold in the hut', counted(round.hut.points)],
    ['For a safe return', setback ? 0 : counted(bonus(round))],
  ];
  if (!setback) return { headline: 'Well dug', title: 'The quota is met', mood: 'good', tally, award };
  return { ...SETBACKS[setback], title: 'The quota is met', lines: ['That was one trip too many.'], tally, award };
}

/** It lies over a running game, and goes as the miner leaves the hut. */
function choiceCard(state: DiggerState, round: Round, key: string): Card {
  const lines = [`${key} ends the day, with a bonus of ${bonus(round)}.`, 'Or go out for more, and risk the bonus.'];
  const award = awardFor({ score: state.score - state.scoreBefore + bonus(round), marks: roundMarks(round) });
  return { title: 'The quota is met', lines, award };
}

export function cardFor(
  state: DiggerState,
  round: Round,
  { setup, keysFor }: ViewContext<LandscapeMap>,
): Card | undefined {
  const { phase, setback, level } = state;
  const { name, notice } = setup.levels[level - 1];
  const title = `Map ${level}: ${name}`;
  const [key] = keysFor('use');
  if (phase === 'failed') return { ...SETBACKS[setback!], title, mood: 'bad' };
  if (phase === 'briefing')
    return { ...briefingCard(round, key), title, footer: notice && 'Clonk would take the painted map here.' };
  if (phase === 'cleared') return clearedCard(state, round);
  return canFinish(round) ? choiceCard(state, round, key) : undefined;
}
