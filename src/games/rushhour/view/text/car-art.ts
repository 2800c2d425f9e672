import { attribute, type Attribute } from '../../../../video/attributes';
import {
  BLACK,
  BROWN,
  CLEAR,
  CYAN,
  GREY,
  LIGHT_CYAN,
  MAGENTA,
  PINK,
  WHITE,
  YELLOW,
  type Colour,
} from '../../../../video/colour';
import { TextArt, type ArtRow } from '../../../../video/text-art';

// i is the body with a mark in it, p is the body's paint as a shape, b is a brighter paint, and w is a wheel.
// t is a thin shape, which is inverse in mono, since there all that is solid on a street is a car.

type Drawing = ArtRow[];

/** By GFX: rectangles, small cars, circles, triangles and squares. Each faces right and up, from the smallest. */
// prettier-ignore
const CARS: { right: Drawing[]; up: Drawing[] }[] = [
  {
    right: [
      [['▬>', 'tt']],
      [[' ►▌', 'iip', ' > ']],
      [['  ►▌', 'iiip', '  > ']],
      [['▄▄▄▄▄', 'ppppp', '_____'],
       ['   ► ', 'iiiii'],
       ['     ', '     ']],
    ],
    up: [
      [['▲', 'i']],
      [['▲▲', 'ii'],
       ['▀▀', 'pp', '""']],
      [[' ▲ ', 'iii'],
       ['   ', 'iii'],
       ['▀▀▀', 'ppp', '"""']],
    ],
  },
  {
    right: [
      [['►▄', 'ip', '>o']],
      [['▄►▄', 'pip', 'o>o']],
      [['▄►▄', 'pip', '_>_'],
       ['° °', 'w w']],
      [['▄ ►▄', 'piip', '_ >_'],
       ['°  °', 'w  w']],
      [['▄▄▄  ', 'ppp  ', '___  '],
       ['   ► ', 'iiiii'],
       ['°   °', 'w   w']],
    ],
    up: [
      [['▲▲', 'ii']],
      [[':▲:', 'wiw']],
      [['o▲o', 'wiw'],
       ['°▀°', 'wpw', 'o"o']],
      [['o▲▲o', 'wiiw'],
       ['°▀▀°', 'wppw', 'o""o']],
      [['o ▲ o', 'wiiiw'],
       ['o ▬ o', 'wiiiw'],
       [' ▀▀▀ ', ' ppp ', ' """ ']],
    ],
  },
  {
    right: [
      [['O>', 'tt']],
      [['(►)', 'ttt']],
      [['▄ ►▄', 'piip', '/ >\\'],
       ['▀  ▀', 'piip', '\\  /']],
      [['▄   ▄', 'piiip', '/   \\'],
       ['  ►  ', 'iiiii'],
       [' ▀▀▀ ', ' ppp ', ' """ ']],
    ],
    up: [
      [['O^', 'tt']],
      [['(▲)', 'ttt']],
      [['▄▲▲▄', 'piip', '/^^\\'],
       ['▀  ▀', 'piip', '\\  /']],
      [['▄   ▄', 'piiip', '/   \\'],
       ['  ▲  ', 'iiiii'],
       [' ▀▀▀ ', ' ppp ', ' """ ']],
    ],
  },
  {
    right: [
      [['█►', 'bb', '|>']],
      [['█■►', 'bbb', '|=>']],
      [['█▄ ', 'bb ', '|\\ '],
       ['█▀ ', 'bb ', '|/ ']],
      [['█▄  ', 'bb  ', '#\\  '],
       ['███►', 'bbbb', '###>'],
       ['█▀  ', 'bb  ', '#/  ']],
    ],
    up: [
      [['/\\', 'tt']],
      [['▄█▄', 'bbb', '/^\\']],
      [[' ▲ ', ' b '],
       ['▄█▄', 'bbb', '/#\\']],
      [[' ▐▌ ', ' bb ', ' /\\ '],
       ['▄██▄', 'bbbb', '/##\\']],
      [['  ▲  ', '  b  '],
       [' ▐█▌ ', ' bbb ', ' /#\\ '],
       ['▄███▄', 'bbbbb', '/###\\']],
    ],
  },
  {
    right: [
      [['■>', 'tt']],
      [['▄▄▄', 'ppp', '___'],
       [' ► ', 'iii']],
      [['▄▄▄▄', 'pppp', '____'],
       ['  ► ', 'iiii'],
       ['▀▀▀▀', 'pppp', '""""']],
    ],
    up: [
      [['■^', 'tt']],
      [[' ▲ ', 'iii'],
       ['▀▀▀', 'ppp', '"""']],
      [['▄▄▄▄', 'pppp', '____'],
       [' ▲▲ ', 'iiii'],
       ['▀▀▀▀', 'pppp', '""""']],
    ],
  },
];

function paintOf(dark: Colour, bright: Colour): Record<string, Attribute> {
  return {
    i: attribute(dark === GREY || dark === CYAN ? BLACK : WHITE, dark, 'inverse'),
    p: attribute(dark, CLEAR, 'normal'),
    b: attribute(bright),
    t: attribute(bright, CLEAR, 'inverse'),
    w: attribute(WHITE),
  };
}

/** Red and green are left to the lights. */
const PAINTS = [paintOf(GREY, WHITE), paintOf(CYAN, LIGHT_CYAN), paintOf(MAGENTA, PINK)];
const URGENT_PAINT = paintOf(BROWN, YELLOW);

const FLIP_PAIRS = '▲▼^v▀▄/\\"_';

function flipped(glyphs: string): string {
  const flip = (glyph: string): string => FLIP_PAIRS[FLIP_PAIRS.indexOf(glyph) ^ 1] ?? glyph;
  return [...glyphs.replaceAll('°', 'o')].map(flip).join('');
}

function upsideDown(drawing: Drawing): Drawing {
  return drawing.toReversed().map(([glyphs, letters, plain]) => [flipped(glyphs), letters, plain && flipped(plain)]);
}

const made = new Map<number, TextArt[][]>();

/** By heading, from the smallest picture. `paint` is any whole number. Without one, the car is an urgent one. */
export function textCarArt(gfx: number, paint?: number): TextArt[][] {
  const index = paint === undefined ? PAINTS.length : paint % PAINTS.length;
  const key = CARS.length * index + gfx;
  if (!made.has(key)) {
    const painted = (drawing: Drawing): TextArt => new TextArt(PAINTS[index] ?? URGENT_PAINT, ...drawing);
    const right = CARS[gfx].right.map(painted);
    const { up } = CARS[gfx];
    made.set(key, [right, up.map(painted), right.map((art) => art.mirrored), up.map(upsideDown).map(painted)]);
  }
  return made.get(key)!;
}
