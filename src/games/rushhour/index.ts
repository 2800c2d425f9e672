import { allOfKind } from '../../engine/actions';
import { DIRECTIONS, atSeat, control, movement, type KeySet } from '../../engine/controls';
import { phrase, t } from '../../text/language';
import type { GameModule } from '../contract';
import { bot } from './bot/bot';
import { marking } from './marks';
import { fingerprint } from './rules/fingerprint';
import { DIFFICULTIES, type Level } from './rules/level';
import { TICKS_PER_SECOND, act, results, start, tick, type RushActionName } from './rules/rules';
import type { RushState } from './rules/state';
import { RULES_VERSION } from './rules/tunings';
import { RushView, ending } from './view/view';

/** In the order of DIRECTIONS, then the switch. */
const SEATS = [['left 4', 'up 8', 'down 2', 'right 6', 'enter 5'], [...'awsd', 'space'], [...'jiklm']];
const VERBS = [...DIRECTIONS, 'switch'] as const;
const LABELS = [phrase('Left'), phrase('Up'), phrase('Down'), phrase('Right'), phrase('Switch')];

const FOR_ALL = [
  control('wave', phrase('Release a green wave'), 'g'),
  control('warden', phrase('Post a warden'), 'h'),
  control('retry', phrase('When lost: try again'), 'r'),
  control('give-up', phrase('When lost: end the run'), 'q'),
];

function sharedKeyboard(players: number): KeySet<RushActionName> {
  const seats = SEATS.slice(0, players);
  return {
    name: `${players} players`,
    controls: [
      ...seats.flatMap((keys, seat) =>
        VERBS.map((verb, index) => {
          const own = control(verb, LABELS[index], keys[index], verb === 'switch' ? undefined : 'repeat');
          return atSeat(seat, `p${seat + 1}-`, { ...own, owner: seat + 1 });
        }),
      ),
      ...FOR_ALL,
    ],
    hints: Object.fromEntries(seats.map((_, seat) => [`P${seat + 1}`, VERBS.map((verb) => `p${seat + 1}-${verb}`)])),
  };
}

const ALONE: KeySet<RushActionName> = {
  name: 'one player',
  controls: [
    ...[...movement('repeat'), control('switch', phrase('Switch'), 'space enter 5')].map((each) =>
      atSeat<RushActionName>(0, 'p1-', each),
    ),
    ...FOR_ALL,
  ],
  hints: {
    [phrase('Move')]: DIRECTIONS.map((direction) => `p1-${direction}`),
    [phrase('Switch (or click)')]: ['p1-switch'],
  },
};

export const rushHour: GameModule<RushState, Level, RushActionName> = {
  game: {
    rulesVersion: RULES_VERSION,
    fingerprint,
    ticksPerSecond: TICKS_PER_SECOND,
    choices: [
      { name: 'difficulty', label: phrase('Difficulty'), values: DIFFICULTIES },
      { name: 'players', label: phrase('Players'), values: ['1', '2', '3'] },
    ],
    actions: { ...allOfKind('tap', [...DIRECTIONS, 'wave', 'warden', 'retry', 'give-up']), switch: 'aimable' },
    seats: ({ players = '1' }) => Number(players),
    start,
    act,
    tick,
    dailyProgress: ({ traffic }) => traffic.task?.done ?? 0,
    results,
  },
  createView: () => new RushView(),
  ending,
  marking,
  twists: () => (require('./twists') as typeof import('./twists')).TWISTS,
  titleTune: 'rushhour-title',
  bot,
  keySets: [ALONE, sharedKeyboard(2), sharedKeyboard(3)],
  keySetFor: ({ players }) => `${players} players`,
  together: {
    mostPlayers: SEATS.length,
    choicesFor: (players) => ({ players: String(players) }),
    keySet: () => ALONE.name,
    firstLevel: 3,
  },
  help: () => [
    t(
      'Switch the lights of the marked crossing to keep the city moving. Each switch stops all cars for a moment. Most cars come in at the entry marked RUSH. Ten that wait at one entry, or 26 in all, are a jam. Once enough cars have left, the blue bonus mode runs until it jams.',
    ),
    t(
      'Lift a bridge before its boat loses patience, for 10 points. Cars that never stop build a green wave, and angry drivers (!) wear it down. Release it for 10 points and seven seconds of green and little traffic, or trade two for a warden, who runs your crossing from then on. An orange car scores 5 if it leaves in time.',
    ),
  ],
};
