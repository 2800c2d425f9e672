import type { Material } from '../../../../landscape/materials';
import { attribute, type Attribute } from '../../../../video/attributes';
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
  type Colour,
} from '../../../../video/colour';

/** A pattern of characters that repeats like wallpaper. */
export interface Texture {
  rows: string[];
  /** For screens with fewer characters. */
  plainRows: string[];
  lit: Attribute;
  /** Far from the lamp. */
  dim: Attribute;
  motion?: 'waves' | 'bubbles' | 'glints';
  /** Where the sky lies on it. */
  hasGrass?: boolean;
  isSky?: boolean;
  /** In mono, where one shade is much like the next, it is outlined. */
  hasRim?: boolean;
}

export function texture(lit: Attribute, rows: string[], plainRows = rows): Texture {
  return { rows, plainRows, lit, dim: lit };
}

/** Ground is never bright in mono, and fades far from the lamp. */
export function ground(fg: Colour, bg: Colour, rows: string[], plainRows?: string[]): Texture {
  const dim = attribute(bg === BLACK || bg === GREY ? DARK_GREY : bg, BLACK, 'normal');
  return { ...texture(attribute(fg, bg, 'normal'), rows, plainRows), dim };
}

export const TUNNEL = texture(attribute(GREY, BLACK), [' ']);
export const UNSEEN = texture(attribute(DARK_GREY, BLACK), ['·   ', '  · ']);

function sky(lit: Attribute, ...rows: string[]): Texture {
  const wide = rows.map((row) => row.padEnd(67));
  return { ...texture(lit, wide), isSky: true };
}

export const DAY = sky(
  attribute(GREY, BLUE),
  '',
  '         .--.',
  '      .-(    ).',
  '     (___.__)__)',
  '',
  '',
  '                                          _',
  '                                       .-( )-.',
  '                                      (___(___)',
  '',
  '',
);

export const NIGHT = sky(
  attribute(LIGHT_BLUE, BLACK, 'normal'),
  '     .                        +                     .',
  '                  .                       .',
  '',
  '          *                                                 +',
  '                          .        .',
  '  .                                            *',
  '',
);

const LAVA: Texture = {
  ...texture(attribute(YELLOW, RED, 'inverse'), ['≈≈~o≈≈≈~≈', '~≈≈≈≈°≈≈≈', '≈O≈~≈≈≈≈~']),
  motion: 'waves',
};

const TEXTURES = new Map<string, Texture>(
  Object.entries({
    Earth: { ...ground(BLACK, BROWN, ['░']), hasGrass: true },
    Rock: {
      ...ground(
        GREY,
        BLACK,
        ['▒▒▒▒▒▒▒▒▒▓▒▒▒', '▒▒▓▓▒▒▒▒▒▒▒▒▒', '▒▒▒▒▒▒▒▒▒▒▒▒▒', '▒▒▒▒▒▒▒▒▒▒▓▓▒', '▒▒▒▒▒▓▒▒▒▒▒▒▒'],
        ['▒'],
      ),
      hasRim: true,
    },
    Granite: ground(MAGENTA, BLACK, ['═╦═╩', '═╩═╦'], ['_|__', '___|']),
    Vehicle: ground(CYAN, BLACK, ['╬'], ['H']),
    Rubble: ground(GREY, BLACK, ['.o∙,', 'o▄oO'], ['.o.,', 'oOoO']),
    Sand: ground(GREY, BROWN, [':∙:·', '·:∙:'], [':.', '.:']),
    FlySand: ground(WHITE, BROWN, [';·', '·;']),
    Ashes: ground(GREY, BLACK, ['░"', '"░'], ['"']),
    FlyAshes: ground(GREY, BLACK, ["░'", "'░"], ["',", ",'"]),
    Coal: ground(DARK_GREY, BLACK, ['#■##', '###■'], ['#']),
    Ore: ground(LIGHT_RED, BLACK, ['▒%▒▒', '▒▒▒%'], ['%@', '@%']),
    Sulphur: ground(YELLOW, BLACK, ['+÷', '÷+'], ['+']),
    Crystal: ground(LIGHT_CYAN, MAGENTA, ['/\\♦', '\\/♦'], ['/\\', '\\/']),
    Ice: ground(WHITE, CYAN, ['// /', '/ //']),
    Snow: ground(WHITE, GREY, ['*∙', '∙*']),
    Gold: { ...texture(attribute(YELLOW, BROWN), ['$']), motion: 'glints' },
    Water: { ...texture(attribute(LIGHT_CYAN, BLUE, 'normal'), ['≈≈≈~ ~', '~ ~≈≈≈']), motion: 'waves' },
    Oil: { ...texture(attribute(PINK, BLACK, 'normal'), ['≡≡=-=', '-=≡≡=']), motion: 'waves' },
    Acid: { ...texture(attribute(LIGHT_GREEN, GREEN), ['o°!O°', '°O°o!', '!°o°O']), motion: 'bubbles' },
    Lava: LAVA,
    DuroLava: { ...LAVA, rows: ['≈&≈≈', '≈≈≈&'], plainRows: ['~&', '&~'] },
  } satisfies Record<string, Texture>),
);

/** A scenario's own material shows its first letter, among signs of how it behaves. */
export function textureOf({ name, kind, hurts }: Pick<Material, 'name' | 'kind' | 'hurts'>): Texture {
  const known = TEXTURES.get(name);
  if (known) return known;
  const letter = /[A-Za-z]/.exec(name)?.[0] ?? '?';
  const among = (sign: string): string[] => [letter + sign.repeat(3), sign + sign + letter + sign];
  if (hurts) return { ...LAVA, rows: among('▲'), plainRows: among('▲') };
  if (kind === 'liquid') return { ...texture(attribute(LIGHT_CYAN, MAGENTA, 'normal'), among('≈')), motion: 'waves' };
  return ground(GREY, MAGENTA, among('░'));
}
