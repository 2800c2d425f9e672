import { scrambleText } from '../core/random';
import { hasHalfBlocks, type Look } from './look';
import {
  BLACK,
  BLUE,
  BROWN,
  CYAN,
  DARK_GREY,
  GREEN,
  GREY,
  LIGHT_BLUE,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  MAGENTA,
  PINK,
  RED,
  WHITE,
  YELLOW,
  mixed,
  shaded,
  type Colour,
} from './colour';
import { ink, type Ink } from './ink';

export interface Swatch {
  glyph: number;
  fg: Colour;
  bg: Colour;
}

/**
 * Each material has a glyph of its own, because 16 colours cannot keep three browns and four greys apart. A second one
 * serves screens with fewer characters, where the usual stand-in is another material's.
 */
const SWATCHES = new Map<string, [glyphs: string, fg: Colour, bg: Colour]>(
  Object.entries({
    Sky: [' ', WHITE, CYAN],
    Tunnel: ['·', DARK_GREY, BLACK],
    Earth: ['░:', BLACK, BROWN],
    Rock: ['▒%', GREY, BLACK],
    Granite: ['▓X', DARK_GREY, BLACK],
    Vehicle: ['╬H', BLACK, GREY],
    Gold: ['$', YELLOW, BROWN],
    Nugget: ['☼o', YELLOW, BLACK],
    Rubble: [',', GREY, BLACK],
    Water: ['≈~', LIGHT_BLUE, BLUE],
    Oil: ['~=', PINK, BLACK],
    Acid: ['!', LIGHT_GREEN, GREEN],
    Lava: ['^', YELLOW, RED],
    DuroLava: ['&', YELLOW, RED],
    Sand: [':-', YELLOW, BROWN],
    FlySand: [';', WHITE, BROWN],
    Ashes: ['"', GREY, BLACK],
    FlyAshes: ["'", GREY, BLACK],
    Coal: ['#', DARK_GREY, BLACK],
    Ore: ['%@', LIGHT_RED, BLACK],
    Sulphur: ['+', YELLOW, BLACK],
    Crystal: ['♦V', LIGHT_CYAN, MAGENTA],
    Ice: ['/', LIGHT_CYAN, BLUE],
    Snow: ['*', WHITE, GREY],
  } satisfies Record<string, [string, Colour, Colour]>),
);

/** These are bright on a monochrome screen. */
const SHINING = ['Gold', 'Nugget', 'Lava', 'DuroLava', 'Acid'];
const SPARE_LETTERS = 'ABCDEFGIJKLMNPQRSTUWYZabcdefghijklmnpqrstuvwxyz0123456789';

/** By name, how a cell of each material looks without RGB colours. A scenario's own shows the first of its letters that is free. */
export function swatchesOf(names: string[], look: Look): Map<string, Swatch> {
  const free = new Set(SPARE_LETTERS);
  const letterFor = (name: string): string => {
    const letter = [...name, ...free].find((each) => free.has(each)) ?? '?';
    free.delete(letter);
    return letter;
  };
  const swatchOf = (name: string): Swatch => {
    const [[fine, plain = fine], fg, bg] = SWATCHES.get(name) ?? [letterFor(name), WHITE, MAGENTA];
    const glyph = (hasHalfBlocks(look) ? fine : plain).charCodeAt(0);
    if (look.colours !== 'mono') return { glyph, fg, bg };
    return { glyph, fg: SHINING.includes(name) ? WHITE : GREY, bg: BLACK };
  };
  return new Map([...new Set(names)].map((name) => [name, swatchOf(name)]));
}

/** How a material's pixels vary. */
export type Grain = 'specks' | 'cracks' | 'glints' | 'waves' | 'none';

/** A material on screen: its main colour, and the two of its grain. */
export interface Surface {
  base: Ink;
  dark: Ink;
  light: Ink;
  grain: Grain;
}

/** The game's own colours would let lava pass for gold, and coal for granite. */
const SURFACES: Record<string, [hex: number, sixteen: [base: Colour, grain: Colour], grain: Grain]> = {
  Sky: [0x94c0f0, [CYAN, CYAN], 'none'],
  Tunnel: [0x3c2814, [BLACK, BLACK], 'none'],
  Earth: [0x946030, [BROWN, RED], 'specks'],
  Rock: [0x88888c, [GREY, DARK_GREY], 'cracks'],
  Granite: [0x786888, [DARK_GREY, BLUE], 'cracks'],
  Vehicle: [0x607868, [DARK_GREY, GREY], 'cracks'],
  Rubble: [0x84786c, [DARK_GREY, GREY], 'glints'],
  Gold: [0xffc818, [YELLOW, WHITE], 'glints'],
  Water: [0x2058d8, [LIGHT_BLUE, BLUE], 'waves'],
  Oil: [0x481858, [MAGENTA, BLACK], 'waves'],
  Acid: [0x40e020, [LIGHT_GREEN, GREEN], 'waves'],
  Lava: [0xf04008, [LIGHT_RED, YELLOW], 'waves'],
  DuroLava: [0xd82018, [LIGHT_RED, YELLOW], 'waves'],
  Sand: [0xd0b888, [GREY, BROWN], 'specks'],
  FlySand: [0xe8d8b0, [WHITE, BROWN], 'specks'],
  Ashes: [0x686050, [DARK_GREY, BROWN], 'specks'],
  FlyAshes: [0x9c9480, [DARK_GREY, GREY], 'specks'],
  Coal: [0x343c44, [BLACK, DARK_GREY], 'glints'],
  Ore: [0xa85848, [RED, GREY], 'cracks'],
  Sulphur: [0xa0a838, [GREEN, BROWN], 'specks'],
  Crystal: [0xb088f0, [PINK, WHITE], 'glints'],
  Ice: [0x88d8e8, [LIGHT_CYAN, CYAN], 'cracks'],
  Snow: [0xf0f4f8, [WHITE, GREY], 'specks'],
};

/** `hex` serves for a scenario's own material, and for a standard one that it has recoloured. */
export function surfaceOf(name: string, hex: number, isRecoloured = false): Surface {
  const [usual, [base, second], grain] = Object.hasOwn(SURFACES, name)
    ? SURFACES[name]
    : [hex, [MAGENTA, RED], 'specks' as const];
  const colour = isRecoloured ? hex : usual;
  const isHot = base === LIGHT_RED;
  return {
    base: ink(colour, base),
    dark: ink(shaded(colour, BLACK, grain === 'cracks' ? 0.3 : 0.18), second),
    light: ink(
      isHot ? 0xffa020 : shaded(colour, WHITE, grain === 'glints' && name !== 'Coal' ? 0.75 : 0.18),
      grain === 'specks' ? base : second,
    ),
    grain,
  };
}

/** Each texture is a weave of its own, and what is not underground is paler. */
export function withDetails(
  plain: Colour,
  { texture, isUnderground }: { texture?: string; isUnderground: boolean },
  x: number,
  y: number,
): Colour {
  const weave = texture ? scrambleText(texture.toLowerCase()) : undefined;
  const isThread =
    weave !== undefined && (x * (weave & 1) + y * (1 + ((weave >> 1) & 1))) % (3 + ((weave >> 2) & 1)) === 0;
  const colour = isThread ? mixed(plain, BLACK, 0.35) : plain;
  return isUnderground ? colour : mixed(colour, WHITE, 0.45);
}
