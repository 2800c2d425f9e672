import { range } from '../../../../../core/numbers';
import { COLUMNS, type Landmark } from '../../../rules/endless/lanes';
import { BOLLARD, BONE, DRAIN, FALLEN_LEAF, ROPE, SKULL, pebbles, tussock } from '../../pixels/art/litter';
import { clippedHedge } from '../../pixels/art/plants';
import { CHALK, PLASTER, WOOD, tones } from '../../pixels/palette';
import type { Theme } from '../../pixels/theme';

const TARMAC = tones(0x101018, 0x2c303c, 0x4c5058, 0x909490);
const DECKING = tones(0x20140c, 0x503820, 0x80603c, 0xb89868);
const GRAVEL = tones(0x302c24, 0x68604c, 0x948868, 0xc4b890);
const PIT = tones(0x2c1810, 0x604024, 0x8c6838, 0xc0a060);
const DEEP_WATER = tones(0x04143c, 0x0c3080, 0x2c68c0, 0xe8f8ff);

/** What each landmark changes in the scenery that it lies in. */
const CHANGES: Record<Landmark, (theme: Theme) => Partial<Theme>> = {
  motorway: () => ({ road: TARMAC, paving: 'asphalt', marking: CHALK[4], crossing: undefined }),
  'great-river': ({ shore, litter }) => ({ water: DEEP_WATER, litter: [...litter, ...shore] }),
  'rail-yard': ({ road, stone }) => ({ lawn: road, cover: 'slabs', litter: [DRAIN, ...pebbles(stone)] }),
  maze: ({ leaves }) => ({
    lawn: GRAVEL,
    cover: 'sand',
    litter: [...pebbles(PLASTER), FALLEN_LEAF, tussock(leaves)],
    hedgerows: range(1, COLUMNS).map((columns) => clippedHedge(leaves, columns)),
  }),
  harbour: () => ({ lawn: DECKING, cover: 'planks', earth: WOOD, litter: [ROPE, BOLLARD], shore: [] }),
  'snake-pit': ({ leaves }) => ({
    lawn: PIT,
    cover: 'sand',
    litter: [SKULL, BONE, BONE, tussock(leaves), ...pebbles(PLASTER)],
  }),
};

export function themeWith(theme: Theme, landmark?: Landmark): Theme {
  return landmark ? { ...theme, ...CHANGES[landmark](theme) } : theme;
}
