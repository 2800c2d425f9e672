import type { Setup } from '../../engine/game';
import { t } from '../../text/language';
import type { Company, Ending } from '../view';
import { paceText } from './figures';
import { CLASSIC, GOALS } from './modes';
import type { TetrisState } from './state';
import { isAgainstComputer, winnerOf, type VersusState } from './versus';

function matchEnding(state: VersusState, { choices }: Setup, company?: Company): Ending {
  const winner = winnerOf(state);
  const both = (figure: (side: TetrisState) => string | number): string => state.sides.map(figure).join(' : ');
  const tally: Ending['tally'] = [
    ['Rows sent', both(({ exchange }) => exchange!.sent)],
    ['Pieces a second', both(paceText)],
  ];
  if (winner === undefined) return { headline: 'Draw', story: 'Both wells have filled up at once.', tally };
  if (company) {
    const isDefeat = winner !== company.seat;
    const name = company.names[1 - company.seat];
    const story = isDefeat
      ? t('{name} wins this one. F2 starts the rematch.', { name })
      : t('{name} is buried. F2 starts the rematch.', { name });
    return { headline: isDefeat ? t('Buried') : t('Victory'), isDefeat, story, tally };
  }
  if (!isAgainstComputer(choices)) {
    const story = `Player ${2 - winner} is buried. F2 starts the rematch.`;
    return { headline: `P${winner + 1} wins`, title: `Player ${winner + 1} has won!`, story, tally };
  }
  if (winner === 0) return { headline: 'Victory', story: "The computer's well has overflowed.", tally };
  return { headline: 'Buried', story: 'The computer wins this one.', tally };
}

const WINS: Record<string, Omit<Ending, 'tally'>> = {
  marathon: { headline: 'Marathon!', story: 'You have gone the whole distance. The domes light up for you.' },
  sprint: { headline: 'Finish!', story: `${GOALS.sprint} rows are gone, and the clock has stopped.` },
  ultra: { headline: 'Time!', title: 'Time is up', story: 'Two minutes are over, and the well still stands.' },
  dig: { headline: 'Dug out!', story: 'The last row of garbage is gone.' },
};

export function ending(state: TetrisState | VersusState, setup: Setup, company?: Company): Ending {
  if ('sides' in state) return matchEnding(state, setup, company);
  const { outcome, mode, rows, level } = state;
  const tally: Ending['tally'] = [['Rows', rows]];
  if (mode === CLASSIC || mode === 'marathon') tally.push(['Level', level]);
  if (mode !== CLASSIC) tally.push(['Pieces a second', paceText(state)]);
  if (outcome === 'lost') return { headline: 'Game over', story: 'The well is full to the brim.', tally };
  return { ...WINS[mode], tally };
}
