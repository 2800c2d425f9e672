import type { Options } from 'yargs';
import { isDate } from '../core/dates';
import type { Size } from '../core/geometry';
import { range } from '../core/numbers';
import { LANGUAGE_IDS } from '../storage/language-files';
import { ADAPTER_NAMES } from '../video/adapters';
import { PICTURES } from '../video/display';
import { choiceFlagHelp } from './choices';

/** Each flag stands in `--help` under a heading. */
function under<Flags extends Record<string, Options>>(heading: string, flags: Flags): Flags {
  return Object.fromEntries(
    Object.entries(flags).map(([name, flag]) => [name, { ...flag, group: `${heading}:` }]),
  ) as Flags;
}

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

function dateFrom(text: string): string {
  if (!isDate(text)) throw new Error(`--date takes a date such as 2027-01-31, not "${text}"`);
  return text;
}

const HIGHEST_SEED = 2 ** 32 - 1;
const MOST_SEEDS = 1000;

function seedsFrom(text: string): number[] {
  const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (!from || first > last || last > HIGHEST_SEED)
    throw new Error(`--seeds takes a rising range within 0-${HIGHEST_SEED}, such as 1-12, not "${text}"`);
  const count = last - first + 1;
  if (count > MOST_SEEDS) throw new Error(`--seeds takes at most ${MOST_SEEDS} seeds, not ${count}`);
  return range(first, last);
}

const text = (describe: string) => ({ type: 'string', requiresArg: true, describe }) as const;
const onOrOff = (describe: string) => ({ type: 'boolean', describe }) as const;

function textFlags(help: Record<string, string>): object {
  return Object.fromEntries(Object.entries(help).map(([name, describe]) => [name, text(describe)]));
}

/** Scripts may pass these, and they are taken, but they do nothing for this command. */
function hidden<Flags extends Record<string, Options>>(flags: Flags): Flags {
  return Object.fromEntries(
    Object.entries(flags).map(([name, flag]) => [name, { ...flag, hidden: true, group: undefined }]),
  ) as Flags;
}

const scores = text('the folder for high scores');
const seed = {
  ...text('the random seed, which the screens call the variant'),
  coerce: wholeNumber('seed', -(2 ** 31), HIGHEST_SEED),
};
const seeds = { ...text('a range of seeds'), coerce: seedsFrom, conflicts: 'seed' };
const encoding = text("overrides a format's own code page, such as utf8");
const watch = onOrOff('reload a file when it is saved');
const json = onOrOff('print JSON');
const players = { ...text('1 to 4, for a map that grows with them'), coerce: wholeNumber('players', 1, 4) };
const name = text('your name, for the others and for the lists');
const record = text('also write each run to this file, as a replay');

const SCREEN = under('Screen', {
  lang: { ...text('the language'), choices: LANGUAGE_IDS },
  video: { ...text('the video adapter'), choices: ADAPTER_NAMES },
  pictures: { ...text('real pixels, or blocks'), choices: PICTURES },
  ascii: onOrOff('draw with ASCII only'),
  mute: onOrOff('no sound'),
});

const PLAYING = under('Game', {
  menu: onOrOff('--no-menu skips the start screen'),
  level: { ...text('the level to start at'), coerce: wholeNumber('level', 0, 9999) },
  ...textFlags(choiceFlagHelp()),
  seed,
  load: text('a saved game of SpaceMission to go on with'),
  record,
});
const STARTING = under('Game', {
  demo: onOrOff('let the computer play'),
  daily: onOrOff("play today's task of the daily challenge"),
  continue: onOrOff('go on with the unfinished run'),
  scores,
});
const OWN_LEVELS = under('Your own levels', {
  levels: text('a level folder, a zip or Clonk group, or a single file'),
  watch,
  encoding,
});
const HOSTING = under('Playing together', {
  host: onOrOff('wait for friends to join: Duplix, Tetris versus or RushHour'),
  port: { ...text('by default 4189, and 0 for any free one'), coerce: wholeNumber('port', 0, 65535) },
  bind: text('listen on this address alone'),
  code: text('the word that lets a friend in, in place of a random one'),
  name,
});

/** By command. */
export const FLAGS = {
  daily: under('Day', { date: { ...text('YYYY-MM-DD; by default today'), coerce: dateFrom }, json }),
  menu: { ...hidden(PLAYING), ...STARTING, ...OWN_LEVELS, ...hidden(HOSTING), ...SCREEN },
  play: { ...PLAYING, ...STARTING, ...OWN_LEVELS, ...HOSTING, ...SCREEN },
  join: {
    ...under('Playing together', {
      code: { ...text("the word on the host's screen"), demandOption: true as const },
      name,
      record,
      scores,
    }),
    ...SCREEN,
  },
  scores: under('Lists', { json, scores, merge: text("take in the lists from another machine's folder") }),
  check: {
    ...under('Checking', { json, encoding, players }),
    ...under('The bot', {
      solve: onOrOff('let a bot play each level'),
      seed: { ...seed, describe: 'the only seed to try' },
      seeds: { ...seeds, describe: 'a range such as 1-12, of which every seed must be won' },
      ...textFlags(choiceFlagHelp({ forSolver: true })),
      record: text('keep its winning runs as replays in this folder'),
    }),
  },
  landscape: {
    ...under('Map', {
      map: text("the map's name; by default the last in the file"),
      size: { ...text('WxH, in place of the size in Scenario.txt'), coerce: sizeFrom },
      seed,
      players,
      encoding,
    }),
    ...under('Export', {
      out: text('export to this file'),
      all: onOrOff('export every map below the path, into the folder --out'),
      format: { ...text('export in this format'), choices: ['png', 'ansi', 'grid', 'bmp'] as const },
      zoom: { ...text('enlarge a png or ansi export'), coerce: wholeNumber('zoom', 1, 1000) },
      textures: onOrOff('let a png show textures, and pale what is not underground'),
      colours: { ...text("of a png or ansi export; by default the engine's"), choices: ['engine', 'viewer'] as const },
      seeds: { ...seeds, describe: 'a range such as 1-12, for one png with a map for each seed' },
      force: onOrOff("let --out replace a scenario's map or a protected file"),
    }),
    ...under('Screen', { watch, scores }),
    ...SCREEN,
  },
  edit: { ...under('File', { encoding }), ...hidden({ scores }), ...SCREEN },
  replay: {
    ...under('Replay', {
      verify: onOrOff('play it without a screen, and check what it claims'),
      json,
      out: text('write it to NAME.cast, for asciinema'),
    }),
    ...hidden({ scores }),
    ...SCREEN,
  },
};

/** Whether a flag takes no value. */
export function isSwitch(name: string): boolean {
  const commands: Record<string, Options>[] = Object.values(FLAGS);
  return ['help', 'version'].includes(name) || commands.some((known) => known[name]?.type === 'boolean');
}
