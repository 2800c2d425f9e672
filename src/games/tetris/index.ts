import { range } from '../../core/numbers';
import { allOfKind } from '../../engine/actions';
import type { Choice, Choices } from '../../engine/game';
import { phrase, translated } from '../../text/language';
import type { BotPartner, GameModule, Together } from '../contract';
import { bot } from './bot/bot';
import { DUPLIX_KEYS, TETRIS_KEYS } from './keys';
import { markingFor } from './marks';
import { TOP_LEVEL } from './rules/classic';
import { rowsToDig } from './rules/dig';
import { fingerprint } from './rules/fingerprint';
import { REPEATING_MOVES } from './rules/handling';
import { TOP_RUNG } from './rules/ladder';
import { TICKS_PER_ROW } from './rules/modern';
import {
  CLASSIC,
  DIG_DEPTHS,
  DRILL,
  GOALS,
  MODES,
  LADDER,
  OPPONENTS,
  PRACTICE,
  STORM,
  SUMMIT,
  TRAINING,
  VERSUS,
  isLadder,
  isRace,
} from './rules/modes';
import { act, results, start, tick } from './rules/rules';
import {
  COMMANDS,
  HANDLING_ACTIONS,
  PIECE_MOVES,
  TICKS_PER_SECOND,
  type TetrisActionName,
  type TetrisState,
} from './rules/state';
import { DRILLS } from './rules/training/drills';
import { RULES_VERSION } from './rules/tunings';
import { actInMatch, isAgainstComputer, matchResults, startMatch, tickMatch, type VersusState } from './rules/versus';
import { ending } from './view/endings';
import { TetrisView } from './view/view';

const CLASSIC_HELP = [
  phrase(
    'Fill whole rows to make them vanish. A piece turns clockwise only, and may be turned or shifted twice per row. It still slides after it has landed, until it bumps into something.',
  ),
  phrase(
    'Every piece scores, and more when dropped from high up. Two or more rows at once give a bonus. The preview halves all points. The level rises with each 1000 points, not counting the bonus.',
  ),
];
const MODERN_HELP = phrase(
  'Fill whole rows to make them vanish. Pieces come in shuffled sets of all seven, turn both ways and kick off walls. The outline shows where a piece will land, and it can be moved for half a second more once it has. Hold puts a piece by for later.',
);
const POINTS_HELP = phrase(
  'One to four rows score 100, 300, 500 and 800, times the level. Turning a T into a tight slot, a T-spin, scores far more. So does emptying the well, and four rows or a T-spin back to back.',
);
const MODE_HELP: Record<string, string> = {
  marathon: phrase('A marathon has 150 rows and gets faster with every 10.'),
  sprint: phrase(
    'A sprint is 40 rows against the clock. Each tenth row is compared with your best. A key is wasted if fewer shifts and turns would have done, where a held key counts once.',
  ),
  [DRILL]: phrase(
    'A drill gives you a floor, a few pieces and a goal. Nothing falls by itself. After a failed try or a piece taken back, crosses show where each piece belongs. A drill is worth 1000 points, less 200 for each slip and 10 for each second.',
  ),
  [PRACTICE]: phrase('Nothing falls by itself, and you can take back the last 30 pieces. There is no list.'),
  [SUMMIT]: phrase(
    'Every piece lands at once, so build a hill for it to slide down. It can slide for a good half second at first, and for less with every 10 rows, up to 150.',
  ),
  ultra: phrase('Score all that you can in two minutes.'),
  dig: phrase('Clear the grey rows of garbage, against the clock. Of a deeper dig, ten show at a time.'),
  [STORM]: phrase(
    'Every 25 seconds a higher wave of garbage comes. While the walls show it, you can break it: two, three and four rows at once take 1, 2 and 4 rows off it, and a T-spin twice its rows. In Duplix, a duet takes one more for each of its rows. What is left rises, with its hole above the arrows. In the calm you can call the next wave early, for points.',
  ),
  [VERSUS]: phrase(
    'Two, three and four rows at once send 1, 2 and 4 rows of garbage to the other well, and a T-spin twice its rows. The bar beside a well shows what is coming. Your clears cancel that first, and the rest rises after a piece that clears nothing. Whose well overflows has lost.',
  ),
};
const LADDER_HELP = phrase(
  'The ladder has twenty rungs, each with a faster rival. A win takes you up, and a loss costs one of three lives. Only your highest win counts, so choose the rung to start on as the level.',
);
const DUPLIX_HELP = phrase(
  'Two pieces fall at once. Steer both, or take one each. Swap exchanges them. By the rules of 1989 they block each other. By the modern ones they pass, and a buried side waits to be dug out.',
);

const TEAMWORK_HELP = phrase(
  'A row in which each side has laid five squares or more scores 100 more. If both have laid a piece in it within the last second, that is a duet, and the whole clear counts double. Five duets charge a unison. Its key lets every square fall into the holes below it, and pays what the duets have saved up. Each further duet saves more, and a big one far more, but what is unpaid at the end is lost. Notes beside a row show a duet that is ready.',
);

const isClassic = ({ mode = CLASSIC }: Choices): boolean => mode === CLASSIC;

const isMatch = ({ mode }: Choices): boolean => mode === VERSUS;

const MODE: Choice = {
  name: 'mode',
  label: phrase('Rules'),
  values: MODES,
  labels: {
    marathon: phrase('modern: marathon'),
    sprint: phrase('modern: sprint'),
    ultra: phrase('modern: ultra'),
    dig: phrase('modern: dig'),
    [VERSUS]: phrase('modern: versus'),
    [STORM]: phrase('modern: storm'),
    [SUMMIT]: phrase('modern: summit'),
    [DRILL]: phrase('training: drills'),
    [PRACTICE]: phrase('training: free play'),
  },
  blurbs: {
    [CLASSIC]: phrase('The DOS original: play until the well is full'),
    marathon: phrase('Clear 150 rows while the pieces get faster'),
    sprint: phrase('Clear 40 rows as fast as you can'),
    ultra: phrase('Two minutes to score all that you can'),
    dig: phrase('Dig through grey rows, against the clock'),
    [STORM]: phrase('Hold out as waves of rows rise from below'),
    [SUMMIT]: phrase('For experts: every piece lands at once'),
    [VERSUS]: phrase('Bury the computer or a friend under your rows'),
    [DRILL]: phrase('Short puzzles that teach one trick each'),
    [PRACTICE]: phrase('Nothing falls, and you can take pieces back'),
  },
  aliases: { modern: 'marathon', classic: CLASSIC },
};
const KEYS: Choice = {
  name: 'keys',
  label: phrase('Keys'),
  values: ['original', 'arrows'],
  suggested: 'arrows',
  isPreference: true,
  picksKeys: true,
  applies: isClassic,
};
const OPPONENT: Choice = {
  name: 'opponent',
  label: phrase('Against'),
  values: OPPONENTS,
  labels: {
    easy: phrase('computer, easy'),
    medium: phrase('computer, medium'),
    hard: phrase('computer, hard'),
    expert: phrase('computer, expert'),
    master: phrase('computer, master'),
    [LADDER]: phrase('the ladder of 20'),
    human: phrase('a second player'),
  },
  applies: isMatch,
};
const ROUNDS: Choice = {
  name: 'rounds',
  label: phrase('Match'),
  values: ['1', '3'],
  labels: { 1: phrase('one round'), 3: phrase('best of three') },
  applies: (choices) => isMatch(choices) && !isLadder(choices),
};
const FINESSE: Choice = {
  name: 'finesse',
  label: phrase('Wasted keys'),
  values: ['free', 'strict'],
  labels: { free: phrase('only count'), strict: phrase('try again') },
  applies: ({ mode }) => mode === 'sprint',
};
const GARBAGE: Choice = {
  name: 'garbage',
  label: phrase('Rows'),
  values: DIG_DEPTHS,
  applies: ({ mode }) => mode === 'dig',
};
const PARTNER: Choice = {
  name: 'partner',
  label: phrase('Play|#with whom'),
  values: ['none', 'human', 'bot'],
  labels: { none: phrase('alone'), human: phrase('two players'), bot: phrase('with the computer') },
};

const BOT_PARTNER = { seat: 1, notice: phrase('The bot has the right piece, and you the left') };
const BOT_RIVAL = { seat: 1, notice: phrase('The left well is yours') };

const MATCH: Together<TetrisActionName> = {
  mostPlayers: 2,
  choicesFor: () => ({ mode: VERSUS, opponent: 'human' }),
  keySet: () => 'modern',
  hints: { [phrase('Move')]: ['1 left', '1 right'], [phrase('Turn')]: ['1 turn'], [phrase('Drop')]: ['1 drop'] },
};
const PARTNERS: Together<TetrisActionName> = {
  mostPlayers: 2,
  choicesFor: () => ({ partner: 'human' }),
  keySet: (choices) => (isClassic(choices) ? 'arrows' : 'modern'),
  standIns: { 'drop-both': 'drop' },
};

/** Where a higher level would only multiply the points, or change nothing, there is one to start from. */
function startLevels(choices: Choices): number[] {
  if (isClassic(choices)) return range(0, TOP_LEVEL);
  if (choices.mode === DRILL) return range(1, DRILLS.length);
  if (isLadder(choices)) return range(1, TOP_RUNG);
  return choices.mode in GOALS ? range(1, TICKS_PER_ROW.length) : [1];
}

function race(state: TetrisState | VersusState): { done: number; goal?: number } | undefined {
  if ('sides' in state) return state.ladder ? undefined : { done: state.sides[0].exchange!.sent };
  if (state.dig) return { done: state.dig.depth - rowsToDig(state), goal: state.dig.depth };
  return state.mode === 'sprint' ? { done: Math.min(state.rows, GOALS.sprint), goal: GOALS.sprint } : undefined;
}

function keySetFor(choices: Choices): string {
  if (choices.partner === 'bot' && !isClassic(choices)) return 'modern, with the computer';
  if (choices.partner === 'bot' && choices.keys === 'arrows') return 'arrows, with the computer';
  if (isClassic(choices)) return choices.keys;
  if (TRAINING.includes(choices.mode)) return 'training';
  if (choices.mode === STORM && !choices.partner) return 'storm';
  return isMatch(choices) && !isAgainstComputer(choices) ? 'two players' : 'modern';
}

function idleControls(choices: Choices): string[] {
  const { mode } = choices;
  if (isClassic(choices)) return [];
  const isIdle = { faster: mode !== STORM, unison: isRace(mode), '1 hold': mode === DRILL };
  return Object.entries(isIdle).flatMap(([id, idle]) => (idle ? [id] : []));
}

function botPartner(choices: Choices): BotPartner | undefined {
  if (isMatch(choices)) return isAgainstComputer(choices) ? BOT_RIVAL : undefined;
  return choices.partner === 'bot' ? BOT_PARTNER : undefined;
}

function rulesHelp(choices: Choices): string[] {
  if (isClassic(choices)) return CLASSIC_HELP;
  if (isLadder(choices)) return [MODERN_HELP, MODE_HELP[VERSUS], LADDER_HELP];
  const scoring = choices.partner ? [POINTS_HELP, TEAMWORK_HELP] : [POINTS_HELP];
  return [MODERN_HELP, MODE_HELP[choices.mode], ...(isRace(choices.mode) ? [] : scoring)];
}

function variant(pieces: 1 | 2): GameModule<TetrisState | VersusState, unknown, TetrisActionName> {
  return {
    game: {
      rulesVersion: RULES_VERSION,
      fingerprint,
      ticksPerSecond: TICKS_PER_SECOND,
      choices:
        pieces === 1
          ? [{ ...MODE, values: [...MODES, SUMMIT, VERSUS, ...TRAINING] }, KEYS, OPPONENT, ROUNDS, FINESSE, GARBAGE]
          : [MODE, KEYS, PARTNER, GARBAGE],
      actions: {
        ...allOfKind('tap', [...PIECE_MOVES, ...COMMANDS]),
        ...allOfKind('holdable', REPEATING_MOVES),
        ...allOfKind('aimable', Object.keys(HANDLING_ACTIONS) as (keyof typeof HANDLING_ACTIONS)[]),
      },
      seats: (choices) => (isMatch(choices) ? 2 : pieces),
      startLevels,
      race,
      dailyProgress: (state) => ('sides' in state ? 0 : (state.twist?.done ?? 0)),
      start: (setup) => (isMatch(setup.choices) ? startMatch({ ...setup, daily: undefined }) : start(setup, pieces)),
      act: (state, action, setup) => ('sides' in state ? actInMatch(state, action, setup) : act(state, action)),
      tick: (state, setup) => ('sides' in state ? tickMatch(state, setup) : tick(state)),
      results: (state, setup) => ('sides' in state ? matchResults(state, setup) : results(state, setup)),
    },
    createView: () => new TetrisView(),
    ending,
    marking: markingFor(pieces),
    twists: () => (require('./twists') as typeof import('./twists')).twistsFor(pieces),
    titleTune: pieces === 1 ? 'tetris-title' : 'duplix-title',
    hasCountdown: true,
    bot,
    keySets: pieces === 1 ? TETRIS_KEYS : DUPLIX_KEYS,
    keySetFor,
    idleControls,
    handlingTrial: pieces === 1 ? { mode: 'marathon' } : undefined,
    help: (choices, daily) =>
      (daily ? [MODERN_HELP] : [...(pieces === 2 ? [DUPLIX_HELP] : []), ...rulesHelp(choices)]).map(translated),
    botPartner,
    together: pieces === 1 ? MATCH : PARTNERS,
  };
}

export const tetris = variant(1);
export const duplix = variant(2);
