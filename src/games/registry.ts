import type { GameEntry, LevelKind } from './contract';

export const LANDSCAPES: LevelKind = {
  id: 'landscape',
  files: /^landscape\.txt$/i,
  looksFor: 'Landscape.txt',
  companions: /^(scenario\.txt|script\.c)$/i,
  isCampaign: true,
  load: () => require('../landscape/files').format,
};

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
  {
    id: 'quappe',
    title: 'Karl Quappe',
    blurb: 'Get five frogs over road and river',
    credit: 'After the game by Malban, 1994',
    scoreFile: 'QUASCORE',
    levels: {
      id: 'quappe',
      files: /^level\.ini$|\.lvl$/i,
      looksFor: 'level.ini or NAME.lvl',
      load: () => require('./quappe/files').format,
    },
    load: () => require('./quappe').quappe,
  },
  {
    id: 'spacemission',
    title: 'SpaceMission',
    blurb: 'Shoot your way through the stars',
    credit: 'After the game by Daniel Marschall',
    scoreFile: 'SPCSCORE',
    levels: {
      id: 'spacemission',
      files: /\.(lev|sav)$/i,
      looksFor: 'Level N.lev or NAME.sav',
      load: () => require('./spacemission/files').format,
    },
    editor: {
      files: /\.lev$/i,
      nameFor: (level) => `Level ${level}.lev`,
      load: () => require('./spacemission/editor').editor,
    },
    load: () => require('./spacemission').spaceMission,
  },
  {
    id: 'rushhour',
    title: 'RushHour',
    blurb: 'Switch the lights, keep a city moving',
    credit: 'After the Amiga game by Andreas Spreen',
    scoreFile: 'RUSSCORE',
    packLabel: 'City',
    levels: {
      id: 'rushhour',
      files: /^(level\.txt|\d+\.map)$/i,
      looksFor: 'level.txt or N.map',
      load: () => require('./rushhour/files').format,
    },
    editor: { files: /\.map$/i, nameFor: (level) => `${level}.map`, load: () => require('./rushhour/editor').editor },
    load: () => require('./rushhour').rushHour,
  },
  {
    id: 'digger',
    title: 'Digger',
    blurb: 'Dig for gold in any Clonk landscape',
    credit: "Our own game, on the map generator of RedWolf Design's Clonk",
    scoreFile: 'DIGSCORE',
    levels: LANDSCAPES,
    load: () => require('./digger').digger,
  },
];

export const LEVEL_KINDS: LevelKind[] = GAMES.flatMap(({ levels }) => levels ?? []);
