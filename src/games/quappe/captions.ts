import type { Death } from './hazards';
import type { Earning } from './rules';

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

export const EARNING_TEXTS: Record<Earning[0], string> = {
  row: 'Row',
  home: 'Home',
  second: 'Time',
  fly: 'Fly',
  girl: 'Girl',
  allHomes: 'All five',
};
