import type { GameEntry } from './contract';

export const GAMES: GameEntry[] = [
  {
    id: 'tetris',
    title: 'Tetris',
    blurb: 'Falling blocks, by the rules of 1989',
    credit: 'After the German DOS game of 1989. Tetris is by Alexey Pajitnov.',
    scoreFile: 'TETSCORE',
    load: () => require('./tetris').tetris,
  },
  {
    id: 'duplix',
    title: 'Duplix',
    blurb: 'Two pieces at once, alone or together',
    credit: 'After the German DOS game of 1989',
    scoreFile: 'DUPSCORE',
    load: () => require('./tetris').duplix,
  },
];
