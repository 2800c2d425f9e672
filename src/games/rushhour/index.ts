import { DIRECTIONS, control, movement, type KeySet } from '../../core/controls';
import type { GameModule } from '../contract';
import { DIFFICULTIES, type Level } from './level';
import { TICKS_PER_SECOND, act, results, start, tick, type RushState } from './rules';
import { view } from './view';

/** In the order of DIRECTIONS, then the switch. */
const SEATS = [['left 4', 'up 8', 'down 2', 'right 6', 'enter 5'], [...'awsd', 'space'], [...'jiklm']];
const VERBS = [...DIRECTIONS, 'switch'];

function sharedKeyboard(players: number): KeySet {
  const seats = SEATS.slice(0, players);
  return {
    name: `${players} players`,
    controls: seats.flatMap((keys, seat) =>
      VERBS.map((verb, index) => control(`p${seat + 1}-${verb}`, `${seat + 1}: ${verb}`, keys[index])),
    ),
    hints: Object.fromEntries(seats.map((_, seat) => [`P${seat + 1}`, VERBS.map((verb) => `p${seat + 1}-${verb}`)])),
  };
}

const ALONE: KeySet = {
  name: 'one player',
  controls: [
    ...movement().map((each) => ({ ...each, action: `p1-${each.action}` })),
    control('p1-switch', 'Switch', 'space enter 5'),
  ],
  hints: { Move: DIRECTIONS.map((direction) => `p1-${direction}`), 'Switch (or click)': ['p1-switch'] },
};

export const rushHour: GameModule<RushState, Level> = {
  view,
  bot: () => require('./bot').bot,
  game: {
    ticksPerSecond: TICKS_PER_SECOND,
    choices: [
      { name: 'difficulty', label: 'Difficulty', values: DIFFICULTIES },
      { name: 'players', label: 'Players', values: ['1', '2', '3'] },
    ],
    keySets: [ALONE, sharedKeyboard(2), sharedKeyboard(3)],
    keySetFor: ({ players }) => `${players} players`,
    help: () => [
      'Switch the lights to keep the city moving. Arrows are green and >< is red. Each switch stops all cars for a moment, so watch the queues, above all at the entry marked RUSH.',
      'Each entry shows how many cars wait off the screen. Ten there, or 26 in all, are a jam. Once the cars to do have left, the blue bonus mode runs until it jams. A car that flashes !! scores 5 if it leaves in time. Cursors marked R are robots.',
    ],
    start,
    act,
    tick,
    results,
  },
};
