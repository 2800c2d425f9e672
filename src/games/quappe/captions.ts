import type { Death } from './hazards';
import type { Earning, QuappeState } from './rules';

export const DEATH_TEXTS: Record<Death, string> = {
  'red-car': 'Run over by a red car',
  'white-car': 'Run over by a white car',
  'blue-car': 'Run over by a blue car',
  lorry: 'Run over by a lorry',
  'small-car': 'Run over by a small car',
  water: 'Drowned in the river',
  turtle: 'The turtle dived',
  mouth: 'Eaten by a crocodile',
  snake: 'Bitten by a snake',
  otter: 'Caught by the otter',
  lurker: 'A crocodile was waiting at home',
  occupied: 'That home is taken',
  bank: 'Jumped into the bank',
  edge: 'Carried off the edge',
  clock: 'Out of time',
};

const EARNING_TEXTS: Record<Earning[0], string> = {
  row: 'Row',
  home: 'Home',
  second: 'time',
  fly: 'fly',
  girl: 'girl',
  allHomes: 'all five',
};

export function captionText({ caption, frog, players, turn, level }: QuappeState): string {
  if (caption.about === 'death' && frog.death) return DEATH_TEXTS[frog.death];
  if (caption.earnings)
    return caption.earnings.map(([reason, points]) => `${EARNING_TEXTS[reason]} +${points}`).join('  ');
  return players.length > 1 ? `Player ${turn + 1}, level ${level}` : `Level ${level}`;
}
