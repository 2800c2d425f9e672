import { attribute } from '../../../../video/attributes';
import { BLACK, GREEN, LIGHT_GREEN, RED, WHITE, YELLOW } from '../../../../video/colour';
import type { Threat } from '../../rules/world';
import { Shape } from './shape';

const HIDE = {
  c: attribute(GREEN),
  s: attribute(GREEN, BLACK),
  l: attribute(LIGHT_GREEN),
  j: attribute(WHITE, RED, 'bright-underlined'),
  r: attribute(GREEN, RED),
  k: attribute(BLACK, GREEN, 'inverse'),
  e: attribute(YELLOW, GREEN),
  t: attribute(WHITE, BLACK),
  m: attribute(WHITE, RED),
};

/** Its jaws are the front quarter, as in the rules. They are shut, then bared, then wide open. */
export const CROCODILES: Record<Threat, Shape> = {
  none: new Shape(
    HIDE,
    ['   ^^^       ^  ', ['─═▲▲▲▲▲▲▲▲▲Θvvvv', 'cclllllllllekkkk', '-=#########O====']],
    [
      '      ^      ^^ ',
      ['   ▲▲▲▲▲▲▲▄Θ▄  ▄', '   lllllllcec  c', '   ^^^^^^^_O___.'],
      ['─═▀█▄▀▀▀█▄▀█vvvv', 'cccccccccccckkkk', '<=##########vvvv'],
    ],
    [
      '         ^^ ^^           ^^ ',
      ['       ▲ ▲ ▲ ▲ ▲ ▄█Θ█▄     ▄', '       c c c c c ccecc     c', '       ^ ^ ^ ^ ^ _/O\\______.'],
      ['▀▄▄▄▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓██vvvvvvv', 'ccccssssssssssssssscckkkkkkk', '<===#################======='],
      ['      ╚╩═      ╚╩═▀▀▀▀▀▀▀▀▀ ', '      ccc      cccccccccccc ', "      LL        LL '''''''' "],
    ],
  ),
  warning: new Shape(
    HIDE,
    ['   ^^^       ^  ', ['─═▲▲▲▲▲▲▲▲▲Θ▼▼▼▼', 'ccllllllllletttt', '-=#########Owwww']],
    [
      '      ^      ^^ ',
      ['   ▲▲▲▲▲▲▲▄Θ▄▄▄▄', '   lllllllcecccc', '   ^^^^^^^_O____'],
      ['─═▀█▄▀▀▀█▄▀█▼▼▼▼', 'cccccccccccctttt', '<=##########wwww'],
    ],
    [
      '         ^^ ^^           ^^ ',
      ['       ▲ ▲ ▲ ▲ ▲ ▄█Θ█▄▄▄▄▄▄▄', '       c c c c c ccecccccccc', '       ^ ^ ^ ^ ^ _/O\\_______'],
      ['▀▄▄▄▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓██▼▲▼▲▼▲▼', 'ccccsssssssssssssssccttttttt', '<===#################wwwwwww'],
      ['      ╚╩═      ╚╩═▀▀▀▀▀▀▀▀▀▀', '      ccc      ccccccccccccc', "      LL        LL '''''''''"],
    ],
  ),
  deadly: new Shape(
    HIDE,
    ['   ^^^       ^  ', ['─═▲▲▲▲▲▲▲▲▲Θ<XXX', 'cclllllllllemmmm', '-=#########O<XXX']],
    [
      '      ^      ^^ ',
      ['   ▲▲▲▲▲▲▲▄Θ▼▼▼▼', '   lllllllcemmmm', '   ^^^^^^^_OVVVV'],
      ['─═▀█▄▀▀▀█▄▀█▲▲▲▲', 'ccccccccccccjjjj', '<=##########AAAA'],
    ],
    [
      '         ^^ ^^           ^^ ',
      ['       ▲ ▲ ▲ ▲ ▲ ▄█Θ█▀▀▀▀▀▀▀', '       c c c c c ccecrrrrrrr', '       ^ ^ ^ ^ ^ _/O/"""""""'],
      ['▀▄▄▄▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓██▼ ▼ ▼ ▼', 'ccccsssssssssssssssccmmmmmmm', '<===################<V V V V'],
      ['      ╚╩═      ╚╩═▀▀██▲▲▲▲▲▲', '      ccc      cccccccjjjjjj', "      LL        LL '\\AAAAAAA"],
    ],
  ),
};

/** The crocodile at home, from the front. It peeps out before it bites. */
export const LURKERS = {
  warning: new Shape(HIDE, ['   ^   ', ['▄Θ▄▄▄Θ▄', 'cecccec', '_O___O_']]),
  deadly: new Shape(
    HIDE,
    ['   ^   ', ['Θ▼▼▼▼▼Θ', 'emmmmme', 'OVVVVVO'], ['█▲▲▲▲▲█', 'cmmmmmc', '\\AAAAA/']],
    [
      '     ^     ',
      ['▄█Θ█▄▄▄█Θ█▄', 'ccecccccecc', '_/O\\___/O\\_'],
      ['█▼▼▼▼▼▼▼▼▼█', 'cmmmmmmmmmc', '|VVVVVVVVV|'],
      ['█▲▲▲▲▲▲▲▲▲█', 'cmmmmmmmmmc', '\\AAAAAAAAA/'],
    ],
  ),
};
