import type { LevelKind } from '../levels/packs';
import { phrase } from '../text/language';
import { asAnyGame, type ChoiceFlag, type GameEntry } from './contract';

export const LANDSCAPES: LevelKind = {
  id: 'landscape',
  files: /^(landscape\.txt|scenario\.txt|(map|mapfg|landscape)\.bmp|map\.c)$/i,
  looksFor: 'Landscape.txt, Map.bmp or Scenario.txt',
  companions: /^(script\.c|title\.txt|texmap\.txt|mapbg\.bmp)$|\.(c4m|ocm)$/i,
  isCampaign: true,
  load: () => (require('../landscape/scenario/files') as typeof import('../landscape/scenario/files')).format,
  starter: () => (require('../landscape/scenario/starter') as typeof import('../landscape/scenario/starter')).STARTER,
};

const KEYS_FLAG: ChoiceFlag = { name: 'keys', help: 'original or arrows' };
const GARBAGE_FLAG: ChoiceFlag = { name: 'garbage', help: 'for a dig: 10, 40 or 100 rows' };

/** In the order of the menu. A game's code is loaded only when it is wanted. */
export const GAMES: GameEntry[] = [
  {
    id: 'tetris',
    title: 'Tetris',
    menuKey: 't',
    blurb: phrase('Falling blocks, as in 1989 or modern'),
    credit: phrase('After the German DOS game of 1989. Tetris is by Alexey Pajitnov.'),
    togetherTitle: phrase('Tetris versus'),
    scoreFile: 'TETSCORE',
    cover: () => (require('./tetris/view/cover') as typeof import('./tetris/view/cover')).tetrisCover,
    pixelCover: () =>
      (require('./tetris/view/pixels/cover') as typeof import('./tetris/view/pixels/cover')).tetrisCover,
    textCover: () => (require('./tetris/view/text/cover') as typeof import('./tetris/view/text/cover')).tetrisCover,
    flags: [
      { name: 'mode', help: '1989, marathon, sprint, ultra, dig, storm, summit, versus, drills or practice' },
      KEYS_FLAG,
      { name: 'opponent', help: 'for versus: easy, medium, hard, expert, master, ladder, or human' },
      { name: 'rounds', help: 'for versus: 1, or 3 for best of three' },
      { name: 'finesse', help: 'for a sprint: free, or strict to send back a piece that wastes keys' },
      GARBAGE_FLAG,
    ],
    load: () => asAnyGame((require('./tetris') as typeof import('./tetris')).tetris),
  },
  {
    id: 'duplix',
    title: 'Duplix',
    menuKey: 'd',
    blurb: phrase('Two pieces at once, alone or together'),
    credit: phrase('After the German DOS game of 1989'),
    togetherTitle: 'Duplix',
    scoreFile: 'DUPSCORE',
    cover: () => (require('./tetris/view/cover') as typeof import('./tetris/view/cover')).duplixCover,
    pixelCover: () =>
      (require('./tetris/view/pixels/cover') as typeof import('./tetris/view/pixels/cover')).duplixCover,
    textCover: () => (require('./tetris/view/text/cover') as typeof import('./tetris/view/text/cover')).duplixCover,
    flags: [
      { name: 'mode', help: '1989, marathon, sprint, ultra, dig or storm' },
      KEYS_FLAG,
      { name: 'partner', help: 'none, human, or bot for the computer' },
      GARBAGE_FLAG,
    ],
    load: () => asAnyGame((require('./tetris') as typeof import('./tetris')).duplix),
  },
  {
    id: 'quappe',
    title: 'Karl Quappe',
    menuKey: 'k',
    blurb: phrase('Get five frogs over road and river'),
    credit: phrase('After the game by Malban, 1994'),
    scoreFile: 'QUASCORE',
    cover: () => (require('./quappe/view/cover') as typeof import('./quappe/view/cover')).cover,
    pixelCover: () => (require('./quappe/view/pixels/cover') as typeof import('./quappe/view/pixels/cover')).pixelCover,
    textCover: () => (require('./quappe/view/text/cover') as typeof import('./quappe/view/text/cover')).cover,
    flags: [
      { name: 'mode', help: 'classic or endless' },
      { name: 'players', help: '1 or 2' },
    ],
    levels: {
      id: 'quappe',
      files: /^level\.ini$|\.lvl$/i,
      looksFor: 'level.ini or NAME.lvl',
      load: () => (require('./quappe/format/files') as typeof import('./quappe/format/files')).format,
      starter: () => (require('./quappe/format/starter') as typeof import('./quappe/format/starter')).STARTER,
    },
    editor: {
      files: /\.lvl$/i,
      subfolder: 'LEVEL',
      nameFor: (level) => `LEVEL${level}.LVL`,
      load: () => (require('./quappe/editor/editor') as typeof import('./quappe/editor/editor')).editor,
    },
    load: () => asAnyGame((require('./quappe') as typeof import('./quappe')).quappe),
  },
  {
    id: 'spacemission',
    title: 'SpaceMission',
    menuKey: 's',
    blurb: phrase('Shoot your way through the stars'),
    credit: phrase('After the game by Daniel Marschall'),
    scoreFile: 'SPCSCORE',
    cover: () => (require('./spacemission/view/cover') as typeof import('./spacemission/view/cover')).cover,
    pixelCover: () =>
      (require('./spacemission/view/pixels/cover') as typeof import('./spacemission/view/pixels/cover')).cover,
    textCover: () =>
      (require('./spacemission/view/text/cover') as typeof import('./spacemission/view/text/cover')).cover,
    flags: [
      { name: 'difficulty', help: 'easy, medium, hard or master', isForSolver: true },
      { name: 'mode', help: 'normal, random or arcade', isForSolver: true },
    ],
    hasSaves: true,
    levels: {
      id: 'spacemission',
      files: /\.(lev|sav)$/i,
      looksFor: 'Level N.lev or NAME.sav',
      load: () => (require('./spacemission/format/files') as typeof import('./spacemission/format/files')).format,
      starter: () =>
        (require('./spacemission/format/starter') as typeof import('./spacemission/format/starter')).STARTER,
    },
    editor: {
      files: /\.lev$/i,
      nameFor: (level) => `Level ${level}.lev`,
      load: () => (require('./spacemission/editor/editor') as typeof import('./spacemission/editor/editor')).editor,
    },
    load: () => asAnyGame((require('./spacemission') as typeof import('./spacemission')).spaceMission),
  },
  {
    id: 'rushhour',
    title: 'RushHour',
    menuKey: 'r',
    blurb: phrase('Switch the lights, keep a city moving'),
    credit: phrase('After the Amiga game by Andreas Spreen'),
    togetherTitle: 'RushHour',
    scoreFile: 'RUSSCORE',
    cover: () => (require('./rushhour/view/cover') as typeof import('./rushhour/view/cover')).cover,
    pixelCover: () => (require('./rushhour/view/pixels/cover') as typeof import('./rushhour/view/pixels/cover')).cover,
    textCover: () => (require('./rushhour/view/text/cover') as typeof import('./rushhour/view/text/cover')).cover,
    flags: [
      { name: 'difficulty', help: 'easy, medium or hard', isForSolver: true },
      { name: 'players', help: '1 to 3' },
    ],
    packLabel: phrase('City'),
    levels: {
      id: 'rushhour',
      files: /^(level\.txt|\d+\.map)$/i,
      looksFor: 'level.txt or N.map',
      load: () => (require('./rushhour/format/files') as typeof import('./rushhour/format/files')).format,
      starter: () => (require('./rushhour/format/starter') as typeof import('./rushhour/format/starter')).STARTER,
    },
    editor: {
      files: /\.map$/i,
      nameFor: (level) => `${level}.map`,
      load: () => (require('./rushhour/editor/editor') as typeof import('./rushhour/editor/editor')).editor,
    },
    load: () => asAnyGame((require('./rushhour') as typeof import('./rushhour')).rushHour),
  },
  {
    id: 'digger',
    title: 'Digger',
    menuKey: 'g',
    blurb: phrase('Dig for gold in any Clonk landscape'),
    credit: phrase("Our own game, on the map generator of RedWolf Design's Clonk"),
    scoreFile: 'DIGSCORE',
    cover: () => (require('./digger/view/cover') as typeof import('./digger/view/cover')).cover,
    pixelCover: () => (require('./digger/view/pixels/cover') as typeof import('./digger/view/pixels/cover')).cover,
    textCover: () => (require('./digger/view/text/cover') as typeof import('./digger/view/text/cover')).cover,
    flags: [
      { name: 'mode', help: 'classic or expedition', isForSolver: true },
      { name: 'landscapes', help: 'fixed for medals, or new each time' },
    ],
    levels: LANDSCAPES,
    playsMaps: true,
    load: () => asAnyGame((require('./digger') as typeof import('./digger')).digger),
  },
];

export const LEVEL_KINDS: LevelKind[] = GAMES.flatMap(({ levels }) => levels ?? []);
