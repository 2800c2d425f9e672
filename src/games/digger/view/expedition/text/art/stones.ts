import { attribute } from '../../../../../../video/attributes';
import {
  BLACK,
  CLEAR,
  GREY,
  LIGHT_CYAN,
  LIGHT_RED,
  MAGENTA,
  PINK,
  WHITE,
  DARK_GREY,
  YELLOW,
} from '../../../../../../video/colour';
import { ALARM } from '../../../text/art';
import { sketches } from './sketch';

export const BOULDER_ART = sketches(
  { main: attribute(GREY) },
  [
    ['▄▓▓▄', '▀▓▓▀'],
    ['/@@\\', '\\@@/'],
  ],
  [
    ['▄▓▓▓▓▄', '▓▓▓▓▒▒', '▀▓▓▒▒▀'],
    [' /@@\\ ', '(@@@@)', ' \\@@/ '],
  ],
);

export const GEODE_ART = sketches(
  { main: attribute(PINK, CLEAR, 'normal'), '♦': attribute(LIGHT_CYAN, MAGENTA) },
  [
    ['▄♦♦▄', '▀♦♦▀'],
    ['/<>\\', '\\<>/'],
  ],
  [
    ['▄█♦♦█▄', '█♦♦♦♦█', '▀█♦♦█▀'],
    [' /<>\\ ', '(<><>)', ' \\<>/ '],
  ],
);

/** For a stone that is far from the lamp, and one that has come loose. */
export const FADED = attribute(DARK_GREY);
export const LOOSE = attribute(LIGHT_RED, BLACK);

/** It marks a stone that wobbles, and lava or acid that is about to flow. */
export const ALERT = sketches({ main: ALARM }, [['!!']]);

const PATH = { main: attribute(YELLOW) };
export const PATH_DOWN = sketches(PATH, [[' ↓↓ ', ' ↓↓ ']], [['  ↓↓  ', '  ↓↓  ', '  ↓↓  ']]);
export const PATH_RIGHT = sketches(PATH, [[' →→ ']], [[' →→→→ ', '      ']]);

const CRACK = { main: attribute(WHITE, BLACK) };

/** From the first stroke to the last but one. */
export const CRACKS = [
  sketches(CRACK, [['  / ', '    ']], [['   /  ', '  /   ', '      ']]),
  sketches(CRACK, [[' \\/ ', '  \\ ']], [[' \\ /  ', '  X   ', '   \\  ']]),
  sketches(CRACK, [['\\\\/_', '_/\\\\']], [['_\\ /_/', ' _XX_ ', '/ / \\\\']]),
];
