import yargs from 'yargs/yargs';
import type { Size } from '../core/geometry';
import { GAMES, LEVEL_KINDS } from '../games/registry';
import { LANGUAGE_IDS } from '../storage/language-files';
import { ADAPTER_NAMES } from '../video/adapters';
import { choiceFlagHelp } from './choices';
import { Failure, wrongUsage } from './failure';

const GAME = { type: 'string', choices: GAMES.map(({ id }) => id), coerce: (id: string) => id.toLowerCase() } as const;

function wholeNumber(flag: string, lowest: number, highest: number): (text: string) => number {
  return (text) => {
    if (!/^-?\d+$/.test(text) || Number(text) < lowest || Number(text) > highest)
      throw new Error(`--${flag} takes a whole number from ${lowest} to ${highest}, not "${text}"`);
    return Number(text);
  };
}

function sizeFrom(text: string): Size {
  const [, width, height] = (/^(\d+)x(\d+)$/i.exec(text) ?? []).map(Number);
  if (!width || !height) throw new Error(`--size takes a width and a height, such as 200x100, not "${text}"`);
  return { width, height };
}

const text = (describe: string) => ({ type: 'string', requiresArg: true, describe }) as const;

function textFlags(help: Record<string, string>): object {
  return Object.fromEntries(Object.entries(help).map(([name, describe]) => [name, text(describe)]));
}

const SCORES = { scores: text('the folder for high scores') };
const SEED = { seed: { ...text('the random seed'), coerce: wholeNumber('seed', -(2 ** 31), 2 ** 32 - 1) } };
const ENCODING = { encoding: text("overrides a format's own code page, such as utf8") };
const WATCH = { watch: { type: 'boolean', describe: 'reload a file when it is saved' } } as const;
const JSON_FLAG = { json: { type: 'boolean', describe: 'print JSON' } } as const;
const SOLVE = { solve: { type: 'boolean', describe: 'let a bot play each level' } } as const;
const PLAYERS = {
  players: { ...text('1 to 4, for a map that grows with them'), coerce: wholeNumber('players', 1, 4) },
};
const SCREEN = {
  ...SCORES,
  video: { ...text('the video adapter'), choices: ADAPTER_NAMES },
  lang: { ...text('the language on the screen'), choices: LANGUAGE_IDS },
  mute: { type: 'boolean', describe: 'no sound' },
} as const;
const NAME = { name: text('your name, for the others and for the lists') };
const PLAY = {
  ...SCREEN,
  ...SEED,
  ...ENCODING,
  ...WATCH,
  levels: text('a level folder, a zip or Clonk group, or a single file'),
  level: { ...text('the level to start at'), coerce: wholeNumber('level', 0, 9999) },
  ...textFlags(choiceFlagHelp()),
  demo: { type: 'boolean', describe: 'let the computer play' },
  load: text('a saved game to go on with'),
  record: text('also write the run to this file, as a replay'),
  continue: { type: 'boolean', describe: "go on with the game's unfinished run" },
  host: { type: 'boolean', describe: 'wait for friends to join: Duplix, Tetris versus or RushHour' },
  port: { ...text('for hosting: by default 4189, and 0 for any free one'), coerce: wholeNumber('port', 0, 65535) },
  bind: text('for hosting: listen on this address alone'),
  code: text('for hosting: the word that lets a friend in, in place of a random one'),
  ...NAME,
  menu: { type: 'boolean', describe: '--no-menu skips the start screen' },
} as const;

const LANDSCAPE = {
  ...SCREEN,
  ...SEED,
  ...ENCODING,
  ...WATCH,
  size: { ...text('WxH, in place of the size in Scenario.txt'), coerce: sizeFrom },
  ...PLAYERS,
  map: text("the map's name; by default the last in the file"),
  format: { ...text('export in this format'), choices: ['png', 'ansi', 'grid', 'bmp'] },
  out: text('export to this file'),
  force: { type: 'boolean', describe: "let --out replace a scenario's map or a protected file" },
  textures: { type: 'boolean', describe: 'let a png show textures, and pale what is not underground' },
  zoom: { ...text('enlarge a png or ansi export'), coerce: wholeNumber('zoom', 1, 1000) },
} as const;

const REPLAY = {
  ...SCREEN,
  ...JSON_FLAG,
  verify: { type: 'boolean', describe: 'play it without a screen, and check what it claims' },
  out: text('write it to NAME.cast, for asciinema'),
} as const;

/** yargs has a switch for this, but it would also cut a list of paths down to one. */
function keepLastOfRepeated(flags: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(flags))
    if (Array.isArray(value) && name !== '_' && name !== 'paths') flags[name] = value.at(-1);
}

/** yargs reads `--no-keys` as false, even where a flag takes a value. */
function refuseNegatedValues(flags: Record<string, unknown>): void {
  const switches = Object.entries({ ...PLAY, ...LANDSCAPE, ...REPLAY, ...SOLVE })
    .filter(([, { type }]) => type === 'boolean')
    .map(([name]) => name);
  for (const [name, value] of Object.entries(flags)) {
    const isNegated = [value].flat().includes(false) && ![...switches, 'help', 'version'].includes(name);
    if (isNegated) throw wrongUsage(`there is no flag --no-${name}`);
  }
}

export async function runCommand(words: string[]): Promise<void> {
  // Commands run after parsing, so that yargs does not take their faults for wrong usage.
  let run: (() => void | Promise<void>) | undefined;
  yargs(words)
    .scriptName('diskette')
    .locale('en')
    .parserConfiguration({ 'dot-notation': false })
    .middleware([keepLastOfRepeated, refuseNegatedValues], true)
    .command(
      '$0',
      'open the menu',
      (command) => command.options(PLAY),
      (flags) => {
        run = () => (require('./play') as typeof import('./play')).play(flags);
      },
    )
    .command(
      'play <game>',
      'open a game at its start screen',
      (command) => command.positional('game', GAME).options(PLAY),
      (flags) => {
        run = () => (require('./play') as typeof import('./play')).play(flags);
      },
    )
    .command(
      'join <address>',
      "join a friend's game at HOST or HOST:PORT",
      (command) =>
        command.positional('address', { type: 'string', demandOption: true }).options({
          ...SCREEN,
          ...NAME,
          code: { ...text("the word on the host's screen"), demandOption: true },
          record: PLAY.record,
        }),
      (flags) => {
        run = () => (require('./network') as typeof import('./network')).join(flags);
      },
    )
    .command(
      'scores [game]',
      'print high scores',
      (command) =>
        command
          .positional('game', GAME)
          .options({ ...SCORES, ...JSON_FLAG, merge: text("take in the lists from another machine's folder") }),
      (flags) => {
        run = () => (require('./scores') as typeof import('./scores')).scores(flags);
      },
    )
    .command(
      'check <paths..>',
      'check level files or folders',
      (command) =>
        command.positional('paths', { type: 'string', array: true, demandOption: true }).options({
          ...JSON_FLAG,
          ...ENCODING,
          seed: { ...SEED.seed, describe: 'for --solve' },
          ...SOLVE,
          ...PLAYERS,
          record: text("for --solve: keep the bot's winning runs as replays in this folder"),
          ...textFlags(choiceFlagHelp({ forSolver: true })),
        }),
      (flags) => {
        run = () => (require('./check') as typeof import('./check')).check(flags);
      },
    )
    .command(
      'landscape <path>',
      'show or export a Clonk map',
      (command) => command.positional('path', { type: 'string', demandOption: true }).options(LANDSCAPE),
      (flags) => {
        run = () => (require('./landscape') as typeof import('./landscape')).landscape(flags);
      },
    )
    .command(
      'edit <file>',
      'edit a Karl Quappe or SpaceMission level, or a RushHour street map',
      (command) =>
        command.positional('file', { type: 'string', demandOption: true }).options({ ...SCREEN, ...ENCODING }),
      (flags) => {
        run = () => (require('./edit') as typeof import('./edit')).edit(flags);
      },
    )
    .command(
      'replay [file]',
      'list the stored runs, or play one again',
      (command) => command.positional('file', { type: 'string' }).options(REPLAY),
      (flags) => {
        run = () => (require('./replay') as typeof import('./replay')).replay(flags);
      },
    )
    .command(
      'new <kind> <dir>',
      'start a small set of levels',
      (command) =>
        command
          .positional('kind', { ...GAME, choices: LEVEL_KINDS.map(({ id }) => id), demandOption: true })
          .positional('dir', { type: 'string', demandOption: true }),
      (flags) => {
        run = () => (require('./new') as typeof import('./new')).startSet(flags);
      },
    )
    .example('$0 play tetris --keys arrows', 'Tetris with the arrow keys')
    .example('$0 new quappe mine', 'start your own Karl Quappe levels')
    .example('$0 play quappe --levels mine --watch', 'play your own levels while you write them')
    .example('$0 check mine --solve', 'list what is wrong with them, and let a bot play them')
    .example('$0 play tetris --mode sprint --demo', 'watch the computer clear 40 rows')
    .example('$0 edit "Level 1.lev"', 'make a SpaceMission level')
    .example('$0 landscape Gold.c4s --out map.png --zoom 4', "a picture of a scenario's map")
    .example('$0 scores duplix --json', 'the Duplix lists, for a script')
    .strict()
    .version((require('../../package.json') as { version: string }).version)
    .wrap(Math.min(100, process.stdout.columns || 100))
    .fail((message, error) => {
      throw error instanceof Failure ? error : wrongUsage(message ?? error.message);
    })
    .parseSync();
  await run?.();
}
