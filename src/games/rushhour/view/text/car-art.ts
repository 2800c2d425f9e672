import { attribute, type Attribute } from '../../../../video/attributes';
import { BLACK, CLEAR, GREY, LIGHT_CYAN, PINK, WHITE, YELLOW, type Colour } from '../../../../video/colour';
import { TextArt, type ArtRow } from '../../../../video/text-art';

// b is the body, g is a part of it with a window, and w is a wheel.

type Drawing = ArtRow[];

/** By GFX: rectangles, small cars, circles, triangles and squares. Each faces right and up, from the smallest. */
// prettier-ignore
const CARS: { right: Drawing[]; up: Drawing[] }[] = [
  {
    right: [
      [['◘◘', 'gg', '██']],
      [['◘◘▌', 'ggb', '██]']],
      [['◘◘◘▌', 'gggb', '███]'],
       ['° ° ', 'w w ', 'o o ']],
      [['◘◘◘◘▌', 'ggggb', '████]'],
       ['°  ° ', 'w  w ', 'o  o ']],
      [['▄▄▄▄▄▄', 'bbbbbb', '______'],
       ['◘◘◘◘◘█', 'gggggb', '█████]'],
       ['°    °', 'w    w', 'o    o']],
    ],
    up: [
      [['◘', 'g', '█']],
      [['◘◘', 'gg', '[]'],
       ['▀▀', 'bb', '██']],
      [['◘◘◘', 'ggg', '[_]'],
       ['███', 'bbb'],
       ['▀▀▀', 'bbb', '"""']],
    ],
  },
  {
    right: [
      [['◘▄', 'gb', '█o']],
      [['▄◘▄', 'bgb', 'o█o']],
      [['▄◘▄', 'bgb', '_█_'],
       ['° °', 'w w', 'o o']],
      [['▄◘◘▄', 'bggb', '_██_'],
       ['°  °', 'w  w', 'o  o']],
      [[' ▄▄▄  ', ' bbb  ', ' ___  '],
       ['▄◘◘◘▄▄', 'bgggbb', '/███\\_'],
       ['▀O▀▀O▀', 'bwbbwb', '-O--O-']],
    ],
    up: [
      [['◘', 'g', '█']],
      [[':◘:', 'wgw', ':█:']],
      [['o◘o', 'wgw', 'o█o'],
       ['°▀°', 'wbw', 'o█o']],
      [['o◘◘o', 'wggw', 'o██o'],
       ['°▀▀°', 'wbbw', 'o██o']],
      [['o◘◘◘o', 'wgggw', 'o[_]o'],
       ['o███o', 'wbbbw'],
       [' ▀▀▀ ', ' bbb ', ' """ ']],
    ],
  },
  {
    right: [
      [['◙', 'g', '@']],
      [['(◘)', 'bgb', '(█)']],
      [['▄█◘▄', 'bbgb', '/██\\'],
       [' ▀▀ ', 'bbbb', '\\██/']],
      [['▄███▄', 'bbbbb', '/███\\'],
       ['███◘█', 'bbbgb', '███)█'],
       [' ▀▀▀ ', ' bbb ', ' """ ']],
    ],
    up: [
      [['◙', 'g', '@']],
      [['(◘)', 'bgb', '(█)']],
      [['▄◘◘▄', 'bggb', '/██\\'],
       [' ▀▀ ', 'bbbb', '\\██/']],
      [['▄█◘█▄', 'bbgbb', '/█_█\\'],
       ['█████', 'bbbbb'],
       [' ▀▀▀ ', ' bbb ', ' """ ']],
    ],
  },
  {
    right: [
      [['█►', 'bb', '█>']],
      [['◘▄_', 'gbb', '█\\_']],
      [['◘▄_', 'gbb', '█\\_'],
       ['° °', 'w w', 'o o']],
      [['█◘▄_', 'bgbb', '██\\_'],
       ['°  °', 'w  w', 'o  o']],
      [['█▄   ', 'bb   ', '█\\   '],
       ['██◘█►', 'bbgbb', '████>'],
       ['█▀   ', 'bb   ', '█/   ']],
    ],
    up: [
      [['▲', 'b', 'A']],
      [['▄◘▄', 'bgb', '/█\\']],
      [[' ▲ ', ' b '],
       ['▐◘▌', 'bgb', '/█\\']],
      [['  ▲  ', '  b  '],
       [' ▐◘▌ ', ' bgb ', ' /█\\ '],
       ['▐███▌', 'bbbbb', '/███\\']],
    ],
  },
  {
    right: [
      [['◘▌', 'gb', '[]']],
      [['▐◘▌', 'bgb', '[█]']],
      [['▄▄▄', 'bbb', '___'],
       ['█◘█', 'bgb', '[█]']],
      [['▄▄▄▄', 'bbbb', '____'],
       ['██◘█', 'bbgb', '[██]'],
       ['▀▀▀▀', 'bbbb', '""""']],
    ],
    up: [
      [['◘▌', 'gb', '[]']],
      [['▐◘▌', 'bgb', '[█]']],
      [['█◘█', 'bgb', '[█]'],
       ['▀▀▀', 'bbb', '"""']],
      [['▄▄▄▄', 'bbbb', '____'],
       ['█◘◘█', 'bggb', '[██]'],
       ['▀▀▀▀', 'bbbb', '""""']],
    ],
  },
];

function paintOf(colour: Colour): Record<string, Attribute> {
  return { b: attribute(colour, CLEAR), g: attribute(colour, BLACK), w: attribute(GREY, CLEAR, 'bright') };
}

/** Red and green are left to the lights. */
const PAINTS = [paintOf(WHITE), paintOf(LIGHT_CYAN), paintOf(PINK)];
const URGENT_PAINT = paintOf(YELLOW);

const FLIP_PAIRS = '▲▼AV▀▄/\\"_';

function flipped(glyphs: string): string {
  const flip = (glyph: string): string => FLIP_PAIRS[FLIP_PAIRS.indexOf(glyph) ^ 1] ?? glyph;
  return [...glyphs.replaceAll('°', 'o')].map(flip).join('');
}

/** A car of one line is seen from the front, and would be a tack on its roof. */
function upsideDown(drawing: Drawing): Drawing {
  if (drawing.length === 1 && drawing[0][0].includes('▄')) return drawing;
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
