import { attribute } from '../../../../video/attributes';
import {
  BLACK,
  CLEAR,
  GREEN,
  GREY,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  RED,
  WHITE,
  YELLOW,
} from '../../../../video/colour';
import { TextArt, type ArtRow } from '../../../../video/text-art';

/** For cells of 4 by 2 characters, and of 6 by 3. */
export type Sizes = [small: TextArt, large: TextArt];

export function sized(sizes: Sizes, cell: number): TextArt {
  return sizes[Number(cell > 4)];
}

export const ALARM = attribute(WHITE, RED, 'inverse');

const CLOTHES = {
  h: attribute(YELLOW),
  l: attribute(WHITE),
  f: attribute(BLACK, GREY, 'inverse'),
  e: attribute(GREY),
  s: attribute(LIGHT_RED),
  t: attribute(LIGHT_CYAN),
};
const SMALL_HEAD: ArtRow[] = [
  ['▄██☼', 'hhhl', '_██*'],
  ['▐••▌', 'effe', '(oo)'],
];
const LARGE_HEAD: ArtRow[] = [
  ['▄████☼', 'hhhhhl', '_████*'],
  ['▐ •• ▌', 'effffe', '( oo )'],
  ['▐ └┘ ▌', 'effffe', '( \\/ )'],
];

function miner(small: ArtRow[], large: ArtRow[]): Sizes {
  return [new TextArt(CLOTHES, ...SMALL_HEAD, ...small), new TextArt(CLOTHES, ...LARGE_HEAD, ...large)];
}

/** He faces right. He is solid and bright, which no ground is. */
export const MINER = {
  standing: miner(
    [
      ['/██\\', 'ssss'],
      ['▄▌▐▄', 'tttt', '_||_'],
    ],
    [
      ['╔████╗', 'ssssss', '/████\\'],
      ['╜████╙', 'stttts', "'████'"],
      ['▄█  █▄', 'tttttt', '_█  █_'],
    ],
  ),
  striding: miner(
    [
      ['/██─', 'ssss'],
      ['▄▀▀▄', 'tttt', '_/\\_'],
    ],
    [
      ['╔████═', 'ssssss', '/████='],
      ['╜████ ', 'sttttt', "'████ "],
      ['█▀  ▀█', 'tttttt', '_/  \\_'],
    ],
  ),
  climbing: miner(
    [
      ['└██┐', 'ssss', '\\██\\'],
      ['▄▌▀▀', 'tttt', "_|''"],
    ],
    [
      ['╚████╗', 'ssssss', '\\████\\'],
      [' ████╙', 'ttttts', " ████'"],
      ['▄█  ▀▀', 'tttttt', '_█  ""'],
    ],
  ),
};

export const HURT_CLOTHES = { h: CLOTHES.l, s: CLOTHES.l, t: CLOTHES.l, f: ALARM };

const TOOL = { i: attribute(WHITE), w: attribute(YELLOW, CLEAR, 'normal') };

export const PICK = {
  raised: new TextArt(TOOL, ['⌐╥¬', 'iii', '-T-'], ['─╜ ', 'ww ', '_| ']),
  striking: new TextArt(TOOL, ['  \\', '  i'], ['══)', 'wwi']),
  down: new TextArt(TOOL, [' ║ ', ' w '], ['\\╨/', 'iii', '\\_/']),
};

const STONE = {
  s: attribute(GREY, BLACK),
  c: attribute(BLACK, GREY, 'inverse'),
  g: attribute(YELLOW, BLACK),
  l: attribute(WHITE, BLACK),
  '!': ALARM,
};

export const BOULDER_ART: Sizes = [
  new TextArt(STONE, ['▄██▄', 'ssss', '/""\\'], ['█.:▓', 'sccs', '\\__/']),
  new TextArt(STONE, [' ▄██▄ ', ' ssss ', ' /""\\ '], ['█ .└┐▓', 'sccccs', '/   .\\'], ['▀█▓▓▓▀', 'ssssss', '\\____/']),
];

/** It creaks, or falls. */
export const LOOSE_STONE: Sizes = [
  new TextArt(STONE, ['/!!\\', '!!!!'], ['\\▼▼/', '!!!!']),
  new TextArt(STONE, ['/ !! \\', '!!!!!!'], ['│ !! │', '!!!!!!'], ['\\ ▼▼ /', '!!!!!!']),
];
const GOLDEN = { '!': attribute(YELLOW, RED, 'inverse') };
export const LOOSE_GOLD: Sizes = [LOOSE_STONE[0].recoloured(GOLDEN), LOOSE_STONE[1].recoloured(GOLDEN)];

export const NUGGET_ART: Sizes = [
  new TextArt(STONE, [' ☼  ', ' l  '], ['($$)', 'gggg']),
  new TextArt(STONE, ['   ☼  ', '   l  '], [' /$$\\ ', ' gggg '], ['($$$$)', 'gggggg']),
];

const POWDER = { r: attribute(LIGHT_RED, BLACK), w: attribute(WHITE, BLACK), y: attribute(YELLOW, BLACK), '!': ALARM };

/** The count goes in the middle of its last line. */
export const FLINT_ART: Sizes = [
  new TextArt(POWDER, [' ┌─☼', 'wwwy'], ['(  )', '!!!!']),
  new TextArt(POWDER, ['  ┌─☼ ', 'wwwwyy'], ['▄████▄', 'rrrrrr', '/""""\\'], ['▀█  █▀', 'rr!!rr', '\\_  _/']),
];

const SIGN = { a: attribute(LIGHT_GREEN, BLACK) };
const RIGHT_ARROW = new TextArt(
  SIGN,
  ['    █▄  ', '    aaa ', '      \\ '],
  ['■■■■███►', 'aaaaaaaa', '=======>'],
  ['    █▀  ', '    aaa ', '      / '],
);

/** They point the way out of a blast. */
export const ARROWS = {
  right: RIGHT_ARROW,
  left: RIGHT_ARROW.mirrored,
  up: new TextArt(SIGN, [' ▄██▄ ', 'aaaaaa', '  /\\  '], ['▀▀██▀▀', 'aaaaaa', ' /||\\ ']),
  down: new TextArt(SIGN, ['▄▄██▄▄', 'aaaaaa', ' \\||/ '], [' ▀██▀ ', 'aaaaaa', '  \\/  ']),
};

const CHITIN = {
  G: attribute(LIGHT_GREEN, BLACK),
  g: attribute(GREEN, BLACK),
  r: attribute(LIGHT_RED, BLACK),
  w: attribute(WHITE, BLACK),
  '!': ALARM,
};

/** From the side, facing right: a spotted shell on six legs, with feelers and jaws. */
function beetle(small: string, large: string): Sizes {
  return [
    new TextArt(
      CHITIN,
      [' ▄▄▄ \\/ ', 'GGGGGww ', ' ___ \\/ '],
      ['█◘█◘█Θ< ', 'GGGGGwrr', '(o|o)O< '],
      [small, 'GGGGGGG '],
    ),
    new TextArt(
      CHITIN,
      [' ▄█◘█▄ \\/ ', ' GGGGGGww ', ' /o|o\\ \\/ '],
      ['█◘███◘█Θ< ', 'GGGGGGGwrr', '(o_|_o)O< '],
      [large, 'GGGGGGGGG '],
    ),
  ];
}

/** It is wider than its cell. When it rears, it is seen from the front. */
export const BEETLE = {
  asleep: [
    new TextArt(CHITIN, [' ▄▄▄ zZ ', 'gggggww ', ' ___ zZ '], ['█◘█◘█-< ', 'ggggggg ', '(o|o)-< ']),
    new TextArt(CHITIN, [' ▄█◘█▄ zZ ', ' ggggggww ', ' /o|o\\ zZ '], ['█◘███◘█-< ', 'ggggggggg ', '(o_|_o)-< ']),
  ],
  crawling: beetle('/\\/\\/\\  ', '/\\ /\\ /\\  '),
  scuttling: beetle('/|/|/|  ', '/| /| /|  '),
  rearing: [
    new TextArt(
      CHITIN,
      ['(\\  /)', 'wwwwww'],
      ['\\(ΘΘ)/', 'G!!!!G'],
      ['=(▼▼)=', 'G!!!!G', '=(VV)='],
      ['//▲▲\\\\', 'GGwwGG'],
    ),
    new TextArt(
      CHITIN,
      ['(\\    /)', 'wwwwwwww'],
      ['\\\\\\__///', 'GGGGGGGG'],
      ['\\( ΘΘ )/', 'G!!!!!!G'],
      ['=(▼▼▼▼)=', 'G!!!!!!G', '=(VVVV)='],
      ['///▲▲\\\\\\', 'GGGwwGGG'],
    ),
  ],
} satisfies Record<string, Sizes>;

export const EYES = new TextArt(CHITIN, ['ΘΘ', 'rr']);
