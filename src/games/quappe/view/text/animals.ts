import { attribute } from '../../../../video/attributes';
import { CLEAR, GREY, RED, WHITE, YELLOW } from '../../../../video/colour';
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

export const OTTER = new Shape(
  { ...SCALES, f: attribute(GREY), t: attribute(WHITE) },
  [' ^  ', ['▄█Θ<', 'ffet', '=#O<']],
  [' ^  ', ['\\ ∩▄', 'f ff', '\\ n_'], ['▀█Θ<', 'ffet', '(#O<']],
  ['  ^    ', ['▄  ∩▄∩ ', 'f  fff ', '\\  n_n '], ['▀▄███Θ▀', 'fffffef', '(####O>'], [' ╝ ╝ ▼▼', ' f f tt', ' L L VV']],
);

/** Two beats of its wings. */
export const FLIES = [
  new Shape(
    { w: attribute(WHITE), b: attribute(YELLOW) },
    ['   ', ['\\☼/', 'wbw', '\\*/']],
    ['     ', ['(\\☼/)', 'wwbww', '(\\*/)'], [' /"\\ ', ' bbb ']],
  ),
  new Shape(
    { w: attribute(WHITE), b: attribute(YELLOW) },
    ['   ', ['=☼=', 'wbw', '=*=']],
    ['     ', ['(=☼=)', 'wwbww', '(=*=)'], [' /"\\ ', ' bbb ']],
  ),
];
