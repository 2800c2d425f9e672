import yargs from 'yargs/yargs';
import { GAMES, LEVEL_KINDS } from '../games/registry';
import { Failure, wrongUsage } from './failure';
import { FLAGS, isSwitch } from './flags';
import { arranged, unescapeOperands } from './words';

const GAME = { type: 'string', choices: GAMES.map(({ id }) => id), coerce: (id: string) => id.toLowerCase() } as const;

/** yargs has a switch for this, but it would also cut a list of paths down to one. */
function keepLastOfRepeated(flags: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(flags))
    if (Array.isArray(value) && name !== '_' && name !== 'paths') flags[name] = value.at(-1);
}

/** yargs reads `--no-keys` as false, even where a flag takes a value. */
function refuseNegatedValues(flags: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(flags)) {
    const isNegated = [value].flat().includes(false) && !isSwitch(name);
    if (isNegated) throw wrongUsage(`there is no flag --no-${name}`);
  }
}

/** yargs lays out its help after every parse, and wrapping the lines is the slow part of that. */
function helpWidth(words: string[]): number | null {
  const mayShowHelp = words.some((word) => word.includes('help'));
  return mayShowHelp ? Math.min(100, process.stdout.columns || 100) : null;
}

export interface Command {
  /** The same for command lines that run much the same code, whatever their paths and values. */
  name: string;
  run(): void | Promise<void>;
}

/** Nothing for `--help` and `--version`, which yargs answers itself. */
export function parseCommand(words: string[]): Command | undefined {
  // Commands run after parsing, so that yargs does not take their faults for wrong usage.
  let run: Command['run'] | undefined;
  const parsed = yargs(arranged(words))
    .scriptName('diskette')
    .locale('en')
    .parserConfiguration({ 'dot-notation': false })
    .middleware([unescapeOperands, keepLastOfRepeated, refuseNegatedValues], true)
    .command(
      '$0',
      'open the menu',
      (command) => command.options(FLAGS.menu),
      (flags) => {
        run = () => (require('./play') as typeof import('./play')).play(flags);
      },
    )
    .command(
      'play <game>',
      'open a game at its start screen',
      (command) => command.positional('game', GAME).options(FLAGS.play),
      (flags) => {
        run = () => (require('./play') as typeof import('./play')).play(flags);
      },
    )
    .command(
      'join <address>',
      "join a friend's game at HOST or HOST:PORT",
      (command) => command.positional('address', { type: 'string', demandOption: true }).options(FLAGS.join),
      (flags) => {
        run = () => (require('./network') as typeof import('./network')).join(flags);
      },
    )
    .command(
      'scores [game]',
      'print high scores',
      (command) => command.positional('game', GAME).options(FLAGS.scores),
      (flags) => {
        run = () => (require('./scores') as typeof import('./scores')).scores(flags);
      },
    )
    .command(
      'daily',
      "print a day's challenge, and your results",
      (command) => command.options(FLAGS.daily),
      (flags) => {
        run = () => (require('./daily') as typeof import('./daily')).daily(flags);
      },
    )
    .command(
      'check <paths..>',
      'check level files or folders',
      (command) =>
        command.positional('paths', { type: 'string', array: true, demandOption: true }).options(FLAGS.check),
      (flags) => {
        run = () => (require('./check') as typeof import('./check')).check(flags);
      },
    )
    .command(
      'landscape <path>',
      'show or export a Clonk map',
      (command) => command.positional('path', { type: 'string', demandOption: true }).options(FLAGS.landscape),
      (flags) => {
        run = () => (require('./landscape') as typeof import('./landscape')).landscape(flags);
      },
    )
    .command(
      'edit <file>',
      'edit a level of Karl Quappe, SpaceMission or RushHour, or a folder of them',
      (command) => command.positional('file', { type: 'string', demandOption: true }).options(FLAGS.edit),
      (flags) => {
        run = () => (require('./edit') as typeof import('./edit')).edit(flags);
      },
    )
    .command(
      'replay [file]',
      'list the stored runs, or play one again',
      (command) => command.positional('file', { type: 'string' }).options(FLAGS.replay),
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
    .epilogue('diskette COMMAND --help shows the flags of a command.')
    .strict()
    .version((require('../../package.json') as { version: string }).version)
    .wrap(helpWidth(words))
    .fail((message, error) => {
      throw error instanceof Failure ? error : wrongUsage(message ?? error.message);
    })
    .parseSync();
  const flagNames = Object.keys(parsed).sort();
  const name = [...parsed._, parsed.game, ...flagNames].join(' ');
  return run && { name, run };
}
