import { attribute } from '../../../../video/attributes';
import { BLACK, BROWN, CLEAR, GREEN, GREY, LIGHT_BLUE, LIGHT_CYAN, YELLOW } from '../../../../video/colour';
import { Shape } from './shape';

const WOOD = { e: attribute(BROWN), g: attribute(BLACK, BROWN), o: attribute(YELLOW, BROWN), s: attribute(GREY) };

const LOG = new Shape(
  WOOD,
  [' ^^^^^^^^   ', ['▐─ ══ ─  (o)', 'eggggggggooo', '(- == -  (o)']],
  [' ^^^^^^^^   ', [' ▄▄▄▄▄▄▄▄▄▄▄', ' eeeeeeeeeee', ' __________ '], ['▐─ ══ ─  (o)', 'eggggggggooo', '(- == -  (o)']],
  [
    ' ^^^^^^^^^^^^^      ',
    [' ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄ ', ' eeeeeeeeeeeeeeeeee ', ' __________________ '],
    ['▐ ──═══─   ·  /.-.\\▌', 'egggggggggggggoooooe', '/ --===-   .  / _ \\ '],
    ["▐─   °  ──══─ \\`-'/▌", 'egggggggggggggoooooe', '\\-   o  --==- \\_o_/ '],
  ],
);

/** A shade is all that can fill a log without colours. It leaves a line of its row for a snake to lie on. */
const MONO_LOG = new Shape(
  WOOD,
  [' ^   ', ['(▒(o)', 'sssss', '(#(o)']],
  [
    ' ^^^^^^^^^    ',
    ['/▒▒▒░░▒▒▒▒/..\\', 'ssssssssssssss', '/#########/..\\'],
    ["\\▒▒▒▒▒▒▒░▒\\`'/", 'ssssssssssssss', "\\#########\\''/"],
  ],
);

export const LOGS = { colour: LOG, mono: MONO_LOG };

const SHELL = {
  s: attribute(GREEN),
  p: attribute(BLACK, GREEN, 'inverse'),
  h: attribute(YELLOW),
  n: attribute(YELLOW, CLEAR, 'normal'),
  w: attribute(LIGHT_CYAN),
  d: attribute(LIGHT_BLUE, CLEAR, 'normal'),
};

/** Two strokes of its legs. */
export const SWIMMING_TURTLES = [
  new Shape(
    SHELL,
    [' ^   ', ['▄##▄☻', 'sppsh', '/##\\o']],
    [' ^   ', ['▄##▄☻', 'sppsh', '/##\\o'], ['▀  ▀ ', 'n  n ', '/  / ']],
    [
      '   ^     ',
      [' ▄###▄   ', ' sppps   ', ' .###.   '],
      ['▐#####▄◘▌', 'spppppnnn', '(#####)o)'],
      [' ═╝ ═╝   ', ' hh hh   ', ' _/ _/   '],
    ],
  ),
  new Shape(
    SHELL,
    [' ^   ', ['▄##▄☻', 'sppsh', '/##\\o']],
    [' ^   ', ['▄##▄☻', 'sppsh', '/##\\o'], ['▀ ▀  ', 'n n  ', '\\ \\  ']],
    [
      '   ^     ',
      [' ▄###▄   ', ' sppps   ', ' .###.   '],
      ['▐#####▄◘▌', 'spppppnnn', '(#####)o)'],
      [' ╚═ ╚═   ', ' hh hh   ', ' \\_ \\_   '],
    ],
  ),
];

export const SINKING_TURTLE = new Shape(
  SHELL,
  [' ^   ', ['↓░░↓°', 'wddww', 'v::v.']],
  [' ^   ', [' °↓  ', ' ww  ', ' ov  '], ['▄░░▄o', 'ddddd', '/::\\o']],
  ['   ^     ', [' °     o ', ' w     w '], ['  ↓↓↓  ° ', '  www  w '], ['≈▄░░░▄≈°)', 'wdddddwdd', '~/:::\\~o)']],
);

export const SUNKEN_TURTLE = new Shape(
  SHELL,
  ['  ^  ', [' ° · ', ' d d ']],
  ['    ^    ', ['   °   · ', '   d   d '], [' ·   o   ', ' d   d   ']],
);
