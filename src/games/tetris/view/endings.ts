import type { Setup } from '../../../engine/game';
import { t } from '../../../text/language';
import type { Roster, Ending } from '../../view';
import { perMinute } from './figures';
import type { Ladder } from '../rules/ladder';
import { CLASSIC, GOALS, STORM, SUMMIT } from '../rules/modes';
import { nextGoal } from '../goals';
import { markingFor } from '../marks';
import { results } from '../rules/rules';
import type { TetrisState } from '../rules/state';
import { isAgainstComputer, winnerOf, type VersusState } from '../rules/versus';

function ladderEnding({ rung, lives, beaten }: Ladder, figures: Ending['tally'] = []): Ending {
  const tally: Ending['tally'] = [[t('Highest rung beaten'), beaten || '-'], ...figures];
  if (lives) return { headline: t('Victory'), story: t('You stand at the top of the ladder.'), tally };
  return { headline: t('Buried'), story: t('Your climb ends on rung {rung}.', { rung }), tally };
}

function matchEnding(state: VersusState, { choices }: Setup, roster?: Roster): Ending {
  const winner = winnerOf(state);
  const both = (figure: (side: TetrisState) => string | number): string => state.sides.map(figure).join(' : ');
  const tally: Ending['tally'] = [
    [t('Rows sent'), both(({ exchange }) => exchange!.sent)],
    [t('Pieces a minute'), both((side) => perMinute(side.pieces, side))],
    [t('Attack a minute'), both((side) => perMinute(side.attack, side))],
  ];
  if (state.ladder) return ladderEnding(state.ladder, tally);
  if (state.winsNeeded > 1) tally.unshift([t('Rounds won'), state.wins.join(' : ')]);
  if (winner === undefined) return { headline: t('Draw'), story: t('Both wells have filled up at once.'), tally };
  if (roster) {
    const isDefeat = winner !== roster.seat;
    const name = roster.names[1 - roster.seat];
    const story = isDefeat
      ? t('{name} wins this one. F2 starts the rematch.', { name })
      : t('{name} is buried. F2 starts the rematch.', { name });
    return { headline: isDefeat ? t('Buried') : t('Victory'), isDefeat, story, tally };
  }
  if (!isAgainstComputer(choices)) {
    const story = t('{name} is buried. F2 starts the rematch.', { name: t('Player {number}', { number: 2 - winner }) });
    return {
      headline: t('P{number} wins', { number: winner + 1 }),
      title: t('Player {number} has won!', { number: winner + 1 }),
      story,
      tally,
    };
  }
  if (winner === 0) return { headline: t('Victory'), story: t("The computer's well has overflowed."), tally };
  return { headline: t('Buried'), story: t('The computer wins this one.'), tally };
}

const wins = (): Record<string, Omit<Ending, 'tally'>> => ({
  marathon: { headline: t('Marathon!'), story: t('You have gone the whole distance. The domes light up for you.') },
  [SUMMIT]: { headline: t('Summit!'), story: t('There is no faster piece than these.') },
  sprint: {
    headline: t('Finish!'),
    story: t('{count} rows are gone, and the clock has stopped.', { count: GOALS.sprint }),
  },
  ultra: { headline: t('Time!'), title: t('Time is up'), story: t('Two minutes are over, and the well still stands.') },
  dig: { headline: t('Dug out!'), story: t('The last row of garbage is gone.') },
});

function goalText(state: TetrisState, setup: Setup): string | undefined {
  const [list] = markingFor(state.chutes.length as 1 | 2).lists(setup);
  const goal = list && nextGoal(list, results(state, setup)[0].score);
  if (!goal) return undefined;
  return list.timed ? t('under {seconds} s', { seconds: Math.floor(goal / 1000) }) : String(goal);
}

export function ending(state: TetrisState | VersusState, setup: Setup, roster?: Roster): Ending {
  if ('sides' in state) return matchEnding(state, setup, roster);
  const { outcome, mode, rows, level, pieces, attack, feats } = state;
  if (state.drill) return { headline: t('Trained!'), story: t('The last drill is passed.'), tally: [] };
  const tally: Ending['tally'] = [[t('Rows'), rows]];
  if (state.twist) return { headline: outcome === 'won' ? t('Finish!') : t('Game over'), story: '', tally };
  if (mode === CLASSIC || mode === 'marathon' || mode === SUMMIT) tally.push([t('Level'), level]);
  if (mode === STORM) tally.push([t('Waves'), state.wave!], [t('Rows broken'), state.exchange!.sent]);
  if (mode !== CLASSIC) tally.push([t('Pieces a minute'), perMinute(pieces, state)]);
  if (mode !== CLASSIC) tally.push([t('Attack a minute'), perMinute(attack, state)]);
  if (mode !== CLASSIC && mode !== STORM) tally.push([t('Tetrises, T-spins'), `${feats.fours} / ${feats.spins}`]);
  if (mode === 'sprint' && state.chutes.length === 1) tally.push([t('Wasted keys'), state.wastedKeys]);
  if (state.chord) tally.push([t('Unison unpaid'), state.chord]);
  const goal = goalText(state, setup);
  if (goal) tally.push([t('Next goal'), goal]);
  if (outcome === 'lost') return { headline: t('Game over'), story: t('The well is full to the brim.'), tally };
  // An ultra ends by itself, also for someone who has done nothing.
  return { ...wins()[mode], isDefeat: rows === 0, tally };
}
