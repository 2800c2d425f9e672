import { attribute } from '../../../../video/attributes';
import { BLACK, GREEN, RED, WHITE, YELLOW } from '../../../../video/colour';
import type { Threat } from '../../rules/world';
import { Shape } from './shape';

const HIDE = {
  c: attribute(GREEN),
  s: attribute(GREEN, BLACK),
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
    ['   ^^^       ^  ', ['─═▓▓▓▓▓▓▓▓▓Θ▄▄▄▄', 'ccsssssssssecccc', '-=#########O====']],
    [
      '    ^^  ^^   ^^ ',
      ['    ▲ ▲ ▲ ▄Θ▄  ▄', '    c c c cec  c', '    ^ ^ ^ _O___.'],
      ['▀▄▓▓▓▓▓▓▓▓▓█────', 'ccsssssssssckkkk', '<=##########===='],
    ],
    [
      '         ^^ ^^           ^^ ',
      ['       ▲ ▲ ▲ ▲ ▲ ▄█Θ█▄     ▄', '       c c c c c ccecc     c', '       ^ ^ ^ ^ ^ _/O\\______.'],
      ['▀▄▄▄▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓██└──────', 'ccccssssssssssssssscckkkkkkk', '<===#################======='],
      ['      ╚╩═      ╚╩═▀▀▀▀▀▀▀▀▀ ', '      ccc      cccccccccccc ', "      LL        LL '''''''' "],
    ],
  ),
  warning: new Shape(
    HIDE,
    ['   ^^^       ^  ', ['─═▓▓▓▓▓▓▓▓▓Θ▼▼▼▼', 'ccsssssssssetttt', '-=#########Owwww']],
    [
      '    ^^  ^^   ^^ ',
      ['    ▲ ▲ ▲ ▄Θ▄▄▄▄', '    c c c cecccc', '    ^ ^ ^ _O____'],
      ['▀▄▓▓▓▓▓▓▓▓▓█▼▼▼▼', 'ccsssssssssctttt', '<=##########wwww'],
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
    ['   ^^^       ^  ', ['─═▓▓▓▓▓▓▓▓▓Θ<XXX', 'ccsssssssssemmmm', '-=#########O<XXX']],
    [
      '    ^^  ^^   ^^ ',
      ['    ▲ ▲ ▲ ▄Θ▼▼▼▼', '    c c c cemmmm', '    ^ ^ ^ _OVVVV'],
      ['▀▄▓▓▓▓▓▓▓▓▓█▲▲▲▲', 'ccssssssssscjjjj', '<=##########AAAA'],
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
