import { Run } from '../../src/engine/run';
import { GAMES } from '../../src/games/registry';
import { shippedPacks } from '../../src/levels/disk/library';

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
  { game: 'spacemission', choices: { mode: 'arcade', difficulty: 'medium' }, level: 10 },
  { game: 'rushhour', choices: { players: '1', difficulty: 'easy' }, level: 5 },
  { game: 'rushhour', choices: { players: '2', difficulty: 'medium' }, level: 1 },
  { game: 'rushhour', choices: { players: '3', difficulty: 'hard' }, level: 3 },
  { game: 'digger', choices: {}, level: 1 },
  { game: 'digger', choices: {}, level: 5 },
  ...['tetris', 'duplix'].flatMap((game) => ['ultra', 'dig'].map((mode) => ({ game, choices: { mode }, level: 1 }))),
  { game: 'tetris', choices: { mode: 'versus', opponent: 'medium' }, level: 1 },
  { game: 'digger', choices: { mode: 'expedition' }, level: 3 },
  { game: 'quappe', choices: { mode: 'endless' }, level: 1 },
  { game: 'duplix', choices: { mode: 'storm' }, level: 1 },
  { game: 'tetris', choices: { mode: 'versus', opponent: 'ladder' }, level: 6 },
  { game: 'tetris', choices: { mode: 'drills' }, level: 12 },
];

export const nameOf = ({ game, choices, level }) => [game, ...Object.values(choices), level].join('-');

export const entryOf = ({ game }) => GAMES.find(({ id }) => id === game)!;

const levelsByGame = new Map<string, unknown[]>();

export function runOf(setup, seed: number) {
  const entry = entryOf(setup);
  if (!levelsByGame.has(entry.id)) levelsByGame.set(entry.id, entry.levels ? shippedPacks(entry.levels)[0].levels : []);
  const run = new Run(entry.load().game, {
    rules: entry.load().game.rulesVersion,
    ...setup,
    seed,
    levels: levelsByGame.get(entry.id),
    pack: 'Golden',
  });
  run.loadNow();
  return run;
}
