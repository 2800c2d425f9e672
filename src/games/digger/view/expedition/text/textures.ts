import { attribute } from '../../../../../video/attributes';
import { BLACK, BLUE, BROWN, CYAN, GREY, LIGHT_BLUE, MAGENTA, RED, YELLOW } from '../../../../../video/colour';
import { BRICK, EARTH, FIRE, GRANITE, MATERIALS, OBSIDIAN } from '../../../rules/expedition/tiles';
import { ROCK, SAND, WATER, burns } from '../../../rules/expedition/tiles';
import { ground, texture, textureOf, type Texture } from '../../text/textures';

/** What only a mine has, and what would not read in a single tile, or beside brick. */
const OWN: Record<number, Texture> = {
  [BRICK]: ground(BLACK, GREY, ['─┬─┴', '─┴─┬'], ['_|__', '___|']),
  [OBSIDIAN]: ground(LIGHT_BLUE, BLACK, ['▓/▓▓', '▓▓▓/'], ['%/']),
  [FIRE]: { ...texture(attribute(YELLOW, RED), ['(^)▲', '▲)(^', ')▲^(']), motion: 'bubbles' },
  [GRANITE]: ground(MAGENTA, BLACK, ['╬'], ['X']),
  [ROCK]: ground(GREY, BLACK, ['▒▒▒▒', '▒░▒▒'], ['▒']),
  [SAND]: ground(YELLOW, BROWN, ['∙:∙·', ':·:∙'], [".'", "'."]),
  [WATER]: { ...textureOf(MATERIALS[WATER]), dim: attribute(LIGHT_BLUE, BLUE, 'normal') },
};

/** In mono there is nothing fainter than normal, so what the lamp shines on is bright. */
function underLamp(plain: Texture): Texture {
  return { ...plain, lit: { colour: plain.lit.colour, mono: attribute(GREY, BLACK, 'bright').mono } };
}

/** By the number of a tile. */
export const TEXTURES: Texture[] = MATERIALS.map((material, tile) => {
  const plain = OWN[tile] ?? textureOf(material);
  return burns(tile) ? plain : underLamp(plain);
});

const CARVING = attribute(BLACK, CYAN, 'inverse');

export const CARVED_WALL: Texture = { ...ground(BLACK, CYAN, ['╔╝'], ['_/']), lit: CARVING };
export const COLONNADE = texture(attribute(BLUE, BLACK), [' ││ ']);

/** By stratum. In mono they are all alike. */
export const EARTHS: Texture[] = [
  TEXTURES[EARTH],
  ...[MAGENTA, BLUE].map((tint) => underLamp(ground(tint, BROWN, ['░']))),
];
