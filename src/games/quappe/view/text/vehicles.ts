import { attribute, type Attribute } from '../../../../video/attributes';
import {
  BLACK,
  BROWN,
  GREY,
  LIGHT_BLUE,
  LIGHT_CYAN,
  LIGHT_RED,
  PINK,
  WHITE,
  YELLOW,
  type Colour,
} from '../../../../video/colour';
import { Shape } from './shape';

// Whatever has a front faces right. In mono only wheels and lamps are bright, so that Karl outshines the traffic.

const PARTS = { o: attribute(WHITE), l: attribute(YELLOW) };

function painted(colour: Colour): Record<string, Attribute> {
  return { ...PARTS, b: attribute(colour, BLACK, 'normal'), w: attribute(LIGHT_CYAN, BLACK, 'normal') };
}

const RACER = new Shape(
  painted(LIGHT_RED),
  ['   ^  ', ['╤ o\\▄ ', 'b owb ', 'T_o\\_ '], ['▀O▀▀O►', 'bobbob', '=O==O>']],
  [
    '     ^    ',
    ['═╤  o \\   ', 'bb  o w   '],
    ['▐██████▄▄■', 'bbbbbbbbbl', '[######==>'],
    ['▀(o)▀▀(o)▀', 'booobbooob', "'(o)--(o)'"],
  ],
);

const VAN = new Shape(
  painted(WHITE),
  [' ^    ', ['████▒▄', 'bbbbwb', '[##:\\_'], ['▀O▀▀O▀', 'bobbob', '=O==O=']],
  [
    '  ^       ',
    ['██████▒▒\\ ', 'bbbbbbwwb ', '[#####::\\ '],
    ['█████████■', 'bbbbbbbbbl', '[########>'],
    ['▀(o)▀▀(o)▀', 'booobbooob', "'(o)--(o)'"],
  ],
);

const SALOON = new Shape(
  painted(LIGHT_BLUE),
  ['   ^  ', ['▄█▒▒▄▄', 'bbwwbb', '_/::\\_'], ['▀O▀▀O▀', 'bobbob', '=O==O=']],
  [
    '    ^     ',
    ['  /▒▒│▒\\  ', '  bwwbwb  ', '  /::|:\\  '],
    ['█████████■', 'bbbbbbbbbl', '[########>'],
    ['▀(o)▀▀(o)▀', 'booobbooob', "'(o)--(o)'"],
  ],
);

const LORRY = new Shape(
  { ...painted(LIGHT_RED), c: attribute(YELLOW, BROWN, 'normal'), f: attribute(GREY) },
  ['    ^      ', ['▓▓▓▓▓▓▓▐█▒▄', 'cccccccbbwb', '#######|[]\\'], ['▀OO▀▀▀▀▀▀O▀', 'foofffffbob', '=OO======O=']],
  [
    '       ^           ',
    ['▓▓▓▓▓▓▓▓▓▓▓▓▓ █▒▒\\ ', 'ccccccccccccc bwwb ', '############# |##\\ '],
    ['▓▓▓▓▓▓▓▓▓▓▓▓▓▄████■', 'cccccccccccccfbbbbl', '#############_####>'],
    ['▀(o)(o)▀▀▀▀▀▀▀▀(o)▀', 'fooooooffffffffooob', "'(o)(o)--------(o)'"],
  ],
);

const SMALL_CAR = new Shape(
  painted(PINK),
  [' ^  ', ['█▒▒▄', 'bwwb', '/::\\'], ['o▀▀o', 'obbo', 'o==o']],
  [
    '   ^   ',
    [' /▒▒▒\\ ', ' bwwwb ', ' /:::\\ '],
    ['██████■', 'bbbbbbl', '[#####>'],
    ['(o)▀(o)', 'ooobooo', '(o)-(o)'],
  ],
);

/** By the `item` of a vehicle. */
export const VEHICLES = [RACER, VAN, SALOON, LORRY, SMALL_CAR];
