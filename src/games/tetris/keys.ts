import { control, type Control, type KeySet } from '../../core/controls';

/** The four keys of one piece. `side` is 1 or 2, and `of` goes before the labels. */
function pieceKeys(side: number, of: string, left: string, turn: string, right: string, drop: string): Control[] {
  return [
    control(`${side} left`, `${of}Left`, left, 'repeat'),
    control(`${side} turn`, `${of}Turn`, turn),
    control(`${side} right`, `${of}Right`, right, 'repeat'),
    control(`${side} drop`, `${of}Drop`, drop),
  ];
}

function modernKeys(side: number, of: string, keys: string[]): Control[] {
  const [left, turn, right, drop, back, soft, hold] = keys;
  return [
    ...pieceKeys(side, of, left, turn, right, drop),
    control(`${side} turn-back`, `${of}Turn back`, back),
    control(`${side} soft-drop`, `${of}Soft drop`, soft, 'repeat'),
    control(`${side} hold`, `${of}Hold`, hold),
  ];
}

const BOTH = [control('swap', 'Swap', 'q t u ü'), control('drop', 'Drop both', 'space')];

export const TETRIS_KEYS: KeySet[] = [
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

export const DUPLIX_KEYS: KeySet[] = [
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
