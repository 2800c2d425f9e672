const TETRIS_MODES = [
  { choices: { mode: '1989' }, level: 4 },
  { choices: { mode: 'marathon' }, level: 3 },
  { choices: { mode: 'sprint' }, level: 1 },
];

/** Each game in each of its modes. A game with level files plays the first set that we ship. */
export const SETUPS: { game: string; choices: Record<string, string>; level: number }[] = [
  ...['tetris', 'duplix'].flatMap((game) => TETRIS_MODES.map((mode) => ({ game, ...mode }))),
  { game: 'quappe', choices: { players: '1' }, level: 1 },
  { game: 'quappe', choices: { players: '2' }, level: 10 },
  { game: 'spacemission', choices: { mode: 'normal', difficulty: 'medium' }, level: 4 },
  { game: 'spacemission', choices: { mode: 'normal', difficulty: 'master' }, level: 11 },
  { game: 'spacemission', choices: { mode: 'random', difficulty: 'easy' }, level: 5 },
  { game: 'spacemission', choices: { mode: 'random', difficulty: 'hard' }, level: 22 },
  { game: 'rushhour', choices: { players: '1', difficulty: 'easy' }, level: 5 },
  { game: 'rushhour', choices: { players: '2', difficulty: 'medium' }, level: 1 },
  { game: 'rushhour', choices: { players: '3', difficulty: 'hard' }, level: 3 },
  { game: 'digger', choices: {}, level: 1 },
  { game: 'digger', choices: {}, level: 5 },
];

export const nameOf = ({ game, choices, level }) => [game, ...Object.values(choices), level].join('-');
