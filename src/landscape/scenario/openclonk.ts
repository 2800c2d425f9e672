import { materialNamed, type Material } from '../materials';
import { tableFromRows } from './texture-map';

/** The facts in this file are those of the Material.ocg of OpenClonk 8.1. */
export const OPENCLONK_TEXTURE_MAP = tableFromRows({
  vehicle: '1 none',
  halfvehicle: '2 none',
  tunnel: '10 tunnel 12 brickback',
  bricksoft: '13 brick',
  durolava: '19 lava_red',
  water: '20 water 25 water',
  oil: '21 oil',
  acid: '22 acid',
  lava: '23 lava_red',
  earth: '28 earth 29 earth_root 30 earth_spongy 31 earth 32 earth',
  ashes: '33 ashes',
  sanddry: '35 sand',
  ore: '36 ore',
  everrock: '38 everrock',
  granite: '40 granite 42 granite',
  gold: '45 gold',
  rock: '50 rock 51 rock_smooth',
  firestone: '53 firestone',
  coal: '54 coal',
  sand: '55 sand 56 sand',
  ruby: '60 ruby',
  amethyst: '61 amethyst',
  ice: '65 ice 67 ice2',
  snow: '70 snow1',
  brick: '73 brick',
});

/** Those that Clonk lacks, or that behave otherwise there. Colours are our own, after the textures. */
export const OPENCLONK_MATERIALS: Material[] = [
  { name: 'Amethyst', colour: 0x9058c8, kind: 'solid', yieldsTo: 'blast' },
  { ...materialNamed('ashes'), kind: 'loose' },
  { name: 'Brick', colour: 0x8c7464, kind: 'solid' },
  { name: 'BrickSoft', colour: 0x9c8470, kind: 'solid' },
  { name: 'Everrock', colour: 0x344868, kind: 'solid' },
  { name: 'Firestone', colour: 0x984020, kind: 'solid', yieldsTo: 'spade' },
  { name: 'HalfVehicle', colour: 0x887858, kind: 'solid' },
  { name: 'Ruby', colour: 0xb81848, kind: 'solid', yieldsTo: 'blast' },
  { name: 'SandDry', colour: 0xe4cca4, kind: 'loose', yieldsTo: 'spade' },
];

/** Clonk's lava is yellow, and would pass for gold under another name. */
const TEXTURE_COLOURS = new Map([
  ['lava_red', 0xe04010],
  ['black', 0x282830],
]);

/** OpenClonk's materials have no colour but that of their texture. One that wears a standard texture looks like its owner. */
export function colourOfTexture(texture: string): number | undefined {
  const pair = Object.values(OPENCLONK_TEXTURE_MAP).findLast((name) => name!.endsWith(`-${texture}`));
  return (
    TEXTURE_COLOURS.get(texture) ?? (pair ? materialNamed(pair.split('-')[0], OPENCLONK_MATERIALS).colour : undefined)
  );
}
