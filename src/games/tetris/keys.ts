import { atSeat, control, type Control, type KeySet } from '../../engine/controls';
import { phrase } from '../../text/language';
import type { TetrisActionName } from './rules/state';

const ALONE = undefined;

type TetrisControl = Control<TetrisActionName>;

/** An `owner` of 1 or 2 has that side. Whoever plays alone has the first. */
function forSide(owner: number | undefined, controls: TetrisControl[]): TetrisControl[] {
  const side = owner ?? 1;
  return controls.map((each) => atSeat(side - 1, `${side} `, { ...each, owner }));
}

function pieceKeys(
  owner: number | undefined,
  left: string,
  turn: string,
  right: string,
  drop: string,
  whenHeld: TetrisControl['whenHeld'] = 'repeat',
): TetrisControl[] {
  return forSide(owner, [
    control('left', phrase('Left'), left, whenHeld),
    control('turn', phrase('Turn'), turn),
    control('right', phrase('Right'), right, whenHeld),
    control('drop', phrase('Drop'), drop),
  ]);
}

function modernKeys(owner: number | undefined, keys: string[]): TetrisControl[] {
  const [left, turn, right, drop, back, soft, hold] = keys;
  const further = forSide(owner, [
    control('turn-back', phrase('Turn back'), back),
    control('soft-drop', phrase('Soft drop'), soft, 'handled'),
    control('hold', phrase('Hold'), hold),
  ]);
  return [...pieceKeys(owner, left, turn, right, drop, 'handled'), ...further];
}

/** These come last in a set, so that a key which a player has bound to something else keeps that meaning. */
function halfTurn(owner: number | undefined, keys: string): TetrisControl[] {
  return forSide(owner, [control('half-turn', phrase('Half turn'), keys)]);
}

const HANDLING = {
  repeatDelay: 'set-delay',
  repeatInterval: 'set-interval',
  softDrop: 'set-soft-drop',
  dropGuard: 'set-guard',
} as const;

const ONE_MODERN_SIDE = [
  ...modernKeys(ALONE, ['left 4', 'up x 8', 'right 6', 'space', 'z y', 'down 2', 'c 0']),
  ...halfTurn(ALONE, 'a 5'),
];
const TWO_MODERN_SIDES = [
  ...modernKeys(1, ['a', 'w', 'd', 'space', 'q', 's', 'e']),
  ...modernKeys(2, ['left', 'up', 'right', 'enter', '.', 'down', ',']),
];
const TWO_HALF_TURNS = [...halfTurn(1, 'r'), ...halfTurn(2, 'm')];

const UNISON = control('unison', phrase('Unison'), 'g');

const CALL = control('faster', phrase('Call wave'), 'n');

const BOTH = [
  control('swap', phrase('Swap'), 'q t u ü'),
  { ...control('drop-both', phrase('Drop both'), 'space'), id: 'drop' },
];

export const TETRIS_KEYS: KeySet<TetrisActionName>[] = [
  {
    name: 'original',
    picture: {
      title: phrase('The keys of 1989'),
      rows: ['7 8 9', '4 5 6', '1 2 3'],
      note: phrase('For the numeric pad. Mind that ← drops, and → raises the level.'),
    },
    controls: [
      ...pieceKeys(ALONE, '7 home', '8 up', '9 pageup', '4 left space'),
      control('preview', phrase('Preview'), '1 end'),
      control('faster', phrase('Level up'), '6 right'),
    ],
  },
  {
    name: 'arrows',
    picture: {
      title: phrase('Arrows'),
      rows: ['n . l', '. up .', 'left down right'],
      note: phrase('As in most games today. Space drops as well.'),
    },
    controls: [
      ...pieceKeys(ALONE, 'left', 'up', 'right', 'down space'),
      control('preview', phrase('Preview'), 'n 1 end'),
      control('faster', phrase('Level up'), 'l 6'),
    ],
  },
  {
    name: 'modern',
    handling: HANDLING,
    controls: ONE_MODERN_SIDE,
  },
  { name: 'storm', basedOn: 'modern', handling: HANDLING, controls: [...ONE_MODERN_SIDE, CALL] },
  {
    name: 'training',
    basedOn: 'modern',
    handling: HANDLING,
    controls: [...ONE_MODERN_SIDE, control('undo', phrase('Take back'), 'u backspace')],
  },
  {
    name: 'two players',
    handling: HANDLING,
    controls: [...TWO_MODERN_SIDES, ...TWO_HALF_TURNS],
    hints: {
      P1: ['1 left', '1 turn', '1 soft-drop', '1 right', '1 drop'],
      P2: ['2 left', '2 turn', '2 soft-drop', '2 right', '2 drop'],
    },
  },
];

export const DUPLIX_KEYS: KeySet<TetrisActionName>[] = [
  {
    name: 'original',
    picture: {
      title: phrase('The keys of 1989'),
      rows: ['w e r', 'a . f', 'i o p', 'j k .'],
      note: phrase('1 is the left piece, and 2 the right. The arrows do nothing.'),
    },
    controls: [
      ...pieceKeys(1, 'w', 'e', 'r', 'a f'),
      ...pieceKeys(2, 'i', 'o', 'p', 'j k ö ['),
      ...BOTH,
      control('preview', phrase('Preview'), 'z'),
    ],
  },
  {
    name: 'arrows',
    picture: {
      title: phrase('W/A/S/D and arrows'),
      rows: ['. w .', 'a s d', '. up .', 'left down right'],
      note: phrase('1 is the left piece, and 2 the right.'),
    },
    controls: [
      ...pieceKeys(1, 'a', 'w', 'd', 's'),
      ...pieceKeys(2, 'left', 'up', 'right', 'down'),
      ...BOTH,
      control('preview', phrase('Preview'), 'z'),
    ],
  },
  {
    name: 'modern',
    handling: HANDLING,
    controls: [...TWO_MODERN_SIDES, control('swap', phrase('Swap'), 't'), ...TWO_HALF_TURNS, UNISON, CALL],
  },
  // The arrows join the keys that the left piece has in the sets above.
  {
    name: 'arrows, with the computer',
    basedOn: 'arrows',
    controls: [
      ...pieceKeys(ALONE, 'left a', 'up w', 'right d', 'down space s'),
      control('swap', phrase('Swap'), 't q'),
      control('preview', phrase('Preview'), 'z'),
    ],
  },
  {
    name: 'modern, with the computer',
    basedOn: 'modern',
    handling: HANDLING,
    controls: [
      ...modernKeys(ALONE, ['left a', 'up x w', 'right d', 'space', 'z y q', 'down s', 'c e']),
      control('swap', phrase('Swap'), 't'),
      ...halfTurn(ALONE, 'r'),
      UNISON,
      control('plan', phrase('Change plan'), 'b'),
      CALL,
    ],
  },
];
