import { atSeat, control, type Control, type KeySet } from '../../engine/controls';
import type { TetrisActionName } from './state';

type TetrisControl = Control<TetrisActionName>;

/** `side` is 1 or 2, and `of` goes before the labels. */
function forSide(side: number, of: string, controls: TetrisControl[]): TetrisControl[] {
  return controls.map((each) => atSeat(side - 1, `${side} `, { ...each, label: of + each.label }));
}

function pieceKeys(side: number, of: string, left: string, turn: string, right: string, drop: string): TetrisControl[] {
  return forSide(side, of, [
    control('left', 'Left', left, 'repeat'),
    control('turn', 'Turn', turn),
    control('right', 'Right', right, 'repeat'),
    control('drop', 'Drop', drop),
  ]);
}

function modernKeys(side: number, of: string, keys: string[]): TetrisControl[] {
  const [left, turn, right, drop, back, soft, hold] = keys;
  const further = forSide(side, of, [
    control('turn-back', 'Turn back', back),
    control('soft-drop', 'Soft drop', soft, 'repeat'),
    control('hold', 'Hold', hold),
  ]);
  return [...pieceKeys(side, of, left, turn, right, drop), ...further];
}

const BOTH = [control('swap', 'Swap', 'q t u ü'), { ...control('drop-both', 'Drop both', 'space'), id: 'drop' }];

export const TETRIS_KEYS: KeySet<TetrisActionName>[] = [
  {
    name: 'original',
    controls: [
      ...pieceKeys(1, '', '7 home', '8 up', '9 pageup', '4 left space'),
      control('preview', 'Preview', '1 end'),
      control('faster', 'Level up', '6 right'),
    ],
  },
  {
    name: 'arrows',
    controls: [
      ...pieceKeys(1, '', 'left', 'up', 'right', 'down space'),
      control('preview', 'Preview', 'n 1 end'),
      control('faster', 'Level up', 'l 6'),
    ],
  },
  { name: 'modern', controls: modernKeys(1, '', ['left 4', 'up x 8', 'right 6', 'space', 'z y', 'down 2', 'c 0']) },
];

export const DUPLIX_KEYS: KeySet<TetrisActionName>[] = [
  {
    name: 'original',
    controls: [
      ...pieceKeys(1, '1: ', 'w', 'e', 'r', 'a f'),
      ...pieceKeys(2, '2: ', 'i', 'o', 'p', 'j k ö ['),
      ...BOTH,
      control('preview', 'Preview', 'z'),
    ],
  },
  {
    name: 'arrows',
    controls: [
      ...pieceKeys(1, '1: ', 'a', 'w', 'd', 's'),
      ...pieceKeys(2, '2: ', 'left', 'up', 'right', 'down'),
      ...BOTH,
      control('preview', 'Preview', 'z'),
    ],
  },
  {
    name: 'modern',
    controls: [
      ...modernKeys(1, '1: ', ['a', 'w', 'd', 'space', 'q', 's', 'e']),
      ...modernKeys(2, '2: ', ['left', 'up', 'right', 'enter', '.', 'down', ',']),
      control('swap', 'Swap', 't'),
    ],
  },
];
