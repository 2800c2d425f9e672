import { attribute } from '../../../../../../video/attributes';
import {
  BLACK,
  BLUE,
  GREY,
  CLEAR,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  MAGENTA,
  PINK,
  WHITE,
  YELLOW,
} from '../../../../../../video/colour';
import { TextArt, type ArtRow } from '../../../../../../video/text-art';
import type { Creature, Worm } from '../../../../rules/expedition/state';
import { ALARM, type Sizes } from '../../../text/art';
import { sketches, type Inks } from './sketch';

const PALE = attribute(WHITE, BLACK);
const FIERY = attribute(YELLOW, BLACK);
const ANGRY = { main: ALARM };
const SHELL = { main: attribute(LIGHT_GREEN, BLACK), Θx: PALE, '<': attribute(LIGHT_RED, BLACK) };
const FUR = { main: attribute(PINK, BLACK), 'Θx▼': PALE };
const RAGS = { main: attribute(LIGHT_CYAN, BLACK), Θ: PALE, '($)': FIERY };
const SOIL = { main: attribute(GREY, BLACK), Θ: PALE, '/\\': RAGS.main };
const SCALES = { main: attribute(LIGHT_RED, BLACK), Θ: PALE, '▲': FIERY };

/** It faces right. `gait` has the pictures for any mood without one of its own. */
type Poses = { gait: Sizes[] } & Partial<Record<Creature['mood'], Sizes>>;

function beetle(legs: string): Sizes {
  const small = ` ${legs}${legs} `;
  const large = ` ${legs}${legs}${legs} `;
  return sketches(
    SHELL,
    [
      ['(▓▓▓Θ<', small],
      ['(o|oO<', small],
    ],
    [
      [' ____ \\/', '(▓▓▓▓)Θ<', large],
      [' ____ \\/', '(o||o)O<', large],
    ],
  );
}

export const CREATURE_ART: Record<Creature['kind'], Poses> = {
  beetle: {
    gait: [beetle('/\\'), beetle('/|')],
    warning: sketches(ANGRY, [['\\(ΘΘ)/', '/(▼▼)\\']], [['(\\    /)', '\\\\(ΘΘ)//', '//(▼▼)\\\\']]),
    stunned: sketches(
      SHELL,
      [
        [' \\/\\/ ', '(▓▓▓x '],
        [' \\/\\/ ', '(o|ox '],
      ],
      [
        [' \\/\\/\\/ ', '(▓▓▓▓)x '],
        [' \\/\\/\\/ ', '(o||o)x '],
      ],
    ),
  },
  bat: {
    gait: [
      sketches(FUR, [['/\\ΘΘ/\\', '  ▼▼  ']], [['/\\ ▲▲ /\\', '^^\\ΘΘ/^^', '   ▼▼   ']]),
      sketches(FUR, [['  ▲▲  ', '\\/ΘΘ\\/']], [['   ▲▲   ', '__/ΘΘ\\__', '\\/ ▼▼ \\/']]),
    ],
    idle: sketches(
      FUR,
      [
        ['/╨╨\\', '\\--/'],
        ['/||\\', '\\--/'],
      ],
      [
        [' /╨╨\\ ', ' \\--/ ', '  vv  '],
        [' /||\\ ', ' \\--/ ', '  vv  '],
      ],
    ),
    warning: sketches(ANGRY, [['/\\ΘΘ/\\', ' ^▼▼^ ']], [['/\\_▲▲_/\\', '^^\\ΘΘ/^^', '   ▼▼   ']]),
    stunned: sketches(FUR, [['_/xx\\_']], [['   ▲▲   ', '__/xx\\__']]),
  },
  thief: {
    gait: ['/\\', '/|'].map((legs) =>
      sketches(RAGS, [['($)/\\ ', ` ${legs[1]}<ΘΘ>`]], [['    /\\  ', '($)<ΘΘ> ', `   _${legs}_ `]]),
    ),
    hunting: sketches(
      SOIL,
      [
        [' /\\ ', '▄ΘΘ▄'],
        [' /\\ ', 'mOOm'],
      ],
      [
        ['  /\\  ', ' ▄ΘΘ▄ ', '▄████▄'],
        ['  /\\  ', ' _OO_ ', 'mmmmmm'],
      ],
    ),
  },
  salamander: {
    gait: [
      sketches(
        SCALES,
        [
          [' ▲▲▲Θ>', '~╥══╥ '],
          [' ^^^O>', '~n==n '],
        ],
        [
          ['  ▲▲▲ ▄▄', '~▄▓▓▓▓Θ>', '  ╜  ╙  '],
          ['  ^^^ __', '~=████O>', '  L  L  '],
        ],
      ),
    ],
    warning: sketches(
      ANGRY,
      [
        [' ▲▲▲Θ/', '~╥══╥\\'],
        [' ^^^O/', '~n==n\\'],
      ],
      [
        ['  ▲▲▲ Θ/', '~≈≈≈≈≈(☼', '  ╜  ╙ \\'],
        ['  ^^^ O/', '~=====(*', '  L  L \\'],
      ],
    ),
  },
};

/** They go over the head of whatever is in that mood. */
export const MOOD_SIGNS: Partial<Record<Creature['mood'], Sizes>> = {
  warning: sketches({ main: FIERY }, [['!!']]),
  stunned: sketches({ main: FIERY }, [['*°*°'], ['*.*.']]),
};

export const SHOT = sketches(
  { main: attribute(LIGHT_RED, BLACK), '█►': FIERY },
  [
    ['-=█►', '    '],
    ['-=█>', '    '],
  ],
  [
    ['-=≡██►', '      '],
    ['-==██>', '      '],
  ],
);
export const LINE_OF_FIRE = sketches({ main: attribute(LIGHT_RED) }, [[' » »', '    ']], [['  »  »', '      ']]);

type WormArt = Record<Worm['mood'] | 'body', Sizes>;

function worm(skin: Inks, [left, right]: string): WormArt {
  const ring = (width: number): string => left.repeat(width / 2) + right.repeat(width / 2);
  const head = { ...skin, 'Θx▼~@╫': PALE };
  return {
    hunting: sketches(head, [['(ΘΘ)', '▼▼▼▼']], [['/▒▒▒▒\\', '(Θ▒▒Θ)', '\\▼▼▼▼/']]),
    warning: sketches(ANGRY, [['▼▼▼▼', '▲▲▲▲']], [['/Θ──Θ\\', '│▼▼▼▼│', '\\▲▲▲▲/']]),
    stunned: sketches(head, [['(xx)', '~~~~']], [['/▒▒▒▒\\', '(x▒▒x)', '\\~~~~/']]),
    charging: sketches(
      head,
      [
        ['\\ΘΘ/', '╫╫╫╫'],
        ['\\OO/', 'WWWW'],
      ],
      [
        ['/\\▒▒/\\', '(Θ\\/Θ)', '\\╫╫╫╫/'],
        ['/\\##/\\', '(O\\/O)', '\\WWWW/'],
      ],
    ),
    dazed: sketches(head, [['(@@)', '~~U~']], [['/▒▒▒▒\\', '(@▒▒@)', '\\~~U~/']]),
    body: sketches(skin, [[ring(4), ring(4)]], [[ring(6), ring(6), ring(6)]]),
  };
}

export const WORM = worm({ main: attribute(PINK, MAGENTA) }, '()');
export const QUEEN = worm({ main: attribute(WHITE, MAGENTA) }, '{}');
export const HARDENED_QUEEN = worm({ main: attribute(WHITE, BLUE) }, '[]');
export const CROWN = sketches({ main: attribute(YELLOW, CLEAR) }, [['▲▲▲▲'], ['\\WW/']], [['▲▄▲▲▄▲'], ['\\WWWW/']]);
export const STARS = sketches({ main: FIERY }, [[' *☼☼* ', '☼*  *☼']], [['  *☼☼*  ', '☼*    *☼', ' *☼**☼* ']]);

/** It fills its tile, so that the lane is one red band. */
function lane(sign: string): Sizes {
  const tile = (columns: number): TextArt => {
    const margin = ' '.repeat(columns / 2 - 1);
    const row: ArtRow = [margin + sign + sign + margin, 'a'.repeat(columns)];
    return new TextArt({ a: ALARM }, ...Array.from({ length: columns / 2 }, () => row));
  };
  return [tile(4), tile(6)];
}

/** The tiles that the queen is about to charge through. */
export const LANES = { up: lane('▲'), down: lane('▼'), left: lane('◄'), right: lane('►') };
