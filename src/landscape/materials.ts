import { scrambleText } from '../core/random';

export interface Material {
  name: string;
  /** As 0xRRGGBB. */
  colour: number;
  kind: 'open' | 'liquid' | 'loose' | 'solid';
  /** The least that removes it. */
  yieldsTo?: 'spade' | 'blast';
  hurts?: boolean;
  /** A scenario has given a standard material a colour of its own. */
  isRecoloured?: boolean;
}

export const SKY: Material = { name: 'Sky', colour: 0xc0c4fc, kind: 'open' };

/** The facts are those of the game's Material.c4g. */
export const STANDARD_MATERIALS: Material[] = [
  { name: 'Acid', colour: 0x00be00, kind: 'liquid', hurts: true },
  { name: 'Ashes', colour: 0x5a4e28, kind: 'solid', yieldsTo: 'spade' },
  { name: 'Coal', colour: 0x464238, kind: 'solid', yieldsTo: 'spade' },
  { name: 'Crystal', colour: 0x909ce4, kind: 'solid', yieldsTo: 'blast' },
  { name: 'DuroLava', colour: 0xf5c80f, kind: 'liquid', hurts: true },
  { name: 'Earth', colour: 0x7f5f3f, kind: 'solid', yieldsTo: 'spade' },
  { name: 'FlyAshes', colour: 0x554e3c, kind: 'loose', yieldsTo: 'spade' },
  { name: 'FlySand', colour: 0xe0c88c, kind: 'loose', yieldsTo: 'spade' },
  { name: 'Gold', colour: 0xe0940c, kind: 'solid', yieldsTo: 'blast' },
  { name: 'Granite', colour: 0x424242, kind: 'solid' },
  { name: 'Ice', colour: 0x006ebe, kind: 'solid', yieldsTo: 'spade' },
  { name: 'Lava', colour: 0xf5c80f, kind: 'liquid', hurts: true },
  { name: 'Oil', colour: 0x202020, kind: 'liquid' },
  { name: 'Ore', colour: 0x645048, kind: 'solid', yieldsTo: 'blast' },
  { name: 'Rock', colour: 0x565656, kind: 'solid', yieldsTo: 'blast' },
  { name: 'Sand', colour: 0xe0c88c, kind: 'solid', yieldsTo: 'spade' },
  { name: 'Snow', colour: 0xe6e6e6, kind: 'loose', yieldsTo: 'spade' },
  { name: 'Sulphur', colour: 0x703400, kind: 'solid', yieldsTo: 'spade' },
  { name: 'Tunnel', colour: 0x523212, kind: 'open' },
  { name: 'Vehicle', colour: 0x786446, kind: 'solid' },
  { name: 'Water', colour: 0x07238c, kind: 'liquid' },
];

const BY_NAME = new Map(STANDARD_MATERIALS.map((material) => [material.name.toLowerCase(), material]));

export function isKnown(name: string, own: Material[] = []): boolean {
  return BY_NAME.has(name.toLowerCase()) || own.some((material) => material.name.toLowerCase() === name.toLowerCase());
}

/** By its name in lower case, and a scenario's `own` first. An unknown one is like earth, in a colour that its name picks. */
export function materialNamed(name?: string, own: Material[] = []): Material {
  if (!name) return SKY;
  const known = own.find((material) => material.name.toLowerCase() === name) ?? BY_NAME.get(name);
  const colour = 0x404040 + (scrambleText(name) & 0x7f7f7f);
  return known ?? { name: name[0].toUpperCase() + name.slice(1), colour, kind: 'solid', yieldsTo: 'spade' };
}

export const STANDARD_TEXTURES =
  'Ashes Flare Flare2 Flare3 Flat Lava Liquid Ridge Rock Rough Smooth Smooth2 Smooth3 Snow Sponge Spots Spots2 Structure Structure2 Structure3 Swirl'.split(
    ' ',
  );
