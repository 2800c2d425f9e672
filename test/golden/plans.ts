import { range } from '../../src/core/numbers';
import type { Choices } from '../../src/engine/game';
import type { Run } from '../../src/engine/run';
import {
  CLASSIC_LAKES,
  CLASSIC_MAP,
  COMB_CITY,
  PAINTED_MAP,
  SHORT_MISSION,
  SIGNED_TOWN,
  SPACE_SAVE,
  city,
  pockets,
} from './levels';
import { bot, presses, rushWarden, slips, type Player } from './players';
import { saver, spinner, stacker } from './stacker';

// The conditions look into the states of all games.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
type Condition = (run: Run<any>) => boolean;

/** A part of a run. Without `until`, it lasts to the end. */
export interface Stage {
  by: Player[];
  until?: Condition;
  /** The run so far is saved as a replay, and taken over from that a second before its end. */
  isContinued?: boolean;
}

/** How a whole run is recorded. */
export interface Plan {
  /** It starts with the game's id, and names the file. */
  name: string;
  choices?: Choices;
  level?: number;
  /** The numbers of the shipped levels to play, or the files of other levels. */
  levels?: number[] | Record<string, string | Buffer>;
  /** The text of a save to start from. */
  save?: string;
  /** For a daily task, which brings its own choices and levels. */
  twist?: string;
  stages: Stage[];
  /** The recorder tries one seed after another until the run ends so, and fulfils `wanted`. */
  outcome: 'won' | 'lost';
  wanted?: Condition;
}

function after(seconds: number): Condition {
  return (run) => run.seconds >= seconds;
}

function won(name: string, setup: Partial<Plan>, ...stages: Stage[]): Plan {
  return { ...setup, name: `${name}-won`, stages, outcome: 'won' };
}

function lost(name: string, setup: Partial<Plan>, ...stages: Stage[]): Plan {
  return { ...setup, name: `${name}-lost`, stages, outcome: 'lost' };
}

const WELL = { by: [bot()] };
const SLOPPILY = { by: [bot(), slips(4)] };
const WILDLY = { by: [slips(0.1)] };
const IDLY = { by: [] };

function wellPlans(game: string): Plan[] {
  const mode = (name: string, level = 1) => ({ choices: { mode: name }, level });
  return [
    lost(`${game}-1989`, mode('1989', 0), { ...WELL, until: ({ state }) => state.level === 3 }, WILDLY),
    lost(`${game}-1989-fast`, mode('1989', 8), { ...SLOPPILY, until: after(40) }, IDLY),
    won(`${game}-marathon`, mode('marathon'), game === 'duplix' ? { by: [stacker] } : WELL),
    won(`${game}-sprint`, mode('sprint'), SLOPPILY),
    won(`${game}-ultra`, mode('ultra'), WELL),
    won(`${game}-dig`, mode('dig'), WELL),
    lost(`${game}-marathon`, mode('marathon', 13), { ...SLOPPILY, until: after(10) }, WILDLY),
    ...['sprint', 'ultra', 'dig'].map((name) =>
      lost(`${game}-${name}`, mode(name), { ...WELL, until: after(8) }, WILDLY),
    ),
    won(`${game}-continued`, mode('sprint'), { ...SLOPPILY, until: after(15) }, { ...WELL, isContinued: true }),
  ];
}

const versus = (opponent: string) => ({ choices: { mode: 'versus', opponent } });
const dailyPlans = (game: string, twists: string[]) =>
  twists.map((twist) => won(`${game}-daily-${twist}`, { twist }, WELL));
const TETRIS = [
  ...dailyPlans('tetris', ['sand', 'stars', 'lantern', 'orders', 'ravine']),
  ...dailyPlans('duplix', ['mirror', 'thief', 'quarry', 'trade', 'duet']),
  ...wellPlans('tetris'),
  ...wellPlans('duplix'),
  ...['easy', 'medium'].map((opponent) => won(`tetris-versus-${opponent}`, versus(opponent), WELL)),
  lost('tetris-versus-hard', versus('hard'), { ...WELL, until: after(35) }, { by: [bot(1)] }),
  won('tetris-versus-human', versus('human'), { ...SLOPPILY, until: after(40) }, { by: [bot(1)] }),
  lost('tetris-versus-human', versus('human'), IDLY),
  lost('duplix-with-bot', { choices: { mode: 'sprint', partner: 'bot' } }, { by: [bot(1), slips(1)] }),
  lost('duplix-two-players', { choices: { mode: '1989', partner: 'human' }, level: 5 }, WILDLY),
  lost('tetris-1989-four-rows', { choices: { mode: '1989' }, level: 0 }, { by: [saver], until: after(8) }, WILDLY),
  lost(
    'tetris-1989-slides',
    { choices: { mode: '1989' }, level: 9 },
    { by: [presses('left', 0.04), presses('right', 0.05)] },
  ),
  lost('tetris-marathon-slides', { choices: { mode: 'marathon' }, level: 15 }, { by: [presses('turn', 0.2)] }),
  ...['marathon', 'dig', 'ultra'].map((mode) =>
    lost(`tetris-${mode}-spins`, { choices: { mode } }, { by: [spinner], until: after(15) }, WILDLY),
  ),
  won(
    'tetris-versus-spins',
    versus('human'),
    { by: [spinner, bot(1)], until: after(15) },
    { by: [presses('2 drop', 0.3)] },
  ),
  won('tetris-versus-four-rows', versus('human'), { by: [saver, presses('2 drop', 0.7)] }),
  won('tetris-strict', { choices: { mode: 'sprint', finesse: 'strict' } }, WELL),
  won('tetris-best-of-three', { choices: { mode: 'versus', opponent: 'easy', rounds: '3' } }, WELL),
  lost('duplix-storm', { choices: { mode: 'storm', partner: 'bot' } }, WELL),
  lost('tetris-storm', { choices: { mode: 'storm' } }, WELL),
  won('tetris-deep-dig', { choices: { mode: 'dig', garbage: '40' } }, WELL),
  won('tetris-drills', { choices: { mode: 'drills' } }, { by: [presses('drop', 1)], until: after(4) }, WELL),
  lost('tetris-practice', { choices: { mode: 'practice' } }, { by: [presses('drop', 0.3), presses('undo', 1)] }),
  lost('tetris-summit', { choices: { mode: 'summit' } }, WELL),
  lost('tetris-storm-called', { choices: { mode: 'storm' } }, { by: [bot(), presses('faster', 2)] }),
  lost('tetris-ladder', { ...versus('ladder'), level: 4 }, WELL),
  lost('tetris-best-of-three', { choices: { mode: 'versus', opponent: 'master', rounds: '3' } }, WELL),
  lost(
    'tetris-handling',
    { choices: { mode: 'marathon' }, level: 12 },
    {
      by: [
        presses('set-guard 150', 9),
        presses('set-interval 0', 4),
        presses('set-interval 33', 7),
        presses('hold left', 1.1),
        presses('release left', 1.7),
        presses('hold right', 2.3),
        presses('release right', 0.9),
        presses('drop', 0.85),
      ],
    },
  ),
];

const frogs = (players: number, ...levels: number[]) => ({ choices: { players: String(players) }, levels });
const ENDLESS = { choices: { mode: 'endless' }, levels: [1] };
const hasLostAFrog: Condition = ({ state }) => (state.players?.[0] ?? state).deaths > 0;
const QUAPPE = [
  won('quappe-alone', frogs(1, 4, 9, 12), WELL),
  lost('quappe-alone', frogs(1, 7), { ...WELL, until: after(15) }, WILDLY),
  won('quappe-two-players', frogs(2, 5, 6), { ...SLOPPILY, until: after(25) }, WELL),
  lost('quappe-two-players', frogs(2, 11), { by: [presses('up', 0.4), slips(0.5)] }),
  won('quappe-continued', frogs(1, 3), { ...WELL, until: after(10) }, { ...WELL, isContinued: true }),
  won('quappe-all-levels', frogs(1, ...[1, 2, 6, 8, 10, 12]), WELL),
  lost('quappe-out-of-time', frogs(1, 12), { ...IDLY, until: ({ state }) => state.players[0].deaths > 0 }, WILDLY),
  ...[6, 8, 9, 12].map((level) =>
    lost(`quappe-slips-${level}`, frogs(2, level, level, level), { by: [bot(), slips(1.5)] }),
  ),
  lost('quappe-endless', { ...ENDLESS, wanted: ({ state }) => state.furthestRow > 300 }, WELL),
  lost(
    'quappe-endless-heron',
    { ...ENDLESS, wanted: ({ state }) => state.frog.death === 'heron' },
    { ...WELL, until: ({ state }) => state.furthestRow > 20 && state.lanes[state.frog.row - state.firstRow].gate },
    IDLY,
  ),
  lost(
    'quappe-endless-leaps',
    { ...ENDLESS, wanted: ({ state }) => state.flies > 5 },
    { by: [bot(), presses('leap', 0.5)] },
  ),
  lost('quappe-endless-continued', ENDLESS, { ...WELL, until: after(20) }, { ...SLOPPILY, isContinued: true }),
  ...['swapped', 'stop-motion', 'rescue', 'long-legs', 'toll'].map((twist) =>
    won(`quappe-daily-${twist}`, { twist, wanted: hasLostAFrog }, SLOPPILY),
  ),
];

const mission = (mode: string, difficulty: string, level = 1) => ({
  choices: { mode, difficulty },
  level,
  levels: SHORT_MISSION,
});
const GIVING_UP = { by: [slips(0.3), presses('give-up')] };
const RETRYING = { by: [slips(0.3), presses('retry')], until: ({ state }) => state.retries > 0 };
const FIGHTING = { by: [bot(), presses('retry', 5)] };
const arcade = (difficulty: string, levels: Plan['levels']) => ({ choices: { mode: 'arcade', difficulty }, levels });
const SPACEMISSION = [
  won('spacemission-arcade', arcade('medium', range(1, 12)), FIGHTING),
  won('spacemission-arcade-retry', arcade('easy', [5]), RETRYING, FIGHTING),
  won(
    'spacemission-arcade-units',
    arcade('hard', SHORT_MISSION),
    { by: [slips(1)], until: after(5) },
    { ...FIGHTING, isContinued: true },
  ),
  lost('spacemission-arcade', arcade('master', [10]), GIVING_UP),
  ...['easy', 'medium', 'hard', 'master'].flatMap((difficulty) => [
    won(`spacemission-${difficulty}`, mission('normal', difficulty), FIGHTING),
    lost(`spacemission-${difficulty}`, mission('normal', difficulty, 2), GIVING_UP),
  ]),
  won('spacemission-retry', { levels: [12] }, RETRYING, FIGHTING),
  won('spacemission-save', { ...mission('normal', 'medium'), save: SPACE_SAVE }, FIGHTING),
  lost(
    'spacemission-random',
    mission('random', 'hard'),
    { ...WELL, until: ({ state }) => state.level === 3 },
    GIVING_UP,
  ),
  lost('spacemission-random-late', mission('random', 'master', 35), RETRYING, GIVING_UP),
  won(
    'spacemission-continued',
    mission('normal', 'medium'),
    { by: [presses('hold down'), presses('hold fire')], until: after(4) },
    { ...FIGHTING, isContinued: true },
  ),
  ...[5, 10].map((level) =>
    lost(
      `spacemission-random-boss-${level}`,
      mission('random', 'easy', level),
      { ...WELL, until: ({ state }) => state.level > level || state.phase === 'wrecked' },
      GIVING_UP,
    ),
  ),
  ...['wrecking-ball', 'locks', 'mirror', 'courier', 'standstill'].map((twist) =>
    won(`spacemission-daily-${twist}`, { twist }, WELL),
  ),
];

const traffic = (players: number, difficulty: string, levels: Plan['levels']) => ({
  choices: { players: String(players), difficulty },
  levels,
});
/** The bot plays each level until its bonus mode has run for a while, and then lets it jam. */
const throughLevel = (level: number): Stage[] => [
  { ...SLOPPILY, until: ({ state }) => state.phase === 'bonus' && state.phaseAge > 600 },
  { ...IDLY, until: ({ state }) => state.level > level },
];
const RUSHHOUR = [
  won('rushhour-robots', traffic(1, 'easy', city(2, 2)), ...throughLevel(1), ...throughLevel(2)),
  won('rushhour-two-players', traffic(2, 'medium', city(2, 1)), ...throughLevel(1), ...throughLevel(2)),
  won('rushhour-three-players', traffic(3, 'hard', city(1, 0)), ...throughLevel(1)),
  won('rushhour-shipped', traffic(1, 'easy', [1]), ...throughLevel(1)),
  lost('rushhour-robots', traffic(1, 'hard', [4]), { by: [slips(1)] }),
  lost('rushhour-two-players', traffic(2, 'easy', [2]), { by: [slips(2)] }),
  lost('rushhour-three-players', traffic(3, 'medium', [5]), { by: [slips(2)] }),
  lost(
    'rushhour-full-town',
    { ...traffic(1, 'hard', COMB_CITY), wanted: ({ state }) => Math.max(...state.traffic.waiting) < 10 },
    { by: [rushWarden] },
  ),
  lost('rushhour-continued', traffic(1, 'medium', [3]), { ...WELL, until: after(20) }, { ...IDLY, isContinued: true }),
  won(
    'rushhour-retry',
    traffic(1, 'easy', [2]),
    { by: [presses('retry')], until: ({ state }) => state.retries > 0 },
    ...throughLevel(1),
  ),
  won(
    'rushhour-signs',
    { ...traffic(1, 'easy', SIGNED_TOWN), wanted: ({ state }) => state.wave.count > 0 },
    ...throughLevel(1),
  ),
  won(
    'rushhour-warden',
    { ...traffic(1, 'easy', city(1, 0)), wanted: ({ state }) => state.wardens.length > 0 },
    { by: [presses('warden', 0.25), presses('switch', 5)] },
  ),
  lost('rushhour-boats', traffic(1, 'easy', SIGNED_TOWN), { by: [slips(0.5), presses('give-up')] }),
  lost('rushhour-fastest', traffic(1, 'hard', SIGNED_TOWN), WELL),
  ...['ambulance', 'detour', 'red-wave', 'regatta', 'non-stop'].map((twist) =>
    won(`rushhour-daily-${twist}`, { twist }, WELL),
  ),
  lost('rushhour-title', traffic(1, 'hard', [1]), IDLY),
  ...range(3, 10).map((level) =>
    lost(
      `rushhour-generated-${level}`,
      { ...traffic(1, 'hard', city(10, 3, 999)), level },
      { by: [slips(1)], until: after(40) },
      IDLY,
    ),
  ),
];

const LOSING_A_TRY = { by: [slips(0.2), presses('give-up', 12)], until: ({ state }) => state.lives < 3 };
/** The miner gets under way, and then blunders about until his tries are gone. */
const RECKLESSLY = [
  { ...SLOPPILY, until: after(12) },
  { by: [presses('down', 0.3), slips(0.15)], until: after(70) },
  { by: [bot(), slips(0.15), presses('give-up', 50)] },
];
const expedition = (...levels: number[]) => ({ choices: { mode: 'expedition' }, levels });
const DIGGER = [
  won('digger-two-maps', { levels: [1, 2] }, WELL),
  won('digger-retry', { levels: [3] }, { ...WELL, until: after(10) }, LOSING_A_TRY, WELL),
  won('digger-classic', { levels: CLASSIC_MAP }, WELL),
  lost('digger-painted', { levels: PAINTED_MAP }, { by: [slips(0.2), presses('give-up', 15)] }),
  lost('digger-volcano', { levels: [7] }, { by: [bot(), slips(0.3), presses('give-up', 30)] }),
  won('digger-continued', { levels: [1] }, { ...WELL, until: after(15) }, { ...WELL, isContinued: true }),
  lost('digger-lakes', { levels: CLASSIC_LAKES }, ...RECKLESSLY),
  lost('digger-water', { levels: pockets(1, 'Water', 'Sand', 'Water') }, ...RECKLESSLY),
  lost('digger-lava', { levels: pockets(4, 'Lava', 'Rock', 'Sand') }, ...RECKLESSLY),
  lost('digger-beetles', { levels: pockets(8, 'Rock') }, ...RECKLESSLY),
  won('digger-beetles', { levels: pockets(6, 'Rock', 'Sand') }, SLOPPILY),
  won('digger-expedition', expedition(1, 8), WELL),
  won('digger-expedition-continued', expedition(2), { ...WELL, until: after(60) }, { ...WELL, isContinued: true }),
  lost('digger-expedition', expedition(7), { by: [bot(), slips(0.5), presses('give-up', 70)] }),
  ...['stone-trail', 'long-drop', 'beetle-hunt', 'dowsing', 'rising-lava'].map((twist) =>
    won(`digger-daily-${twist}`, { twist }, WELL),
  ),
];

/** To freeze another run, add a plan and run `npm run replay-fixtures`. */
export const PLANS: Plan[] = [...TETRIS, ...QUAPPE, ...SPACEMISSION, ...RUSHHOUR, ...DIGGER];
