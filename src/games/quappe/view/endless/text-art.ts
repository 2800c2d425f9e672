import { attribute } from '../../../../video/attributes';
import {
  BLACK,
  BROWN,
  GREEN,
  GREY,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  RED,
  WHITE,
  YELLOW,
} from '../../../../video/colour';
import { TextArt } from '../../../../video/text-art';
import { Shape } from '../text/shape';

// Whatever has a front faces right.

const COACH = {
  b: attribute(RED, BLACK, 'normal'),
  w: attribute(LIGHT_CYAN, RED, 'inverse'),
  o: attribute(WHITE, BLACK),
  l: attribute(YELLOW, BLACK),
};

export const ENGINE = new Shape(
  COACH,
  [
    '      ^         ',
    ['▐█≡≡≡█████■■█▄▄ ', 'bbwwwbbbbbwwbbb ', '|#===#####[]#\\_ '],
    ['═▀OO▀▀▀▀▀▀▀OO▀▀►', 'oboobbbbbbboobbl', '-=OO=======OO==>'],
  ],
  [
    '         ^          ',
    [' ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄    ', ' bbbbbbbbbbbbbbb    ', ' _______________    '],
    ['▐██≡≡≡≡█████■■■██▄▄ ', 'bbbwwwwbbbbbwwwbbbb ', '|##====#####[ ]##\\_ '],
    ['═▀(o)(o)▀▀▀(o)(o)▀▀►', 'oboooooobbboooooobbl', '-=(o)(o)===(o)(o)==>'],
  ],
);

export const WAGON = new Shape(
  COACH,
  [
    '     ^^^        ',
    ['▐█■■█■■█■■█■■██▌', 'bbwwbwwbwwbwwbbb', '|#[]#[]#[]#[]##|'],
    ['═▀OO▀▀▀▀▀▀▀▀OO▀═', 'oboobbbbbbbboobo', '-=OO========OO=-'],
  ],
  [
    '        ^^^         ',
    [' ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄ ', ' bbbbbbbbbbbbbbbbbb ', ' __________________ '],
    ['▐█■■█■■█■■█■■█■■███▌', 'bbwwbwwbwwbwwbwwbbbb', '|#[]#[]#[]#[]#[]###|'],
    ['═▀(o)(o)▀▀▀▀(o)(o)▀═', 'oboooooobbbboooooobo', '-=(o)(o)====(o)(o)=-'],
  ],
);

const LAMPS = { d: attribute(GREY, BLACK), l: attribute(WHITE, RED, 'inverse') };

/** Dark, and with either of its lamps on. */
export const SIGNAL = {
  off: new TextArt(LAMPS, ['(o)(o)', 'dddddd']),
  on: [new TextArt(LAMPS, ['(!)(o)', 'lllddd']), new TextArt(LAMPS, ['(o)(!)', 'dddlll'])],
};

export const RAILS = {
  quiet: attribute(GREY, BLACK),
  warned: attribute(LIGHT_RED, BLACK),
};

const PLUMES = {
  g: attribute(GREY, BLACK),
  w: attribute(WHITE, BLACK),
  y: attribute(YELLOW, BLACK),
  e: attribute(BLACK, GREY, 'inverse'),
};

/** Two beats of its wings. */
export const HERONS = [
  new TextArt(
    PLUMES,
    ['   ▀██▄           ', '   gggg           ', '   \\\\\\\\           '],
    ['     ███▄  ▄█•══──', '     gggg  wweyyyy', '     \\\\\\\\  ,(o===-'],
    ['──══█████▄▄█      ', 'gggggggggwww      ', '--==(####__/      '],
  ),
  new TextArt(
    PLUMES,
    ['                  ', '                  '],
    ['    ▄▄▄▄▄  ▄█•══──', '    ggggg  wweyyyy', '    _____  ,(o===-'],
    ['──═▄██▀▀█▄▄█      ', 'gggggggggwww      ', '--=////##__/      '],
  ),
];

/** It is as wide as its columns of hedge. */
export const BUSH = new Shape(
  { l: attribute(LIGHT_GREEN, BLACK, 'normal'), h: attribute(GREEN, BLACK), n: attribute(BROWN, BLACK) },
  [' ^^ ', ['♣♠♣♣', 'lhlh', '&%&&'], ['♣♣♠♣', 'hlhh', '%&&%']],
  [' ^^ ', ['♣♠♣♣', 'lhlh', '&%&&'], ['♣♣♠♣', 'hlhl', '%&&%'], ['♠║♣♠', 'hnhh', '&|&%']],
);
