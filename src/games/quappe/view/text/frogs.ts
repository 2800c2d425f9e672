import { attribute } from '../../../../video/attributes';
import {
  BLACK,
  CLEAR,
  GREEN,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  MAGENTA,
  PINK,
  WHITE,
  YELLOW,
} from '../../../../video/colour';
import { Shape } from './shape';

/** In mono, only Karl is both bright and solid. His black ground sets him off from grass and logs. */
const SKIN = {
  g: attribute(LIGHT_GREEN, BLACK),
  e: attribute(WHITE, BLACK),
  m: attribute(BLACK, GREEN, 'inverse'),
  y: attribute(YELLOW, BLACK),
};

export const KARL = {
  sitting: new Shape(
    SKIN,
    ['  ^   ', [' ◘▄▄◘ ', ' egge ', ' @..@ '], ['█└──┘█', 'gmmmmg', '(\\__/)']],
    [
      '    ^     ',
      [' ▐◘█▄▄█◘▌ ', ' geggggeg ', ' (@)__(@) '],
      [' █└────┘█ ', ' gmmmmmmg ', ' (\\____/) '],
      ['▄█▀█▀▀█▀█▄', 'ggggyygggg', '_/\\(  )/\\_'],
    ],
    [
      '     ^      ',
      [' ▄█◘█▄▄█◘█▄ ', ' geeeggeeeg ', '  (@)__(@)  '],
      [' ██████████ ', ' gggggggggg ', ' /   ..   \\ '],
      [' █└──────┘█ ', ' gmmmmmmmmg ', ' \\\\______// '],
      ['▄██▀████▀██▄', 'ggggyyyygggg', '_/\\_(  )_/\\_'],
    ],
  ),
  leaping: new Shape(
    SKIN,
    ['  ^   ', ['\\◘▄▄◘/', 'geggeg', '\\@..@/'], ['▐└──┘▌', 'gmmmmg', '/\\__/\\']],
    [
      '    ^     ',
      [' ▐◘█▄▄█◘▌ ', ' geggggeg ', ' (@)__(@) '],
      [' █└────┘█ ', ' gmmmmmmg ', ' (\\____/) '],
      [' ▄▀▀▀▀▀▀▄ ', 'ggggyygggg', '  /(  )\\  '],
    ],
    [
      '     ^      ',
      [' ▄█◘█▄▄█◘█▄ ', ' geeeggeeeg ', '  (@)__(@)  '],
      [' ██████████ ', ' gggggggggg ', ' /   ..   \\ '],
      [' █└──────┘█ ', ' gmmmmmmmmg ', ' \\\\______// '],
      [' ▄▀▀████▀▀▄ ', 'ggggyyyygggg', '  _/(  )\\_  '],
    ],
  ),
};

export const SQUASHED = new Shape(
  SKIN,
  ['   ^    ', ['\\▄X▄▄X▄/', 'ggeggegg', '\\_X__X_/']],
  ['   ^    ', ['\\ X▄▄X /', 'ggeggegg', '\\ X__X /'], ['▄▀▀▀▀▀▀▄', 'gggggggg', '/=~~~~=\\']],
);

export const SPLASH = new Shape(
  { w: attribute(WHITE), r: attribute(LIGHT_CYAN) },
  ['   ^    ', ['((X  X))', 'rrwwwwrr']],
  ['   ^    ', [' \\°  °/ ', ' rr  rr '], ['((X__X))', 'rrwwwwrr']],
);

/** The frogs at home are outlines, so that nobody takes them for Karl. */
export const FROG_AT_HOME = new Shape(
  { g: attribute(LIGHT_GREEN, CLEAR, 'normal'), e: attribute(WHITE), h: attribute(LIGHT_GREEN, CLEAR, 'normal') },
  ['     ', [' @_@ ', ' ehe '], ['(\\_/)', 'ggggg']],
  ['         ', [' (@)_(@) ', ' geghgeg '], [' ( \\_/ ) ', ' ggggggg '], ['_/\\___/\\_', 'ggggggggg']],
);

/** She has Karl's face, but is smaller, is not bright, and wears a heart. */
export const GIRL = new Shape(
  {
    g: attribute(PINK, BLACK, 'normal'),
    e: attribute(WHITE, BLACK, 'normal'),
    m: attribute(WHITE, MAGENTA, 'inverse'),
    h: attribute(LIGHT_RED, BLACK),
  },
  ['     ', [' ◘♥◘ ', ' ehe ', ' @v@ '], ['█└─┘█', 'gmmmg', '(\\_/)']],
  [
    '         ',
    [' ▐◘▄♥▄◘▌ ', ' geghgeg ', ' (@)v(@) '],
    [' █└───┘█ ', ' gmmmmmg ', ' ( \\_/ ) '],
    ['▄█▀▀▀▀▀█▄', 'ggggggggg', '_/\\___/\\_'],
  ],
);
