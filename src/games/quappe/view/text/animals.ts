import { attribute } from '../../../../video/attributes';
import { BLACK, CLEAR, GREY, LIGHT_CYAN, RED, WHITE, YELLOW } from '../../../../video/colour';
import { Shape } from './shape';

const SCALES = {
  s: attribute(YELLOW, RED),
  z: attribute(YELLOW),
  e: attribute(WHITE, RED),
  t: attribute(WHITE, RED),
  h: attribute(YELLOW, CLEAR, 'normal'),
};

/** Two wriggles. */
export const SNAKES = [
  new Shape(
    SCALES,
    [' ^^^^   ', ['sSsSsSΘ<', 'sssssset']],
    [
      ' ^^^^^^       ',
      [' ╔═╗  ╔═╗╔█Θ─<', ' zzz  zzzzzett', ' /=\\  /=\\/#O-<'],
      ['═╝ ╚══╝ ╚╝    ', 'zz zzzz zz    ', '=/ \\==/ \\/    '],
    ],
  ),
  new Shape(
    SCALES,
    [' ^^^^   ', ['SsSsSsΘ<', 'sssssset']],
    [
      ' ^^^^^^       ',
      ['═╗ ╔══╗  ╔█Θ─<', 'zz zzzz  zzett', '=\\ /==\\  /#O-<'],
      [' ╚═╝  ╚══╝    ', ' zzz  zzzz    ', ' \\=/  \\==/    '],
    ],
  ),
];

/** As it comes out of the grass, it is thin and faint, and has no tongue. */
export const HARMLESS_SNAKE = new Shape(SCALES, ['^^      ', ['·∙·∙·∙∙o', 'hhhhhhhh']]);

/** It has round ears, whiskers and two teeth, and holds its head out of a narrow river. */
export const OTTER = new Shape(
  { f: attribute(GREY), m: attribute(BLACK, GREY, 'inverse'), t: attribute(WHITE, RED), w: attribute(WHITE) },
  [' ^  ', ['█▄▄█', 'ffff', 'n__n'], ['•▼▼•', 'mmmm', 'oVVo']],
  [' ^  ', ['▄  ▄', 'f  f', 'n__n'], ['▐••▌', 'fmmf', '(oo)'], ['≡▼▼≡', 'wttw', '=VV=']],
  [
    '   ^   ',
    [' █▄▄▄█ ', ' fffff ', ' n___n '],
    ['\\▌•▄•▐/', 'wmmmmmw', '\\(o.o)/'],
    ['/▀▼▼▼▀\\', 'wftttfw', '/ VVV \\'],
  ],
);

const INSECT = { w: attribute(LIGHT_CYAN), b: attribute(YELLOW), e: attribute(WHITE) };

/** Two beats of its wings. */
export const FLIES = [
  new Shape(INSECT, ['       ', ['▀█▄"▄█▀', 'wwwewww', '(\\ " /)'], [' ▀/█\\▀ ', ' wbbbw ', ' /O#O\\ ']]),
  new Shape(INSECT, ['       ', [' █▄"▄█ ', 'wwwewww', '(= " =)'], [' ▀/█\\▀ ', ' wbbbw ', ' /O#O\\ ']]),
];
